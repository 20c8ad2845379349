#include "sim/quick_game.h"

#include "sim/bots.h"

namespace hexwright {

QuickGame::QuickGame(const RuleSet& rules, std::uint64_t seed, std::span<const std::string> bots,
                     std::span<const SeatPick> picks, const std::function<bool()>& mustStop)
    : m_match(rules.start(seed, picks))
{
    for (std::size_t index = 0; index < rules.seats().size(); ++index) {
        const int seat = rules.seats()[index].seat;
        m_agents[seat] = makeBot(rules, bots[index], botSeed(seed, seat), mustStop);
    }
}

Outcome playQuickly(const RuleSet& rules, std::uint64_t seed, std::span<const std::string> bots, EventSink* sink,
                    std::span<const SeatPick> picks)
{
    QuickGame game(rules, seed, bots, picks);
    while (!game.match().outcome().over())
        game.step(game.match().moment().seat, sink);
    return game.match().outcome();
}

} // namespace hexwright
