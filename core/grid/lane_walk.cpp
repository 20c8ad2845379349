#include "grid/lane_walk.h"

#include <algorithm>

namespace hexwright {

LaneWalk::LaneWalk(GridKind grid, std::vector<Cell> cells) : m_grid(grid), m_cells(std::move(cells))
{
    using Placed = std::pair<Cell, int>;
    std::vector<Placed> places;
    places.reserve(m_cells.size());
    for (const Cell cell : m_cells)
        places.emplace_back(cell, static_cast<int>(places.size()));
    std::ranges::sort(places);
    for (const Cell cell : m_cells) {
        m_firstNeighbour.push_back(m_neighbours.size());
        for (const Cell step : directions(grid)) {
            const auto found = std::ranges::lower_bound(places, cell + step, {}, &Placed::first);
            if (found != places.end() && found->first == cell + step)
                m_neighbours.push_back(found->second);
        }
    }
    m_firstNeighbour.push_back(m_neighbours.size());
}

std::vector<int> LaneWalk::stepsToEnd(Cell arrival) const
{
    std::vector<int> steps;
    if (m_cells.empty())
        return steps;
    // Of ends that are equally far along the lane, only those farthest in a straight line count.
    std::vector<int> ends = measure(entriesFrom(arrival), steps);
    const auto away = [&](int place) { return distance(m_grid, m_cells[place], arrival); };
    const int farthest = away(std::ranges::max(ends, {}, away));
    std::erase_if(ends, [&](int place) { return away(place) < farthest; });
    measure(std::move(ends), steps);
    return steps;
}

std::vector<Cell> LaneWalk::wayFrom(Cell arrival) const
{
    const std::vector<int> steps = stepsToEnd(arrival);
    const auto rank = [&](int place) {
        return std::tuple(steps[place] == unreached, steps[place], -std::ssize(neighboursOf(place)));
    };
    std::vector<Cell> way;
    const std::vector<int> entries = entriesFrom(arrival);
    for (std::span<const int> choice = entries; !choice.empty();) {
        const int place = std::ranges::min(choice, {}, rank);
        way.push_back(m_cells[place]);
        choice = steps[place] > 0 ? neighboursOf(place) : std::span<const int>();
    }
    return way;
}

std::span<const int> LaneWalk::neighboursOf(int place) const
{
    return std::span(m_neighbours)
        .subspan(m_firstNeighbour[place], m_firstNeighbour[place + 1] - m_firstNeighbour[place]);
}

std::vector<int> LaneWalk::entriesFrom(Cell arrival) const
{
    std::vector<int> entries;
    int nearest = 0;
    for (int place = 0; place < std::ssize(m_cells); ++place) {
        const int away = distance(m_grid, m_cells[place], arrival);
        if (entries.empty() || away < nearest) {
            entries.clear();
            nearest = away;
        }
        if (away == nearest)
            entries.push_back(place);
    }
    return entries;
}

std::vector<int> LaneWalk::measure(std::vector<int> sources, std::vector<int>& steps) const
{
    steps.assign(m_cells.size(), unreached);
    for (const int place : sources)
        steps[place] = 0;
    for (std::vector<int> front = std::move(sources), next;; front.swap(next)) {
        next.clear();
        for (const int place : front) {
            for (const int neighbour : neighboursOf(place)) {
                if (steps[neighbour] == unreached) {
                    steps[neighbour] = steps[place] + 1;
                    next.push_back(neighbour);
                }
            }
        }
        if (next.empty())
            return front;
    }
}

} // namespace hexwright
