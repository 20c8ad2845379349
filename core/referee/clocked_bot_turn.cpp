#include "referee/clocked_bot_turn.h"

#include "sim/bots.h"

namespace hexwright {

ClockedBotTurn::ClockedBotTurn(const Referee& referee, std::string bot)
    : m_rules(referee.series().rulesOf(referee.series().gamesPlayed())), m_match(referee.game().match().clone()),
      m_bot(std::move(bot)), m_gameSeed(referee.game().setup().seed), m_prudentTurn(referee.clocks().prudentTurn())
{
}

Action ClockedBotTurn::think(std::function<bool()> mustStop) const
{
    if (skillOf(m_bot)) {
        mustStop = [told = std::move(mustStop), end = std::chrono::steady_clock::now() + m_prudentTurn] {
            return (told && told()) || std::chrono::steady_clock::now() >= end;
        };
    }
    const Moment now = m_match->moment();
    const std::uint64_t seed = deriveSeed(botSeed(m_gameSeed, now.firstSeat()), now.round);
    return makeBot(*m_rules, m_bot, seed, std::move(mustStop))->ask(*m_match, now.firstSeat(), now);
}

} // namespace hexwright
