#include "rules/territory/bots/treks.h"

#include "rules/territory/orders.h"

namespace hexwright::territory {
namespace {

/// A force on its way, and what it has earned so far.
struct Trek {
    Hex hex = noHex;
    int time = 0;
    std::int64_t spent = 0;
    Worth earned = 0;
};

class Scout {
public:
    Scout(Hex from, const Survey& survey, const Weights& weights, Random& random)
        : m_survey(survey), m_state(survey.state()), m_definition(*m_state.definition), m_weights(weights),
          m_random(random), m_from(from), m_units(m_state.plots[from].garrison.health()),
          m_flow(survey.streamAt(from).flow), m_mass(survey.massAt(from)),

          m_land(weights.land * idleTilesThatHalveLand / (idleTilesThatHalveLand + survey.idleTiles())),

          m_span(std::max(survey.timeToFoe(survey.home()), 4 * roundTime)), m_best(random)
    {
    }

    Idea bestPath()
    {
        const Trek present = alongItsPath();
        m_present = present.hex;
        m_worthOfPresent = worthOfEnding(present) + (present.hex == m_from ? 0 : m_weights.change);
        offer({m_from});
        for (int direction = 0; direction < 6; ++direction)
            tryLine(direction);
        tryWayToHomeOf(m_survey.foe());
        tryWayToHomeOf(m_survey.seat());
        tryBeeline(m_survey.mainForce());
        tryBeeline(nearestPrize());
        return m_best.item().value_or(Idea{});
    }

private:
    static constexpr int idleTilesThatHalveLand = 4;

    [[nodiscard]] Trek alongItsPath() const
    {
        Trek trek{m_from};
        if (m_state.plots[m_from].goal == noHex)
            return trek;
        const auto path = std::ranges::find(m_state.seats[m_survey.seat()].paths, m_from,
                                            [](const SharedRoute& each) { return each->hexes.front(); });
        for (const Hex hex : std::span((*path)->hexes).subspan(1))
            step(trek, hex);
        return trek;
    }

    void tryLine(int direction)
    {
        constexpr int longestLine = 6;
        Trek trek{m_from};
        for (int steps = 0; steps < longestLine && trek.spent < m_mass; ++steps) {
            const Hex next = m_definition.graph.neighbours(trek.hex)[direction];
            if (next == noHex)
                return;
            step(trek, next);
            offer(trek);
        }
    }

    /// Goes on to the first neighbour that leads on, from a random one.
    void follow(auto leadsOn)
    {
        const int first = m_random.below(6);
        const int turn = m_random.below(2) == 0 ? 1 : 5;
        for (Trek trek{m_from}; trek.spent < m_mass;) {
            const std::array<Hex, 6>& around = m_definition.graph.neighbours(trek.hex);
            int tried = 0;
            int direction = first;
            for (; tried < 6 && (around[direction] == noHex || !leadsOn(trek.hex, around[direction])); ++tried)
                direction = (direction + turn) % 6;
            if (tried == 6)
                return;
            step(trek, around[direction]);
            offer(trek);
        }
    }

    void tryWayToHomeOf(int seat)
    {
        const std::vector<int>& ticks = m_definition.ticksTo(seat);
        follow([&](Hex hex, Hex next) { return ticks[next] + m_definition.stepTicks(hex, next) == ticks[hex]; });
    }

    void tryBeeline(Hex goal)
    {
        if (goal == noHex)
            return;
        const auto distanceTo = m_definition.graph.distancesFrom(goal);
        follow([&](Hex hex, Hex next) { return distanceTo(next) < distanceTo(hex); });
    }

