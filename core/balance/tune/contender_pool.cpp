#include "balance/tune/contender_pool.h"

#include <atomic>

namespace hexwright::balance {
namespace {

/// Begins no more work once the line is cancelled.
void forEachAtOnce(const Contenders& contenders, int threads, const Progress& progress,
                   const std::function<void(Contender&)>& work)
{
    std::atomic<std::size_t> next = 0;
    runOnThreads(std::min<std::int64_t>(threads, std::ssize(contenders)), [&] {
        for (std::size_t index = 0; !progress.cancelled() && (index = next++) < contenders.size();)
            work(*contenders[index]);
    });
}

double sizeOfEdits(GridKind grid, const Chain& chain, std::span<const Tweak> tweaks)
{
    constexpr double anEdit = 0.5;
    constexpr double aStep = 0.2;
    constexpr int mostSteps = 10;
    double size = 0;
    for (std::size_t index = 0; index < chain.size(); ++index) {
        const Tweak& tweak = tweaks[index];
        int steps = 0;
        switch (tweak.kind) {
        case TweakKind::MovePiece: steps = distance(grid, tweak.from.front(), tweak.to.front()); break;
        case TweakKind::ChangeTile: steps = static_cast<int>(tweak.to.size()); break;
        case TweakKind::Stretch: steps = 2 + std::abs(chain[index].value); break;
        case TweakKind::CardNumber: steps = 3; break;
        }
        size += anEdit + aStep * std::min(steps, mostSteps);
    }
    return size;
}

} // namespace

ContenderPool::ContenderPool(const Scenario& scenario, const Plan& plan, const Aim& aim, TuneBudget& budget,
                             int threads)
    : m_scenario(scenario), m_plan(plan), m_aim(aim), m_budget(budget), m_threads(threads), m_comparer(scenario),
      m_original(&contenderOf({}))
{
}

Contender& ContenderPool::contenderOf(const Chain& chain)
{
    Chain key = chain;
    // A stretch moves the pieces, so there the order counts.
    if (std::ranges::find(chain, TweakKind::Stretch, &Proposal::kind) == chain.end())
        std::ranges::sort(key);
    const auto [place, added] = m_contenders.try_emplace(std::move(key));
    if (added) {
        place->second.chain = chain;
        place->second.tally.wins.resize(m_aim.seats().size());
    }
    return place->second;
}

Contenders ContenderPool::tried()
{
    Contenders tried;
    for (auto& [key, contender] : m_contenders) {
        if (!key.empty() && contender.tally.games > 0 && contender.remaining)
            tried.push_back(&contender);
    }
    return tried;
}

Scenario ContenderPool::scenarioOf(const Contender& contender) const
{
    Scenario scenario = m_scenario;
    makeTweaks(scenario, contender.chain);
    return scenario;
}

void ContenderPool::inspectOne(Contender& contender, const Progress& progress) const
{
    Scenario scenario = m_scenario;
    try {
        if (const auto tweaks = makeTweaks(scenario, contender.chain, progress)) {
            progress.check();
            contender.size = sizeOfEdits(scenario.grid, contender.chain, *tweaks);
            contender.remaining = m_comparer.of(scenario);
        }
        contender.inspected = true;
    } catch (const Error&) {
        contender.inspected = true; // a board cannot be stretched past its limit, or shrunk to nothing
    } catch (const Cancelled&) {
        contender.inspected = false;
    }
}

void ContenderPool::inspect(const Contenders& contenders, TunePhase phase)
{
    const Progress& progress = m_budget.progressOf(phase);
    forEachAtOnce(contenders, m_threads, progress, [&](Contender& contender) {
        if (!contender.inspected)
            inspectOne(contender, progress);
    });
}

bool ContenderPool::play(const Contenders& contenders, std::int64_t games, TunePhase phase)
{
    Contenders granted;
    for (Contender* contender : contenders) {
        if (contender->tally.games < games && m_budget.grant(games - contender->tally.games, phase))
            granted.push_back(contender);
    }
    // Rules are made anew each time, since those of a large map are too big to keep for every contender.
    const bool many = std::ssize(granted) >= 2 * m_threads;
    const RunOptions options{many ? 1 : m_threads, m_budget.progressOf(phase)};
    forEachAtOnce(granted, many ? m_threads : 1, options.progress, [&](Contender& contender) {
        try {
            contender.tally += Batch(scenarioOf(contender), m_plan).play({contender.tally.games, games}, options);
        } catch (const Error&) {
            if (&contender == m_original)
                throw;
            contender.remaining.reset();
        }
    });
    return !m_budget.over(phase);
}

std::optional<Tally> ContenderPool::observe(const Scenario& scenario)
{
    constexpr int games = 24;
    if (!m_budget.grant(games, TunePhase::Search))
        return std::nullopt;
    Tally tally = Batch(scenario, m_plan)
                      .play({0, games}, {m_threads, m_budget.progressOf(TunePhase::Search), TallyDetail::Full});
    return tally.games == games ? std::optional(std::move(tally)) : std::nullopt;
}

Contenders ContenderPool::race(Contenders contenders)
{
    constexpr std::int64_t firstGames = 24;
    const std::int64_t enoughToRank = std::int64_t{384} * m_lengthening;
    const std::int64_t mostGames = 4 * enoughToRank;
    constexpr std::size_t finalists = 3;
    for (Contender* contender : contenders)
        contender->raced = true;
    for (std::int64_t games = firstGames; !contenders.empty(); games *= 2) {
        if (!play(contenders, games, TunePhase::Search))
            return {};
        std::erase_if(contenders, [](const Contender* each) { return !each->remaining; });
        rank(contenders);
        contenders.resize(std::max(contenders.size() / 2, std::min(contenders.size(), finalists)));
        if (games >= enoughToRank) {
            std::erase_if(contenders, [&](const Contender* each) { return !distanceFromAim(*each).promising(-1); });
            if (games >= mostGames || (!contenders.empty() && distanceFromAim(*contenders.front()).inside(1)))
                break;
        }
    }
    return contenders;
}

DistanceFromAim ContenderPool::distanceFromAim(const Contender& contender) const
{
    return m_aim.distanceFromAim(contender.tally, m_original->tally);
}

void ContenderPool::rank(Contenders& contenders) const
{
    constexpr double doubt = 0.7;
    std::multimap<double, Contender*> ranked;
    for (Contender* contender : contenders)
        ranked.emplace(distanceFromAim(*contender).distance(doubt) + contender->size, contender);
    std::ranges::transform(ranked, contenders.begin(), [](const auto& entry) { return entry.second; });
}

} // namespace hexwright::balance
