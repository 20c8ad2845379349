#include "view/lane_signs.h"

#include "grid/footprints.h"
#include "grid/lane_walk.h"
#include "model/effect_kinds.h"
#include "model/game_type.h"

#include <cmath>
#include <limits>
#include <set>

namespace hexwright {
namespace {

template <typename Thing>
std::vector<Thing> sortedOnce(std::vector<Thing> things)
{
    std::ranges::sort(things);
    things.erase(std::ranges::unique(things).begin(), things.end());
    return things;
}

std::vector<LaneStep> stepsAlong(GridKind grid, const std::vector<Cell>& cells, std::span<const Cell> arrivals)
{
    if (arrivals.empty())
        return {};
    const LaneWalk walk(grid, sortedCells(cells));
    std::set<LaneStep> steps;
    for (const Cell arrival : arrivals) {
        const std::vector<Cell> way = walk.wayFrom(arrival);
        for (std::size_t i = 1; i < way.size(); ++i)
            steps.emplace(way[i - 1], way[i]);
    }
    return {steps.begin(), steps.end()};
}

std::vector<Cell> cellsWithNames(const BoardView& board)
{
    std::vector<Cell> cells;
    for (const Token& token : board.tokens) {
        if (token.kind == TokenKind::Start || token.kind == TokenKind::SpawnPoint)
            cells.push_back(token.at);
    }
    for (const Area& area : board.areas) {
        if (!area.hexes.empty())
            cells.push_back(std::ranges::min(area.hexes));
    }
    return sortedCells(std::move(cells));
}

/// How many of the tokens and names on those cells a name on this cell's lower edge could touch.
int clashesAt(Tiling tiling, Cell cell, const std::set<Cell>& named)
{
    constexpr int farthest = 2;
    constexpr double nameWidth = 2.9;
    constexpr double nameHeight = 0.4;
    int clashes = 0;
    for (int q = -farthest; q <= farthest; ++q) {
        for (int r = -farthest; r <= farthest; ++r) {
            const Point other = centreOf(tiling, {q, r});
            const bool isNear =
                std::abs(other.x) < nameWidth && other.y > -nameHeight && other.y < cellPitch + nameHeight;
            clashes += isNear && named.contains(cell + Cell{q, r}) ? 1 : 0;
        }
    }
    return clashes;
}

/// `shared` are the cells of several lanes, where a name could be that of either.
Cell cellForName(Tiling tiling, std::span<const Cell> cells, const std::set<Cell>& named, std::span<const Cell> shared)
{
    const Point middle = middleOf(tiling, cells);
    std::vector<std::tuple<bool, long, Cell>> candidates;
    candidates.reserve(cells.size());
    for (const Cell cell : cells) {
        constexpr double grain = 100; // so that rounding errors decide no tie
        const Point centre = centreOf(tiling, cell);
        candidates.emplace_back(std::ranges::binary_search(shared, cell),
                                std::lround(grain * std::hypot(centre.x - middle.x, centre.y - middle.y)), cell);
    }
    std::ranges::sort(candidates);
    Cell best;
    int fewest = std::numeric_limits<int>::max();
    for (const auto& [isShared, away, cell] : candidates) {
        if (const int clashes = clashesAt(tiling, cell, named); clashes < fewest) {
            fewest = clashes;
            best = cell;
        }
        if (fewest == 0)
            break;
    }
    return best;
}

} // namespace

std::vector<LaneArrival> laneArrivalsOf(const Scenario& scenario)
{
    if (scenario.lanes.empty() || (scenario.rules->isPlayable() && !scenario.rules->reads(ScenarioList::Waves)))
        return {};
    std::map<std::string_view, int> lanes;
    for (int index = 0; const Lane& lane : scenario.lanes)
        lanes.emplace(lane.name, index++);
    lanes.erase("");
    std::vector<LaneArrival> arrivals;
    const auto add = [&](const std::string& name, Cell at) {
        if (const auto lane = lanes.find(name); lane != lanes.end())
            arrivals.push_back({lane->second, at});
    };
    std::map<std::string_view, Cell> points;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn)
            points.emplace(piece.name, piece.at);
        else if (piece.kind == PieceKind::Breeder || piece.kind == PieceKind::Unit)
            add(piece.lane, piece.at);
    }
    const auto addAtPoint = [&](const auto& arrival) {
        if (const auto point = points.find(arrival.point); point != points.end())
            add(arrival.lane, point->second);
    };
    std::ranges::for_each(scenario.waves, addAtPoint);
    for (const HeldEffect& held : effectsIn(scenario))
        addAtPoint(held.effect);
    return sortedOnce(std::move(arrivals));
}

const std::vector<LaneSigns>& LaneSigner::signsOf(const BoardView& board)
{
    const bool turned = std::exchange(m_tiling, board.tiling()) != board.tiling();
    bool namesMayMove = turned || m_lanes.size() != board.lanes.size();
    m_lanes.resize(board.lanes.size());
    m_signs.resize(board.lanes.size());
    for (int index = 0; index < std::ssize(board.lanes); ++index) {
        Walked lane{board.lanes[index].hexes};
        // With the tiles hidden, there is no telling.
        std::erase_if(lane.cells, [&](Cell cell) { return !board.tiles.empty() && !board.tiles.contains(cell); });
        for (const LaneArrival& arrival : std::ranges::equal_range(board.arrivals, index, {}, &LaneArrival::lane))
            lane.arrivals.push_back(arrival.at);
        if (lane == m_lanes[index] && !turned)
            continue;
        namesMayMove = true;
        m_signs[index].steps = stepsAlong(board.grid, lane.cells, lane.arrivals);
        m_lanes[index] = std::move(lane);
    }
    std::vector<Cell> named = board.lanes.empty() ? std::vector<Cell>() : cellsWithNames(board);
    if (namesMayMove || named != m_named) {
        m_named = std::move(named);
        placeNames(board.tiling());
    }
    return m_signs;
}

void LaneSigner::placeNames(Tiling tiling)
{
    std::vector<Cell> paved;
    for (const Walked& lane : m_lanes)
        std::ranges::copy(lane.cells, std::back_inserter(paved));
    std::ranges::sort(paved);
    std::vector<Cell> shared;
    for (std::size_t i = 1; i < paved.size(); ++i) {
        if (paved[i] == paved[i - 1])
            shared.push_back(paved[i]);
    }
    std::set<Cell> named(m_named.begin(), m_named.end());
    for (std::size_t index = 0; index < m_lanes.size(); ++index) {
        m_signs[index].nameAt.reset();
        if (!m_lanes[index].cells.empty())
            m_signs[index].nameAt = *named.insert(cellForName(tiling, m_lanes[index].cells, named, shared)).first;
    }
}

} // namespace hexwright