    /// Of a few nexuses and dormant tiles that it thinks of.
    Hex nearestPrize()
    {
        constexpr int mostThoughtOf = 24;
        BestOf<Hex> nearest(m_random);
        for (const std::vector<Hex>* prizes : {&m_definition.nexuses, &m_state.dormantTiles}) {
            const auto count = static_cast<int>(prizes->size());
            for (int index = 0; index < std::min(count, mostThoughtOf); ++index) {
                const Hex hex = (*prizes)[count > mostThoughtOf ? m_random.below(count) : index];
                if (!m_state.isFriendly(hex, m_survey.seat()) && !m_survey.isSpokenFor(hex, m_from))
                    nearest.offer(hex, -m_definition.graph.distance(m_from, hex) * m_random.between(10, 20));
            }
        }
        return nearest.item().value_or(noHex);
    }

    /// Less for the march, and for the wait until enough units have come.
    [[nodiscard]] Worth discounted(Worth gain, const Trek& trek) const
    {
        const std::int64_t wait = trek.spent <= m_units ? 0 : (trek.spent - m_units) * roundTime / m_flow;
        return gain * m_weights.patience / (m_weights.patience + trek.time + wait + 1);
    }

    [[nodiscard]] Worth worthOfTile(Hex hex) const
    {
        const Plot& plot = m_state.plots[hex];
        Worth worth = m_land + (m_state.isNexus(hex) ? m_weights.nexus : 0);
        if (m_survey.isExposed(hex))
            worth = worth * m_weights.exposed / 100;
        if (plot.dormant)
            return worth + (plot.level - (plot.rule == TileRule::None ? 1 : 0)) * m_weights.heir;
        if (plot.owner != wildSeat && (m_state.spawns(hex) || m_state.produces(hex)))
            worth += plot.level * m_weights.raid;
        return worth;
    }

    void step(Trek& trek, Hex hex) const
    {
        const int time = m_survey.timeOf(m_definition.stepTicks(trek.hex, hex));
        const int nearer = m_survey.timeToFoe(trek.hex) - m_survey.timeToFoe(hex);
        const std::int64_t left = std::max<std::int64_t>(m_mass - trek.spent, 0);
        trek.hex = hex;
        trek.time += time;
        trek.earned += left * (nearer * m_weights.advance - time * m_weights.delay) / m_span;
        const Plot& plot = m_state.plots[hex];
        if (left == 0 || m_definition.allied(m_survey.seat(), plot.owner))
            return;
        if (m_state.visitors[hex].seats != 0) {
            const std::int64_t traded = std::min(m_survey.foesAt(hex), left);
            trek.spent += traded;
            trek.earned += traded * m_weights.parry;
        }
        const bool isSpokenFor = m_survey.isSpokenFor(hex, m_from);
        if (m_definition.ground[hex].harmful) {
            // A thin stream loses a unit each round.
            const std::int64_t lost = std::max(left * m_state.settings().trapLoss / 100,
                                               m_state.settings().trapLoss > 0 && m_flow <= 2 ? left - m_units : 0);
            trek.spent += lost;
            trek.earned -= lost * m_weights.waste;
        }
        if (plot.dormant || m_state.isHome(hex) || (isSpokenFor && plot.owner == wildSeat && !m_state.isNexus(hex)))
            return;
        const std::int64_t claim = m_state.unitsToClaim(hex);
        const std::int64_t hold = claim + plot.garrison.health();
        trek.earned -= std::min(plot.owner == wildSeat ? hold : claim, m_mass - trek.spent) * m_weights.waste;
        trek.spent += hold;
        if (trek.spent <= m_mass && !isSpokenFor)
            trek.earned += discounted(worthOfTile(hex), trek);
    }

    [[nodiscard]] Worth worthOfSiege(Hex home, std::int64_t units) const
    {
        const Plot& plot = m_state.plots[home];
        const std::int64_t hold = m_state.unitsToClaim(home) + plot.garrison.health();
        return units * m_weights.siege + (units > hold ? hold * m_weights.fall : 0);
    }

