#pragma once

#include "model/picture.h"
#include "model/properties.h"

#include <vector>

namespace hexwright {

/// A rectangle in whole units, y down.
struct Box {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr bool empty() const { return width <= 0 || height <= 0; }
    bool operator==(const Box&) const = default;
};

/// One picture that a cell can show.
struct Sprite {
    /// Of `place`, to a board unit of grid/geometry.h.
    static constexpr int fineness = 1000;
    /// No sprite's place goes farther from its cell's centre, in board units.
    static constexpr int farthest = 32;

    Picture picture;    ///< without one, its type's colour fills the cell
    Box part;           ///< in pixels, of a tileset's picture; empty for all of it
    Box place;          ///< from the cell's centre. If it is empty, the picture fills the cell and is cut to its shape
    int weight = 1;     ///< how often chance picks it among the variants
    std::string origin; ///< which tile it is in a Tiled map, as "TILESET#ID"
    UnknownKeys unknown;

    bool operator==(const Sprite&) const = default;
};

/// How a tile type looks in the art view. The rules never read it.
struct TileArt {
    static constexpr int mostVariants = 1023;

    std::vector<Sprite> variants; ///< without any, it looks as in the rules view
    bool turns = false;           ///< chance turns it too
    // Its border lies over each neighbour of another type and a lower rank.
    int rank = 0;
    int blend = 0; ///< how far its picture fades out over them, in per cent of a cell
    /// Placed on the neighbour. One is for a border towards direction 0, and is turned; or there is one a direction.
    std::vector<Sprite> edges;
    bool standsIn = false;   ///< tiles of the built-in type that it behaves as look like it
    bool decoration = false; ///< it is meant for decoration layers
    UnknownKeys unknown;

    bool operator==(const TileArt&) const = default;
};

} // namespace hexwright
