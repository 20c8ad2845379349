#pragma once

#include "grid/isometry.h"
#include "model/scenario.h"

namespace hexwright {

// A project holds nothing about symmetry. These find the symmetries that a map may have been drawn with.

/// A way to lay a map on itself, in which seats may trade places.
struct Likeness {
    Isometry motion;
    std::map<int, int> seats; ///< whose place each takes

    /// A seat without a start keeps its own.
    [[nodiscard]] int seatFor(int seat) const { return seats.contains(seat) ? seats.at(seat) : seat; }
    [[nodiscard]] Tile tileFor(Tile tile) const
    {
        if (tile.owner != wildSeat)
            tile.owner = static_cast<std::uint8_t>(seatFor(tile.owner));
        return tile;
    }
};

/// Ways to lay a map on itself. The map as it lies is never among them.
using MapImages = std::vector<Likeness>;

/// The images of each symmetry that the grid has round the middle of the tiles, whether or not the map keeps it.
/// Those of fewer copies come first, and turns before mirrors.
std::vector<MapImages> symmetriesRoundTiles(const Scenario& scenario);
/// Those, and then the others round the middle of the starts, which tiles on one side alone do not move.
std::vector<MapImages> conceivableSymmetries(const Scenario& scenario);

/// There are several sides, and each takes the first one's place in some image.
bool reachEverySide(const Scenario& scenario, const MapImages& images);

/// How many steps the starts land from others in all. Nothing unless each has one of its own, and team-mates stay so.
std::optional<int> stepsOffStarts(const Scenario& scenario, const MapImages& images);

/// The start nearest to a cell. Null if there is none, or if two sides are as near.
const Piece* nearestStart(const ScenarioBody& scenario, Cell cell);

/// Gives tiles as the rules see them. To those, grass and sand are both plain tiles, unless something names one.
/// The scenario must outlive it.
class PlayedTiles {
public:
    explicit PlayedTiles(const Scenario& scenario);

    [[nodiscard]] Tile of(Tile tile) const { return {m_types[tile.type], tile.level, tile.owner}; }
    [[nodiscard]] Tile at(Cell cell) const { return of(m_tiles.at(cell)); }
    /// Whether its like lies where the image takes the cell.
    [[nodiscard]] bool hasTwin(Cell cell, const Likeness& image) const
    {
        return at(image.motion(cell)) == image.tileFor(at(cell));
    }

private:
    const TileMap& m_tiles;
    std::vector<TileTypeIndex> m_types;
};

} // namespace hexwright
