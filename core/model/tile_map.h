#pragma once

#include "base/shared.h"
#include "model/chunk_table.h"
#include "model/properties.h"
#include "model/tile_type.h"

#include <map>

namespace hexwright {

/// Which of its type's pictures a tile shows in the art view, and which way round. The rules never read it.
struct Look {
    std::uint16_t variant : 10 = 0; ///< from 1. At 0, and past the last, its cell decides by chance
    // As in Tiled, a picture is flipped and then turned about its own middle.
    std::uint16_t flippedAcross : 1 = 0;
    std::uint16_t flippedDown : 1 = 0;
    std::uint16_t turn : 3 = 0; ///< clockwise, by so many directions
    std::uint16_t bare : 1 = 0; ///< it shows nothing, since a decoration layer has its picture

    bool operator==(const Look&) const = default;
};

struct Tile {
    TileTypeIndex type = noTile;
    std::uint8_t level = 1;
    std::uint8_t owner = 0;
    Look look;

    [[nodiscard]] constexpr bool exists() const { return type != noTile; }
    /// All that the rules see of it.
    [[nodiscard]] constexpr Tile withoutLook() const { return {type, level, owner}; }
    bool operator==(const Tile&) const = default;
};

constexpr Tile tileOf(Terrain terrain)
{
    return {typeIndexOf(terrain)};
}

constexpr Tile plainTile{plainType};

enum class TileRule { None, Spawn, Produce };

constexpr auto namesOf(TileRule /*tag*/)
{
    return std::to_array<std::string_view>({"none", "spawn", "produce"});
}

/// What few tiles have, kept apart so that a tile stays six bytes.
struct TileDetails {
    TileRule rule = TileRule::None;
    std::string config; ///< compact JSON text, or empty
    int stockpile = 0;
    int garrison = 0;
    Properties properties;
    UnknownKeys unknown;

    bool operator==(const TileDetails&) const = default;
};

/// The tiles of a board, in square chunks that copies of the map share. A copy costs one pointer a chunk, and
/// comparing two versions skips the chunks that neither changed.
class TileMap {
public:
    static constexpr int chunkShift = 5;
    static constexpr int chunkSide = 1 << chunkShift;

    struct Chunk {
        std::array<Tile, chunkSide * chunkSide> tiles{}; ///< column after column; see slotOf()
        int count = 0;

        bool operator==(const Chunk&) const = default;
    };
    /// By chunkOf(). No chunk is empty.
    using Chunks = ChunkTable<Shared<Chunk>>;

    static constexpr Cell chunkOf(Cell cell) { return {cell.q >> chunkShift, cell.r >> chunkShift}; }
    static constexpr int slotOf(Cell cell)
    {
        return (cell.q & (chunkSide - 1)) * chunkSide + (cell.r & (chunkSide - 1));
    }

    [[nodiscard]] Tile at(Cell cell) const;
    [[nodiscard]] bool contains(Cell cell) const { return at(cell).exists(); }
    /// A tile that does not exist erases the cell, with its details.
    void set(Cell cell, Tile tile);

    [[nodiscard]] const std::map<Cell, TileDetails>& details() const { return *m_details; }
    /// The defaults where there are none.
    [[nodiscard]] const TileDetails& detailsAt(Cell cell) const;
    /// Does nothing where there is no tile.
    void setDetails(Cell cell, TileDetails details);

    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] CellBox bounds() const;
    [[nodiscard]] const Chunks& chunks() const { return m_chunks; }

    /// Sorted.
    [[nodiscard]] std::vector<Cell> cells() const;
    /// Calls visit(Cell, Tile) for every tile, sorted by cell.
    template <typename Visit>
    void forEach(Visit visit) const;
    /// Calls visit(Cell) for some tiles, among them those that reach farthest each way, in axial terms and on screen.
    void forEachOutermost(const std::function<void(Cell)>& visit) const;

    bool operator==(const TileMap&) const = default;

private:
    Chunks m_chunks;
    Shared<std::map<Cell, TileDetails>> m_details;
    int m_size = 0;
};

template <typename Visit>
void TileMap::forEach(Visit visit) const
{
    for (auto first = m_chunks.begin(); first != m_chunks.end();) {
        const auto last =
            std::find_if(first, m_chunks.end(), [&](auto& next) { return next.first.q != first->first.q; });
        for (int column = 0; column < chunkSide; ++column) {
            for (auto chunk = first; chunk != last; ++chunk) {
                for (int row = 0; row < chunkSide; ++row) {
                    if (const Tile tile = chunk->second->tiles[column * chunkSide + row]; tile.exists())
                        visit(chunk->first * chunkSide + Cell{column, row}, tile);
                }
            }
        }
        first = last;
    }
}

} // namespace hexwright
