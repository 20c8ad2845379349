#include "canvas/ghost.h"
#include "edit/decoration_edits.h"
#include "edit/part_edits.h"
#include "tools/stroke_tool.h"

#include <set>

namespace hexwright {
namespace {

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
        m_layer = m_erases == Erases::Top ? topAt(pointer.cell) : ErasedLayer::All;
        m_bared.clear();
        m_decoration = context().document.layers()->current();
        const DecorationLayer* top = topLayer(scenario(), pointer.cell);
        if (m_decoration.empty() && m_layer == ErasedLayer::Tiles && top != nullptr && context().showsArt)
            m_decoration = top->name;
    }

    void show(const std::vector<Cell>& cells, BoardOverlay& overlay) const override
    {
        overlay.editMarks.sheets.push_back({sheetOf(doomed(cells)), PlacedSheet::Look::Erase});
    }

    void cover(const std::vector<Cell>& cells) override
    {
        const std::vector<Cell> erased = doomed(cells);
        if (!m_decoration.empty()) {
            apply(eraseFromLayer(scenario().name, m_decoration, erased));
            return;
        }
        if (m_layer == ErasedLayer::Pieces)
            m_bared.insert(erased.begin(), erased.end());
        apply(eraseCells(scenario().name, erased, m_layer));
    }

    [[nodiscard]] std::vector<Cell> doomed(const std::vector<Cell>& cells) const
    {
        std::vector<Cell> found = symmetry().spread(cells);
        if (!m_decoration.empty()) {
            const DecorationLayer* layer = findLayer(scenario(), m_decoration);
            std::erase_if(found, [&](Cell cell) { return layer == nullptr || !layer->tiles.contains(cell); });
            return found;
        }
        found = erasableCells(scenario(), std::move(found), m_layer);
        std::erase_if(found, [this](Cell cell) { return m_bared.contains(cell); });
        return found;
    }

    Erases m_erases = Erases::Top;
    ErasedLayer m_layer = ErasedLayer::Tiles;
    std::string m_decoration; ///< the layer that it erases from instead, if any
    std::set<Cell> m_bared;   ///< a stroke takes only one piece from each cell
};

} // namespace

std::unique_ptr<Tool> makeEraserTool(ToolContext& context)
{
    return std::make_unique<EraserTool>(context);
}

} // namespace hexwright
