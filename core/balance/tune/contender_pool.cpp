#include "balance/tune/contender_pool.h"

namespace hexwright::balance {
namespace {

/// Begins no more work once the line is cancelled.
void forEachAtOnce(const Contenders& contenders, int threads, const Progress& progress,
                   const std::function<void(Contender&)>& work)
{
    forEachOnThreads(std::ssize(contenders), {threads, progress},
                     [&](std::int64_t index) { work(*contenders[index]); });
}

} // namespace

ContenderPool::ContenderPool(const Scenario& scenario, const Plan& plan, const Aim& aim, TuneBudget& budget,
                             const TuneRequest& request)
    : m_scenario(scenario), m_plan(plan), m_aim(aim), m_budget(budget), m_request(request), m_comparer(scenario)
{
    m_contenders.emplace_back().tally.wins.resize(aim.seats().size());
}

Contender& ContenderPool::childOf(Contender& parent, const Proposal& edit)
{
    const auto known =
        std::ranges::find_if(parent.children, [&](const Contender* child) { return child->chain.back() == edit; });
    if (known != parent.children.end())
        return **known;
    Contender& child = m_contenders.emplace_back(Contender{parent.chain, &parent});
    child.chain.push_back(edit);
    child.tally.wins.resize(m_aim.seats().size());
    parent.children.push_back(&child);
    return child;
}

Contenders ContenderPool::tried()
{
    Contenders tried;
    for (Contender& contender : m_contenders) {
        if (!contender.chain.empty() && contender.tally.games > 0 && contender.remaining)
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
        if (const auto tweaks = makeTweaks(scenario, contender.chain, m_request.kept, progress)) {
            progress.check();
            contender.last = tweaks->empty() ? Tweak() : tweaks->back();
            contender.remaining = m_comparer.of(scenario);
        }
        contender.inspected = true;
    } catch (const Error&) {
        contender.inspected = true; // such as a board past its limit, or a twin that finds no room
    } catch (const Cancelled&) {
        contender.inspected = false;
    }
}

void ContenderPool::inspect(const Contenders& contenders, TunePhase phase)
{
    const Progress& progress = m_budget.progressOf(phase);
    forEachAtOnce(contenders, m_request.threads, progress, [&](Contender& contender) {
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
    const bool many = std::ssize(granted) >= 2 * m_request.threads;
    const RunOptions options{many ? 1 : m_request.threads, m_budget.progressOf(phase)};
    forEachAtOnce(granted, many ? m_request.threads : 1, options.progress, [&](Contender& contender) {
        try {
            contender.tally += Batch(scenarioOf(contender), m_plan).play({contender.tally.games, games}, options);
        } catch (const Error&) {
            if (contender.chain.empty())
                throw;
            contender.remaining.reset();
        }
    });
    return !m_budget.over(phase);
}

bool ContenderPool::open(Contenders& contenders, std::int64_t games)
{
    if (!play(contenders, games, TunePhase::Search))
        return false;
    for (Contender* child : contenders) {
        Contender& parent = *child->parent;
        if (!parent.opening) {
            Contender again{parent.chain};
            if (!play({&again}, games, TunePhase::Search))
                return false;
            parent.opening = std::move(again.tally);
        }
        const auto course = [](const Tally& tally) { return std::tie(tally.wins, tally.rounds, tally.events); };
        child->idle = course(child->tally) == course(*parent.opening);
    }
    std::erase_if(contenders, [](const Contender* each) { return each->idle || !each->remaining; });
    return true;
}

std::optional<Tally> ContenderPool::observe(const Scenario& scenario)
{
    constexpr int games = 24;
    if (!m_budget.grant(games, TunePhase::Search))
        return std::nullopt;
    Tally tally = Batch(scenario, m_plan)
                      .play({0, games}, {m_request.threads, m_budget.progressOf(TunePhase::Search), TallyDetail::Full});
    return tally.games == games ? std::optional(std::move(tally)) : std::nullopt;
}

DistanceFromAim ContenderPool::distanceFromAim(const Contender& contender) const
{
    return m_aim.distanceFromAim(contender.tally, m_contenders.front().tally);
}

double ContenderPool::scoreOf(const Contender& contender, const DistanceFromAim& figures)
{
    // Symmetry is evidence that holds for any player, so such a map stays ahead until games speak against it.
    const bool symmetric = contender.remaining && contender.remaining->restoresSymmetry;
    double score = figures.distance(symmetric ? -repeatedLooks : 0.7);
    for (const Proposal& edit : contender.chain)
        score += sizeOf(edit);
    return score;
}

void ContenderPool::rank(Contenders& contenders) const
{
    std::multimap<double, Contender*> ranked;
    for (Contender* contender : contenders)
        ranked.emplace(scoreOf(*contender, distanceFromAim(*contender)), contender);
    std::ranges::copy(ranked | std::views::values, contenders.begin());
}

} // namespace hexwright::balance
