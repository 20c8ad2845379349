#include "edit/flood.h"
#include "grid/footprints.h"
#include "tools/ghost.h"
#include "tools/tool.h"

namespace hexwright {
namespace {

class FillTool : public Tool {
public:
    explicit FillTool(ToolContext& context)
        : Tool(context, {"fill", Message::tr("Fill"),
                         Message::tr("Click to fill the like cells that touch, or a gap. It keeps within the map's "
                                     "rectangle, and on one side of the selection's border.")})
    {
    }

    Fields settings() override { return context().palette.fields(); }

    void preview(const Pointer& pointer, bool /*dragging*/, BoardOverlay& overlay) override
    {
        if (!m_shown || !stillShows(pointer.cell)) {
            const std::vector<Cell> cells = region(pointer.cell, previewBudget);
            m_shown = {pointer.cell, sortedCells(cells),
                       inkGhost(scenario(), cells, context().palette.ink(), symmetry())};
        }
        overlay.drafting.sheets.push_back(m_shown->ghost);
        overlay.marks.push_back({pointer.cell, m_shown->cells.empty() ? MarkKind::Problem : MarkKind::Hover});
    }

    void press(const Pointer& pointer) override
    {
        std::vector<Cell> cells = region(pointer.cell, SIZE_MAX);
        if (cells.empty()) {
            context().document.refuse(context().palette.paintsType()
                                          ? Message::tr("a fill out here would have no end; paint a border first")
                                          : *whyNoGround(scenario(), pointer.cell));
            return;
        }
        Patch fill = paintTiles(scenario().name, std::move(cells), context().palette.ink(), symmetry());
        fill.title = info().title;
        apply(fill);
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

    /// Cells are alike if they have one type, and agree in whatever else is being painted.
    std::vector<Cell> region(Cell seed, std::size_t most)
    {
        const TileMap& tiles = scenario().tiles;
        const Ink ink = context().palette.ink();
        const Tile first = tiles.at(seed);
        if (!first.exists() && !ink.type)
            return {};
        if (!m_frame)
            m_frame = screenBox(scenario().grid, tiles);
        // A single tile is selected to be looked at, not as a border.
        const std::span<const Cell> fence = selected().tiles.size() > 1 ? selected().tiles : std::span<const Cell>();
        const bool inside = std::ranges::binary_search(fence, seed);
        const auto alike = [&](Cell cell) {
            const Tile tile = tiles.at(cell);
            return tile.type == first.type && (!ink.level || tile.level == first.level) &&
                   (!ink.owner || tile.owner == first.owner) &&
                   (fence.empty() || std::ranges::binary_search(fence, cell) == inside);
        };
        return flood(scenario().grid, seed, *m_frame, alike, most);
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
