#pragma once

#include "grid/cell.h"
#include "model/properties.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace hexwright {

/// What a seat brings to a game, where its start offers a choice.
struct SeatPick {
    std::string hero;                                ///< empty for the start's own card
    std::optional<std::vector<std::string>> loadout; ///< a part of the start's; without it, all

    bool operator==(const SeatPick&) const = default;
};

struct RecordedSeat {
    int seat = 0;
    std::string player; ///< who played it last; playing the record again does not need it
    SeatPick pick;
    UnknownKeys unknown;

    bool operator==(const RecordedSeat&) const = default;
};

struct RecordedAction {
    int seat = 0;
    std::string text; ///< in the rule set's notation
    std::string card; ///< kept apart, so that it can follow a renaming

    bool operator==(const RecordedAction&) const = default;
};

struct RecordedRound {
    std::vector<RecordedAction> actions;
    std::optional<std::uint64_t> hash; ///< of the state at its end; none if the record stops inside it
    UnknownKeys unknown;

    bool operator==(const RecordedRound&) const = default;
};

/// With its scenario, all that it takes to play a game again.
struct RecordedGame {
    std::uint64_t seed = 1;
    std::vector<RecordedSeat> seats;
    std::vector<RecordedRound> rounds; ///< from round 1
    int edition = 1;                   ///< of the rules that played it; see model/editions.h

    bool operator==(const RecordedGame&) const = default;
};

enum class Claim { Unit, Egg, Breeder, Event, SeatIn, Win };

constexpr auto namesOf(Claim /*tag*/)
{
    return std::to_array<std::string_view>({"unit", "egg", "breeder", "event", "seatIn", "win"});
}

/// What must hold at the end of a round. What is left empty may be anything.
struct Expectation {
    int round = 1;
    Claim claim = Claim::Unit;
    bool negated = false;
    std::string card;        ///< unit, egg, breeder
    std::optional<int> seat; ///< all but event
    std::optional<Cell> at;  ///< unit, egg, breeder
    int count = 1;           ///< at least so many figures in the unit, or events so far
    std::string event;       ///< its type
    UnknownKeys unknown;

    bool operator==(const Expectation&) const = default;
};

/// A played game that a designer keeps with the scenario, to be played again after every edit.
struct SavedCheck {
    std::string name;
    RecordedGame game;
    std::vector<Expectation> expectations;
    UnknownKeys unknown;

    bool operator==(const SavedCheck&) const = default;
};

} // namespace hexwright
