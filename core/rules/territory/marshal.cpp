#include "rules/territory/marshal.h"

#include "rules/territory/orders.h"
#include "sim/search_hints.h"

namespace hexwright::territory {
namespace {

/// Units this near a home base that are bound for it count as a threat.
constexpr int threatReach = 15;
/// Tiles this near a threatened home base send their units there.
constexpr int recallReach = 6;
/// A nexus is worth at most so many units.
constexpr int nexusPrice = 18;

/// The units about to fall on a seat's home base, less those that its claim HP can take.
std::int64_t dangerTo(const State& state, int seat)
{
    const Definition& definition = *state.definition;
    const Hex home = definition.homes[seat];
    std::int64_t danger = -state.unitsToClaim(home);
    for (const int enemy : state.seatOrder) {
        if (definition.allied(seat, enemy))
            continue;
        for (const Column& column : state.seats[enemy].columns) {
            if (column.goal == home && definition.graph.distance(column.hex, home) <= threatReach)
                danger += column.health;
        }
    }
    return danger;
}

class Marshal {
public:
    Marshal(const State& state, Random& random)
        : m_state(state), m_definition(*state.definition), m_random(random), m_seat(state.seatToAct()),
          m_home(m_definition.homes[m_seat]), m_enemy(nearestEnemy())
    {
    }

    Action choose()
    {
        const bool holdHome = dangerTo(m_state, m_seat) >= 0;
        if (holdHome && m_state.plots[m_home].goal != noHex)
            return order(Verb::Halt, m_home);
        if (const auto defence = holdHome ? recall() : std::nullopt)
            return *defence;

        BestOf<Hex, std::int64_t> waiting(m_random);
        BestOf<Hex, std::pair<int, int>> idle(m_random);
        for (Hex hex = 1; hex < std::ssize(m_state.plots); ++hex) {
            const Plot& plot = m_state.plots[hex];
            if (plot.owner != m_seat)
                continue;
            const int yield = m_state.spawns(hex) ? plot.level : 0;
            if (plot.goal == noHex && plot.garrison.health() + yield > 0 && (hex != m_home || !holdHome) &&
                joinsHome(hex))
                waiting.offer(hex, plot.garrison.health() + yield);
            if (yield == 0)
                idle.offer(hex, {plot.level, -distance(hex, m_home)});
        }
        if (const auto from = waiting.item(); from && m_enemy != wildSeat)
            return orderOf(Verb::Path, m_seat, m_state.cellOf(*from), m_state.cellOf(goalFrom(*from)));
        if (const auto hex = idle.item())
            return order(Verb::Spawn, *hex);
        return raid().value_or(orderOf(Verb::End, m_seat));
    }

private:
    [[nodiscard]] Action order(Verb verb, Hex hex) const { return orderOf(verb, m_seat, m_state.cellOf(hex)); }
    [[nodiscard]] int distance(Hex a, Hex b) const { return m_definition.graph.distance(a, b); }
    [[nodiscard]] bool joinsHome(Hex hex) const
    {
        return m_definition.ground[hex].region == m_definition.ground[m_home].region;
    }

    int nearestEnemy()
    {
        BestOf<int> nearest(m_random);
        for (const int seat : m_state.seatOrder) {
            if (const Hex home = m_definition.homes[seat]; !m_definition.allied(m_seat, seat) && joinsHome(home))
                nearest.offer(seat, -distance(m_home, home));
        }
        return nearest.item().value_or(wildSeat);
    }

    /// Turns one more path to the home base, from which its units go on once the danger has passed.
    [[nodiscard]] std::optional<Action> recall() const
    {
        for (const SharedRoute& path : m_state.seats[m_seat].paths) {
            const Hex from = path->hexes.front();
            if (path->hexes.back() != m_home && m_state.spawns(from) && joinsHome(from) &&
                distance(from, m_home) <= recallReach)
                return orderOf(Verb::Path, m_seat, m_state.cellOf(from), m_state.cellOf(m_home));
        }
        return std::nullopt;
    }

    /// Another's tile that none of the seat's paths leads to yet.
    [[nodiscard]] bool isOpenTarget(Hex hex) const
    {
        const auto leadsThere = [hex](const SharedRoute& path) { return path->hexes.back() == hex; };
        return joinsHome(hex) && !m_state.isFriendly(hex, m_seat) &&
               std::ranges::none_of(m_state.seats[m_seat].paths, leadsThere);
    }

    /// Units gather where a path ends, and get a path of their own there.
    Hex goalFrom(Hex from)
    {
        const Hex enemyHome = m_definition.homes[m_enemy];
        if (from == m_home)
            return enemyHome;
        BestOf<Hex> prize(m_random);
        for (const Cell cell : hexagon(m_state.cellOf(from), offeredReach)) {
            const Hex hex = m_definition.graph.hexAt(cell);
            if (m_state.plots[hex].dormant && m_state.plots[hex].level > 1 && isOpenTarget(hex))
                prize.offer(hex, -distance(from, hex));
        }
        for (const Hex hex : landmarksOf(m_state)) {
            if (m_state.isNexus(hex) && m_state.unitsToClaim(hex) <= nexusPrice &&
                3 * distance(from, hex) <= distance(from, enemyHome) && isOpenTarget(hex))
                prize.offer(hex, -distance(from, hex) - m_state.unitsToClaim(hex));
        }
        return prize.item().value_or(enemyHome);
    }

    /// With every tile at work, it needs more of them: turns a path to the cheapest tile beside its start.
    std::optional<Action> raid()
    {
        BestOf<Action> cheapest(m_random);
        for (const SharedRoute& path : m_state.seats[m_seat].paths) {
            const Hex from = path->hexes.front();
            if (from == m_home || !m_state.isHome(path->hexes.back()) || !m_state.spawns(from))
                continue;
            for (const Hex hex : m_definition.graph.neighbours(from)) {
                if (isOpenTarget(hex))
                    cheapest.offer(orderOf(Verb::Path, m_seat, m_state.cellOf(from), m_state.cellOf(hex)),
                                   -m_state.unitsToClaim(hex));
            }
        }
        return cheapest.item();
    }

    const State& m_state;
    const Definition& m_definition;
    Random& m_random;
    int m_seat;
    Hex m_home;
    int m_enemy; ///< wildSeat if none can be reached
};

} // namespace

Action marshalOrder(const State& state, Random& random)
{
    return Marshal(state, random).choose();
}

int prospectsOf(const State& state, int seat)
{
    // A spawning tile is worth the units of so many rounds, or half of that while they have nowhere to go.
    constexpr int roundsOfYield = 10;
    std::int64_t own = 0;
    std::int64_t all = 1;
    const auto count = [&](int owner, std::int64_t worth) {
        all += worth;
        own += state.definition->allied(seat, owner) ? worth : 0;
    };
    for (Hex hex = 1; hex < std::ssize(state.plots); ++hex) {
        const Plot& plot = state.plots[hex];
        if (plot.owner == wildSeat)
            continue;
        count(plot.owner, 1);
        count(plot.owner, plot.garrison.health());
        count(plot.owner, state.unitsToClaim(hex));
        if (state.spawns(hex))
            count(plot.owner, plot.level * (plot.goal == noHex ? roundsOfYield / 2 : roundsOfYield));
    }
    for (const int owner : state.seatOrder) {
        for (const Column& column : state.seats[owner].columns)
            count(owner, column.health);
    }
    while (all > fullProspects) {
        own /= 2;
        all /= 2;
    }
    return static_cast<int>(own * fullProspects / all);
}

} // namespace hexwright::territory
