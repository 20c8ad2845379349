#include "edit/stretch.h"

#include "edit/stretch_pieces.h"
#include "edit/stretch_tiles.h"
#include "edit/tile_carrier.h"
#include "grid/connected.h"
#include "grid/footprints.h"
#include "links/effect_lists.h"
#include "model/effect_kinds.h"
#include "model/limits.h"

#include <cmath>
#include <set>

namespace hexwright {
namespace {

Loss wayAlong(const Lane& lane, const std::vector<Cell>& oldHexes)
{
    return {Message::tr("the way from end to end of the lane “%1”").arg(lane.name), oldHexes, Loss::Kind::Way};
}

/// Stretches what lies on the tiles, once those are stretched.
class OverlayStretcher {
public:
    OverlayStretcher(const ScenarioBody& before, const ScenarioBody& after, const Warp& warp)
        : m_old(before), m_new(after), m_warp(warp), m_corner(before.tiles.bounds().min)
    {
    }

    /// It keeps a cell for each of its own, so that it cannot vanish, and meets whatever it met.
    [[nodiscard]] std::vector<Cell> area(const std::vector<Cell>& hexes) const
    {
        const std::vector<Cell> olds = onOldMap(hexes);
        std::vector<Cell> cells = madeOf(olds, 0.5 + Warp::slack);
        std::erase_if(cells, [&](Cell cell) { return !m_new.tiles.contains(cell); });
        for (const Cell old : olds)
            std::ranges::copy(anchorsOf(old), std::back_inserter(cells));
        return sortedCells(std::move(cells));
    }

    /// Drawn again from hex to hex, so that a narrow one stays narrow. It gets wider only if walls would cut it.
    void stretchLane(Lane& lane, std::vector<Loss>& losses) const
    {
        const std::vector<Cell> olds = onOldMap(lane.hexes);
        std::vector<Cell> cells = madeOf(olds, 1 - Warp::slack);
        for (const Cell old : olds)
            drawLaneFrom(old, olds, cells);
        const std::size_t parts = regionsOf(m_old.grid, olds).size();
        const auto layOnGround = [&] {
            std::erase_if(cells, [&](Cell cell) { return !m_new.hasGround(cell); });
            lane.hexes = sortedCells(cells);
            return regionsOf(m_old.grid, lane.hexes).size() <= parts;
        };
        if (!layOnGround()) {
            std::ranges::copy(detoursOf(olds, lane.hexes), std::back_inserter(cells));
            if (!layOnGround())
                losses.push_back(wayAlong(lane, olds));
        }
        moveWaypoints(lane);
    }

    /// A hex that an effect changes becomes all the cells that come from it, so that a gate still opens all the way.
    void stretchEffects(std::vector<Effect>& effects, const std::map<Cell, Cell>& pieceMoves) const
    {
        std::map<std::string, std::set<Cell>> byType;
        for (const Effect& effect : effects) {
            if (const std::optional<Cell> hex = hexLaidBy(effect))
                byType[effect.type].insert(*hex);
        }
        std::vector<Effect> stretched;
        std::map<Cell, std::string> laid;
        for (const Effect& effect : effects) {
            // One that no map could reach stays where it is, or it might pass the limit of a coordinate.
            if (!hexLaidBy(effect) || distance(m_old.grid, *effect.at, m_corner) > 4 * limits::mapSide) {
                stretched.push_back(effect);
                laid.clear();
                continue;
            }
            std::vector<Cell> cells = changedBy(*effect.at, effect.type, byType[effect.type]);
            if (const auto moved = pieceMoves.find(*effect.at); moved != pieceMoves.end())
                cells.push_back(moved->second);
            for (const Cell cell : sortedCells(std::move(cells))) {
                const auto [earlier, first] = laid.emplace(cell, effect.type);
                if (std::exchange(earlier->second, effect.type) != effect.type || first)
                    stretched.emplace_back(effect).at = cell;
            }
        }
        effects = std::move(stretched);
    }

private:
    [[nodiscard]] std::vector<Cell> onOldMap(std::vector<Cell> cells) const
    {
        std::erase_if(cells, [&](Cell cell) { return !m_old.tiles.contains(cell); });
        return sortedCells(std::move(cells));
    }

