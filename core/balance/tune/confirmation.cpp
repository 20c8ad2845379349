#include "balance/tune/confirmation.h"

#include "sim/bots.h"

namespace hexwright::balance {

Confirmer::Confirmer(const Scenario& original, const Aim& aim, Allowance& allowance, const TuneRequest& request)
    : m_original(original), m_aim(aim), m_allowance(allowance), m_request(request)
{
}

BeforeAndAfter Confirmer::compare(const Scenario& changed, const Plan& plan, Errand errand,
                                  const std::function<bool(const BeforeAndAfter&)>& enough)
{
    BeforeAndAfter games{.plan = {.games = 0}};
    if (m_allowance.over(errand))
        return games;
    const Batch before(m_original, plan);
    const Batch after(changed, plan);
    m_bots = botsFor(before.rules()->scenario().rules);
    games.plan = before.plan();
    const Running running{m_request.threads, m_allowance.line(errand)};
    do {
        const GameRange range{games.after.games, std::min(nextLook(games.after.games), plan.games)};
        if (!m_allowance.grant(2 * range.size(), errand))
            break;
        const Tally was = before.play(range, running);
        const Tally is = after.play(range, running);
        // Part of a range would favour short games.
        if (was.games < range.size() || is.games < range.size())
            break;
        games.before += was;
        games.after += is;
    } while (games.after.games < plan.games && !enough(games));
    games.plan.games = games.after.games;
    return games;
}

Confirmation Confirmer::confirm(const Scenario& changed, std::int64_t gamesIfMissed)
{
    constexpr std::int64_t fewestGames = 30;
    constexpr std::int64_t usualGames = 1000;
    const Plan plan{deriveSeed(m_request.seed, ++m_confirmations), mostConfirmingGames, {m_request.bots}};
    Confirmation result{compare(changed, plan, Errand::Confirm, [&](const BeforeAndAfter& games) {
        const Bearing after = m_aim.bearingOf(games.after, games.before);
        return after.inside(repeatedLooks) ? games.after.games >= usualGames
                                           : games.after.games >= gamesIfMissed && !after.promising(-1);
    })};
    const auto& [played, was, is] = result.games;
    if (played.games < fewestGames)
        return result;
    const Bearing after = m_aim.bearingOf(is, was);
    // A band may be narrower than the noise of any affordable number of games.
    if (after.inside(1) || (played.games == mostConfirmingGames && after.promising()))
        result.proof = Proof::Met;
    else if (after.closerThan(m_aim.bearingOf(was, was)) && m_aim.keepsWinners(is, was))
        result.proof = Proof::Closer;
    return result;
}

std::optional<BeforeAndAfter> Confirmer::underSecondBot(const Scenario& changed, const Plan& first)
{
    constexpr std::int64_t mostGames = 1000;
    const auto second = std::ranges::find_if(m_bots, [&](const BotInfo& bot) {
        return isQuickBot(bot.name) && std::ranges::count(first.lineup.bots, bot.name) < std::ssize(first.lineup.bots);
    });
    if (second == m_bots.end())
        return std::nullopt;
    const Plan plan{first.seed, std::min(first.games, mostGames), {{second->name}}};
    // A bot that wins no game has nothing to tell, and its games are the longest.
    BeforeAndAfter games = compare(changed, plan, Errand::SecondBot, [](const BeforeAndAfter& sofar) {
        return sofar.before.limits + sofar.after.limits == 2 * sofar.after.games;
    });
    return games.plan.games > 0 ? std::optional(std::move(games)) : std::nullopt;
}

} // namespace hexwright::balance
