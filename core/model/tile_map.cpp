#include "model/tile_map.h"

namespace hexwright {

Tile TileMap::at(Cell cell) const
{
    const auto chunk = m_chunks.find(chunkOf(cell));
    return chunk == m_chunks.end() ? Tile{} : chunk->second->tiles[slotOf(cell)];
}

void TileMap::set(Cell cell, Tile tile)
{
    if (!tile.exists())
        tile = {};
    const Tile old = at(cell);
    if (old == tile)
        return;

    Chunk& chunk = m_chunks[chunkOf(cell)].edit();
    chunk.tiles[slotOf(cell)] = tile;
    const int added = static_cast<int>(tile.exists()) - static_cast<int>(old.exists());
    chunk.count += added;
    m_size += added;
    if (chunk.count == 0)
        m_chunks.erase(chunkOf(cell));
    if (!tile.exists() && m_details->contains(cell))
        m_details.edit().erase(cell);
}

void TileMap::setDetails(Cell cell, TileDetails details)
{
    if (details == TileDetails{}) {
        if (m_details->contains(cell))
            m_details.edit().erase(cell);
    } else if (contains(cell)) {
        m_details.edit()[cell] = std::move(details);
    }
}

CellBox TileMap::bounds() const
{
    CellBox outerChunks;
    for (const auto& [key, chunk] : m_chunks)
        outerChunks.include(key);
    const CellBox inner{outerChunks.min + Cell{1, 1}, outerChunks.max - Cell{1, 1}};

    CellBox box;
    for (const auto& [key, chunk] : m_chunks) {
        if (inner.contains(key))
            continue;
        for (int slot = 0; slot < chunkSide * chunkSide; ++slot) {
            if (chunk->tiles[slot].exists())
                box.include(key * chunkSide + Cell{slot / chunkSide, slot % chunkSide});
        }
    }
    return box;
}

} // namespace hexwright
