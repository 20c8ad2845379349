#include "edit/piece_edits.h"
#include "tools/tool.h"

namespace hexwright {
namespace {

class SelectTool : public Tool {
public:
    explicit SelectTool(ToolContext& context)
        : Tool(context, {"select", Message::tr("Select and move"), "R",
                         Message::tr("Click to select, and again for what lies underneath. Drag a piece to move it.")})
    {
    }

    void preview(const Pointer& pointer, bool dragging, BoardOverlay& overlay) const override
    {
        const MapItem held = context().selection.item();
        if (!dragging || held.kind != MapItem::Kind::Piece || pointer.cell == m_pressedAt) {
            overlay.marks.push_back({pointer.cell, MarkKind::Hover});
            return;
        }
        Piece moved = scenario().pieces[held.index];
        moved.at = pointer.cell;
        const bool refused = whyNotPlace(scenario(), moved.kind, moved.at, held.index).has_value();
        overlay.marks.push_back({pointer.cell, refused ? MarkKind::Problem : MarkKind::Preview});
        overlay.ghostTokens.push_back(tokenFor(moved, context().document.project().findCard(moved.card)));
    }

    void press(const Pointer& pointer) override
    {
        m_pressedAt = pointer.cell;
        m_dragged = false;
        m_underneath.reset();
        const std::vector<MapItem> items = itemsAt(scenario(), pointer.cell);
        const auto selected = std::ranges::find(items, context().selection.item());
        // A selected piece waits for the release, since this press may be the start of a drag.
        if (selected != items.end() && selected->kind == MapItem::Kind::Piece)
            m_underneath = selected + 1 == items.end() ? items.front() : selected[1];
        else if (selected != items.end() && selected + 1 != items.end() && m_clickedAt == pointer.cell)
            context().selection.select(selected[1]);
        else
            context().selection.select(items.empty() ? MapItem() : items.front());
    }

    void drag(const std::vector<Cell>& /*path*/) override { m_dragged = true; }

    void release(const Pointer& pointer) override
    {
        const MapItem held = context().selection.item();
        if (pointer.cell != m_pressedAt && held.kind == MapItem::Kind::Piece)
            apply(movePiece(scenario().name, held.index, pointer.cell));
        else if (m_underneath && !m_dragged && m_clickedAt == pointer.cell)
            context().selection.select(*m_underneath);
        m_clickedAt = m_pressedAt;
    }

private:
    Cell m_pressedAt;
    bool m_dragged = false;
    std::optional<Cell> m_clickedAt; ///< the last time
    std::optional<MapItem> m_underneath;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool(ToolContext& context)
{
    return std::make_unique<SelectTool>(context);
}

} // namespace hexwright
