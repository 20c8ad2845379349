#include "balance/tune/tune.h"

#include "balance/tune/search.h"
#include "balance/tune/suggestion.h"

namespace hexwright::balance {
namespace {

struct SearchWave {
    std::size_t width = 0;
    std::size_t longest = 1;
    Strictness strictness = Strictness::Strict;
    bool choosy = false; ///< where games are quick, a change that lands near an end of a band waits for a better
};

// They widen, so that slow games still get an answer. None depends on the clock, which can only cut them off.
constexpr auto searchWaves = std::to_array<SearchWave>({
    {.width = 16, .choosy = true},
    {.width = 48, .choosy = true},
    {.width = 64, .longest = 3, .choosy = true},
    {.width = 160, .longest = 3},
    {.width = 96, .longest = 3, .strictness = Strictness::Lenient},
    {.width = 240, .longest = 3},
    {.width = 160, .longest = 3, .strictness = Strictness::Lenient},
});

/// How many times wider and longer the races may be: quick games can afford to look for a smaller edit, and a fairer
/// one. It goes by counts, since the clock would make the answer differ from run to run.
int thoroughnessFor(const Scenario& scenario, const Tally& tally, const Plan& plan, std::int64_t maxGames)
{
    constexpr std::int64_t most = 4;
    constexpr std::int64_t usualGames = 400'000;
    constexpr std::int64_t usualEffort = 400;
    constexpr std::int64_t tilesLikeAnAction = 10;
    if (tally.games == 0 || !std::ranges::all_of(plan.lineup.bots, isQuickBot))
        return 1;
    const std::int64_t effort = 1 + tally.actions / tally.games + scenario.tiles.size() / tilesLikeAnAction;
    return static_cast<int>(std::clamp<std::int64_t>(std::min(usualEffort / effort, maxGames / usualGames), 1, most));
}

class Tuner {
public:
    Tuner(const Scenario& scenario, const TuneRequest& request, const Aim& aim, TuneBudget& budget, Tuning& tuning)
        : m_scenario(scenario), m_request(request), m_aim(aim), m_budget(budget), m_tuning(tuning),
          m_pool(scenario, tuning.plan, aim, budget, request.threads),
          m_search(m_pool, aim, budget, request, scenario.grid), m_confirmer(scenario, aim, budget, request)
    {
    }

    void run()
    {
        m_budget.leaveRoomForSetup();
        const bool fine = alreadyFine();
        m_tuning.before = m_pool.original().tally;
        if (!fine)
            search();
        m_tuning.cutShort = m_budget.over(TunePhase::Search) && !satisfied();
        if (!fine && m_tuning.suggestions.empty())
            settleForLess();

        m_tuning.editsTried = std::ssize(m_pool.tried());
        if (fine)
            m_tuning.verdict = TuneVerdict::AlreadyFine;
        else if (!m_tuning.suggestions.empty())
            m_tuning.verdict = m_tuning.suggestions.front().meetsAim ? TuneVerdict::Found : TuneVerdict::OnlyCloser;
    }

private:
    bool alreadyFine()
    {
        constexpr std::int64_t fewestGames = 100;
        constexpr double mostSpentOnDoubt = 0.2;
        Contender& original = m_pool.original();
        const auto fromAim = [&] { return m_pool.distanceFromAim(original); };
        for (std::int64_t games = 0; games < mostConfirmingGames;) {
            games = nextLook(nextLook(games));
            if (!m_pool.play({&original}, games, TunePhase::Confirm) ||
                (games >= fewestGames && fromAim().inside(repeatedLooks)))
                break;
            if (!fromAim().inside(m_budget.spentShare() < mostSpentOnDoubt ? -2 * repeatedLooks : 0))
                return false;
        }
        return original.tally.games >= fewestGames && fromAim().inside();
    }

    [[nodiscard]] bool satisfied() const { return std::ssize(m_tuning.suggestions) >= std::max(m_request.wanted, 1); }
    [[nodiscard]] bool searching() const { return !satisfied() && !m_budget.over(TunePhase::Search); }
    [[nodiscard]] bool reserveMeetsAim() const { return m_reserve && m_reserve->confirmation.proof == Proof::Met; }

    void search()
    {
        const int thoroughness = thoroughnessFor(m_scenario, m_tuning.before, m_tuning.plan, m_request.maxGames);
        m_pool.lengthenRaces(thoroughness);
        for (SearchWave wave : searchWaves) {
            wave.width *= thoroughness;
            if (wave.strictness == Strictness::Lenient && (!m_tuning.suggestions.empty() || reserveMeetsAim()))
                continue;
            m_choosy = wave.choosy && thoroughness > 1;
            if (!m_choosy && m_tuning.suggestions.empty() && reserveMeetsAim() && m_reserve->remaining.empty())
                offer(*std::exchange(m_reserve, std::nullopt));
            // A find changes what is left to look for, so its wave begins again.
            while (searching() && runWave(wave)) {
            }
            if (searching() && !(m_tuning.suggestions.empty() && reserveMeetsAim()))
                tryLeader(wave.strictness);
        }
    }

    /// It may have lost its race to an earlier find. And an interrupted run should have something to keep.
    void tryLeader(Strictness strictness)
    {
        constexpr std::int64_t gamesIfMissed = 400;
        const Contender* leader = m_search.best(strictness);
        if (leader != nullptr && !leader->turnedDown &&
            (m_tuning.suggestions.empty() || m_pool.distanceFromAim(*leader).promising()))
            tryBest(strictness, gamesIfMissed);
    }

