#include "balance/tune/tune.h"

#include "balance/tune/diagnosis.h"
#include "balance/tune/length_trials.h"
#include "balance/tune/suggestion.h"
#include "model/limits.h"
#include "sim/bots.h"

namespace hexwright::balance {
namespace {

struct SearchStage {
    std::size_t width = 0; ///< 0 for no new edits, but the best pairs set anew
    std::size_t length = 1;
};

// The first is for the causes and the map's symmetry. None depends on the clock, which can only cut them off.
constexpr auto searchStages = std::to_array<SearchStage>({{12, 1}, {40, 1}, {40, 2}, {0, 2}, {0, 2}, {40, 3}});
constexpr std::array searchWidenings{1, 4};

class Tuner {
public:
    Tuner(const Scenario& scenario, const TuneRequest& request, const Aim& aim, TuneBudget& budget, Tuning& tuning)
        : m_scenario(scenario), m_request(request), m_aim(aim), m_budget(budget), m_tuning(tuning),
          m_pool(scenario, tuning.plan, aim, budget, request), m_search(m_pool, aim, budget, request, scenario.grid),
          m_confirmer(scenario, aim, budget, request),
          m_lengthTrials(tuning.diagnosis, m_pool, tuning.plan, budget, request.threads)
    {
    }

    void run()
    {
        m_budget.leaveRoomForSetup();
        const bool fine = alreadyFine();
        m_tuning.before = m_pool.original().tally;
        if (!fine && searching()) {
            findCauses();
            if (m_request.shortlist)
                proveNominees();
            else
                search();
        }
        if (fine && m_request.shard == Shard{} && m_tuning.plan.lineup.bots == std::vector{botOf(Skill::Regular)}) {
            restoreSymmetryForOthers();
            m_tuning.diagnosis.unevenForNovices = m_tuning.suggestions.empty() && m_confirmer.isUnevenForNovices();
        }
        m_tuning.cutShort = m_budget.hurried() || (m_budget.over(TunePhase::Search) && !satisfied());
        if (!fine && m_tuning.suggestions.empty())
            settleForLess();

        m_tuning.editsTried = std::ssize(m_pool.tried());
        if (!m_tuning.suggestions.empty())
            m_tuning.verdict = m_tuning.suggestions.front().meetsAim ? TuneVerdict::Found : TuneVerdict::OnlyCloser;
        else if (fine)
            m_tuning.verdict = TuneVerdict::AlreadyFine;
    }

private:
    bool alreadyFine()
    {
        constexpr std::int64_t fewestGames = 100;
        constexpr std::int64_t enoughToJudge = 1000;
        Contender& original = m_pool.original();
        const auto fromAim = [&] { return m_pool.distanceFromAim(original); };
        for (std::int64_t games = 32; original.tally.games < mostConfirmingGames; games = nextLook(nextLook(games))) {
            if (!m_pool.play({&original}, games, TunePhase::Confirm))
                break;
            const bool hurried = m_budget.mustSettleDoubt();
            if (games < fewestGames && !hurried)
                continue;
            if (!fromAim().inside(hurried || games >= enoughToJudge ? 0 : -repeatedLooks))
                return false;
            if (games >= fewestGames && fromAim().inside(repeatedLooks))
                break;
        }
        return original.tally.games >= fewestGames && fromAim().inside();
    }

    [[nodiscard]] bool satisfied() const { return std::ssize(m_tuning.suggestions) >= std::max(m_request.wanted, 1); }
    [[nodiscard]] bool searching() const { return !satisfied() && !m_budget.over(TunePhase::Search); }

    /// Regular players may make light of a break in the symmetry that decides the games of those who play otherwise.
    void restoreSymmetryForOthers()
    {
        constexpr std::size_t firstFew = 6;
        if (oddThingsOf(m_scenario, nearestSymmetryOf(m_scenario)).empty())
            return;
        Contenders restored = m_search.childrenOf(m_pool.original(), firstFew, Strictness::Strict);
        std::erase_if(restored, [](const Contender* each) { return !each->remaining->restoresSymmetry; });
        m_pool.rank(restored);
        for (Contender* contender : restored) {
            m_tuning.diagnosis.otherBot = m_confirmer.evenedForOtherBot(m_pool.scenarioOf(*contender));
            if (!m_tuning.diagnosis.otherBot || (confirm(*contender) && !m_tuning.suggestions.empty()))
                return;
        }
    }

    void findCauses()
    {
        m_tuning.diagnosis = diagnose(m_pool, m_tuning.plan, m_budget, m_request);
        m_search.startFrom(m_tuning.diagnosis);
        m_aboutLength = m_pool.distanceFromAim(m_pool.original()).misses(DistanceFromAim::About::Length);
        if (!m_aboutLength)
            return;
        Contenders probes = m_search.childrenOf(m_search.root(), searchStages[1].width, Strictness::Strict);
        if (probes.empty())
            probes = m_search.childrenOf(m_search.root(), searchStages[1].width, Strictness::Lenient);
        if (Contenders active = probes; m_pool.open(active, m_search.firstGames()))
            m_lengthTrials.begin(m_search.root(), probes);
    }

    void search()
    {
        for (const int widening : searchWidenings) {
            runStages(widening, Strictness::Strict);
            if (m_tuning.suggestions.empty())
                runStages(widening, Strictness::Lenient);
        }
    }

