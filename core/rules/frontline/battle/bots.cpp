#include "rules/frontline/battle/bots.h"

#include "rules/frontline/battle/battle_match.h"
#include "rules/frontline/battle/plan.h"

namespace hexwright::frontline::battle {
namespace {

struct Rank {
    Doctrine doctrine;
    int pause = 3;  ///< the mean seconds between its looks
    int trials = 0; ///< plans that it plays out before it chooses
};

Rank rankFor(Skill skill)
{
    switch (skill) {
    case Skill::Novice:
        return {Doctrine{.odds = 70, .retreatBelow = 0, .clicks = 2, .whim = 50, .heedsCounters = false, .raiders = 60},
                10};
    case Skill::Expert: return {Doctrine{.clicks = 4, .whim = 10}, 3, 5};
    case Skill::Regular: break;
    }
    return {};
}

void giveAll(BattleState& state, const std::vector<Action>& orders)
{
    for (const Action& order : orders)
        giveOrder(state, order, nullptr);
}

/// The seat's lead once it has given `orders`, and both sides have gone on as regular players would.
int leadAfter(BattleState state, int seat, const std::vector<Action>& orders, std::uint64_t seed)
{
    constexpr int secondsAhead = 24;
    constexpr int pause = 8;
    Random random(seed);
    const Doctrine usual{.whim = 0};
    const int start = state.second;
    giveAll(state, orders);
    while (!state.outcome.over() && state.second < start + secondsAhead) {
        resolveTick(state, nullptr);
        beginSecond(state);
        for (const int mover : {seat, rivalOf(seat)}) {
            const int due = mover == seat ? 0 : pause / 2;
            if (!state.outcome.over() && state.tick == 0 && (state.second - start) % pause == due)
                giveAll(state, planMoves(state, mover, usual, random));
        }
    }
    const int verdict =
        static_cast<int>(state.outcome.wonBy(seat)) - static_cast<int>(state.outcome.wonBy(rivalOf(seat)));
    return leadOf(state, seat) + verdict * 2 * limits::number;
}

class General final : public Agent {
public:
    General(Skill skill, std::uint64_t seed, std::function<bool()> mustStop)
        : m_rank(rankFor(skill)), m_random(seed), m_mustStop(std::move(mustStop))
    {
        m_rank.doctrine.taste = m_random.next();
    }

    Action choose(const Match& match, int seat) override
    {
        const BattleState& state = BattleMatch::stateOf(match);
        if (state.second >= m_nextLook) {
            m_nextLook = state.second + m_random.between(m_rank.pause - 1, m_rank.pause + 1);
            m_orders = bestMoves(state, seat);
            std::ranges::copy(planBuilding(state, seat, m_rank.doctrine, m_random), std::back_inserter(m_orders));
            m_given = 0;
        }
        while (m_given < m_orders.size()) {
            if (const Action& order = m_orders[m_given++]; objectionTo(state, order) == Objection::None)
                return order;
        }
        return orderOf(Command::Wait, seat);
    }

private:
    std::vector<Action> bestMoves(const BattleState& state, int seat)
    {
        std::vector<std::vector<Action>> plans{planMoves(state, seat, m_rank.doctrine, m_random)};
        if (m_rank.trials == 0)
            return plans.front();
        const auto consider = [&](std::vector<Action> plan) {
            if (std::ranges::find(plans, plan) == plans.end())
                plans.push_back(std::move(plan));
        };
        consider({});
        for (int trial = 0; trial < m_rank.trials; ++trial) {
            Doctrine other = m_rank.doctrine;
            other.odds = m_random.between(40, 200);
            other.retreatBelow = m_random.between(25, 60);
            other.raiders = m_random.between(0, 70);
            other.whim = 70;
            other.taste = m_random.next();
            consider(planMoves(state, seat, other, m_random));
        }
        const std::uint64_t future = m_random.next();
        BestOf<std::size_t> best(m_random);
        for (std::size_t index = 0; index < plans.size() && plans.size() > 1 && !(m_mustStop && m_mustStop()); ++index)
            best.offer(index, leadAfter(state, seat, plans[index], future));
        return plans[best.item().value_or(0)];
    }

    Rank m_rank;
    Random m_random;
    std::function<bool()> m_mustStop;
    int m_nextLook = 0;
    std::vector<Action> m_orders; ///< of its last look
    std::size_t m_given = 0;
};

} // namespace

std::unique_ptr<Agent> makeGeneral(Skill skill, std::uint64_t seed, std::function<bool()> mustStop)
{
    return std::make_unique<General>(skill, seed, std::move(mustStop));
}

} // namespace hexwright::frontline::battle
