#include "edit/tile_edits.h"
#include "tools/tool.h"

namespace hexwright {
namespace {

class BrushTool : public Tool {
public:
    explicit BrushTool(ToolContext& context)
        : Tool(context, {"brush", Message::tr("Tile brush"), "B",
                         Message::tr("Click or drag to paint tiles. Paint beyond the edge to grow the map.")})
    {
    }

    void preview(const Pointer& pointer, bool /*dragging*/, BoardOverlay& overlay) const override
    {
        overlay.ghostTiles.emplace_back(pointer.cell, repainted(scenario().tiles.at(pointer.cell), context().tileType));
        overlay.marks.push_back({pointer.cell, MarkKind::Hover});
    }

    void press(const Pointer& pointer) override { drag({pointer.cell}); }
    void drag(const std::vector<Cell>& path) override { apply(paintTiles(scenario().name, path, context().tileType)); }
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(ToolContext& context)
{
    return std::make_unique<BrushTool>(context);
}

} // namespace hexwright
