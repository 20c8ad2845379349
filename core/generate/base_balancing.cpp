#include "generate/base_balancing.h"

#include <limits>
#include <numeric>

namespace hexwright::generate {
namespace {

constexpr int farAway = std::numeric_limits<int>::max();
constexpr int noSeat = -1;
/// What a move of the full reach costs, on the scale of unevenness(). It keeps bases near the outline.
constexpr int pullHome = 200;

/// For each hex, the steps from the nearest of some hexes, and which of them that is: noSeat on a tie.
struct Claims {
    std::vector<int> steps;
    std::vector<int> seat;
};

/// noHex among `from` is passed over.
Claims claimsOf(const HexGraph& graph, const std::vector<Hex>& from)
{
    Claims claims{std::vector(graph.size(), farAway), std::vector(graph.size(), noSeat)};
    claims.steps[noHex] = -1;
    std::vector<Hex> reached;
    for (int seat = 0; seat < std::ssize(from); ++seat) {
        if (from[seat] == noHex)
            continue;
        claims.steps[from[seat]] = 0;
        claims.seat[from[seat]] = seat;
        reached.push_back(from[seat]);
    }
    for (std::size_t done = 0; done < reached.size(); ++done) {
        const Hex hex = reached[done];
        for (const Hex next : graph.neighbours(hex)) {
            if (claims.steps[next] == farAway) {
                claims.steps[next] = claims.steps[hex] + 1;
                claims.seat[next] = claims.seat[hex];
                reached.push_back(next);
            } else if (claims.steps[next] == claims.steps[hex] + 1 && claims.seat[next] != claims.seat[hex]) {
                claims.seat[next] = noSeat;
            }
        }
    }
    return claims;
}

/// The squares of each value's distance from the mean, in percent of it. `slack` plays down small values.
std::int64_t unevenness(const std::vector<int>& values, int slack)
{
    const std::int64_t count = std::ssize(values);
    const std::int64_t sum = std::accumulate(values.begin(), values.end(), std::int64_t{0});
    std::int64_t squares = 0;
    for (const int value : values)
        squares += (value * count - sum) * (value * count - sum);
    return squares * 10'000 / ((sum + slack * count) * (sum + slack * count));
}

int shorterSideOf(const LayoutFacts& site)
{
    return std::min(site.bottomRight().x - site.topLeft().x, (site.bottomRight().y - site.topLeft().y) / 2);
}

class Balancer {
public:
    Balancer(const LayoutFacts& site, const std::vector<Hex>& room, const std::vector<Cell>& bases)
        : m_site(site), m_graph(site.graph()), m_room(room), m_first(bases), m_bases(bases.size()),
          m_reach(std::max(2, shorterSideOf(site) / 6)), m_seen(m_graph.size())
    {
        std::ranges::transform(bases, m_bases.begin(), [this](Cell base) { return m_graph.hexAt(base); });
        std::vector<Hex> crossings;
        for (const std::vector<Hex>& crossing : site.crossings())
            crossings.push_back(crossing[crossing.size() / 2]);
        m_toCrossing = claimsOf(m_graph, crossings).steps;
        std::ranges::replace(m_toCrossing, farAway, 0);
        m_closest = std::max(3, std::ranges::min(gapsOf(m_bases)) * 4 / 5);
    }

    std::vector<Cell> balanced()
    {
        // The work is bounded, so a huge map gets few rounds or none.
        const std::int64_t rounds = std::min<std::int64_t>(12, 3'000'000 / m_graph.size() / (std::ssize(m_bases) + 24));
        bool moved = std::ranges::count(m_bases, noHex) == 0;
        for (int round = 0; round < rounds && std::exchange(moved, false); ++round) {
            for (int seat = 0; seat < std::ssize(m_bases); ++seat)
                moved |= improve(seat);
        }
        std::vector<Cell> bases = m_first;
        for (std::size_t seat = 0; seat < bases.size(); ++seat) {
            if (m_bases[seat] != noHex)
                bases[seat] = m_graph.cellOf(m_bases[seat]);
        }
        return bases;
    }

private:
    [[nodiscard]] bool hasRoom(Hex hex) const { return std::ranges::binary_search(m_room, hex); }

    /// Near the first place, and not into the middle of the map.
    [[nodiscard]] bool isWithinReach(Cell place, Cell first) const
    {
        const Cell centre = m_site.cellOf(m_site.centre());
        const int middle = std::min(shorterSideOf(m_site) / 3, hexDistance(first, centre));
        return hexDistance(place, first) <= m_reach && hexDistance(place, centre) >= middle;
    }

