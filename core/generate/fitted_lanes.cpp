#include "base/error.h"
#include "generate/layout_facts.h"
#include "generate/regenerate.h"
#include "grid/connected.h"
#include "grid/footprints.h"
#include "measure/walk_map.h"

#include <queue>

namespace hexwright::generate {
namespace {

/// Sorted.
std::vector<Cell> largestOpenGround(const ScenarioBody& map)
{
    // As a layout, so that lanes go round spawners under any rules.
    ScenarioBody layout = map;
    layout.rules = Rules();
    const WalkMap walks(layout);
    std::vector<Cell> open;
    map.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        if (walks.isOpen(cell))
            open.push_back(cell);
    });
    const std::vector<CellRegion> regions = regionsOf(map.grid, std::move(open));
    return regions.empty() ? CellRegion() : sortedCells(std::ranges::max(regions, {}, &CellRegion::size));
}

/// One try at six lanes. Each keeps as near to a straight line as it can, and a hex away from those beside it.
class LaneSurvey {
public:
    /// `spread` is how far the outer lanes lie from the middle one, in percent of the ground.
    LaneSurvey(const HexGraph& ground, int spread, bool pointy)
        : m_ground(ground), m_spread(spread), m_pointy(pointy), m_paved(ground.size())
    {
    }

    std::optional<std::vector<Lane>> lanes()
    {
        std::vector<Lane> all;
        if (!addThree(all, LaneAxis::Vertical, {"West", "Centre", "East"}) ||
            !addThree(all, LaneAxis::Horizontal, {"North", "Middle", "South"}))
            return std::nullopt;
        for (int down = 0; down < 3; ++down) {
            for (int across = 3; across < 6; ++across) {
                std::vector<Cell> crossing;
                std::ranges::set_intersection(all[down].hexes, all[across].hexes, std::back_inserter(crossing));
                if (regionsOf(GridKind::Hex, crossing).size() != 1)
                    return std::nullopt;
            }
        }
        return all;
    }

private:
    /// The column of a vertical lane's hex, or the row of a horizontal one's.
    [[nodiscard]] int acrossOf(Hex hex) const
    {
        const ScreenSpot spot = ScreenSpot::of(m_ground.cellOf(hex), m_pointy);
        return m_vertical != m_pointy ? spot.x : spot.y >> 1;
    }
    [[nodiscard]] int alongOf(Hex hex) const
    {
        const ScreenSpot spot = ScreenSpot::of(m_ground.cellOf(hex), m_pointy);
        return m_vertical != m_pointy ? spot.y : spot.x;
    }

    bool addThree(std::vector<Lane>& all, LaneAxis axis, const std::array<const char*, 3>& names)
    {
        m_vertical = axis == LaneAxis::Vertical;
        m_barred.assign(m_ground.size(), false);
        m_barred[noHex] = true;
        std::vector<int> lines;
        for (Hex hex = 1; hex < m_ground.size(); ++hex)
            lines.push_back(acrossOf(hex));
        std::ranges::sort(lines);

        std::array<Lane, 3> three;
        // The middle one goes first, so that a hole pushes the others outwards.
        for (const int index : {1, 0, 2}) {
            const std::vector<Hex> way = wayAlong(lines[lines.size() * (50 + (index - 1) * m_spread) / 100]);
            if (way.empty())
                return false;
            std::vector<Cell> cells;
            for (const Hex hex : way) {
                cells.push_back(m_ground.cellOf(hex));
                m_paved[hex] = true;
                for (const Hex next : m_ground.neighbours(hex))
                    m_barred[next] = true;
            }
            three[index] = {.name = names[index], .axis = axis, .hexes = sortedCells(std::move(cells))};
        }
        all.insert(all.end(), three.begin(), three.end());
        return true;
    }

    /// From coast to coast. Empty if there is no way.
    [[nodiscard]] std::vector<Hex> wayAlong(int line) const
    {
        std::vector<Hex> onLine;
        for (Hex hex = 1; hex < m_ground.size(); ++hex) {
            if (acrossOf(hex) == line && !m_barred[hex])
                onLine.push_back(hex);
        }
        if (onLine.size() < 2)
            return {};
        const auto [from, to] = std::ranges::minmax(onLine, {}, [this](Hex hex) { return alongOf(hex); });
        return cheapestWay(from, to, line);
    }

    [[nodiscard]] std::vector<Hex> cheapestWay(Hex from, Hex to, int line) const
    {
        constexpr int stepCost = 4;
        constexpr int sharingCost = 24; // so that lanes cross, and do not run together
        using Lead = std::pair<std::int64_t, Hex>;
        std::priority_queue<Lead, std::vector<Lead>, std::greater<>> leads;
        std::vector<Hex> cameFrom(m_ground.size(), noHex);
        cameFrom[from] = from;
        // A step's cost depends only on where it ends, so the first way to a hex is a cheapest one.
        for (leads.emplace(0, from); !leads.empty() && cameFrom[to] == noHex;) {
            const auto [cost, hex] = leads.top();
            leads.pop();
            for (const Hex next : m_ground.neighbours(hex)) {
                if (m_barred[next] || cameFrom[next] != noHex)
                    continue;
                cameFrom[next] = hex;
                leads.emplace(cost + stepCost + std::abs(acrossOf(next) - line) + (m_paved[next] ? sharingCost : 0),
                              next);
            }
        }
        if (cameFrom[to] == noHex)
            return {};
        std::vector<Hex> way{to};
        while (way.back() != from)
            way.push_back(cameFrom[way.back()]);
        return way;
    }

    const HexGraph& m_ground;
    int m_spread;
    bool m_pointy;
    bool m_vertical = true;
    std::vector<bool> m_paved;
    std::vector<bool> m_barred; ///< on or beside a lane of the axis in hand
};

} // namespace

std::vector<Lane> fittedLanes(const ScenarioBody& map)
{
    requireHexes(map);
    if (const std::vector<Cell> cells = largestOpenGround(map); !cells.empty()) {
        const HexGraph ground(cells);
        for (const int spread : {28, 33, 23, 38, 18, 13}) {
            if (std::optional<std::vector<Lane>> lanes = LaneSurvey(ground, spread, map.pointy).lanes())
                return std::move(*lanes);
        }
    }
    throw Error(Message::tr("the open ground is too small or too narrow for three and three lanes that cross nine "
                            "times; widen it, or draw the lanes by hand"));
}

} // namespace hexwright::generate
