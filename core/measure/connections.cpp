#include "measure/connections.h"

#include "grid/cell_table.h"

#include <numeric>
#include <utility>

namespace hexwright::checks {
namespace {

/// Which regions have been joined so far.
class JoinedRegions {
public:
    explicit JoinedRegions(std::size_t count) : m_leaders(count), m_groups(count)
    {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
    }

    /// False if they were joined already.
    bool join(int a, int b)
    {
        const int first = leaderOf(a);
        const int second = leaderOf(b);
        if (first == second)
            return false;
        m_leaders[first] = second;
        --m_groups;
        return true;
    }

    [[nodiscard]] bool all() const { return m_groups <= 1; }

private:
    int leaderOf(int region)
    {
        while (m_leaders[region] != region)
            region = m_leaders[region] = m_leaders[m_leaders[region]];
        return region;
    }

    std::vector<int> m_leaders;
    std::size_t m_groups;
};

struct Trail {
    int region = -1; ///< the one that reached the cell first
    Cell back;       ///< a step nearer to it, or the cell itself within it
};

/// A trail is cut once it is laid, so that bridges which share it do not lay it twice.
void layTrail(CellTable<Trail>& trails, Cell cell, std::vector<Cell>& laid)
{
    while (trails[cell].back != cell) {
        laid.push_back(cell);
        cell = std::exchange(trails[cell].back, cell);
    }
}

} // namespace

std::vector<CellRegion> regionsOf(const WalkMap& map)
{
    const CellBox& box = map.box();
    CellTable<char> claimed(box);
    const auto claim = [&](Cell cell) { return map.isOpen(cell) && std::exchange(claimed[cell], 1) == 0; };
    std::vector<CellRegion> regions;
    forEachCellIn(box, [&](Cell cell) { growRegion(regions, map.grid(), cell, claim); });
    std::ranges::sort(regions, {},
                      [](const CellRegion& region) { return std::pair(-std::ssize(region), region.front()); });
    return regions;
}

std::optional<std::vector<Cell>> bridgesBetween(GridKind grid, std::span<const CellRegion> regions, const CellBox& box,
                                                const std::function<bool(Cell)>& usable)
{
    // All regions grow at once, and a bridge is laid where two meet that are not yet joined.
    CellTable<Trail> trails(box);
    std::vector<Cell> reached;
    for (int region = 0; region < std::ssize(regions); ++region) {
        for (const Cell cell : regions[region]) {
            trails[cell] = {region, cell};
            reached.push_back(cell);
        }
    }
    JoinedRegions joined(regions.size());
    std::vector<Cell> laid;
    for (std::size_t done = 0; done < reached.size() && !joined.all(); ++done) {
        const Cell cell = reached[done];
        for (const Cell step : directions(grid)) {
            const Cell next = cell + step;
            if (!trails.covers(next))
                continue;
            if (trails[next].region < 0 && usable(next)) {
                trails[next] = {trails[cell].region, cell};
                reached.push_back(next);
            } else if (trails[next].region >= 0 && joined.join(trails[cell].region, trails[next].region)) {
                layTrail(trails, cell, laid);
                layTrail(trails, next, laid);
            }
        }
    }
    return joined.all() ? std::optional(laid) : std::nullopt;
}

} // namespace hexwright::checks
