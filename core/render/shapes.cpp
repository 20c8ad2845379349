#include "render/shapes.h"

namespace hexwright {

QPointF pointOf(GridKind grid, Cell cell)
{
    const Point centre = centreOf(grid, cell);
    return {centre.x, centre.y};
}

QPolygonF cellShape(GridKind grid, double size)
{
    QPolygonF shape;
    for (const Point corner : cornerOffsets(grid))
        shape << QPointF(corner.x, corner.y) * size;
    return shape;
}

QRectF grown(const QRectF& rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

QRectF paintBoundsOf(GridKind grid, Cell cell)
{
    return paintBoundsOf(grid, CellBox{cell, cell});
}

QRectF paintBoundsOf(GridKind grid, const CellBox& box)
{
    return grown(QRectF(pointOf(grid, box.min), pointOf(grid, box.max)), paintReach);
}

CellBox cellBoxOver(GridKind grid, const QRectF& region)
{
    CellBox box;
    for (const QPointF corner : {region.topLeft(), region.topRight(), region.bottomLeft(), region.bottomRight()})
        box.include(cellAt(grid, {corner.x(), corner.y()}));
    return box;
}

QRectF extentOf(GridKind grid, const TileMap& tiles)
{
    const QRectF cell = cellShape(grid, 1).boundingRect();
    QRectF extent;
    tiles.forEachOutermost([&](Cell at) { extent |= cell.translated(pointOf(grid, at)); });
    return extent;
}

} // namespace hexwright
