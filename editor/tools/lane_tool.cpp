#include "edit/lane_edits.h"
#include "edit/tile_edits.h"
#include "qtbase/text.h"
#include "tools/tool.h"

namespace hexwright {
namespace {

class LaneTool : public Tool {
public:
    explicit LaneTool(ToolContext& context)
        : Tool(context, {"lane", Message::tr("Lane"), "L",
                         Message::tr("Drag to draw a lane. Begin on or next to the selected lane to extend it; Esc "
                                     "lets go of it.")})
    {
    }

    void preview(const Pointer& pointer, bool dragging, BoardOverlay& overlay) const override
    {
        if (whyNoGround(scenario(), pointer.cell))
            overlay.marks.push_back({pointer.cell, MarkKind::Problem});
        else
            overlay.marks.push_back(
                {pointer.cell, MarkKind::Preview, !dragging && extendsSelected(pointer.cell) ? "+" : ""});
    }

    void press(const Pointer& pointer) override
    {
        m_lane.reset();
        if (const auto cause = whyNoGround(scenario(), pointer.cell)) {
            context().document.refuse(*cause);
            return;
        }
        m_isNew = !extendsSelected(pointer.cell);
        m_lane = m_isNew ? static_cast<int>(scenario().lanes.size()) : context().selection.item().index;
        drag({pointer.cell});
        context().selection.select({MapItem::Kind::Lane, *m_lane});
    }

    void drag(const std::vector<Cell>& path) override
    {
        if (m_lane)
            apply(extendLane(scenario().name, *m_lane, path, translated(info().title).toStdString(), m_isNew));
    }

private:
    [[nodiscard]] bool extendsSelected(Cell cell) const
    {
        const MapItem selected = context().selection.item();
        return selected.kind == MapItem::Kind::Lane &&
               std::ranges::any_of(scenario().lanes[selected.index].hexes,
                                   [&](Cell hex) { return distance(scenario().grid, hex, cell) <= 1; });
    }

    std::optional<int> m_lane;
    bool m_isNew = false;
};

} // namespace

std::unique_ptr<Tool> makeLaneTool(ToolContext& context)
{
    return std::make_unique<LaneTool>(context);
}

} // namespace hexwright
