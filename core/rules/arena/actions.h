#pragma once

#include "rules/arena/reasons.h"
#include "rules/arena/state.h"

namespace hexwright::arena {

enum class Verb : std::uint8_t { Move, Attack, Order, Buy, Evolve, Use, Revive, Timeout, End, Ability };

constexpr auto namesOf(Verb /*tag*/)
{
    return std::to_array<std::string_view>(
        {"move", "attack", "order", "buy", "evolve", "use", "revive", "timeout", "end", "ability"});
}

// For Verb::Ability, Action::extra is the ability's label, and Action::card the card that has it, or `none` for any.

inline Verb verbOf(const Action& action)
{
    return static_cast<Verb>(action.verb);
}

inline Action actionOf(const State& state, const Unit& unit, Verb verb, Hex at, CardIndex card = none)
{
    return {static_cast<std::uint8_t>(verb), unit.seat, card, state.cellOf(unit.hex), state.cellOf(at)};
}

/// Ends the unit's turn or, before a commanding seat has picked a unit, passes for the round.
inline Action endOfTurn(int seat)
{
    return {static_cast<std::uint8_t>(Verb::End), static_cast<std::uint8_t>(seat)};
}

/// Whether an action is allowed, and its price as far as that is known. It is padded to two whole registers, since
/// returning 12 bytes stalls.
struct alignas(8) Verdict {
    Refusal refusal = Refusal::None;
    int ap = 0;
    int rad = 0;

    [[nodiscard]] bool allowed() const { return refusal == Refusal::None; }
};

Verdict judge(const State& state, const Action& action);
/// The same, where the action's unit is known to be free to act now.
Verdict judgeFor(const State& state, const Unit& unit, const Action& action);
/// The same, for a unit that is known to be free to act now. An ability is for judgeUse().
Verdict judgeFor(const State& state, const Unit& unit, Verb verb, Hex at, CardIndex card);

/// The same verdict, or a refusal if the unit cannot pay its price.
Verdict withPriceJudged(const State& state, const Unit& unit, Verdict verdict);

/// Its `amount` is the action's verb, and its `detail` the AP or Rad that it would have cost. Its `ability` is the one
/// that was meant, if the unit has it.
Event refusalEvent(const State& state, const Action& action, const Verdict& verdict);

/// What the unit has left, or would begin its turn with.
int apOf(const State& state, const Unit& unit);

/// The card that an order makes: the one it names, or else the breeder's young.
CardIndex orderedCard(const State& state, const Spawner& spawner, CardIndex named);

/// Every allowed action but a timeout, which only a clock chooses.
void listLegalActions(const State& state, std::vector<Action>& actions);

} // namespace hexwright::arena
