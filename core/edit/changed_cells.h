#pragma once

#include "model/tile_map.h"

#include <set>

namespace hexwright {

/// The cells that may differ. Chunks that are alike are passed over, as long as their types mean the same.
void forEachCellThatMayDiffer(const TileMap& from, const TileMap& to, bool sameTypes, const auto& visit)
{
    std::set<Cell> chunks;
    for (const auto& [one, other] : {std::pair(&from, &to), std::pair(&to, &from)}) {
        for (const auto& [key, chunk] : one->chunks()) {
            if (const auto twin = other->chunks().find(key);
                !sameTypes || twin == other->chunks().end() || twin->second != chunk)
                chunks.insert(key);
        }
        for (const auto& [cell, details] : one->details())
            chunks.insert(TileMap::chunkOf(cell));
    }
    for (const Cell key : chunks) {
        for (int slot = 0; slot < TileMap::chunkSide * TileMap::chunkSide; ++slot)
            visit(key * TileMap::chunkSide + Cell{slot / TileMap::chunkSide, slot % TileMap::chunkSide});
    }
}

} // namespace hexwright
