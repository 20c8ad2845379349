#include "edit/goal_ground.h"

#include "base/error.h"
#include "grid/cell_table.h"

#include <functional>
#include <set>

namespace hexwright {
namespace {

/// The cells that are 0, 1, 2 and more steps from `first`, over tiles that `pass`.
std::vector<std::vector<Cell>> ringsRound(const ScenarioBody& scenario, std::vector<Cell> first,
                                          const std::function<bool(Cell)>& pass)
{
    CellBox box = scenario.tiles.bounds();
    for (const Cell cell : first)
        box.include(cell);
    CellTable<char> seen(box);
    for (const Cell cell : first)
        seen[cell] = 1;
    std::vector<std::vector<Cell>> rings;
    for (std::vector<Cell> next = std::move(first); !next.empty();) {
        for (const Cell cell : rings.emplace_back(std::exchange(next, {}))) {
            for (const Cell step : directions(scenario.grid)) {
                if (const Cell to = cell + step; scenario.hasGround(to) && std::exchange(seen[to], 1) == 0 && pass(to))
                    next.push_back(to);
            }
        }
    }
    return rings;
}

/// In proportion to the square of the distance on screen.
std::int64_t squaredSpan(Cell a, Cell b)
{
    const std::int64_t q = a.q - b.q;
    const std::int64_t r = a.r - b.r;
    return q * q + q * r + r * r;
}

std::vector<Cell> longestWalk(const ScenarioBody& scenario, Cell from, std::set<Cell> taken)
{
    constexpr std::size_t fewestSteps = 3;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind != PieceKind::Spawn)
            taken.insert(piece.at);
    }
    const auto rings = ringsRound(scenario, {from}, [&](Cell cell) { return !taken.contains(cell); });
    if (rings.size() <= fewestSteps)
        throw Error(Message::tr("there is too little open ground round %1").arg(cellText(from)));

    const auto span = [from](Cell cell) { return squaredSpan(cell, from); };
    std::vector walk{std::ranges::max(rings.back(), {}, span)};
    for (std::size_t ring = rings.size() - 2; ring > 0; --ring) {
        walk.push_back(std::ranges::min(rings[ring], {}, [&](Cell cell) {
            return std::pair(distance(scenario.grid, cell, walk.back()), span(cell));
        }));
    }
    std::ranges::reverse(walk);
    return walk;
}

} // namespace

const Piece& firstStart(const ScenarioBody& scenario)
{
    auto starts = scenario.piecesOf(PieceKind::Start);
    if (starts.empty())
        throw Error(Message::tr("place a start on the map first, for the hero"));
    return *std::ranges::min_element(starts, {}, &Piece::seat);
}

std::vector<Cell> longestWalkFrom(const ScenarioBody& scenario, Cell from)
{
    return longestWalk(scenario, from, {});
}

std::vector<Cell> walkAcross(const ScenarioBody& scenario)
{
    std::set<Cell> besideStarts;
    for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
        for (const Cell step : directions(scenario.grid))
            besideStarts.insert(start.at + step);
    }
    const Cell head = longestWalkFrom(scenario, firstStart(scenario).at).back();
    std::vector<Cell> walk = longestWalk(scenario, head, std::move(besideStarts));
    walk.insert(walk.begin(), head);
    return walk;
}

std::vector<std::vector<Cell>> stagesOf(const ScenarioBody& scenario, const Lane& lane, Cell from)
{
    constexpr std::size_t fewestStages = 3;
    const std::set<Cell> hexes(lane.hexes.begin(), lane.hexes.end());
    std::map<int, std::vector<Cell>> byDistance;
    for (const Cell cell : hexes) {
        if (scenario.hasGround(cell))
            byDistance[distance(scenario.grid, cell, from)].push_back(cell);
    }
    auto stages = ringsRound(scenario, byDistance.empty() ? std::vector<Cell>() : byDistance.begin()->second,
                             [&](Cell cell) { return hexes.contains(cell); });
    if (stages.size() < fewestStages)
        throw Error(Message::tr("the lane “%1” is too short, or is broken").arg(lane.name));
    return stages;
}

std::pair<Cell, Cell> endsOf(const ScenarioBody& scenario, const Lane& lane, Cell cell)
{
    const auto endAwayFrom = [&](Cell from) {
        const std::vector<Cell> last = stagesOf(scenario, lane, from).back();
        return last[last.size() / 2];
    };
    // Not from `cell`: from its middle, a short lane would seem too short.
    const Cell one = endAwayFrom(lane.hexes.empty() ? cell : std::ranges::min(lane.hexes));
    const Cell other = endAwayFrom(one);
    return squaredSpan(one, cell) <= squaredSpan(other, cell) ? std::pair(one, other) : std::pair(other, one);
}

} // namespace hexwright