    /// How far each base is from the nearest other.
    [[nodiscard]] std::vector<int> gapsOf(const std::vector<Hex>& bases) const
    {
        std::vector<int> gaps(bases.size(), farAway);
        for (std::size_t one = 0; one < bases.size(); ++one) {
            for (std::size_t other = 0; other < one; ++other) {
                const int gap = m_graph.distance(bases[one], bases[other]);
                gaps[one] = std::min(gaps[one], gap);
                gaps[other] = std::min(gaps[other], gap);
            }
        }
        return gaps;
    }

    /// Takes the best of the places near a base, and says whether that is a new one.
    bool improve(int seat)
    {
        const Hex old = m_bases[seat];
        const auto partner = static_cast<int>(std::ranges::find(m_bases, m_site.twinOf(old)) - m_bases.begin());
        if (partner < seat || partner == std::ssize(m_bases) || !hasRoom(old))
            return false;
        std::vector<Hex> bases = m_bases;
        bases[seat] = bases[partner] = noHex;
        const Claims others = claimsOf(m_graph, bases);
        std::vector<int> land(bases.size());
        for (const int owner : others.seat) {
            if (owner != noSeat)
                ++land[owner];
        }

        std::vector<Cell> places = hexagon(m_graph.cellOf(old), 2);
        places.insert(places.begin(), m_graph.cellOf(old));
        for (const Cell step : hexDirections)
            places.push_back(m_graph.cellOf(old) + step * std::max(3, m_reach / 2));
        std::int64_t least = std::numeric_limits<std::int64_t>::max();
        for (const Cell place : places) {
            const Hex hex = m_graph.hexAt(place);
            if (!hasRoom(hex) || !isWithinReach(place, m_first[seat]) ||
                (m_site.twinOf(hex) == hex) != (partner == seat))
                continue;
            bases[seat] = hex;
            bases[partner] = m_site.twinOf(hex);
            const std::vector<int> gaps = gapsOf(bases);
            if (gaps[seat] < m_closest)
                continue;
            std::vector<int> walks(bases.size());
            std::ranges::transform(bases, walks.begin(), [this](Hex base) { return m_toCrossing[base]; });
            const std::int64_t cost = 2 * unevenness(landWith(land, others, bases, seat, partner), 4) +
                                      2 * unevenness(walks, 2) + unevenness(gaps, 2) +
                                      pullHome * hexDistance(place, m_first[seat]) / m_reach;
            if (cost < least) {
                least = cost;
                m_bases = bases;
            }
        }
        return m_bases[seat] != old;
    }

    /// Each seat's tiles, once these two have taken theirs from the others. It walks only over what they take.
    std::vector<int> landWith(std::vector<int> land, const Claims& others, const std::vector<Hex>& bases, int seat,
                              int partner)
    {
        ++m_walk;
        std::vector<std::pair<Hex, int>> reached;
        const auto reach = [&](Hex hex, int steps) {
            if (steps <= others.steps[hex] && std::exchange(m_seen[hex], m_walk) != m_walk)
                reached.emplace_back(hex, steps);
        };
        reach(bases[seat], 0);
        reach(bases[partner], 0);
        int taken = 0;
        for (std::size_t done = 0; done < reached.size();) {
            const auto [hex, steps] = reached[done++];
            taken += steps < others.steps[hex] ? 1 : 0;
            if (others.seat[hex] != noSeat)
                --land[others.seat[hex]];
            for (const Hex next : m_graph.neighbours(hex))
                reach(next, steps + 1);
        }
        land[seat] = land[partner] = partner == seat ? taken : taken / 2;
        return land;
    }

    const LayoutFacts& m_site;
    const HexGraph& m_graph;
    const std::vector<Hex>& m_room;
    std::vector<Cell> m_first;
    std::vector<Hex> m_bases;
    int m_reach;       ///< how far a base may get from its first place
    int m_closest = 0; ///< that two bases may come
    std::vector<int> m_toCrossing;
    std::vector<int> m_seen; ///< the last walk that came to each hex
    int m_walk = 0;
};

} // namespace

std::vector<Cell> balancedBases(const LayoutFacts& site, const std::vector<Hex>& room, const std::vector<Cell>& bases)
{
    return Balancer(site, room, bases).balanced();
}

} // namespace hexwright::generate
