#include "sim/quick_game.h"

#include "model/limits.h"
#include "sim/bots.h"

namespace hexwright {

Outcome playQuickly(const RuleSet& rules, std::uint64_t seed, std::span<const std::string> bots, EventSink* sink,
                    std::span<const SeatPick> picks)
{
    std::array<std::unique_ptr<Agent>, limits::seats + 1> agents;
    for (std::size_t index = 0; index < rules.seats().size(); ++index) {
        const int seat = rules.seats()[index].seat;
        agents[seat] = makeBot(rules, bots[index], botSeed(seed, seat));
    }
    const std::unique_ptr<Match> match = rules.start(seed, picks);
    while (!match->outcome().over()) {
        if (const int seat = match->moment().seat; seat == 0)
            match->advance(sink);
        else
            match->apply(agents[seat]->choose(*match), sink);
    }
    return match->outcome();
}

} // namespace hexwright
