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
        Fields fields = context().palette.fields(context().document);
        fields.insert(fields.begin(), sizeField());
        return fields;
    }

    void press(const Pointer& pointer) override
    {
        context().palette.notePress(pointer.cell);
        StrokeTool::press(pointer);
    }

    bool turn(const Isometry& way) override { return context().palette.turn(context().document, way); }

private:
    void show(const std::vector<Cell>& cells, BoardOverlay& overlay) const override
    {
        overlay.editMarks.sheets.push_back(context().palette.ghost(context().document, cells, symmetry()));
    }

    void cover(std::vector<Cell> cells) override
    {
        const std::size_t work = workOn(cells);
        context().document.applyLarge(context().palette.stroke(context().document, symmetry())(std::move(cells)), work);
    }
};

} // namespace

std::unique_ptr<Tool> makeBrushTool(ToolContext& context)
{
    return std::make_unique<BrushTool>(context);
}

} // namespace hexwright
