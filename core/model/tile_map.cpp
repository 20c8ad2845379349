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

std::vector<Cell> TileMap::cells() const
{
    std::vector<Cell> all;
    all.reserve(m_size);
    forEach([&](Cell cell, Tile /*tile*/) { all.push_back(cell); });
    return all;
}

const TileDetails& TileMap::detailsAt(Cell cell) const
{
    static const TileDetails none;
    const auto found = m_details->find(cell);
    return found == m_details->end() ? none : found->second;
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

void TileMap::forEachOutermost(const std::function<void(Cell)>& visit) const
{
    // Rows or columns on screen slant by half a chunk across a chunk, so only a chunk that is two away outreaches it.
    constexpr std::array<Cell, 4> outreaching{{{-2, 0}, {2, 0}, {0, -2}, {0, 2}}};
    for (const auto& entry : m_chunks) {
        if (std::ranges::all_of(outreaching, [&](Cell step) { return m_chunks.contains(entry.first + step); }))
            continue;
        for (int column = 0; column < chunkSide; ++column) {
            const auto tiles = std::span(entry.second->tiles).subspan(column * chunkSide, chunkSide);
            const auto top = std::ranges::find_if(tiles, &Tile::exists);
            if (top == tiles.end())
                continue;
            const auto bottom = std::ranges::find_if(tiles.rbegin(), tiles.rend(), &Tile::exists).base() - 1;
            for (const auto end : {top, bottom})
                visit(entry.first * chunkSide + Cell{column, static_cast<int>(end - tiles.begin())});
        }
    }
}

CellBox TileMap::bounds() const
{
    CellBox box;
    forEachOutermost([&](Cell cell) { box.include(cell); });
    return box;
}

} // namespace hexwright