    /// Ground stays on ground.
    [[nodiscard]] std::vector<Cell> anchorsOf(Cell old) const
    {
        const bool ground = m_old.hasGround(old);
        return m_warp.nearest(m_warp.placeOf(old),
                              [&](Cell cell) { return ground ? m_new.hasGround(cell) : m_new.tiles.contains(cell); });
    }

    /// The new cells that have at least this part from the sorted old ones.
    [[nodiscard]] std::vector<Cell> madeOf(const std::vector<Cell>& olds, double least) const
    {
        const Warp::Wanted isOne = [&](Cell old) { return std::ranges::binary_search(olds, old); };
        std::vector<Cell> cells;
        for (const Cell old : olds) {
            forEachCellIn(m_warp.boxOver({old, old}), [&](Cell cell) {
                // One of a cell's four shares is at least a quarter of them all.

                const Warp::Shares shares = m_warp.sharesOf(cell);
                const auto own = std::ranges::find(shares, old, &Warp::Share::cell);
                if (own != shares.end() && own->part > least / 4 - Warp::slack && m_warp.partOf(cell, isOne) >= least)
                    cells.push_back(cell);
            });
        }
        return sortedCells(std::move(cells));
    }

    void drawLaneFrom(Cell old, const std::vector<Cell>& olds, std::vector<Cell>& cells) const
    {
        const Warp::Wanted isGround = [&](Cell cell) { return m_new.hasGround(cell); };
        for (const Cell first : anchorsOf(old)) {
            cells.push_back(first);
            for (const Cell step : directions(m_old.grid)) {
                if (step < Cell{} || !std::ranges::binary_search(olds, old + step))
                    continue;
                for (const Cell last : anchorsOf(old + step))
                    std::ranges::copy(m_warp.line(first, last, old, old + step, isGround), std::back_inserter(cells));
            }
        }
    }

    /// All that comes from the old lane, where two pieces of the new one are near each other.
    [[nodiscard]] std::vector<Cell> detoursOf(const std::vector<Cell>& olds, const std::vector<Cell>& drawn) const
    {
        constexpr int reach = 2;
        std::map<Cell, std::set<int>> piecesNear;
        for (int number = 0; const CellRegion& piece : regionsOf(m_old.grid, drawn)) {
            for (const Cell cell : piece) {
                for (const Cell near : ringCells(m_old.grid, cell, reach, reach + 1))
                    piecesNear[near].insert(number);
            }
            ++number;
        }
        std::vector<Cell> cells;
        const Warp::Wanted isOnLane = [&](Cell old) { return std::ranges::binary_search(olds, old); };
        for (const auto& [cell, pieces] : piecesNear) {
            if (pieces.size() > 1 && m_warp.partOf(cell, isOnLane) > 0)
                cells.push_back(cell);
        }
        return cells;
    }

    /// They are kept only if they still describe it. Otherwise the editor traces new ones.
    void moveWaypoints(Lane& lane) const
    {
        std::vector<Cell> moved;
        for (const Cell waypoint : std::exchange(lane.waypoints, {})) {
            const std::vector<Cell> anchors =
                m_old.tiles.contains(waypoint) ? anchorsOf(waypoint) : std::vector<Cell>();
            if (anchors.empty())
                return;
            moved.push_back(anchors.front());
        }
        if (strokeCells(m_old.grid, moved, lane.width) == lane.hexes)
            lane.waypoints = std::move(moved);
    }

    /// `together` are the hexes that get this type with it.
    [[nodiscard]] std::vector<Cell> changedBy(Cell old, const std::string& type, const std::set<Cell>& together) const
    {
        const TileTypeIndex index = findTileType(m_old.tileTypes, type).value_or(plainType);
        const bool opens = !behaviourOf(m_old.tileTypes, index).blocksWalking;
        const auto isChanged = [&](Cell cell) { return together.contains(cell); };
        const auto isThenGround = [&](Cell cell) { return isChanged(cell) ? opens : m_old.hasGround(cell); };
        const auto isAsItWas = [&](Cell cell) { return m_new.hasGround(cell) == m_old.hasGround(old); };

        std::vector<Cell> cells = m_warp.nearest(m_warp.placeOf(old), isAsItWas);
        if (cells.empty())
            cells = m_warp.nearest(m_warp.placeOf(old), [](Cell /*cell*/) { return true; });
        forEachCellIn(m_warp.boxOver({old, old}), [&](Cell cell) {
            if (m_warp.partOf(cell, [&](Cell source) { return source == old; }) == 0 ||
                (m_old.tiles.contains(old) && !m_new.tiles.contains(cell)))
                return;
            const bool flips = m_old.hasGround(old) != opens && m_new.hasGround(cell) != opens &&
                               (m_warp.partOf(cell, isThenGround) > 0.5 + Warp::slack) == opens;
            if (flips || m_warp.partOf(cell, isChanged) > 0.5 + Warp::slack)
                cells.push_back(cell);
        });
        return cells;
    }

