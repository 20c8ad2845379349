#include "edit/stretch.h"

#include "edit/home.h"
#include "grid/connected.h"
#include "grid/footprints.h"
#include "model/limits.h"
#include "model/references.h"

#include <cmath>
#include <limits>
#include <set>

namespace hexwright {
namespace {

struct Extent {
    Point centre;
    Point size;
};

Extent extentOf(GridKind grid, const TileMap& tiles)
{
    constexpr double huge = std::numeric_limits<double>::max();
    Point low{huge, huge};
    Point high{-huge, -huge};
    tiles.forEachOutermost([&](Cell cell) {
        const Point point = centreOf(grid, cell);
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    });
    return {{(low.x + high.x) / 2, (low.y + high.y) / 2}, {high.x - low.x, high.y - low.y}};
}

double between(Point a, Point b)
{
    return std::hypot(a.x - b.x, a.y - b.y);
}

class Stretcher {
public:
    Stretcher(ScenarioBody& scenario, TileMap& before)
        : m_scenario(scenario), m_before(before), m_old(extentOf(scenario.grid, before)),
          m_new(extentOf(scenario.grid, scenario.tiles))
    {
    }

    /// Before the other pieces, since starts are the choosiest.
    void moveStarts(std::vector<Loss>& losses)
    {
        std::vector<std::pair<Piece*, Home>> homes;
        for (Piece& piece : m_scenario.pieces) {
            if (piece.kind == PieceKind::Start && m_before.contains(piece.at))
                homes.emplace_back(&piece, Home(m_scenario.grid, piece, m_before)).second.clearFrom(m_scenario.tiles);
        }
        for (const std::pair<Piece*, Home>& entry : homes) {
            Piece& start = *entry.first;
            Message what = Message::tr("the owner or level of %2 of the tiles round %1").arg(describe(start));
            const auto fits = [&](Cell cell) { return entry.second.fitsAt(m_scenario, cell); };
            place(start, {[&](Cell cell) { return m_scenario.hasGenericRing(cell) && fits(cell); }, fits});
            if (const std::vector<Cell> lost = entry.second.layAt(m_scenario, start.at); !lost.empty())
                losses.push_back({std::move(what).arg(std::ssize(lost)), lost});
        }
    }

    void moveOther(Piece& piece)
    {
        if (piece.kind != PieceKind::Start && m_before.contains(piece.at))
            place(piece, {[&](Cell cell) { return isPlain(cell); }});
    }

    /// Through its waypoints if that leaves it whole, or else hex by hex.
    void moveLane(Lane& lane, std::vector<Loss>& losses) const
    {
        const std::size_t parts = regionsOf(m_scenario.grid, lane.hexes).size();
        const auto isCut = [&](const Lane& moved) { return regionsOf(m_scenario.grid, moved.hexes).size() > parts; };
        if (!lane.waypoints.empty()) {
            Lane redrawn = lane;
            redrawLane(redrawn);
            if (!redrawn.hexes.empty() && !isCut(redrawn)) {
                lane = std::move(redrawn);
                return;
            }
            lane.waypoints.clear();
        }
        moveLaneHexes(lane);
        if (isCut(lane))
            losses.push_back({Message::tr("the way from end to end of the lane “%1”").arg(lane.name), lane.hexes});
    }

private:
    static constexpr int anyDistance = std::numeric_limits<int>::max();

    void redrawLane(Lane& lane) const
    {
        for (Cell& waypoint : lane.waypoints)
            waypoint = nearestGround(waypoint).value_or(waypoint);
        lane.waypoints.erase(std::unique(lane.waypoints.begin(), lane.waypoints.end()), lane.waypoints.end());
        lane.hexes = strokeCells(m_scenario.grid, lane.waypoints, lane.width);
        std::erase_if(lane.hexes, [&](Cell cell) { return !m_scenario.hasGround(cell); });
    }

    void moveLaneHexes(Lane& lane) const
    {
        std::map<Cell, Cell> moved;
        for (const Cell cell : lane.hexes) {
            if (const auto to = m_before.contains(cell) ? nearestGround(cell) : std::nullopt)
                moved.emplace(cell, *to);
        }
        std::vector<Cell> hexes;
        std::set<Cell> listed;
        std::set<Cell> done;
        const auto list = [&](Cell cell) {
            if (listed.insert(cell).second)
                hexes.push_back(cell);
        };
        for (const Cell cell : lane.hexes) {
            if (!moved.contains(cell) || !done.insert(cell).second)
                continue;
            for (const Cell step : directions(m_scenario.grid)) {
                if (done.contains(cell + step))
                    std::ranges::for_each(walk(moved.at(cell + step), moved.at(cell)), list);
            }
            list(moved.at(cell));
        }
        lane.hexes = std::move(hexes);
    }

