#pragma once

#include "grid/geometry.h"
#include "model/tile_map.h"

#include <QPolygonF>
#include <QRectF>

namespace hexwright {

// Everything here is in the board units of grid/geometry.h.

/// Nothing that is painted for a cell, labels included, goes farther from its centre either way.
constexpr double paintReach = 1.6;

constexpr QRectF everywhere(-1e9, -1e9, 2e9, 2e9);

QPointF pointOf(GridKind grid, Cell cell);

/// A cell's outline round the origin; a `size` of 1 touches its neighbours.
QPolygonF cellShape(GridKind grid, double size);

QRectF grown(const QRectF& rect, double margin);

/// All that painting these cells can touch.
QRectF paintBoundsOf(GridKind grid, Cell cell);
QRectF paintBoundsOf(GridKind grid, const CellBox& box);

/// Holds at least the cells whose centres lie in `region`.
CellBox cellBoxOver(GridKind grid, const QRectF& region);

/// Calls visit(Cell, QPointF centre) for the cells whose centres lie in `region`.
template <typename Visit>
void forEachCellIn(GridKind grid, const QRectF& region, Visit visit)
{
    const CellBox box = cellBoxOver(grid, region);
    for (int q = box.min.q; q <= box.max.q; ++q) {
        for (int r = box.min.r; r <= box.max.r; ++r) {
            if (const QPointF centre = pointOf(grid, {q, r}); region.contains(centre))
                visit(Cell{q, r}, centre);
        }
    }
}

/// The smallest rectangle round the tiles; null without any.
QRectF extentOf(GridKind grid, const TileMap& tiles);

/// Calls visit(Cell, Tile) for the tiles of one chunk.
template <typename Visit>
void forEachTileOf(Cell key, const TileMap::Chunk& chunk, Visit visit)
{
    constexpr int side = TileMap::chunkSide;
    for (int slot = 0; slot < side * side; ++slot) {
        if (chunk.tiles[slot].exists())
            visit(key * side + Cell{slot / side, slot % side}, chunk.tiles[slot]);
    }
}

} // namespace hexwright
