#include "rules/arena/skills/foresight.h"

#include <numeric>

namespace hexwright::arena::skills {
namespace {

/// In hundredths of a lead's scatter, over the root of its futures.
constexpr int weightOfDoubt = 40;
/// In hundredths, what the glance at a plan counts beside its few futures.
constexpr int weightOfGlance = 50;
/// A plan that seems worse than the best by so many blows is not played on.
constexpr int blowsOutOfReach = 6;

struct Runner {
    const Plan* plan = nullptr;
    std::vector<Points> leads; ///< over the plan that seemed best, in each future
    Points score = 0;
};

/// Their mean, less what luck could have made of it.
Points assuredLead(std::span<const Points> leads)
{
    const Points mean = std::reduce(leads.begin(), leads.end()) / std::ssize(leads);
    Points scatter = 0;
    for (const Points lead : leads)
        scatter += std::abs(lead - mean) / std::ssize(leads);
    return mean - percent(scatter, weightOfDoubt) * 16 / fineRoot(std::ssize(leads));
}

} // namespace

const Plan& Foresight::choose(const State& state, std::span<const Plan> plans)
{
    const Plan& obvious = plans.front();
    const Points blow = m_mindOf(state.turn.seat).valuation().blow();
    std::vector<Runner> runners;
    for (const Plan& plan : plans.subspan(1)) {
        if (std::ssize(runners) + 1 < m_reach.plans && plan.score() >= obvious.score() - blowsOutOfReach * blow)
            runners.push_back({&plan});
    }
    for (const int futures : m_reach.futuresByHeat) {
        for (int count = 0; count < futures && !runners.empty(); ++count) {
            if (m_mustStop && m_mustStop())
                return obvious;
            const std::uint64_t future = m_random.next() | 1U;
            const Points usual = playOn(state, obvious, future);
            for (Runner& runner : runners)
                runner.leads.push_back(playOn(state, *runner.plan, future) - usual);
        }
        for (Runner& runner : runners)
            runner.score = assuredLead(runner.leads) + percent(runner.plan->score() - obvious.score(), weightOfGlance);
        std::ranges::sort(runners, {}, [](const Runner& runner) { return std::pair(-runner.score, runner.plan); });
        if (runners.size() > 1)
            runners.resize(runners.size() / 2);
    }
    return runners.empty() || runners.front().score <= 0 ? obvious : *runners.front().plan;
}

void Foresight::playTurnOf(int seat)
{
    const State& state = m_sandbox.state();
    Mind& mind = m_mindOf(seat);
    const std::vector<Plan>& plans =
        m_reach.withUses
            ? m_trials.try_emplace(seat, mind, *state.definition, m_random).first->second.plan(state, {}, 1)
            : mind.sketcher().sketch(state, {}, 1);
    mind.playTurn(m_sandbox, plans.front());
}

Points Foresight::playOn(const State& state, const Plan& plan, std::uint64_t future)
{
    Mind& own = m_mindOf(state.turn.seat);
    const Hex focus = plan.unit == none ? state.units[state.playerUnits.front()].hex : state.units[plan.unit].hex;
    // Every plan meets the same futures, whims and all, so that luck cancels out between them.
    const Random dice = std::exchange(m_random, Random(future));
    m_sandbox.copy(state, future);
    Points headway = 0; // which the holdings at the end would not tell
    const auto worthNow = [&] {
        const Points holdings = own.holdings(m_sandbox.state());
        return holdings + own.pressureNear(focus);
    };
    Points sum = 0; // over the ends of its rounds, or a deed that is put off would seem as good
    try {
        own.playTurn(m_sandbox, plan);
        if (plan.unit != none) {
            const Unit& unit = m_sandbox.state().units[plan.unit];
            headway = plan.bearings.at(state.graph(), unit.onBoard() ? unit.hex : focus) -
                      plan.bearings.at(state.graph(), focus);
        }
        for (int round = state.round; round <= state.round + m_reach.rounds; ++round) {
            while (const int seat = m_sandbox.reachChoice(round))
                playTurnOf(seat);
            sum += worthNow();
        }
    } catch (const Error&) {
        // The rules have given up on this future only, so it is worth what the present is.
        m_sandbox.copy(state);
        sum = worthNow() * (m_reach.rounds + 1);
    }
    m_random = dice;
    return sum / (m_reach.rounds + 1) + headway;
}

} // namespace hexwright::arena::skills
