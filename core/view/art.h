#pragma once

#include "view/board_view.h"

namespace hexwright {

/// The type whose art tiles of `type` show: itself, or the first that stands in for a built-in one. noTile if they
/// look as in the rules view.
TileTypeIndex artTypeOf(std::span<const TileType> custom, TileTypeIndex type);
/// That type's art, or null.
const TileArt* artOf(std::span<const TileType> custom, TileTypeIndex type);

/// Whether the art view can differ from the rules view.
bool hasArt(const BoardView& board);

/// Its rules view.
BoardView withoutArt(BoardView board);

/// What chance has for a cell, the same on every machine.
std::uint64_t chanceOn(Cell cell);

/// Picks among the variants of an art that has some, by their weights.
class VariantDice {
public:
    VariantDice(const TileArt& art, GridKind grid);

    /// `own` if it names a variant. Otherwise chance names one, and adds a turn if the art turns. A tile that is
    /// given the result looks as before, and does so wherever it is moved.
    [[nodiscard]] Look lookOn(Cell cell, Look own = {}) const;

private:
    std::vector<std::uint64_t> m_weightUpTo;
    unsigned m_turns; ///< that chance chooses from
};

struct ShownSprite {
    TileTypeIndex type;   ///< whose art it is
    const Sprite* sprite; ///< in `custom`
    Look look;            ///< it names that sprite
};

/// Nothing for a tile that is bare, or whose type has no art. For many cells, VariantDice is quicker.
std::optional<ShownSprite> shownSprite(std::span<const TileType> custom, GridKind grid, Cell cell, Tile tile);

/// For a tile that has given way to another. If it was bare, its picture in a layer would hide the new one.
void dropPictureOfBareTile(std::vector<DecorationLayer>& layers, Cell cell, Tile old);

/// Shows a tile that a game has turned into another type, without the pictures of the old one.
void showChangedTile(BoardView& board, Cell cell, TileTypeIndex type);

} // namespace hexwright
