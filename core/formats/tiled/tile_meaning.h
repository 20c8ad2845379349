#pragma once

#include "formats/tiled/tileset.h"
#include "model/tile_map.h"

namespace hexwright::tiled {

/// What one of Tiled's tiles says of itself in its properties. Only ours say more than the first four.
struct TileMeaning {
    std::string type; ///< the id; empty if it names none
    Terrain behavesAs{};
    int level = 1;
    int owner = 0;
    // Of the look, what a cell's flags cannot say.
    int variant = 0;
    bool bare = false;
    int turn = 0;
    // What its picture has of chance, for a look that leaves the variant to that.
    int chanceVariant = 0;
    int chanceTurn = 0;
    bool onColor = false; ///< its picture lies on its type's colour
    // In the layer of rules: which tile of the ground it was made for, and whether that is no hex.
    std::optional<std::string> over;
    bool noTile = false;

    auto operator<=>(const TileMeaning&) const = default;
};

/// Throws an Error that names the tile, if it names a type and another of its properties does not fit.
TileMeaning readTileMeaning(const Tileset& tileset, Gid id);
Properties fieldsOfMeaning(const TileMeaning& meaning);

/// The flips and the turn that a tile's flags give it.
Look lookOfFlags(GridKind grid, Gid gid);
/// Flags that show the same. They cannot say every look, but half a turn is the same as both flips.
Gid flagsOfLook(GridKind grid, Look look);
/// The part of a look's turn that flags cannot say: none, or half a turn.
int turnBeyondFlags(GridKind grid, Look look);
Look turnedLook(GridKind grid, Look look, int turns);
/// A turn that comes before a look's flips, as one that comes after them, or the other way round.
inline int turnAcrossFlips(Look look, int turns)
{
    return look.flippedAcross == look.flippedDown ? turns : -turns;
}

} // namespace hexwright::tiled
