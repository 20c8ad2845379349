#include "canvas/ghost.h"
#include "edit/part_edits.h"
#include "tools/stroke_tool.h"

#include <set>

namespace hexwright {
namespace {

/// A stroke erases only the kind of thing that was on top where it began, and never the tile under something.
class EraserTool : public StrokeTool {
public:
    explicit EraserTool(ToolContext& context)
        : StrokeTool(context, {"eraser", Message::tr("Eraser"),
                               Message::tr("Click to erase the piece, or else the lane, the area or the tile. A drag "
                                           "keeps to the kind of thing that it began on.")})
    {
    }

    Fields settings() override
    {
        return {sizeField(), optionField("erases", Message::tr("Erase"), m_erases,
                                         {Message::tr("What is on top"), Message::tr("Everything")})};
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
        m_layer = m_erases == Erases::Top ? topAt(pointer.cell) : ErasedLayer::All;
        m_bared.clear();
    }

    void show(const std::vector<Cell>& cells, BoardOverlay& overlay) const override
    {
        overlay.editMarks.sheets.push_back({sheetOf(doomed(cells)), PlacedSheet::Look::Erase});
    }

    void cover(const std::vector<Cell>& cells) override
    {
        const std::vector<Cell> erased = doomed(cells);
        if (m_layer == ErasedLayer::Pieces)
            m_bared.insert(erased.begin(), erased.end());
        apply(eraseCells(scenario().name, erased, m_layer));
    }

    [[nodiscard]] std::vector<Cell> doomed(const std::vector<Cell>& cells) const
    {
        std::vector<Cell> found = erasableCells(scenario(), symmetry().spread(cells), m_layer);
        std::erase_if(found, [this](Cell cell) { return m_bared.contains(cell); });
        return found;
    }

    Erases m_erases = Erases::Top;
    ErasedLayer m_layer = ErasedLayer::Tiles;
    std::set<Cell> m_bared; ///< a stroke takes only one piece from each cell
};

} // namespace

std::unique_ptr<Tool> makeEraserTool(ToolContext& context)
{
    return std::make_unique<EraserTool>(context);
}

} // namespace hexwright
