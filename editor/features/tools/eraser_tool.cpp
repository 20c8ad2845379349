#include "canvas/ghost.h"
#include "edit/decoration_edits.h"
#include "edit/part_edits.h"
#include "tools/stroke_tool.h"

#include <set>

namespace hexwright {
namespace {

/// What a stroke of the eraser takes away.
struct Erasure {
    ErasedLayer layer = ErasedLayer::Tiles;
    std::string decoration; ///< the layer that it erases from instead, if any
    std::set<Cell> bared;   ///< a stroke takes only one piece from each cell

    [[nodiscard]] std::vector<Cell> doomed(const ScenarioBody& scenario, std::vector<Cell> cells) const
    {
        if (!decoration.empty()) {
            const DecorationLayer* held = findLayer(scenario, decoration);
            std::erase_if(cells, [&](Cell cell) { return held == nullptr || !held->tiles.contains(cell); });
            return cells;
        }
        cells = erasableCells(scenario, std::move(cells), layer);
        std::erase_if(cells, [this](Cell cell) { return bared.contains(cell); });
        return cells;
    }

    [[nodiscard]] Patch patchFor(const std::string& scenario, std::vector<Cell> cells) const
    {
        return decoration.empty() ? eraseCells(scenario, std::move(cells), layer)
                                  : eraseFromLayer(scenario, decoration, std::move(cells));
    }
};

/// A stroke erases only the kind of thing that was on top where it began, and never the tile under something.
class EraserTool : public StrokeTool {
public:
    explicit EraserTool(ToolContext& context)
        : StrokeTool(context,
                     {"eraser", Message::tr("Eraser"),
                      Message::tr("Click to erase the piece, or else the lane, the area, the decoration or the "
                                  "tile. A drag keeps to the kind of thing that it began on.")})
    {
    }

    Fields settings() override
    {
        Fields fields{sizeField()};
        addLayerChoice(fields, context().document);
        if (context().document.layers()->current().empty())
            fields.push_back(optionField("erases", Message::tr("Erase"), m_erases,
                                         {Message::tr("What is on top"), Message::tr("Everything")}));
        return fields;
    }

private:
    enum class Erases { Top, Everything };

    [[nodiscard]] ErasedLayer topAt(Cell cell) const
    {
        for (const MapPart& thing : thingsAt(scenario(), cell)) {
            if (!thing.tiles.empty() || context().unguarded(thing).empty())
                continue;
            if (!thing.pieces.empty())
                return ErasedLayer::Pieces;
            return thing.lanes.empty() ? ErasedLayer::Areas : ErasedLayer::Lanes;
        }
        return ErasedLayer::Tiles;
    }

    void aim(const Pointer& pointer) override
    {
        m_erasure = {m_erases == Erases::Top ? topAt(pointer.cell) : ErasedLayer::All,
                     context().document.layers()->current()};
        const DecorationLayer* top = topLayer(scenario(), pointer.cell);
        if (m_erasure.decoration.empty() && m_erasure.layer == ErasedLayer::Tiles && top != nullptr &&
            context().showsArt)
            m_erasure.decoration = top->name;
    }

    void show(const std::vector<Cell>& cells, BoardOverlay& overlay) const override
    {
        overlay.editMarks.sheets.push_back(
            {sheetOf(m_erasure.doomed(scenario(), symmetry().spread(cells))), PlacedSheet::Look::Erase});
    }

    void cover(std::vector<Cell> cells) override
    {
        const std::size_t work = workOn(cells);
        const Erasure erasure = m_erasure;
        if (isFreehand() && erasure.layer == ErasedLayer::Pieces) {
            const std::vector<Cell> erased = erasure.doomed(scenario(), symmetry().spread(cells));
            m_erasure.bared.insert(erased.begin(), erased.end());
        }
        const std::string& name = scenario().name;
        auto erase = [erasure, name, cells = std::move(cells), copies = symmetry()](Project& project) {
            erasure.patchFor(name, erasure.doomed(*project.findScenario(name), copies.spread(cells))).change(project);
        };
        context().document.applyLarge({erasure.patchFor(name, {}).title, std::move(erase)}, work);
    }

    Erases m_erases = Erases::Top;
    Erasure m_erasure;
};

} // namespace

std::unique_ptr<Tool> makeEraserTool(ToolContext& context)
{
    return std::make_unique<EraserTool>(context);
}

} // namespace hexwright
