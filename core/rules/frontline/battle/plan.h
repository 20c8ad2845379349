#pragma once

#include "rules/frontline/battle/orders.h"

namespace hexwright::frontline::battle {

/// How a bot commands.
struct Doctrine {
    int odds = 80;         ///< the strength that it wants for an attack, in per cent of the enemy's there
    int retreatBelow = 48; ///< per cent of a troop's health
    int clicks = 3;        ///< how many groups of troops it sends at one look, as a person would with the mouse
    int whim = 20;         ///< per cent by which it may misjudge what a mine is worth
    bool heedsCounters = true;

    int raiders = 30;        ///< per cent of its strength that may leave the main body
    std::uint64_t taste = 0; ///< a seed for which troops and mines it likes
};

/// One look at the field: the troops that the seat sends elsewhere, and where new ones are to gather.
std::vector<Action> planMoves(const BattleState& state, int seat, const Doctrine& doctrine, Random& random);
/// What it buys now. It saves for what it wants most.
std::vector<Action> planBuilding(const BattleState& state, int seat, const Doctrine& doctrine, Random& random);

/// How far the seat is ahead, in morale, with what its mines and troops promise.
int leadOf(const BattleState& state, int seat);

} // namespace hexwright::frontline::battle
