#include "canvas/ghost.h"
#include "edit/decoration_edits.h"
#include "edit/flood.h"
#include "grid/footprints.h"
#include "tools/tool.h"

namespace hexwright {
namespace {

/// Cells are alike if they have one type, agree in whatever else is being painted, and lie on one side of the fence.
/// On a decoration layer they agree in its type, and where it is empty in the type of the ground.
std::vector<Cell> likeCells(const ScenarioBody& map, const CellBox& frame, std::span<const Cell> fence, const Ink& ink,
                            Cell seed, std::size_t most)
{
    const Tile first = map.tiles.at(seed);
    if (!first.exists() && !ink.type)
        return {};
    // A single tile is selected to be looked at, not as a border.
    const bool fenced = fence.size() > 1;
    const bool inside = std::ranges::binary_search(fence, seed);
    const DecorationLayer* layer = ink.layer.empty() ? nullptr : findLayer(map, ink.layer);
    const auto decorationAt = [&](Cell cell) { return layer == nullptr ? noTile : layer->tiles.at(cell).type; };
    const TileTypeIndex decoration = decorationAt(seed);
    const auto alike = [&](Cell cell) {
        const Tile tile = map.tiles.at(cell);
        return decorationAt(cell) == decoration && (decoration != noTile || tile.type == first.type) &&
               (!ink.level || tile.level == first.level) && (!ink.owner || tile.owner == first.owner) &&
               (!fenced || std::ranges::binary_search(fence, cell) == inside);
    };
    return flood(map.tiling(), seed, frame, alike, most);
}

class FillTool : public Tool {
public:
    explicit FillTool(ToolContext& context)
        : Tool(context, {"fill", Message::tr("Fill"),
                         Message::tr("Click to fill a patch of one tile type, or a gap. The fill stops at the map's "
                                     "bounds and at the selection's border.")})
    {
    }

    Fields settings() override { return context().palette.fields(context().document); }
    bool turn(const Isometry& way) override { return context().palette.turn(context().document, way); }

    void preview(const Pointer& pointer, bool /*dragging*/, BoardOverlay& overlay) override
    {
        if (!m_shown || !stillShows(pointer.cell)) {
            const std::vector<Cell> cells = region(pointer.cell, previewBudget);
            m_shown = {pointer.cell, sortedCells(cells),
                       context().palette.ghost(context().document, cells, symmetry())};
        }
        overlay.editMarks.sheets.push_back(m_shown->ghost);
        overlay.marks.push_back({pointer.cell, m_shown->cells.empty() ? MarkKind::Problem : MarkKind::Hover});
    }

    void press(const Pointer& pointer) override
    {
        const std::size_t atLeast = region(pointer.cell, cellsOfLongWork).size();
        if (atLeast == 0) {
            context().document.refuse(context().palette.paintsType()
                                          ? Message::tr("a fill out here would have no end; paint a border first")
                                          : *whyNoGround(scenario(), pointer.cell));
            return;
        }
        context().palette.notePress(pointer.cell);
        const auto fill = [name = scenario().name, frame = *m_frame, fence = selected().tiles,
                           ink = context().palette.ink(context().document), seed = pointer.cell,
                           stroke = context().palette.stroke(context().document, symmetry())](Project& project) {
            stroke(likeCells(*project.findScenario(name), frame, fence, ink, seed, SIZE_MAX)).change(project);
        };
        context().document.applyLarge({info().title, fill}, atLeast * symmetry().count());
    }

    void forget() override
    {
        m_shown.reset();
        m_frame.reset();
    }

private:
    struct Shown {
        Cell seed;
        std::vector<Cell> cells; ///< of a large region, those round the seed
        PlacedSheet ghost;
    };

    [[nodiscard]] bool stillShows(Cell cell) const
    {
        constexpr int wander = 12;
        return std::ranges::binary_search(m_shown->cells, cell) &&
               (m_shown->cells.size() < previewBudget || distance(scenario().grid, cell, m_shown->seed) < wander);
    }

    std::vector<Cell> region(Cell seed, std::size_t most)
    {
        if (!m_frame)
            m_frame = screenBox(scenario().tiling(), scenario().tiles);
        return likeCells(scenario(), *m_frame, selected().tiles, context().palette.ink(context().document), seed, most);
    }

    std::optional<Shown> m_shown;
    std::optional<CellBox> m_frame;
};

} // namespace

std::unique_ptr<Tool> makeFillTool(ToolContext& context)
{
    return std::make_unique<FillTool>(context);
}

} // namespace hexwright
