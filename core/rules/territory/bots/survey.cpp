#include "rules/territory/bots/survey.h"

#include "rules/territory/orders.h"

namespace hexwright::territory {
namespace {

/// Paths that follow each other for longer are taken to go in a circle.
constexpr int longestChain = 40;

} // namespace

Survey::Survey(const Definition& definition, const Weights& weights, int seat)
    : m_definition(definition), m_weights(weights), m_seat(seat),
      m_tickTime((std::int64_t{roundTime} << 10) / definition.settings.speed / definition.settings.laneSpeed),
      m_notes(definition.graph.size())
{
}

void Survey::take(const State& state, Random& random)
{
    constexpr int roundsOfAFeud = 25;
    m_state = &state;
    if (!state.seats[m_foe].playing || state.round >= m_roundOfChoice + roundsOfAFeud)
        chooseFoe(random);
    traceStreams();
    const Seat& own = state.seats[m_seat];
    for (const Column& column : own.columns) {
        if (column.goal != state.plots[column.route->hexes.front()].goal && column.health > 1)
            markWay(std::span(&column.goal, 1), noHex);
    }
    for (const SharedRoute& path : own.paths) {
        if (const Hex from = path->hexes.front(); streamAt(from).flow > 0)
            markWay(path->hexes, from);
    }
    const std::vector<int>& ticksHome = m_definition.ticksTo(m_seat);
    int ticks = ticksHome[m_definition.homes[m_foe]];
    for (const Hex hex : state.seats[m_foe].tiles)
        ticks = ticksHome[hex] > 0 ? std::min(ticks, ticksHome[hex]) : ticks;
    m_timeToFront = timeOf(ticks);
    m_threat = 0;
    for (const int enemy : state.seatOrder) {
        if (!m_definition.allied(m_seat, enemy))
            watch(enemy);
    }
}

void Survey::noteOrder(const State& state, const Action& order)
{
    m_state = &state;
    if (static_cast<Verb>(order.verb) < Verb::Path)
        return;
    const Hex from = m_definition.graph.hexAt(order.by);
    const Hex goal = m_definition.graph.hexAt(order.at);
    markWay(std::span(&goal, 1), from);
    m_notes[from].stream.end = goal != from && state.plots[goal].owner == m_seat ? streamAt(goal).end : goal;
    if (from == m_mainForce)
        m_mainForce = noHex;
}

std::int64_t Survey::massAt(Hex hex) const
{
    return m_state->plots[hex].garrison.health() + streamAt(hex).flow * m_weights.stream / roundTime;
}

/// The nearest, as it seems.
void Survey::chooseFoe(Random& random)
{
    BestOf<int, std::int64_t> nearest(random);
    for (const int seat : m_state->seatOrder) {
        const std::int64_t ticks = m_definition.ticksTo(m_seat)[m_definition.homes[seat]];
        if (!m_definition.allied(m_seat, seat) && ticks > 0)
            nearest.offer(seat, -ticks * random.between(100, 160) * (seat == m_foe ? 2 : 3));
    }
    m_foe = nearest.item().value_or(m_seat);
    m_roundOfChoice = m_state->round;
    m_ticksToFoe = &m_definition.ticksTo(m_foe);
}

void Survey::traceStreams()
{
    const State& state = *m_state;
    m_idleTiles = 0;
    for (const Hex hex : tiles()) {
        m_notes[hex].stream = {hex};
        m_idleTiles += state.spawns(hex) || state.produces(hex) ? 0 : 1;
    }
    const int stepTime = roundTime / m_definition.settings.speed;
    for (const Hex hex : tiles()) {
        const Plot& plot = state.plots[hex];
        const UnitKind& kind = m_definition.kinds[plot.kind];
        const int yield = state.spawns(hex) && kind.builds == 0 ? std::max(plot.level * kind.hp / kind.cost, 1) : 0;
        Stream& stream = m_notes[hex].stream;
        stream.flow += yield;
        for (int link = 0; link < longestChain && state.plots[stream.end].owner == m_seat; ++link) {
            const Hex next = state.plots[stream.end].goal;
            if (next == noHex)
                break;
            stream.time += m_definition.graph.distance(stream.end, next) * stepTime;
            stream.end = next;
            m_notes[next].stream.flow += state.plots[next].owner == m_seat ? yield : 0;
        }
    }
    m_mainForce = noHex;
    std::int64_t most = 0;
    for (const Hex hex : tiles()) {
        const std::int64_t mass = state.plots[hex].goal == noHex ? massAt(hex) : 0;
        // A tie has no main force, so that the order of the hexes decides nothing.
        if (mass >= most)
            m_mainForce = std::exchange(most, mass) == mass ? noHex : hex;
    }
}

std::int64_t Survey::foesAt(Hex hex) const
{
    const Visitors& visitors = m_state->visitors[hex];
    return visitors.seats == 0 || m_definition.allied(m_seat, std::countr_zero(visitors.seats)) ? 0 : visitors.health;
}

void Survey::markWay(std::span<const Hex> way, Hex from)
{
    for (const Hex hex : way) {
        Note& note = m_notes[hex];
        const bool isFirst = std::exchange(note.round, m_state->round) != m_state->round;
        if (isFirst || from == noHex ||
            (note.takenFrom != noHex && streamAt(from).flow > streamAt(note.takenFrom).flow))
            note.takenFrom = from;
    }
}

void Survey::watch(int enemy)
{
    const auto distanceTo = m_definition.graph.distancesFrom(home());
    for (const Column& column : m_state->seats[enemy].columns) {
        const bool isNear = distanceTo(column.hex) <= m_weights.watch;
        if (!isNear && m_state->plots[column.goal].owner != m_seat)
            continue;
        const auto way = std::span(column.route->hexes).subspan(column.step);
        const auto seen = way.first(std::min<std::size_t>(way.size(), m_weights.watch + 1));
        if (isNear && std::ranges::find(seen, home()) != seen.end())
            m_threat += column.health;
        constexpr std::size_t hexesOfARound = 3;
        for (const Hex hex : way.first(std::min({way.size(), hexesOfARound, static_cast<std::size_t>(column.health)})))
            m_notes[hex].roundExposed = m_state->round;
    }
    // What stands this near could be there before a guard is.
    constexpr int doorstep = 2;
    for (const Hex hex : m_state->seats[enemy].tiles) {
        if (const int distance = distanceTo(hex);
            distance <= doorstep || (distance <= m_weights.watch && m_state->plots[hex].goal == home()))
            m_threat += m_state->plots[hex].garrison.health();
    }
}

} // namespace hexwright::territory
