#include "generate/layout_facts.h"

#include "base/error.h"

#include <limits>

namespace hexwright::generate {
namespace {

HexGraph graphOf(const ScenarioBody& map)
{
    requireHexes(map);
    if (map.tiles.empty())
        throw Error(Message::tr("the map has no tiles"));
    return HexGraph(map.tiles.cells());
}

} // namespace

LayoutFacts::LayoutFacts(const ScenarioBody& map, const Recipe& recipe, const Locked& locked)
    : m_graph(graphOf(map)), m_pointy(recipe.pointy), m_topLeft(spotOf(1)), m_bottomRight(m_topLeft),
      m_twins(m_graph.size()), m_locked(m_graph.size()), m_onLane(m_graph.size())
{
    checkParameters(recipe);
    for (Hex hex = 1; hex < m_graph.size(); ++hex) {
        const ScreenSpot spot = spotOf(hex);
        m_topLeft = {std::min(m_topLeft.x, spot.x), std::min(m_topLeft.y, spot.y)};
        m_bottomRight = {std::max(m_bottomRight.x, spot.x), std::max(m_bottomRight.y, spot.y)};
    }
    for (const Cell cell : locked)
        m_locked[m_graph.hexAt(cell)] = true;
    findTwins(recipe);
    findLanes(map.lanes);
}

ScreenSpot LayoutFacts::centre() const
{
    return {(m_topLeft.x + m_bottomRight.x) >> 1, (m_topLeft.y + m_bottomRight.y) >> 1};
}

std::vector<Hex> LayoutFacts::hexesAt(std::span<const Cell> cells) const
{
    std::vector<Hex> hexes(cells.size());
    std::ranges::transform(cells, hexes.begin(), [this](Cell cell) { return m_graph.hexAt(cell); });
    std::erase(hexes, noHex);
    std::ranges::sort(hexes);
    return hexes;
}

void LayoutFacts::findTwins(const Recipe& recipe)
{
    const SeatSymmetry fold(recipe, {m_topLeft.x + m_bottomRight.x, m_topLeft.y + m_bottomRight.y});
    for (Hex hex = 1; hex < m_graph.size(); ++hex) {
        const ScreenSpot twin = fold.twinOf(spotOf(hex));
        m_twins[hex] = twin.isHex() ? m_graph.hexAt(cellOf(twin)) : noHex;
        if (m_twins[hex] == noHex) {
            throw Error(Message::tr("the map lacks this symmetry: the tile at %1 has no twin")
                            .arg(cellText(m_graph.cellOf(hex))));
        }
    }
}

void LayoutFacts::findLanes(const std::vector<Lane>& lanes)
{
    std::vector<std::vector<Hex>> vertical;
    std::vector<std::vector<Hex>> horizontal;
    for (const Lane& lane : lanes) {
        auto& ofItsAxis = lane.axis == LaneAxis::Vertical ? vertical : horizontal;
        for (const Hex hex : ofItsAxis.emplace_back(hexesAt(lane.hexes)))
            m_onLane[hex] = true;
    }
    for (const std::vector<Hex>& down : vertical) {
        for (const std::vector<Hex>& across : horizontal) {
            std::vector<Hex> crossing;
            std::ranges::set_intersection(down, across, std::back_inserter(crossing));
            if (!crossing.empty())
                m_crossings.push_back(std::move(crossing));
        }
    }
}

void requireHexes(const ScenarioBody& map)
{
    if (map.grid != GridKind::Hex)
        throw Error(Message::tr("the generator works only on hex maps"));
}

std::vector<int> distancesToStarts(const ScenarioBody& map, const HexGraph& graph)
{
    if (std::ranges::count(map.pieces, PieceKind::Start, &Piece::kind) == 0)
        throw Error(Message::tr("this step needs a map with starts"));
    std::vector<int> distances(graph.size(), std::numeric_limits<int>::max());
    distances[noHex] = 0;
    for (const Piece& piece : map.pieces) {
        for (Hex hex = 1; piece.kind == PieceKind::Start && hex < graph.size(); ++hex)
            distances[hex] = std::min(distances[hex], hexDistance(piece.at, graph.cellOf(hex)));
    }
    return distances;
}

bool canBeBlocked(const HexGraph& graph, const std::vector<bool>& open, Hex hex)
{
    const std::array<Hex, 6>& around = graph.neighbours(hex);
    int arcs = 0;
    for (std::size_t side = 0; side < around.size(); ++side)
        arcs += open[around[side]] && !open[around[(side + 1) % around.size()]] ? 1 : 0;
    return arcs == 1 || (arcs == 0 && open[around[0]]);
}

} // namespace hexwright::generate
