#include "rules/territory/bots/economy.h"

#include "rules/territory/orders.h"

namespace hexwright::territory {
namespace {

/// What one tile will be worth for as long as it lasts.
class Holding {
public:
    Holding(Hex hex, const Survey& survey, const Weights& weights)
        : m_survey(survey), m_state(survey.state()), m_settings(m_state.settings()), m_weights(weights), m_hex(hex),
          m_plot(m_state.plots[hex])
    {
        constexpr int deepest = 30 * roundTime;
        const int behindFront = survey.timeToFront() + survey.timeToFoe(hex) - survey.timeToFoe(survey.home());
        m_life = weights.horizon + Worth{weights.depth} * std::clamp(behindFront, 0, deepest) / roundTime;
        m_life += m_life * m_state.round * weights.age / 10'000;
        if (survey.isExposed(hex) && hex != survey.home())
            m_life = m_life * weights.exposed / 100;
        m_life = std::min<Worth>(m_life, (m_settings.roundLimit - m_state.round) * roundTime);
    }

    [[nodiscard]] bool spawnsAnyway() const { return m_state.isHome(m_hex) || m_state.isNexus(m_hex); }

    [[nodiscard]] Worth withRule(TileRule rule, int kind) const
    {
        const bool canRise = m_plot.level < m_settings.highestLevel;
        const Worth yield = m_life * m_weights.yield / roundTime;
        if (spawnsAnyway()) {
            // A base of a higher level is also harder to take.
            const bool rises = rule == TileRule::Produce && canRise && !m_state.isNexus(m_hex);
            return m_plot.level * yield * shareOf(kind) / 100 + (rises ? 2 * yield : 0);
        }
        if (rule == TileRule::Spawn)
            return m_plot.level * yield * shareOf(kind) / 100 - (m_plot.goal == noHex ? m_weights.routing : 0);
        if (rule == TileRule::None || !canRise)
            return 0;
        // It spawns once it has risen a level.
        const Worth wait =
            std::max(m_settings.levelCost * m_plot.level - m_plot.stockpile, 0) * roundTime / m_plot.level;
        return std::max<Worth>(m_life - wait, 0) * (m_plot.level * 100 + m_weights.growth) / 100 * m_weights.yield /
                   roundTime -
               m_weights.routing;
    }

private:
    /// What a level yields as that kind, against plain units.
    [[nodiscard]] Worth shareOf(int index) const
    {
        const UnitKind& kind = m_state.definition->kinds[index];
        if (m_hex == m_survey.home() && m_plot.goal == noHex && m_survey.threat() > m_plot.garrison.health() / 2)
            return Worth{100} * kind.hp / kind.cost;
        // As much of it fights as claims, and what is slow comes late.
        const Worth inWar = Worth{50} * (kind.hp + 1) * 2 * kind.speed / (kind.speed + 100);
        const Plot& end = m_state.plots[m_plot.goal];
        if (end.owner != m_plot.owner || end.level >= m_settings.highestLevel || !m_state.spawns(m_plot.goal))
            return kind.builds > 0 || kind.carries > 0 ? inWar / kind.cost / 2 : inWar / kind.cost;
        // Stockpile is worth the levels that it buys. A tile spares it only once it can rise no more.
        const bool spares = m_state.produces(m_hex) && m_plot.level >= m_settings.highestLevel;
        const Worth brought =
            kind.builds + (spares && m_state.produces(m_plot.goal) ? std::min(kind.carries, kind.cost) : 0);
        const Worth inWork = brought * m_life * m_weights.growth / roundTime / m_settings.levelCost / (end.level + 1);
        return (inWork + (kind.builds > 0 ? 0 : inWar)) / kind.cost;
    }

    const Survey& m_survey;
    const State& m_state;
    const Settings& m_settings;
    const Weights& m_weights;
    Hex m_hex;
    const Plot& m_plot;
    Worth m_life = 0;
};

} // namespace

Idea bestRuleFor(Hex hex, const Survey& survey, const Weights& weights)
{
    const State& state = survey.state();
    const Plot& plot = state.plots[hex];
    const Holding holding(hex, survey, weights);
    const Worth now = holding.withRule(plot.rule, plot.kind);
    Idea best{orderOf(Verb::Produce, survey.seat(), state.cellOf(hex)),
              holding.withRule(TileRule::Produce, plot.kind) - now};
    const TileRule spawning = holding.spawnsAnyway() ? plot.rule : TileRule::Spawn;
    for (int kind = 0; kind < std::ssize(state.definition->kinds); ++kind) {
        if (kind != plot.kind && state.definition->kinds[kind].card < 0)
            continue;
        if (const Worth gain = holding.withRule(spawning, kind) - now; gain > best.gain)
            best = {orderToSpawn(state, hex, kind), gain};
    }
    return best;
}

} // namespace hexwright::territory
