#pragma once

#include "../boards/boards.h"
#include "rules/frontline/frontline_match.h"

namespace hexwright::frontline {

/// Imperium's cards on a board as drawnBoard() reads it, with "H" for a headquarters, "o" for ore, "w" for slow ground,
/// and "P", "R", "A" and "C" for the common troops. Capitals are seat 1's, and small letters seat 2's.
inline Scenario drawnField(const std::vector<std::string>& rows, const std::array<std::string, 2>& nations = {})
{
    const std::map<char, std::string> troops{{'p', "pikes"}, {'r', "riders"}, {'a', "archers"}, {'c', "catapult"}};
    Scenario field = drawnBoard(rulesNamed("frontline"), rows);
    field.cards = shippedBoard("imperium").cards;
    for (const Cell cell : field.tiles.cells()) {
        const char letter = rows[cell.r][cell.q];
        const auto small = static_cast<char>(std::tolower(letter));
        const int seat = letter == small ? 2 : 1;
        if (letter == 'o' || letter == 'w')
            field.tiles.set(cell, tileOf(letter == 'o' ? Terrain::Nexus : Terrain::Difficult));
        else if (small == 'h')
            field.pieces.push_back({.kind = PieceKind::Start, .at = cell, .card = nations.at(seat - 1), .seat = seat});
        else if (troops.contains(small))
            field.pieces.push_back({.kind = PieceKind::Unit, .at = cell, .card = troops.at(small), .seat = seat});
    }
    return field;
}

struct Skirmish : BoardGame {
    using BoardGame::BoardGame;

    [[nodiscard]] const State& state() const { return FrontlineMatch::stateOf(*match); }
    /// 0 where there is no troop.
    [[nodiscard]] int hpAt(Cell cell) const
    {
        const Unit* unit = state().unitOn(state().ground().indexOf(cell));
        return unit == nullptr ? 0 : unit->hp;
    }
};

} // namespace hexwright::frontline