    /// Near its ideal place on a hex that meets the first wish, or else the next, or else wherever there is room.
    void place(Piece& piece, std::initializer_list<std::function<bool(Cell)>> wishes)
    {
        const auto hasRoom = [&](Cell cell) {
            const auto [first, last] = m_placed.equal_range(cell);
            // Markers may share a hex, but two that were apart should stay apart.
            return m_scenario.hasGround(cell) && std::all_of(first, last, [&](const auto& other) {
                       return other.second != piece.kind && canShareHex(other.second, piece.kind);
                   });
        };
        constexpr int ringsForAWish = 2;
        std::optional<Cell> cell;
        for (const auto& wish : wishes) {
            if (!cell)
                cell = nearest(piece.at, ringsForAWish, [&](Cell next) { return hasRoom(next) && wish(next); });
        }
        if (!cell && !m_crowdedOut.contains(piece.kind))
            cell = nearest(piece.at, anyDistance, hasRoom);
        if (!cell)
            m_crowdedOut.insert(piece.kind);
        piece.at = cell.value_or(Cell{2 * limits::coordinate, 0});
        m_placed.emplace(piece.at, piece.kind);
    }

    [[nodiscard]] std::optional<Cell> nearestGround(Cell old) const
    {
        return nearest(old, anyDistance, [&](Cell cell) { return m_scenario.hasGround(cell); });
    }

    [[nodiscard]] bool isPlain(Cell cell) const { return m_scenario.terrainAt(cell) == Terrain::Generic; }

    /// A tiny amount that breaks ties by the map's centre, and never by the compass.
    [[nodiscard]] double tieBreak(Point point, Point reference) const
    {
        const Point centre = m_new.centre;
        const double turn =
            (point.x - centre.x) * (reference.y - centre.y) - (point.y - centre.y) * (reference.x - centre.x);
        return 1e-5 * between(point, centre) + (turn > 1e-6 ? 1e-8 : 0);
    }

    /// The wanted cell nearest to where `old` belongs now, at most so many rings from there.
    [[nodiscard]] std::optional<Cell> nearest(Cell old, int rings, const auto& wanted) const
    {
        const auto scaled = [](double offset, double from, double to) { return from > 0 ? offset * to / from : 0; };
        const Point was = centreOf(m_scenario.grid, old);
        const Point ideal{m_new.centre.x + scaled(was.x - m_old.centre.x, m_old.size.x, m_new.size.x),
                          m_new.centre.y + scaled(was.y - m_old.centre.y, m_old.size.y, m_new.size.y)};
        const Cell middle = cellAt(m_scenario.grid, ideal);
        const double farthest = std::min(rings * cellPitch, std::hypot(m_new.size.x, m_new.size.y) + cellPitch);

        for (double radius = std::min(cellPitch, farthest);; radius = std::min(2 * radius, farthest)) {
            std::optional<Cell> best;
            double bestAway = radius + 0.1;
            const int reach = static_cast<int>(radius) + 2;
            for (int q = middle.q - reach; q <= middle.q + reach; ++q) {
                for (int r = middle.r - reach; r <= middle.r + reach; ++r) {
                    const Point point = centreOf(m_scenario.grid, {q, r});
                    if (const double away = between(point, ideal) + tieBreak(point, ideal);
                        away < bestAway && wanted(Cell{q, r})) {
                        best = Cell{q, r};
                        bestAway = away;
                    }
                }
            }
            if (best || radius >= farthest)
                return best;
        }
    }

    /// The cells between two, by a shortest walk that keeps near the straight line. None if walls part them widely.
    [[nodiscard]] std::vector<Cell> walk(Cell from, Cell to) const
    {
        constexpr int longestDetour = 12;
        const GridKind grid = m_scenario.grid;
        const Point start = centreOf(grid, from);
        const Point end = centreOf(grid, to);
        const int limit = distance(grid, from, to) + longestDetour;
        const auto costOf = [&](Cell cell) {
            const Point point = centreOf(grid, cell);
            return 1 +
                   1e-3 * (between(point, start) + between(point, end) - between(start, end) + tieBreak(point, start));
        };

        std::map<Cell, Cell> cameFrom;
        std::set<std::tuple<double, double, Cell, Cell>> open{{0, 0, from, from}};
        while (!open.empty() && !cameFrom.contains(to)) {
            const auto [bound, cost, cell, previous] = open.extract(open.begin()).value();
            if (!cameFrom.emplace(cell, previous).second)
                continue;
            for (const Cell step : directions(grid)) {
                const Cell next = cell + step;
                if (const double total = cost + costOf(next);
                    m_scenario.hasGround(next) && total + distance(grid, next, to) <= limit)
                    open.emplace(total + distance(grid, next, to), total, next, cell);
            }
        }
        std::vector<Cell> cells;
        for (auto link = cameFrom.find(to); link != cameFrom.end() && link->second != from;
             link = cameFrom.find(link->second))
            cells.push_back(link->second);
        std::ranges::reverse(cells);
        return cells;
    }

    ScenarioBody& m_scenario;
    TileMap& m_before;
    Extent m_old;
    Extent m_new;
    std::multimap<Cell, PieceKind> m_placed;
    std::set<PieceKind> m_crowdedOut;
};

} // namespace

void stretchContents(Resized& result, TileMap& before, const Progress& progress)
{
    ScenarioBody& scenario = result.scenario;
    Stretcher stretcher(scenario, before);
    stretcher.moveStarts(result.losses);
    const std::int64_t total = std::ssize(scenario.pieces) + std::ssize(scenario.lanes);
    std::int64_t done = 0;
    for (Piece& piece : scenario.pieces) {
        progress.report(done++, total);
        stretcher.moveOther(piece);
    }
    for (Lane& lane : scenario.lanes) {
        progress.report(done++, total);
        stretcher.moveLane(lane, result.losses);
    }
}

} // namespace hexwright
