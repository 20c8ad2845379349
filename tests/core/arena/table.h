#pragma once

#include "support/games.h"

#include <QString>

namespace hexwright {

/// A small scripted arena game, written as briefly as a test can be read.
struct TableSetup {
    /// Rows from r = 0, with q along each: . generic, ~ difficult, # wall, ^ trap, ? concealed, $ loot, * nexus, space
    /// none. A capital is the tile type whose id begins with that letter.
    std::vector<std::string> rows;
    /// "WHAT Q,R" and any "KEY=VALUE" of a piece, parted by "; ". WHAT is synthesizer, spawn or a card: a hero's is the
    /// start of the next seat.
    std::string pieces;
    /// The scenario's other keys, with ' for ". Initiative is fixed and ties go as listed, unless the options say
    /// otherwise.
    std::string json;
    /// "ROUND SEAT " and an action as replays write it. An ability is named by one word.
    std::vector<std::string> script;
    std::uint64_t seed = 1;
};

constexpr std::string_view commonCards = R"([
    {'id': 'hero', 'kind': 'hero', 'hp': 20, 'ap': 4, 'minDamage': 2, 'maxDamage': 2},
    {'id': 'frail', 'kind': 'hero', 'hp': 2, 'ap': 4, 'minDamage': 1, 'maxDamage': 1},
    {'id': 'spider', 'kind': 'critter', 'hp': 3, 'ap': 2, 'minDamage': 1, 'maxDamage': 1, 'swarm': true,
     'genus': 'arachnid', 'evolvesTo': 'stalker', 'bounty': 1, 'cost': 2},
    {'id': 'stalker', 'kind': 'critter', 'hp': 6, 'ap': 2, 'minDamage': 2, 'maxDamage': 2, 'cost': 3},
    {'id': 'post', 'kind': 'critter', 'hp': 5, 'minDamage': 2, 'maxDamage': 2},
    {'id': 'lancer', 'kind': 'drone', 'hp': 5, 'ap': 3, 'minDamage': 2, 'maxDamage': 2, 'cost': 4},
    {'id': 'nest', 'kind': 'breeder', 'hp': 4, 'spawns': 'spider'}])";

/// With those of commonCards whose ids are not among its own.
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
    [[nodiscard]] const Playback& game() const { return m_game; }

private:
    Playback m_game;
};

} // namespace hexwright
