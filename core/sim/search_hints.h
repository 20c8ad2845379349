#pragma once

#include "base/random.h"
#include "sim/match.h"

namespace hexwright {

constexpr int fullProspects = 1 << 16;

/// What makes bots and batches quicker or better at the games of one RuleSet. The defaults serve any rules.
/// A `seat` that is asked for an action is one that is to act, and the answer rests on nothing that it cannot see.
class SearchHints {
public:
    virtual ~SearchHints() = default;

    /// Any legal action, each with the same chance.
    [[nodiscard]] virtual Action randomAction(const Match& match, int seat, Random& random) const
    {
        thread_local std::vector<Action> actions;
        match.legalActions(seat, actions);
        return actions[random.below(static_cast<int>(actions.size()))];
    }
    /// A legal action for a search's playouts: quick to find, and as sensible as that allows.
    [[nodiscard]] virtual Action playoutAction(const Match& match, int seat, Random& random) const
    {
        return randomAction(match, seat, random);
    }
    /// Plays to the end just as randomAction() would with these dice, for seats 1 and 2, and with the same events.
    /// False, with nothing done, from rules that have no quicker way than stepping. A batch sees no rounds in it, so
    /// rules with attacks or prospects() must not offer it.
    virtual bool playOutRandomly(Match& /*match*/, std::span<Random, 2> /*dice*/, EventSink* /*sink*/) const
    {
        return false;
    }
    /// A guess at how well a seat is doing, from 0 to fullProspects, by which a search can stop before the end.
    [[nodiscard]] virtual std::optional<int> prospects(const Match& /*match*/, int /*seat*/) const { return {}; }
};

} // namespace hexwright