    [[nodiscard]] Worth worthOfGuarding(std::int64_t units, const Trek& trek) const
    {
        const Hex home = m_survey.home();
        const std::int64_t unmet = m_survey.threat() - (m_from == home ? 0 : m_state.plots[home].garrison.health());
        if (unmet <= 0)
            return 0;
        const std::int64_t claim = m_state.unitsToClaim(home);
        const bool savesIt = unmet >= claim && unmet - units < claim;
        constexpr int factorOfARescue = 4;
        const Worth alarm =
            savesIt ? factorOfARescue * m_weights.defence : (2 * unmet >= claim ? m_weights.defence : 0);
        return discounted(std::min(units, unmet) * (m_weights.guard + alarm), trek);
    }

    [[nodiscard]] Worth worthOfEnding(const Trek& trek) const
    {
        const std::int64_t left = m_mass - trek.spent;
        const Plot& plot = m_state.plots[trek.hex];
        if (left <= 0)
            return trek.earned;
        if (plot.dormant)
            return trek.earned - left * m_weights.delay * m_state.settings().occupyRounds * roundTime / m_span +
                   (m_survey.isSpokenFor(trek.hex, m_from) ? 0 : discounted(worthOfTile(trek.hex), trek));
        Worth worth = trek.earned;
        Hex end = trek.hex;
        const bool joins = plot.owner == m_survey.seat() && trek.hex != m_from;
        if (joins) {
            const Survey::Stream& stream = m_survey.streamAt(trek.hex);
            end = stream.end;
            const int nearer = m_survey.timeToFoe(trek.hex) - m_survey.timeToFoe(end);
            worth += left * (Worth{nearer} * m_weights.advance - Worth{stream.time} * m_weights.delay) / m_span;
        }
        if (m_state.isHome(end) && !m_state.isFriendly(end, m_survey.seat()))
            return worth + m_weights.link + worthOfSiege(end, left);
        if (end == m_survey.home())
            worth += worthOfGuarding(left, trek);
        if (!joins)
            return worth;
        // Its own units are among those that flow there now.
        const bool isOnItsWay = m_survey.streamAt(m_from).end == end;
        const Hex joined = m_state.plots[end].owner == m_survey.seat() ? end : trek.hex;
        const std::int64_t others =
            std::max<std::int64_t>(m_survey.massAt(joined) - (isOnItsWay ? m_mass - m_units : 0), 0);
        return worth + m_weights.link * others / (others + left) + std::min(left, others) * m_weights.muster;
    }

    [[nodiscard]] bool leadsBack(Hex hex) const
    {
        constexpr int mostLinks = 64;
        int links = 0;
        for (; hex != m_from && m_state.plots[hex].owner == m_survey.seat() && links < mostLinks; ++links)
            hex = m_state.plots[hex].goal;
        return hex == m_from || links == mostLinks;
    }

    void offer(const Trek& trek)
    {
        const Worth gain = worthOfEnding(trek) - m_worthOfPresent;
        if (gain < m_bestGain || trek.hex == m_present || (trek.hex != m_from && leadsBack(trek.hex)))
            return;
        m_bestGain = gain;
        const Verb verb = trek.hex == m_from ? Verb::Halt : Verb::Path;
        m_best.offer({orderOf(verb, m_survey.seat(), m_state.cellOf(m_from), m_state.cellOf(trek.hex)), gain}, gain);
    }

    const Survey& m_survey;
    const State& m_state;
    const Definition& m_definition;
    const Weights& m_weights;
    Random& m_random;
    Hex m_from;
    std::int64_t m_units;
    std::int64_t m_flow;
    std::int64_t m_mass; ///< its units, and those that will soon follow
    Worth m_land;
    int m_span;            ///< the time from its base to the foe's
    Hex m_present = noHex; ///< where its units go now
    Worth m_worthOfPresent = 0;
    BestOf<Idea, Worth> m_best;
    Worth m_bestGain = 1;
};

} // namespace

Idea bestPathFrom(Hex from, const Survey& survey, const Weights& weights, Random& random)
{
    return Scout(from, survey, weights, random).bestPath();
}

} // namespace hexwright::territory
