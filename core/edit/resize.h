#pragma once

#include "base/progress.h"
#include "edit/board_size.h"
#include "edit/patch.h"

namespace hexwright {

/// As seen on screen.
enum class Side { All, North, East, South, West };

constexpr auto namesOf(Side /*tag*/)
{
    return std::to_array<std::string_view>({"all", "north", "east", "south", "west"});
}

struct Resize {
    int grow = 0; ///< rings or rows of tiles to add, or to remove if negative
    Side side = Side::All;
    bool stretch = false;          ///< all that has a place moves and grows in proportion
    std::optional<BoardSize> size; ///< in place of all the above, where hasBoardSize()
};

struct Loss {
    enum class Kind { Other, Piece, Way };

    Message what; ///< "the breeder at 4,5"
    std::vector<Cell> at;
    Kind kind = Kind::Other;

    [[nodiscard]] bool isPiece() const { return kind == Kind::Piece; }
    /// Without it, the map is another level.
    [[nodiscard]] bool changesTheLevel() const { return kind != Kind::Other; }
};

struct Resized {
    Scenario scenario;
    std::vector<Cell> added;
    std::vector<Cell> removed;
    std::vector<std::optional<Cell>> places; ///< of the pieces that there were; nothing for one that is dropped
    std::vector<Loss> losses;                ///< all but plain generic tiles, the pieces first
};

/// Unless it is stretched, no tile changes its coordinates, so neighbours stay neighbours, and holes stay holes.
/// But a size scales the board, and a board game takes rings and rows as a change of its size: see board_resize.h.
/// Throws an Error if the map would pass its limit or have no tile left.
Resized resized(const Scenario& scenario, const Resize& resize, const Progress& progress = {});

/// Puts what resized() made in place of the scenario of its name. A card whose hexes have moved is overridden there.
Patch takeResized(Scenario scenario);

/// Adds a loss for each type among the tiles on these cells, leaving out the plain generic ones.
void listLostTiles(const ScenarioBody& map, std::span<const Cell> cells, std::vector<Loss>& losses);

} // namespace hexwright