    bool runWave(const SearchWave& wave)
    {
        const std::size_t had = m_tuning.suggestions.size();
        const auto goesOn = [&] {
            return searching() && m_tuning.suggestions.size() == had &&
                   (wave.strictness == Strictness::Strict || !reserveMeetsAim());
        };
        const std::size_t variations = wave.longest > 1 ? 2 : 0;
        for (std::size_t length = 1; length <= wave.longest + variations && goesOn(); ++length) {
            const Contenders finalists = length <= wave.longest ? m_search.extend(length, wave.width, wave.strictness)
                                                                : m_search.vary(wave.width, wave.strictness);
            for (Contender* finalist : finalists) {
                if (goesOn() && m_search.offerable(*finalist, wave.strictness) &&
                    m_pool.distanceFromAim(*finalist).promising())
                    tryFinalist(*finalist, wave.strictness);
            }
        }
        return m_tuning.suggestions.size() > had;
    }

    void tryFinalist(Contender& finalist, Strictness strictness)
    {
        constexpr std::int64_t gamesIfMissed = 200;
        // Each shorter chain that is turned down leaves the next longer one.
        while (!finalist.turnedDown && !m_budget.over(TunePhase::Confirm)) {
            if (confirm(m_search.pruned(finalist, strictness), gamesIfMissed))
                return;
        }
    }

    void tryBest(Strictness strictness, std::int64_t gamesIfMissed)
    {
        Contender* best = m_search.best(strictness);
        if (best != nullptr && !m_budget.over(TunePhase::Confirm) &&
            m_pool.distanceFromAim(*best).distance() < m_pool.distanceFromAim(m_pool.original()).distance())
            confirm(m_search.pruned(*best, strictness), gamesIfMissed);
    }

    /// True if it meets the aim.
    bool confirm(Contender& contender, std::int64_t gamesIfMissed)
    {
        const bool choosy = m_choosy && m_tuning.suggestions.empty();
        if (choosy && contender.metNarrowly)
            return true;
        const Scenario changed = m_pool.scenarioOf(contender);
        ConfirmedChain confirmed{contender.chain, *contender.remaining, m_confirmer.confirm(changed, gamesIfMissed)};
        const bool met = confirmed.confirmation.proof == Proof::Met;
        constexpr double outerHalf = 0.5;
        const BeforeAndAfter& games = confirmed.confirmation.games;
        contender.metNarrowly = met && choosy && !m_aim.distanceFromAim(games.after, games.before).inside(0, outerHalf);
        contender.turnedDown = !met;
        if (met && !contender.metNarrowly && confirmed.remaining.empty())
            offer(std::move(confirmed));
        else if (confirmed.confirmation.proof != Proof::None &&
                 (!m_reserve || shortfall(confirmed) < shortfall(*m_reserve)))
            m_reserve = std::move(confirmed);
        return met;
    }

    /// What meets the aim comes first, and then what passes the checks.
    [[nodiscard]] std::tuple<bool, bool, double> shortfall(const ConfirmedChain& confirmed) const
    {
        const BeforeAndAfter& games = confirmed.confirmation.games;
        return {confirmed.confirmation.proof != Proof::Met, !confirmed.remaining.empty(),
                m_aim.distanceFromAim(games.after, games.before).distance(1)};
    }

    void settleForLess()
    {
        constexpr std::int64_t gamesIfMissed = 2000;
        if (!reserveMeetsAim())
            tryBest(Strictness::Strict, gamesIfMissed);
        if (m_tuning.suggestions.empty() && (!m_reserve || (!reserveMeetsAim() && !m_reserve->remaining.empty())) &&
            m_search.best(Strictness::Lenient) != m_search.best(Strictness::Strict))
            tryBest(Strictness::Lenient, gamesIfMissed);
        if (m_tuning.suggestions.empty() && m_reserve)
            offer(*m_reserve);
    }

    void offer(ConfirmedChain confirmed)
    {
        m_search.avoid(confirmed.chain);
        confirmed.secondBot = m_confirmer.underSecondBot(m_pool.scenarioOf(m_pool.contenderOf(confirmed.chain)),
                                                         confirmed.confirmation.games.plan);
        m_tuning.suggestions.push_back(suggestionOf(m_scenario, std::move(confirmed), m_aim));
        if (m_request.found)
            m_request.found(m_tuning.suggestions.back());
    }

    const Scenario& m_scenario;
    const TuneRequest& m_request;
    const Aim& m_aim;
    TuneBudget& m_budget;
    Tuning& m_tuning;
    ContenderPool m_pool;
    ChainSearch m_search;
    Confirmer m_confirmer;
    bool m_choosy = false;
    std::optional<ConfirmedChain>
        m_reserve; ///< the best of those that fall short, leave findings or meet the aim only narrowly
};

} // namespace

Tuning tune(const Scenario& scenario, const TuneRequest& request)
{
    TuneBudget budget(request);
    Tuning tuning;
    {
        const Batch batch(scenario, {searchSeedOf(request.seed), 0, {request.bots}});
        tuning.plan = batch.plan();
        tuning.seats = seatTeamsOf(*batch.rules());
    }
    const Aim aim(scenario.targets, tuning.seats, request.pace);
    Tuner(scenario, request, aim, budget, tuning).run();
    tuning.plan.games = tuning.before.games;
    tuning.gamesPlayed = budget.games();
    sumUp(tuning, scenario, aim, request.allowed);
    return tuning;
}

} // namespace hexwright::balance
