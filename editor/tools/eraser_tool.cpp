#include "edit/lane_edits.h"
#include "edit/piece_edits.h"
#include "edit/tile_edits.h"
#include "tools/tool.h"

#include <set>

namespace hexwright {
namespace {

/// A stroke erases only the kind of thing that was on top where it began, and never the tile under something.
class EraserTool : public Tool {
public:
    explicit EraserTool(ToolContext& context)
        : Tool(context, {"eraser", Message::tr("Eraser"), "E",
                         Message::tr("Click to erase the piece, or else the lane, or else the tile. A drag keeps to "
                                     "the kind of thing that it began on.")})
    {
    }

    void preview(const Pointer& pointer, bool dragging, BoardOverlay& overlay) const override
    {
        const bool erases = !dragging && topAt(pointer.cell).kind != MapItem::Kind::None;
        overlay.marks.push_back({pointer.cell, erases ? MarkKind::Erase : MarkKind::Hover});
    }

    void press(const Pointer& pointer) override
    {
        const MapItem::Kind top = topAt(pointer.cell).kind;
        m_layer = top == MapItem::Kind::None ? MapItem::Kind::Tile : top;
        m_visited.clear();
        drag({pointer.cell});
    }

    void drag(const std::vector<Cell>& path) override
    {
        std::vector<Cell> cells;
        std::vector<int> pieces;
        for (const Cell cell : path) {
            const MapItem top = topAt(cell);
            if (m_visited.insert(cell).second && (top.kind == m_layer || m_layer == MapItem::Kind::Lane)) {
                cells.push_back(cell);
                pieces.push_back(top.index);
            }
        }
        if (m_layer == MapItem::Kind::Piece)
            apply(deletePieces(scenario().name, pieces));
        else if (m_layer == MapItem::Kind::Lane)
            apply(eraseLaneCells(scenario().name, cells));
        else
            apply(eraseTiles(scenario().name, cells));
    }

private:
    [[nodiscard]] MapItem topAt(Cell cell) const
    {
        const std::vector<MapItem> items = itemsAt(scenario(), cell);
        return items.empty() ? MapItem() : items.front();
    }

    MapItem::Kind m_layer = MapItem::Kind::Tile;
    std::set<Cell> m_visited;
};

} // namespace

std::unique_ptr<Tool> makeEraserTool(ToolContext& context)
{
    return std::make_unique<EraserTool>(context);
}

} // namespace hexwright
