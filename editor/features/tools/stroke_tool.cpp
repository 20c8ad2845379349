#include "tools/stroke_tool.h"

#include "canvas/ghost.h"
#include "grid/footprints.h"
#include "model/limits.h"

namespace hexwright {
namespace {

constexpr int largestBrush = 31;

} // namespace

Message StrokeTool::hint() const
{
    if (variant() == ToolVariant::Line)
        return Message::tr("Drag from one end of the line to the other. [ and ] change its width.");
    if (variant() == ToolVariant::Ring)
        return Message::tr("Drag from the ring's centre to its rim. [ and ] change its thickness.");
    return isFreehand() ? info().hint : Message::tr("Drag from the shape's centre to its rim.");
}

void StrokeTool::preview(const Pointer& pointer, bool dragging, BoardOverlay& overlay)
{
    if (!dragging)
        aim(pointer);
    const Cell from = dragging ? m_from : origin(pointer);
    const Cell to = withinReach(from, pointer.cell);
    if (roughSize(from, to) <= previewBudget)
        show(shape(from, to), overlay);
    else
        showOutline(from, to, overlay);
    const int reach = variant() == ToolVariant::Line || isFreehand() ? distance(scenario().grid, from, to) + 1
                                                                     : ringOf(scenario().grid, from, to);
    overlay.marks.push_back({pointer.cell, MarkKind::Hover, from == to ? QString() : QString::number(reach)});
}

void StrokeTool::press(const Pointer& pointer)
{
    aim(pointer);
    m_from = origin(pointer);
    drag(pointer);
}

void StrokeTool::drag(const Pointer& pointer)
{
    if (!isFreehand())
        return;
    m_last = pointer.cell;
    const Cell from = std::exchange(m_from, pointer.cell);
    cover(shape(from, withinReach(from, pointer.cell)));
}

void StrokeTool::release(const Pointer& pointer)
{
    m_last = pointer.cell;
    if (!isFreehand())
        cover(shape(m_from, withinReach(m_from, pointer.cell)));
}

void StrokeTool::resize(int by)
{
    m_size = std::clamp(m_size + by, 1, largestBrush);
}

Field StrokeTool::sizeField()
{
    return numberField("brushSize", Message::tr("Size"), m_size, 1, largestBrush, [this](int size) { m_size = size; })
        .explain(Message::tr("How many cells across. [ and ] change it."));
}

Cell StrokeTool::origin(const Pointer& pointer) const
{
    const bool joins =
        (isFreehand() || variant() == ToolVariant::Line) && pointer.modifiers.testFlag(Qt::ShiftModifier);
    return joins ? m_last.value_or(pointer.cell) : pointer.cell;
}

Cell StrokeTool::withinReach(Cell from, Cell to) const
{
    const int most = isFreehand() || variant() == ToolVariant::Line ? 2 * limits::mapSide : (limits::mapSide - 1) / 2;
    const int ring = ringOf(scenario().grid, from, to);
    if (ring <= most)
        return to;
    const auto scaled = [&](int span) { return static_cast<int>(std::int64_t{span} * most / ring); };
    return from + Cell{scaled(to.q - from.q), scaled(to.r - from.r)};
}

std::vector<Cell> StrokeTool::shape(Cell from, Cell to) const
{
    const GridKind grid = scenario().grid;
    if (isFreehand() || variant() == ToolVariant::Line)
        return strokeCells(grid, std::array{from, to}, m_size);
    const int ring = ringOf(grid, from, to);
    return ringCells(grid, from, ring, variant() == ToolVariant::Ring ? m_size : ring + 1);
}

std::size_t StrokeTool::roughSize(Cell from, Cell to) const
{
    const std::size_t ring = ringOf(scenario().grid, from, to);
    if (variant() == ToolVariant::Hexagon)
        return 3 * ring * ring;
    return (variant() == ToolVariant::Ring ? 6 : 1) * ring * m_size;
}

void StrokeTool::showOutline(Cell from, Cell to, BoardOverlay& overlay) const
{
    const GridKind grid = scenario().grid;
    const std::vector<Cell> corners = isFreehand() || variant() == ToolVariant::Line
                                          ? std::vector{from, to}
                                          : ringCorners(grid, from, ringOf(grid, from, to));
    for (const Isometry& way : symmetry().copies()) {
        BoardGuide& outline = overlay.editMarks.guides.emplace_back();
        for (const Cell corner : corners)
            outline.points.push_back(centreOf(scenario().tiling(), way(corner)));
    }
}

} // namespace hexwright