    void runStages(int widening, Strictness strictness)
    {
        // For a length, the second stage's first heat has been played already.
        for (const SearchStage stage : std::span(searchStages).subspan(widening > 1 || m_aboutLength ? 1 : 0)) {
            // An offer, or the experts' no, changes what is left to look for, so the stage begins again.
            const auto settles = [&](Contender* finalist) {
                return m_search.offerable(*finalist, strictness) && isWorthConfirming(*finalist) &&
                       confirm(m_search.pruned(*finalist, strictness));
            };
            const auto finalists = [&] {
                return stage.width == 0 ? m_search.turnFirstAgain(strictness)
                                        : m_search.race(stage.length, stage.width * widening, strictness);
            };
            while (searching() && std::ranges::any_of(finalists(), settles)) {
            }
        }
    }

    /// The best of many owes some of its figures to luck, so they only say in which order to try. Each try is another
    /// chance for luck, and so there are few.
    void proveNominees()
    {
        constexpr int spareTries = 3;
        std::multimap<std::tuple<bool, bool, int, int>, Contender*> ranked;
        for (const Nominee& nominee : m_request.shortlist->nominees) {
            Contender* contender = &m_pool.original();
            for (const Proposal& edit : nominee.chain)
                contender = &m_pool.childOf(*contender, edit);
            m_pool.inspect({contender}, TunePhase::Confirm);
            const bool flawed = !m_search.offerable(*contender, Strictness::Strict);
            ranked.emplace(std::tuple(!nominee.meetsAim, flawed, nominee.score, nominee.shard), contender);
        }
        int tries = m_request.wanted + spareTries;
        for (Contender* contender : ranked | std::views::values) {
            const Strictness strictness = m_tuning.suggestions.empty() ? Strictness::Lenient : Strictness::Strict;
            if (!satisfied() && m_search.offerable(*contender, strictness) && tries-- > 0)
                confirm(*contender);
        }
    }

    [[nodiscard]] bool isWorthConfirming(const Contender& finalist) const
    {
        return m_pool.distanceFromAim(finalist).promising(finalist.remaining->restoresSymmetry ? -repeatedLooks : 0);
    }

    /// True if it meets the aim, whatever experts say.
    bool confirm(Contender& contender)
    {
        const Scenario changed = m_pool.scenarioOf(contender);
        ConfirmedChain confirmed{contender.chain, *contender.remaining,
                                 m_confirmer.confirm(changed, contender.remaining->restoresSymmetry)};
        contender.turnedDown = true;
        contender.tally += confirmed.confirmation.games.after;
        const bool met = confirmed.confirmation.proof == Proof::Met;
        if (met) {
            m_search.avoid(confirmed.chain);
            m_lengthTrials.add(confirmed.chain);
            m_confirmer.askExperts(changed, confirmed.confirmation);
        }
        if (met && confirmed.confirmation.experts != ExpertVerdict::Contradicted)
            offer(std::move(confirmed));
        else if (confirmed.confirmation.proof != Proof::None &&
                 (!m_reserve || shortfall(confirmed) < shortfall(*m_reserve)))
            m_reserve = std::move(confirmed);
        return met;
    }

    /// What experts contradict comes last, and before it what has a flaw.
    [[nodiscard]] std::tuple<bool, bool, double> shortfall(const ConfirmedChain& confirmed) const
    {
        const BeforeAndAfter& games = confirmed.confirmation.games;
        return {confirmed.confirmation.experts == ExpertVerdict::Contradicted, !confirmed.remaining.empty(),
                m_aim.distanceFromAim(games.after, games.before).distance(1)};
    }

    void settleForLess()
    {
        for (const Strictness strictness : {Strictness::Strict, Strictness::Lenient}) {
            Contender* best = m_search.best(strictness);
            if (best != nullptr && m_tuning.suggestions.empty() && !m_budget.over(TunePhase::Confirm) &&
                m_pool.distanceFromAim(*best).distance() < m_pool.distanceFromAim(m_pool.original()).distance())
                confirm(m_search.pruned(*best, strictness));
        }
        if (!m_tuning.suggestions.empty() || !m_reserve)
            return;
        if (m_reserve->confirmation.proof != Proof::Met) {
            Scenario changed = m_scenario;
            makeTweaks(changed, m_reserve->chain);
            m_lengthTrials.add(m_reserve->chain);
            m_confirmer.askExperts(changed, m_reserve->confirmation);
        }
        offer(*m_reserve);
    }

    [[nodiscard]] Nominee nomineeOf(const ConfirmedChain& confirmed) const
    {
        const auto& [games, proof, expertGames, experts] = confirmed.confirmation;
        const double score = ContenderPool::scoreOf({.chain = confirmed.chain, .remaining = confirmed.remaining},
                                                    m_aim.distanceFromAim(games.after, games.before));
        return {confirmed.chain, proof == Proof::Met && experts != ExpertVerdict::Contradicted,
                static_cast<int>(std::min<double>(1000 * score, limits::number)), m_request.shard.index};
    }

    void offer(ConfirmedChain confirmed)
    {
        m_tuning.nominees.push_back(nomineeOf(confirmed));
        m_tuning.suggestions.push_back(suggestionOf(m_scenario, std::move(confirmed), m_aim, m_tuning.diagnosis));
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
    LengthTrials m_lengthTrials;
    bool m_aboutLength = false;
    std::optional<ConfirmedChain> m_reserve; ///< the best of those that fall short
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
    if (const std::optional<Shortlist>& searched = request.shortlist) {
        tuning.editsTried = searched->editsTried;
        tuning.gamesPlayed += searched->gamesPlayed;
        tuning.cutShort = tuning.cutShort || searched->cutShort;
    }
    sumUp(tuning, scenario, aim, request);
    return tuning;
}

} // namespace hexwright::balance