    const ScenarioBody& m_old;
    const ScenarioBody& m_new;
    const Warp& m_warp;
    Cell m_corner;
};

/// A piece that had to move aside takes along the lanes, areas and locks that it stood in.
void keepUnderPieces(const std::vector<Cell>& olds, const std::map<Cell, Cell>& moves, std::vector<Cell>& cells)
{
    for (const Cell old : olds) {
        if (const auto moved = moves.find(old); moved != moves.end())
            cells.push_back(moved->second);
    }
    cells = sortedCells(std::move(cells));
}

void stretchSketch(Sketch& sketch, const Warp& warp)
{
    const auto placeOf = [&](double x, double y) {
        return warp.placeOf(Point{x / Sketch::fineness, y / Sketch::fineness});
    };
    const auto whole = [](double length, int least) {
        return static_cast<int>(std::clamp<double>(std::round(length * Sketch::fineness), least, Sketch::farthest));
    };
    const double x = sketch.left + sketch.width / 2.0;
    const double y = sketch.top + sketch.height / 2.0;
    const double left = placeOf(sketch.left, y).x;
    const double top = placeOf(x, sketch.top).y;
    sketch.width = whole(placeOf(sketch.left + sketch.width, y).x - left, 1);
    sketch.height = whole(placeOf(x, sketch.top + sketch.height).y - top, 1);
    sketch.left = whole(left, -Sketch::farthest);
    sketch.top = whole(top, -Sketch::farthest);
}

} // namespace

bool stretchMap(const Scenario& before, int grow, Side side, Resized& result, const Progress& progress)
{
    const std::optional<Warp> warp = Warp::of(before.tiling(), before.tiles, grow, side);
    if (!warp)
        return false;
    Scenario& after = result.scenario;
    const ScenarioBody ground = stretchedTiles(withoutHomes(before), *warp, grow < 0, result.losses, progress);
    after.tiles = ground.tiles;
    after.layers = ground.layers;
    if (after.tiles.empty())
        return false;

    const OverlayStretcher overlays(before, after, *warp);
    for (Lane& lane : after.lanes) {
        progress.check();
        overlays.stretchLane(lane, result.losses);
    }
    for (Area& area : after.areas) {
        progress.check();
        area.hexes = overlays.area(area.hexes);
    }
    const std::map<Cell, Cell> moves = stretchPieces(before, after, *warp, progress);
    layHomes(before, after, result.losses);
    keepLooks(ground.tiles, after);
    checkMapAndLayerSizes(after);
    listChangedWays(before, after, *warp, result.losses);

    for (std::size_t index = 0; index < after.lanes.size(); ++index) {
        Lane& lane = after.lanes[index];
        const std::vector<Cell> drawn = lane.hexes;
        keepUnderPieces(before.lanes[index].hexes, moves, lane.hexes);
        if (lane.hexes == drawn)
            continue;
        lane.waypoints.clear();
        if (regionsOf(after.grid, lane.hexes).size() > regionsOf(after.grid, drawn).size())
            result.losses.push_back(wayAlong(lane, before.lanes[index].hexes));
    }
    for (std::size_t index = 0; index < after.areas.size(); ++index)
        keepUnderPieces(before.areas[index].hexes, moves, after.areas[index].hexes);
    after.locked = overlays.area(before.locked);
    keepUnderPieces(before.locked, moves, after.locked);
    forEachEffectList(after, [&](std::vector<Effect>& effects) { overlays.stretchEffects(effects, moves); });
    if (before.sketch != Sketch{})
        stretchSketch(after.sketch, *warp);
    return true;
}

} // namespace hexwright
