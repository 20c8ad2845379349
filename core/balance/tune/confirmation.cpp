#include "balance/tune/confirmation.h"

#include "sim/bots.h"

namespace hexwright::balance {

Confirmer::Confirmer(const Scenario& original, const Aim& aim, TuneBudget& budget, const TuneRequest& request)
    : m_original(original), m_aim(aim), m_budget(budget), m_request(request)
{
}

BeforeAndAfter Confirmer::compare(const Scenario& changed, const Plan& plan, TunePhase phase,
                                  const std::function<bool(const BeforeAndAfter&)>& enough)
{
    BeforeAndAfter games{.plan = {.games = 0}};
    if (m_budget.over(phase))
        return games;
    const Batch before(m_original, plan);
    const Batch after(changed, plan);
    m_bots = botsFor(before.rules()->scenario().rules);
    games.plan = before.plan();
    const RunOptions options{m_request.threads, m_budget.progressOf(phase)};
    do {
        const GameRange range{games.after.games, std::min(nextLook(games.after.games), plan.games)};
        if (!m_budget.grant(2 * range.size(), phase))
            break;
        const Tally was = before.play(range, options);
        Tally is;
        try {
            is = after.play(range, options);
        } catch (const Error& runaway) {
            if (phase == TunePhase::Confirm)
                return {.plan = {.games = 0}};
            throw Error(runaway.message(), Message::tr("with the change that was found"));
        }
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
    Confirmation result{compare(changed, plan, TunePhase::Confirm, [&](const BeforeAndAfter& games) {
        const DistanceFromAim after = m_aim.distanceFromAim(games.after, games.before);
        return after.inside(repeatedLooks) ? games.after.games >= usualGames
                                           : games.after.games >= gamesIfMissed && !after.promising(-1);
    })};
    const auto& [played, was, is] = result.games;
    if (played.games < fewestGames)
        return result;
    const DistanceFromAim after = m_aim.distanceFromAim(is, was);
    // A band may be narrower than the noise of any affordable number of games.
    if (after.inside(1) || (played.games == mostConfirmingGames && after.promising()))
        result.proof = Proof::Met;
    else if (after.closerThan(m_aim.distanceFromAim(was, was)) && m_aim.keepsWinners(is, was))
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
    BeforeAndAfter games = compare(changed, plan, TunePhase::SecondBot, [](const BeforeAndAfter& sofar) {
        return sofar.before.limits + sofar.after.limits == 2 * sofar.after.games;
    });
    return games.plan.games > 0 ? std::optional(std::move(games)) : std::nullopt;
}

} // namespace hexwright::balance
