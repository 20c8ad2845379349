#include "render/shapes.h"

namespace hexwright {

QPointF pointOf(Tiling tiling, Cell cell)
{
    const Point centre = centreOf(tiling, cell);
    return {centre.x, centre.y};
}

QPolygonF cellShape(Tiling tiling, double size)
{
    QPolygonF shape;
    for (const Point corner : cornerOffsets(tiling))
        shape << QPointF(corner.x, corner.y) * size;
    return shape;
}

QRectF grown(const QRectF& rect, double margin)
{
    return rect.adjusted(-margin, -margin, margin, margin);
}

QRectF paintBoundsOf(Tiling tiling, Cell cell)
{
    return paintBoundsOf(tiling, CellBox{cell, cell});
}

QRectF paintBoundsOf(Tiling tiling, const CellBox& box)
{
    return grown(QRectF(pointOf(tiling, box.min), pointOf(tiling, box.max)), paintReach);
}

CellBox cellBoxOver(Tiling tiling, const QRectF& region)
{
    CellBox box;
    for (const QPointF corner : {region.topLeft(), region.topRight(), region.bottomLeft(), region.bottomRight()})
        box.include(cellAt(tiling, {corner.x(), corner.y()}));
    return box;
}

QRectF extentOf(Tiling tiling, const TileMap& tiles)
{
    const QRectF cell = cellShape(tiling, 1).boundingRect();
    QRectF extent;
    tiles.forEachOutermost([&](Cell at) { extent |= cell.translated(pointOf(tiling, at)); });
    return extent;
}

} // namespace hexwright
