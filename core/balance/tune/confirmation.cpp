#include "balance/tune/confirmation.h"

#include "model/game_type.h"
#include "sim/bots.h"

#include <cmath>

namespace hexwright::balance {
namespace {

constexpr std::int64_t gamesOfOtherBot = 300;
/// No search has so many confirmations.
constexpr std::uint64_t firstStreamOfMerge = std::uint64_t{1} << 32;

/// 1 if the figure has to rise to reach its band, -1 if it has to fall, and else 0. With some `doubt`, all of its
/// interval has to.
int wayToBand(const DistanceFromAim::BandedFigure& banded, double doubt)
{
    const Estimate& figure = banded.figure;
    if (std::lerp(figure.value, figure.high, doubt) < banded.least)
        return 1;
    return std::lerp(figure.value, figure.low, doubt) > banded.most ? -1 : 0;
}

} // namespace

ExpertVerdict expertVerdictOf(const Aim& aim, const Confirmation& proven, const BeforeAndAfter& expertGames,
                              double doubt)
{
    using About = DistanceFromAim::About;
    // The noise of fewer cannot even be measured.
    constexpr std::int64_t fewestGames = 8;
    if (expertGames.before.games < fewestGames)
        return ExpertVerdict::TooFewGames;
    const DistanceFromAim needed = aim.distanceFromAim(proven.games.before, proven.games.before);
    const DistanceFromAim before = aim.distanceFromAim(expertGames.before, expertGames.before);
    const DistanceFromAim after = aim.distanceFromAim(expertGames.after, expertGames.before);
    bool helps = false;
    bool showsMiss = false;
    for (std::size_t index = 0; index < needed.figures().size(); ++index) {
        const auto& was = before.figures()[index];
        const auto& is = after.figures()[index];
        const int way = wayToBand(needed.figures()[index], 0);
        const Estimate change = differenceOf(was.figure, is.figure);
        const double gain = way * change.value;
        const double noise = doubt * change.margin();
        const bool mustBeMet = is.about == About::Rivals || is.about == About::Stalemates;
        const int miss = wayToBand(is, doubt);
        // The change is not to blame for a miss that it neither was meant to mend nor brought about.
        const bool missed = mustBeMet && miss != 0 && (way != 0 || miss != wayToBand(was, 0));
        // One that only comes closer need only do so for them. Experts may have missed on the other side.
        if ((missed && (proven.proof == Proof::Met || gain <= 0)) || (gain < -noise && !(mustBeMet && miss == 0)))
            return ExpertVerdict::Contradicted;
        helps = helps || gain > noise;
        showsMiss = showsMiss || missed;
    }
    return (helps && !showsMiss) || after.inside(1) ? ExpertVerdict::Confirmed : ExpertVerdict::TooFewGames;
}

Confirmer::Confirmer(const Scenario& original, const Aim& aim, TuneBudget& budget, const TuneRequest& request)
    : m_original(original), m_aim(aim), m_budget(budget), m_request(request),
      m_confirmations(request.shortlist ? firstStreamOfMerge : 0)
{
}

BeforeAndAfter Confirmer::compare(const Scenario& changed, const Plan& plan, std::int64_t gamesBefore, TunePhase phase,
                                  const std::function<bool(const BeforeAndAfter&)>& enough)
{
    BeforeAndAfter games{.plan = {.games = 0}};
    if (m_budget.over(phase))
        return games;
    const Batch before(m_original, plan);
    const Batch after(changed, plan);
    games.plan = before.plan();
    const RunOptions options{m_request.threads, m_budget.progressOf(phase)};
    do {
        const GameRange range{games.after.games, std::min(nextLook(games.after.games), plan.games)};
        const GameRange rangeBefore{games.before.games, std::min(range.end, gamesBefore)};
        if (!m_budget.grant(range.size() + rangeBefore.size(), phase))
            break;
        const Tally was = before.play(rangeBefore, options);
        Tally is;
        try {
            is = after.play(range, options);
        } catch (const Error& runaway) {
            if (phase == TunePhase::Confirm)
                return {.plan = {.games = 0}};
            throw Error(runaway.message(), Message::tr("with the change that was found"));
        }
        // Part of a range would favour short games.
        if (was.games < rangeBefore.size() || is.games < range.size())
            break;
        games.before += was;
        games.after += is;
    } while (games.after.games < plan.games && !enough(games));
    games.plan.games = games.after.games;
    return games;
}

Confirmation Confirmer::confirm(const Scenario& changed, bool restoresSymmetry)
{
    constexpr std::int64_t fewestGames = 30;
    constexpr std::int64_t usualGames = 200;
    constexpr std::int64_t enoughToJudge = 1000;
    const Plan plan{deriveSeed(m_request.seed, ++m_confirmations), mostConfirmingGames, {m_request.bots}};
    Confirmation result{compare(changed, plan, usualGames, TunePhase::Confirm, [&](const BeforeAndAfter& games) {
        const DistanceFromAim after = m_aim.distanceFromAim(games.after, games.before);
        const double doubt = games.after.games < enoughToJudge ? -1 : 0;
        return games.after.games >= usualGames &&
               (after.inside(repeatedLooks) || !after.promising(restoresSymmetry ? -repeatedLooks : doubt));
    })};
    const auto& [played, was, is] = result.games;
    if (played.games < fewestGames)
        return result;
    const DistanceFromAim after = m_aim.distanceFromAim(is, was);
    // A band may be narrower than the noise of any affordable number of games.
    const bool figureDecides = played.games == mostConfirmingGames || (restoresSymmetry && played.games >= usualGames);
    const bool onlyGuardsInDoubt = played.games >= usualGames && after.withoutGuards().inside(1);
    if (after.inside(1) || (after.inside() && (onlyGuardsInDoubt || (figureDecides && after.promising()))))
        result.proof = Proof::Met;
    else if (after.closerThan(m_aim.distanceFromAim(was, was)) && m_aim.keepsWinners(is, was))
        result.proof = Proof::Closer;
    return result;
}

BeforeAndAfter Confirmer::underBot(const Scenario& changed, const std::string& bot, std::int64_t gamesBefore)
{
    const Plan plan{deriveSeed(m_request.seed, ++m_confirmations), gamesOfOtherBot, {{bot}}};
    return compare(changed, plan, gamesBefore, TunePhase::Search, [](const auto&) { return false; });
}

bool Confirmer::isSurelyUneven(const Tally& tally) const
{
    return tally.games > 0 &&
           m_aim.distanceFromAim(tally, tally).misses(DistanceFromAim::About::Rivals, -repeatedLooks);
}

std::optional<BeforeAndAfter> Confirmer::evenedForOtherBot(const Scenario& changed)
{
    std::vector<std::string> bots{botOf(Skill::Novice)};
    std::ranges::transform(m_original.rules->bots, std::back_inserter(bots), &BotInfo::name);
    for (const std::string& bot : bots) {
        if (BeforeAndAfter games = underBot(changed, bot, gamesOfOtherBot);
            isSurelyUneven(games.before) && !isSurelyUneven(games.after))
            return games;
    }
    return std::nullopt;
}

bool Confirmer::isUnevenForNovices()
{
    return teamsOf(m_original).size() > 1 && isSurelyUneven(underBot(m_original, botOf(Skill::Novice), 0).after);
}

void Confirmer::askExperts(const Scenario& changed, Confirmation& confirmation)
{
    const std::vector<std::string>& bots = confirmation.games.plan.lineup.bots;
    if (m_request.expertGames == 0 || skillOf(bots.front()) == Skill::Expert ||
        std::ranges::count(bots, bots.front()) < std::ssize(bots))
        return;
    const Plan plan{confirmation.games.plan.seed, m_request.expertGames, {{botOf(Skill::Expert)}}};
    // Only a clear contradiction ends their games early.
    BeforeAndAfter games = compare(changed, plan, (plan.games + 1) / 2, TunePhase::Experts, [&](const auto& soFar) {
        return expertVerdictOf(m_aim, confirmation, soFar, repeatedLooks) == ExpertVerdict::Contradicted;
    });
    confirmation.experts = ExpertVerdict::TooFewGames;
    if (games.plan.games == 0)
        return;
    confirmation.experts = expertVerdictOf(m_aim, confirmation, games);
    confirmation.expertGames = std::move(games);
}

} // namespace hexwright::balance
