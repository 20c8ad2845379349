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

QPointF pointOf(Tiling tiling, Cell cell);

/// A cell's outline round the origin; a `size` of 1 touches its neighbours.
QPolygonF cellShape(Tiling tiling, double size);

QRectF grown(const QRectF& rect, double margin);

/// All that painting these cells can touch.
QRectF paintBoundsOf(Tiling tiling, Cell cell);
QRectF paintBoundsOf(Tiling tiling, const CellBox& box);

/// Holds at least the cells whose centres lie in `region`.
CellBox cellBoxOver(Tiling tiling, const QRectF& region);

/// Calls visit(Cell, QPointF centre) for the cells whose centres lie in `region`.
template <typename Visit>
void forEachCellIn(Tiling tiling, const QRectF& region, Visit visit)
{
    const CellBox box = cellBoxOver(tiling, region);
    for (int q = box.min.q; q <= box.max.q; ++q) {
        for (int r = box.min.r; r <= box.max.r; ++r) {
            if (const QPointF centre = pointOf(tiling, {q, r}); region.contains(centre))
                visit(Cell{q, r}, centre);
        }
    }
}

/// The smallest rectangle round the tiles; null without any.
QRectF extentOf(Tiling tiling, const TileMap& tiles);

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
