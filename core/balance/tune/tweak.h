#pragma once

#include "base/error.h"
#include "grid/cell.h"

#include <array>
#include <set>
#include <vector>

namespace hexwright::balance {

/// What a suggestion may change. Cards include tile types, and lanes include areas.
enum class TunedPart { Pieces, Tiles, Size, Lanes, Cards, Decks, Waves, Triggers, Options };

constexpr auto namesOf(TunedPart /*tag*/)
{
    return std::to_array<std::string_view>(
        {"pieces", "tiles", "size", "lanes", "cards", "decks", "waves", "triggers", "options"});
}

/// Those that are to stay as they are. Locked hexes always do.
using KeptParts = std::set<TunedPart>;

enum class TweakKind { MovePiece, ChangeTile, Stretch, CardNumber, Number, AddPiece, Twin, Remove };

constexpr auto namesOf(TweakKind /*tag*/)
{
    return std::to_array<std::string_view>({"move", "tile", "stretch", "card", "number", "add", "twin", "remove"});
}

struct ChangedNumber {
    std::string path; ///< of a NamedNumber
    int from = 0;
    int to = 0;
};

/// One edit of a suggestion, with its twins.
struct Tweak {
    TweakKind kind = TweakKind::MovePiece;
    Message title;          ///< "Move the start of seat 2 from 0,3 to 0,1"
    std::vector<Cell> from; ///< that pieces leave, from which something is removed, or that the board loses
    std::vector<Cell> to;   ///< that those pieces go to, on which something changes, or that the board gains
    Message subject;        ///< of a number or a stretch: "HP of the card “Warden”"
    std::vector<ChangedNumber> numbers;
};

} // namespace hexwright::balance
