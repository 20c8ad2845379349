#pragma once

#include "rules/frontline/battle/state.h"

namespace hexwright::frontline::battle {

/// What one unit is about in a tick.
struct Purpose {
    Unit* foe = nullptr;
    bool strikes = false; ///< its foe is in reach, so it stands
    bool hasStepped = false;
    Way way; ///< to its foe, or else its goal
};

/// The units in one tick. Each stage decides for both sides from the same state, and only then changes it.
struct Fray {
    Fray(BattleState& battle, EventSink* events);

    [[nodiscard]] Purpose& purposeOf(const Unit& unit)
    {
        return purposes[sideOf(unit.seat)][&unit - state.side(unit.seat).units.data()];
    }

    BattleState& state;
    const Battlefield& field;
    EventSink* sink;
    std::array<std::vector<Purpose>, 2> purposes; ///< as Side::units
};

/// Gives each unit its purpose.
void chooseFoes(Fray& fray);
/// Moves those that do not strike.
void march(Fray& fray);
/// All blows fall at once, and then the fallen leave, but for a headquarters. The purposes are of no further use.
void fight(Fray& fray);

} // namespace hexwright::frontline::battle
