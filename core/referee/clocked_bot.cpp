#include "referee/clocked_bot.h"

#include "sim/bots.h"

namespace hexwright {

struct ClockedBot::Mind {
    std::shared_ptr<const RuleSet> rules;
    int seat = 0;
    std::function<bool()> mustStop; ///< of the question that it is answering
    std::unique_ptr<Agent> agent;
};

ClockedBot::ClockedBot(const Referee& referee, int player, const std::string& bot)
    : m_mind(std::make_shared<Mind>()), m_player(player), m_isSkill(skillOf(bot).has_value())
{
    Mind& mind = *m_mind;
    mind.rules = referee.series().rulesOf(referee.series().gamesPlayed());
    mind.seat = referee.seatOf(player);
    mind.agent = makeBot(*mind.rules, bot, botSeed(referee.game().setup().seed, mind.seat),
                         [&mind] { return mind.mustStop && mind.mustStop(); });
}

ClockedBot::Question ClockedBot::question(const Referee& referee, Clocks::Time now) const
{
    Question question;
    question.m_mind = m_mind;
    question.m_match = referee.game().match().clone();
    question.m_hurryFrom = m_isSkill ? std::chrono::steady_clock::now() + referee.clocks().prudentTime(m_player, now)
                                     : Clocks::Time::max();
    return question;
}

Action ClockedBot::Question::answer(const std::function<bool()>& mustStop) const
{
    m_mind->mustStop = [mustStop, end = m_hurryFrom] { return mustStop() || std::chrono::steady_clock::now() >= end; };
    return m_mind->agent->ask(*m_match, m_mind->seat, m_match->moment());
}

} // namespace hexwright
