#pragma once

#include "base/random.h"
#include "sim/match.h"

namespace hexwright {

/// Plays one seat for one game.
class Agent {
public:
    virtual ~Agent() = default;

    /// When its seat is to act, and again if the action is refused. `now` is the match's. It is never shown another
    /// seat's secret choice.
    Action ask(const Match& match, int seat, const Moment& now)
    {
        return now.secretChoices ? choose(*match.seenBy(seat), seat) : choose(match, seat);
    }

    /// An action whose chance has passed. It is applied, so that the log says why it was refused.
    virtual std::optional<Action> overdue(const Match& /*match*/) { return std::nullopt; }

private:
    virtual Action choose(const Match& match, int seat) = 0;
};

/// A bot that remembers nothing but its dice: policy(match, seat, Random&) gives its action.
template <typename Policy>
std::unique_ptr<Agent> makePolicyBot(std::uint64_t seed, Policy policy)
{
    struct Bot final : Agent {
        Bot(Policy rule, std::uint64_t diceSeed) : decide(rule), dice(diceSeed) {}
        Action choose(const Match& match, int seat) override { return decide(match, seat, dice); }

        Policy decide;
        Random dice;
    };
    return std::make_unique<Bot>(policy, seed);
}

} // namespace hexwright
