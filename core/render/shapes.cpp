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

QRectF reachOf(GridKind grid, Cell cell)
{
    return reachOf(grid, CellBox{cell, cell});
}

QRectF reachOf(GridKind grid, const CellBox& box)
{
    return grown(QRectF(pointOf(grid, box.min), pointOf(grid, box.max)), paintReach);
}

CellBox cellsRound(GridKind grid, const QRectF& region)
{
    CellBox box;
    for (const QPointF corner : {region.topLeft(), region.topRight(), region.bottomLeft(), region.bottomRight()})
        box.include(cellAt(grid, {corner.x(), corner.y()}));
    return box;
}

QRectF extentOf(GridKind grid, const TileMap& tiles)
{
    const QRectF cell = cellShape(grid, 1).boundingRect();
    constexpr int side = TileMap::chunkSide;
    QRectF extent;
    for (const auto& [key, chunk] : tiles.chunks()) {
        // Only the ends of a column can lie outermost.
        for (int column = 0; column < side; ++column) {
            const auto tilesOfColumn = std::span(chunk->tiles).subspan(std::size_t{side} * column, side);
            int first = 0;
            int last = side - 1;
            while (first <= last && !tilesOfColumn[first].exists())
                ++first;
            while (first <= last && !tilesOfColumn[last].exists())
                --last;
            if (first <= last) {
                const Cell top = key * side + Cell{column, first};
                extent |= cell.translated(pointOf(grid, top)).adjusted(0, 0, 0, (last - first) * cellPitch);
            }
        }
    }
    return extent;
}

} // namespace hexwright
