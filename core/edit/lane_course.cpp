#include "edit/lane_course.h"

#include "edit/copies.h"
#include "model/limits.h"

#include <map>

namespace hexwright {
namespace {

/// A shortest way through `cells` from the one of them that is farthest from `from`, back to `from`. What it can reach
/// is taken out of `unreached`.
std::vector<Cell> longestWay(GridKind grid, const std::set<Cell>& cells, Cell from, std::set<Cell>& unreached)
{
    std::map<Cell, Cell> cameFrom{{from, from}};
    std::vector<Cell> queue{from};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        unreached.erase(queue[next]);
        for (const Cell step : directions(grid)) {
            if (const Cell cell = queue[next] + step;
                cells.contains(cell) && cameFrom.emplace(cell, queue[next]).second)
                queue.push_back(cell);
        }
    }
    std::vector<Cell> way{queue.back()};
    while (way.back() != from)
        way.push_back(cameFrom.at(way.back()));
    return way;
}

/// The fewest cells of `way`, found greedily, between which straight lines keep to `cells`.
std::vector<Cell> bendsOf(GridKind grid, const std::vector<Cell>& way, const std::set<Cell>& cells)
{
    // A line that strays may be back on the way when it is aimed a little farther.
    constexpr std::size_t lookAhead = 8;
    std::vector<Cell> bends{way.front()};
    for (std::size_t at = 0; at + 1 < way.size();) {
        std::size_t best = at + 1;
        for (std::size_t to = best + 1; to < way.size() && to <= best + lookAhead; ++to) {
            if (std::ranges::all_of(cellsAlong(grid, way[at], way[to]), [&](Cell on) { return cells.contains(on); }))
                best = to;
        }
        at = best;
        bends.push_back(way[at]);
    }
    return bends;
}

/// The cells on which a brush of this width stays within the lane, or none if they leave much of it out.
std::set<Cell> spineOf(GridKind grid, const std::set<Cell>& hexes, int width)
{
    std::set<Cell> spine;
    std::set<Cell> covered;
    for (const Cell hex : hexes) {
        const std::vector<Cell> dab = brushCells(grid, hex, width);
        if (std::ranges::all_of(dab, [&](Cell cell) { return hexes.contains(cell); })) {
            spine.insert(hex);
            covered.insert(dab.begin(), dab.end());
        }
    }
    return 4 * covered.size() >= 3 * hexes.size() ? spine : std::set<Cell>();
}

/// A broken lane's stretches are joined up along its axis.
std::vector<Cell> waypointsThrough(GridKind grid, const std::set<Cell>& spine, LaneAxis axis)
{
    const auto along = [&](Cell cell) {
        const Point centre = centreOf(Tiling(grid), cell);
        return std::pair(axis == LaneAxis::Vertical ? centre.y : centre.x, cell);
    };
    std::vector<std::vector<Cell>> stretches;
    for (std::set<Cell> unreached = spine; !unreached.empty();) {
        const Cell end = longestWay(grid, spine, *unreached.begin(), unreached).front();
        std::vector<Cell> way = longestWay(grid, spine, end, unreached);
        if (along(way.back()) < along(way.front()))
            std::ranges::reverse(way);
        stretches.push_back(bendsOf(grid, way, spine));
    }
    std::ranges::sort(stretches, {}, [&](const std::vector<Cell>& stretch) { return along(stretch.front()); });
    std::vector<Cell> waypoints;
    for (const std::vector<Cell>& stretch : stretches)
        waypoints.insert(waypoints.end(), stretch.begin(), stretch.end());
    return waypoints;
}

} // namespace

LaneCourse::LaneCourse(GridKind grid, const Lane& lane, const Symmetry& symmetry)
    : m_waypoints(lane.waypoints), m_width(lane.width)
{
    if (m_waypoints.empty()) {
        const std::set<Cell> hexes(lane.hexes.begin(), lane.hexes.end());
        std::set<Cell> spine = hexes;
        for (m_width = 1; m_width < limits::laneWidth; ++m_width) {
            std::set<Cell> thinner = spineOf(grid, hexes, m_width + 1);
            if (thinner.empty())
                break;
            spine = std::move(thinner);
        }
        m_waypoints = waypointsThrough(grid, spine, lane.axis);
    }
    for (int copy = 1; copy < symmetry.count() && m_waypoints.size() > 1; ++copy) {
        const std::vector<Cell> images = transformed(m_waypoints, symmetry.copies()[copy]);
        if (std::equal(images.begin(), images.end(), m_waypoints.rbegin()))
            m_fold = symmetry.copies()[copy];
    }
}

std::optional<int> LaneCourse::waypointAt(Cell cell) const
{
    const auto found = std::ranges::find(m_waypoints, cell);
    return found == m_waypoints.end() ? std::nullopt : std::optional(static_cast<int>(found - m_waypoints.begin()));
}

int LaneCourse::placeFor(GridKind grid, Cell cell) const
{
    const auto detour = [&](std::size_t place) {
        const Cell before = m_waypoints[place - 1];
        const Cell after = m_waypoints[place];
        return distance(grid, before, cell) + distance(grid, cell, after) - distance(grid, before, after);
    };
    std::size_t best = 1;
    for (std::size_t place = 2; place < m_waypoints.size(); ++place) {
        if (detour(place) < detour(best))
            best = place;
    }
    return static_cast<int>(std::min(best, m_waypoints.size()));
}

void LaneCourse::move(int index, Cell to)
{
    if (m_fold)
        m_waypoints.rbegin()[index] = (*m_fold)(to);
    m_waypoints[index] = to;
    dropRepeats();
}

void LaneCourse::insert(int index, Cell cell)
{
    std::array<std::pair<std::ptrdiff_t, Cell>, 2> added{{{index, cell}, {std::ssize(m_waypoints) - index, cell}}};
    if (m_fold) {
        added[1].second = (*m_fold)(cell);
        // In the middle stretch both go between the same two, so the nearer to the first of those leads.
        const auto order = [&](const auto& entry) {
            const Cell before = m_waypoints[std::max<std::ptrdiff_t>(entry.first - 1, 0)];
            return std::pair(entry.first, distance(m_fold->grid, before, entry.second));
        };
        if (order(added[1]) < order(added[0]))
            std::swap(added[0], added[1]);
        m_waypoints.insert(m_waypoints.begin() + added[1].first, added[1].second);
    }
    m_waypoints.insert(m_waypoints.begin() + added[0].first, added[0].second);
    dropRepeats();
}

void LaneCourse::remove(int index)
{
    const int other = m_fold ? static_cast<int>(m_waypoints.size()) - 1 - index : index;
    m_waypoints.erase(m_waypoints.begin() + std::max(index, other));
    if (other != index)
        m_waypoints.erase(m_waypoints.begin() + std::min(index, other));
    dropRepeats();
}

void LaneCourse::dropRepeats()
{
    m_waypoints.erase(std::unique(m_waypoints.begin(), m_waypoints.end()), m_waypoints.end());
}

} // namespace hexwright
