#pragma once

#include "rules/frontline/battle/state.h"

namespace hexwright::frontline::battle {

/// Move and Attack use `by` and `at`, Retreat only `by`, Rally only `at`, and Build the `card`.
enum class Command : std::uint8_t { Wait, Move, Attack, Retreat, Rally, Build, Resign };

constexpr auto namesOf(Command /*tag*/)
{
    return std::to_array<std::string_view>({"wait", "move", "attack", "retreat", "rally", "build", "resign"});
}

enum class Objection : std::uint8_t {
    None,
    NotNow,
    NoSuchOrder,
    NoTroop,
    OffField,
    NoEnemy,
    NotOwnKind,
    NoOre,
    NoRoom
};

constexpr Command commandOf(const Action& action)
{
    return static_cast<Command>(action.verb);
}

/// A cell that the command does not use repeats the other.
constexpr Action orderOf(Command command, int seat, Cell by = {}, std::optional<Cell> at = {})
{
    return {static_cast<std::uint8_t>(command), static_cast<std::uint8_t>(seat), -1, by, at.value_or(by)};
}

constexpr Action buildOrderOf(int seat, int card)
{
    Action action = orderOf(Command::Build, seat);
    action.card = static_cast<std::int16_t>(card);
    return action;
}

inline bool awaits(const BattleState& state, int seat)
{
    return (seat == 1 || seat == 2) && !state.secondOver && !state.sides[sideOf(seat)].waits;
}

Objection objectionTo(const BattleState& state, const Action& action);
/// The Refused event.
Event refusalOf(const Action& action, Objection objection);
/// As Match::apply(). The second seat to wait resolves the tick.
bool giveOrder(BattleState& state, const Action& action, EventSink* sink);
/// Waiting, building, the retreat of the badly hurt, and for idle troops the nearest mine to take. None undoes another.
void listOrders(const BattleState& state, int seat, std::vector<Action>& actions);

} // namespace hexwright::frontline::battle
