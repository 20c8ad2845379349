#include "rules/territory/bots/planner.h"

#include "rules/territory/bots/economy.h"
#include "rules/territory/bots/treks.h"
#include "rules/territory/orders.h"

namespace hexwright::territory {
namespace {

bool isAboutAPath(const Action& order)
{
    return static_cast<Verb>(order.verb) >= Verb::Path;
}

} // namespace

Planner::Planner(const State& state, const Weights& weights, int garrisons, std::uint64_t seed)
    : m_weights(weights), m_garrisons(garrisons), m_random(seed),
      m_survey(*state.definition, m_weights, state.seatToAct())
{
}

std::span<const std::pair<std::int64_t, Hex>> Planner::tilesByRank(auto rankOf)
{
    m_ranked.clear();
    for (const Hex hex : m_survey.tiles()) {
        if (const std::int64_t rank = rankOf(hex); rank > 0)
            m_ranked.emplace_back(rank * m_random.between(1 << 17, 1 << 20), hex);
    }
    const auto last = m_ranked.begin() + std::min<std::ptrdiff_t>(m_garrisons, std::ssize(m_ranked));
    std::ranges::partial_sort(m_ranked, last, std::greater<>());
    return {m_ranked.begin(), last};
}

void Planner::think()
{
    const State& state = m_survey.state();
    m_ideas.clear();
    const auto needOfPath = [&](Hex hex) -> std::int64_t {
        const Plot& plot = state.plots[hex];
        if (hex == m_survey.home() && m_survey.threat() > 0)
            return std::numeric_limits<int>::max();
        if (plot.goal == noHex)
            return m_survey.streamAt(hex).flow > 0 || state.spawns(hex) ? 20 + m_survey.massAt(hex)
                                                                        : plot.garrison.health();
        return m_survey.streamAt(hex).flow;
    };
    for (const auto& [rank, hex] : tilesByRank(needOfPath))
        add(bestPathFrom(hex, m_survey, m_weights, m_random));
    const auto needOfRule = [&](Hex hex) -> std::int64_t {
        const Plot& plot = state.plots[hex];
        if (state.isHome(hex))
            return 100;
        if (state.spawns(hex))
            return plot.level;
        if (plot.rule == TileRule::None)
            return 10 * plot.level;
        return plot.stockpile < 3 * plot.level || plot.level >= state.settings().highestLevel ? 10 * (plot.level - 1)
                                                                                              : 1;
    };
    for (const auto& [rank, hex] : tilesByRank(needOfRule))
        add(bestRuleFor(hex, m_survey, m_weights));
}

/// Equal gains keep their order, which the dice have chosen.
void Planner::add(const Idea& idea)
{
    if (idea.gain > m_weights.order)
        m_ideas.insert(std::ranges::upper_bound(m_ideas, idea.gain, std::greater<>(), &Idea::gain), idea);
}

const std::vector<Idea>& Planner::ideas(const State& state)
{
    const std::optional<Action> last = std::exchange(m_chosen, std::nullopt);
    if (std::exchange(m_round, state.round) != state.round || !last) {
        m_survey.take(state, m_random);
        think();
        return m_ideas;
    }
    // The last order has spoilt the ideas for its tile, and for its goal.
    const HexGraph& graph = state.definition->graph;
    m_survey.noteOrder(state, *last);
    const std::vector<Idea> old = std::exchange(m_ideas, {});
    for (const Idea& idea : old) {
        if (judge(state, idea.order) != Refusal::None)
            continue;
        const bool isSpoilt =
            isAboutAPath(*last) && isAboutAPath(idea.order) &&
            (hexDistance(idea.order.at, last->at) <= 1 || idea.order.at == last->by || idea.order.by == last->at);
        add(isSpoilt ? bestPathFrom(graph.hexAt(idea.order.by), m_survey, m_weights, m_random) : idea);
    }
    return m_ideas;
}

void Planner::choose(const Action& order)
{
    m_chosen = order;
}

} // namespace hexwright::territory
