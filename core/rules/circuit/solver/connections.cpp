#include "rules/circuit/solver/connections.h"

#include <algorithm>

namespace hexwright::circuit {

Connections::Threats Connections::threatsOf(const Position& position, int colour)
{
    findLinks(position, colour);
    spreadFrom(0);
    spreadFrom(1);
    return meetings();
}

void Connections::findLinks(const Position& position, int colour)
{
    m_free = position.free();
    m_nodes = m_free | position.chains(colour);
    m_edges = {position.atEdge(colour, 0), position.atEdge(colour, 1)};
    for (const int node : EachBit(m_nodes))
        m_touching[node] = position.around(colour, node) & ~bitAt(node);
    // No way needs to go along an edge.
    for (const Bits edge : m_edges) {
        for (const int cell : EachBit(edge))
            m_touching[cell] &= ~edge;
    }
    for (const int chain : EachBit(position.chains(colour))) {
        for (const int cell : EachBit(m_touching[chain]))
            m_touching[cell] |= bitAt(chain);
    }
    for (const int node : EachBit(m_nodes)) {
        Bits once = 0;
        Bits twice = 0;
        for (const int cell : EachBit(m_touching[node] & m_free)) {
            twice |= once & m_touching[cell];
            once |= m_touching[cell];
        }
        m_bridged[node] = twice & ~m_touching[node] & ~bitAt(node);
    }
}

void Connections::spreadFrom(int edge)
{
    m_edge = edge;
    for (const int node : EachBit(m_nodes)) {
        m_fulls[edge][node].clear();
        m_halves[node].clear();
    }
    m_queue.clear();
    for (const int cell : EachBit(m_edges[edge]))
        addFull(cell, 0);
    for (std::size_t next = 0; next < m_queue.size();) {
        const Reached reached = m_queue[next++];
        const std::span<const Bits> fulls = m_fulls[edge][reached.node].all();
        if (std::ranges::find(fulls, reached.carrier) != fulls.end())
            extend(reached);
    }
}

/// The AND rule: on through a chain a connection stays full, and through a free cell it is half.
void Connections::extend(Reached from)
{
    const bool throughCell = hasBit(m_free, from.node);
    const auto add = [&](int node, Bits carrier) {
        if (throughCell)
            addHalf(node, carrier | bitAt(from.node));
        else
            addFull(node, carrier);
    };
    const Bits open = ~(from.carrier | m_edges[m_edge]);
    for (const int node : EachBit(m_touching[from.node] & open))
        add(node, from.carrier);
    for (const int node : EachBit(m_bridged[from.node] & open)) {
        const Bits between = m_touching[from.node] & m_touching[node] & m_free & ~from.carrier;
        if (withoutLowest(between) != 0)
            add(node, from.carrier | (between ^ withoutLowest(withoutLowest(between))));
    }
}

void Connections::addFull(int node, Bits carrier)
{
    auto& fulls = m_fulls[m_edge][node];
    if (!fulls.hasOneWithin(carrier) && fulls.add(carrier) && !hasBit(m_edges[1 - m_edge], node))
        m_queue.push_back({node, carrier});
}

void Connections::addHalf(int node, Bits carrier)
{
    auto& halves = m_halves[node];
    if (m_fulls[m_edge][node].hasOneWithin(carrier))
        return;
    Bits sharedByAll = carrier;
    for (const Bits half : halves.all()) {
        if (isWithin(half, carrier))
            return;
        sharedByAll &= half;
    }
    if (sharedByAll == 0)
        combine(node, halves.all(), carrier, carrier, mostHalvesInAFull - 1);
    halves.add(carrier);
}

/// The OR rule: half connections that share no cell make a full one.
void Connections::combine(int node, std::span<const Bits> halves, Bits carrier, Bits shared, int more)
{
    for (std::size_t index = 0; index < halves.size(); ++index) {
        const Bits half = halves[index];
        if ((shared & half) == 0)
            addFull(node, carrier | half);
        else if (more > 1 && !isWithin(shared, half))
            combine(node, halves.subspan(index + 1), carrier | half, shared & half, more - 1);
    }
}

/// A threat is a free cell with a full connection to each edge.
Connections::Threats Connections::meetings()
{
    m_threats.clear();
    for (const int cell : EachBit(m_free)) {
        for (const Bits near : m_fulls[0][cell].all()) {
            for (const Bits far : m_fulls[1][cell].all()) {
                if ((near & far) == 0)
                    m_threats.push_back(near | far | bitAt(cell));
            }
        }
    }
    // The smaller the carriers, the more moves they rule out higher up the search.
    Threats threats{.mustPlay = m_free};
    while (!m_threats.empty()) {
        const Bits best =
            std::ranges::min(m_threats, {}, [&](Bits threat) { return std::popcount(threat & ~threats.carriers); });
        threats.mustPlay &= best;
        threats.carriers |= best;
        std::erase_if(m_threats, [&](Bits threat) { return isWithin(threats.mustPlay, threat); });
    }
    return threats;
}

} // namespace hexwright::circuit
