#include "canvas/ghost.h"
#include "tools/stroke_tool.h"

namespace hexwright {
namespace {

class BrushTool : public StrokeTool {
public:
    explicit BrushTool(ToolContext& context)
        : StrokeTool(context,
                     {"brush", Message::tr("Tile brush"),
                      Message::tr("Click or drag to paint, also beyond the edge. Shift+click draws a line, and "
                                  "a right click picks what is there.")})
    {
    }

    Fields settings() override
    {
        Fields fields = context().palette.fields(scenario().rules);
        fields.insert(fields.begin(), sizeField());
        return fields;
    }

private:
    void show(const std::vector<Cell>& cells, BoardOverlay& overlay) const override
    {
        overlay.editMarks.sheets.push_back(inkGhost(scenario(), cells, context().palette.ink(), symmetry()));
    }

    void cover(const std::vector<Cell>& cells) override
    {
        apply(paintTiles(scenario().name, cells, context().palette.ink(), symmetry()));
    }
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(ToolContext& context)
{
    return std::make_unique<BrushTool>(context);
}

} // namespace hexwright
