#pragma once

#include "support/games.h"

#include <QString>

namespace hexwright {

/// A small scripted arena game, written as briefly as a test can be read.
struct TableSetup {
    /// Rows from r = 0, with q along each: . generic, ~ difficult, # wall, ^ trap, ? concealed, $ loot, * nexus, space
    /// none.
    std::vector<std::string> rows;
    /// "WHAT Q,R" and any "KEY=VALUE" of a piece, parted by "; ". WHAT is synthesizer, spawn or a card: a hero's is the
    /// start of the next seat.
    std::string pieces;
    /// The scenario's other keys, with ' for ". Initiative is fixed and ties go as listed, unless the options say
    /// otherwise.
    std::string json;
    /// "ROUND SEAT " and an action as replays write it.
    std::vector<std::string> script;
    std::uint64_t seed = 1;
};

/// With these cards beside its own:
///   hero    20 HP, 4 AP, deals 2        frail   a hero of 2 HP, 4 AP, deals 1
///   spider  3 HP, 2 AP, deals 1, swarms, evolves to stalker (6 HP, 2 AP, deals 2, costs 3), bounty 1, costs 2
///   post    a critter of 5 HP and no AP that deals 2
///   lancer  a drone of 5 HP, 3 AP that deals 2 and costs 4
///   nest    a breeder of 4 HP that spawns spiders
Scenario scenarioOf(const TableSetup& setup);

class ArenaTable {
public:
    explicit ArenaTable(const TableSetup& setup);

    /// Plays to the end of that round, or of the game.
    ArenaTable& to(int round);

    /// "hero@0,0:20 2*spider@1,0:3 (stalker)@2,0", sorted by hex: the count, the card or (egg), the hex and the HP.
    [[nodiscard]] QString units() const;
    /// "breeder@0,0 flipped", one for each spawner.
    [[nodiscard]] QString spawners() const;
    [[nodiscard]] SeatView seat(int number) const { return view().seats.at(number - 1); }
    [[nodiscard]] int count(std::string_view event) const { return countOf(m_game, event); }
    [[nodiscard]] QString log() const;
    [[nodiscard]] BoardView view() const { return m_game.match().view(); }
    [[nodiscard]] QString outcome() const;
    [[nodiscard]] std::optional<Intent> intentAt(Cell cell) const
    {
        return m_game.rules().presenter().intentAt(match(), cell);
    }
    [[nodiscard]] const Match& match() const { return m_game.match(); }

private:
    Playback m_game;
};

} // namespace hexwright
