#pragma once

#include "rules/frontline/state.h"

namespace hexwright::frontline {

enum class Deed : std::uint8_t { Move, Attack, Build, End, Resign };

constexpr auto namesOf(Deed /*tag*/)
{
    return std::to_array<std::string_view>({"move", "attack", "build", "end", "resign"});
}

/// An action of the mover, in squares.
struct Command {
    Deed deed = Deed::End;
    int from = 0;
    int to = 0;                   ///< where the troop ends up, or is built
    int target = 0;               ///< of an attack
    const Troop* troop = nullptr; ///< to build

    bool operator==(const Command&) const = default;
};

enum class Hindrance : std::uint8_t {
    None,
    NotYourTurn,
    NoOwnTroop,
    Spent,
    NoOrders,
    Taken,
    TooFar,
    NoEnemy,
    OutOfRange,
    NoCharge,
    NotBuildable,
    NoSite,
    TooDear,
};

/// What an attack would do.
struct Clash {
    int dealt = 0;
    int taken = 0;
    bool kills = false;
    bool dies = false;
};

/// `target` holds an enemy troop or headquarters.
Clash clashOf(const State& state, const Unit& attacker, int from, int target);
/// What the seat's traits take off a blow at its troop on that square.
inline int coverOn(const State& state, int seat, int square)
{
    return state.ground()[square].givesCover() ? state.traits(seat).cover : 0;
}
/// Whether it may still attack after a move to that square.
inline bool mayCharge(const State& state, const Unit& unit, int to)
{
    return state.ground().distance(unit.square, to) <= unit.troop->charge();
}
/// The free squares on which the seat builds.
std::vector<int> sitesOf(const State& state, int seat);

/// Adds the moves and attacks of one of the mover's units.
void addCommandsOf(const State& state, const Unit& unit, Walker& walker, std::vector<Command>& commands);
/// All that the mover may do, but for resigning.
std::vector<Command> commandsOf(const State& state);
/// Whether it has moved, and has something to attack from there.
bool mayStillAttack(const State& state, const Unit& unit);
Hindrance hindranceOf(const State& state, const Command& command);

/// Of a game that is not over, and in which nobody is to act.
void beginTurn(State& state, EventSink* sink);
/// One without a hindrance. The turn ends by itself once there is nothing left to do.
void carryOut(State& state, const Command& command, EventSink* sink);

} // namespace hexwright::frontline
