#include "edit/stretch_tiles.h"

#include "edit/margin.h"
#include "edit/tile_carrier.h"
#include "grid/cell_table.h"
#include "grid/connected.h"
#include "grid/footprints.h"
#include "model/limits.h"

namespace hexwright {
namespace {

/// A map's ground, by the parts in which it hangs together.
class GroundParts {
public:
    explicit GroundParts(const ScenarioBody& map) : m_numbers(map.tiles.bounds(), none)
    {
        const auto claim = [&](Cell cell) {
            if (!m_numbers.covers(cell) || m_numbers[cell] != none || !map.hasGround(cell))
                return false;
            m_numbers[cell] = 0;
            return true;
        };
        map.tiles.forEach([&](Cell cell, Tile /*tile*/) { growRegion(m_parts, map.grid, cell, claim); });
        for (int number = 0; number < std::ssize(m_parts); ++number) {
            for (const Cell cell : m_parts[number])
                m_numbers[cell] = number;
        }
    }

    static constexpr int none = -1;

    [[nodiscard]] const std::vector<CellRegion>& parts() const { return m_parts; }
    [[nodiscard]] int at(Cell cell) const { return m_numbers.covers(cell) ? m_numbers[cell] : none; }

    /// Of these parts, those that some new cells mostly come from, each with one of its cells.
    [[nodiscard]] std::map<int, Cell> sourcesOf(const CellRegion& cells, const Warp& warp) const
    {
        std::map<int, Cell> sources;
        for (const Cell cell : cells) {
            for (const Warp::Share& share : warp.sharesOf(cell)) {
                const int part = at(share.cell);
                if (share.part > 0 && part != none && !sources.contains(part) &&
                    warp.partOf(cell, [&](Cell old) { return at(old) == part; }) > 0.5 + Warp::slack)
                    sources.emplace(part, share.cell);
            }
        }
        return sources;
    }

private:
    CellTable<int> m_numbers;
    std::vector<CellRegion> m_parts;
};

class TileStretcher {
public:
    TileStretcher(const ScenarioBody& before, const Warp& warp)
        : m_old(before), m_warp(warp), m_new(tilesAndLayersOf(before))
    {
        m_new.tiles = {};
        for (DecorationLayer& layer : m_new.layers)
            layer.tiles = {};
    }

    void blend(bool shrinks, const Progress& progress)
    {
        MapSizeGuard guard(m_old.grid);
        const CellBox box = m_warp.boxOver(m_old.tiles.bounds());
        forEachCellIn(box, [&](Cell cell) {
            if (cell.r == box.min.r)
                progress.report(cell.q - box.min.q, box.width());
            if (m_warp.covers(cell) || (!shrinks && isLedge(cell)))
                take(cell, mainSharesOf(cell));
            if (m_new.tiles.contains(cell))
                guard.include(cell);
        });
    }

    /// What is one cell wide falls between the cells of a smaller map, so it is drawn again. The last to be drawn wins:
    /// the ends of walls give way to doors, and doors and corridors to the rest of a wall.
    void redrawNecks(std::vector<Loss>& losses)
    {
        std::vector<Cell> walls;
        std::vector<Cell> ways;
        forEachCellIn(m_old.tiles.bounds(), [&](Cell cell) {
            if (isNeck(cell))
                (m_old.hasGround(cell) ? ways : walls).push_back(cell);
        });
        redraw(walls, [&](Cell next) { return !m_old.hasGround(next); });
        redraw(ways, [&](Cell next) { return m_old.hasGround(next); });
        redraw(walls, [&](Cell next) { return std::ranges::binary_search(walls, next); });

        std::erase_if(ways, [&](Cell way) {
            const std::vector<Cell> anchors = anchorsOf(way);
            return anchors.empty() || std::ranges::any_of(anchors, [&](Cell cell) { return m_new.hasGround(cell); });
        });
        for (const CellRegion& shut : regionsOf(m_old.grid, ways))
            losses.push_back({Message::tr("the passage at %1").arg(cellText(shut.front())), shut, Loss::Kind::Way});
    }

    /// Crumbs of ground that have come off a larger part become what is round them.
    void sweepCrumbs()
    {
        constexpr std::size_t largestCrumb = 2;
        const GroundParts old(m_old);
        const GroundParts fresh(m_new);
        Sources sources;
        for (const CellRegion& part : fresh.parts()) {
            if (part.size() > largestCrumb)
                continue;
            const auto isLarge = [&](Cell cell) {
                return old.at(cell) != GroundParts::none && old.parts()[old.at(cell)].size() > 4 * largestCrumb;
            };
            for (const Cell cell : part) {
                if (m_warp.partOf(cell, isLarge) > 0 && fresh.parts().size() > old.parts().size())
                    sources[cell] = wallsNear(cell);
            }
        }
        takeAll(sources);
    }

    void rescueLoneTiles(std::vector<Loss>& losses)
    {
        std::vector<Cell> missing;
        forEachCellIn(m_old.tiles.bounds(), [&](Cell cell) {
            if (isSpecial(cell) && !hasImage(cell))
                missing.push_back(cell);
        });
        Sources sources;
        for (const Cell old : missing) {
            const auto suits = [&](Cell cell) {
                return m_new.tiles.at(cell).type == plainType && !m_new.tiles.details().contains(cell) &&
                       (m_old.hasGround(old) || isClearRound(cell));
            };
            for (const Cell cell : m_warp.nearest(m_warp.placeOf(old), suits))
                sources[cell].push_back({old, 1});
        }
        takeAll(sources);
        std::erase_if(missing, [&](Cell old) { return !m_old.tiles.contains(old) || hasImage(old); });
        listLostTiles(m_old, missing, losses);
    }

    /// What decorates no tile goes to the cells without one that mostly come from it.
    void stretchScenery(const Progress& progress)
    {
        for (std::size_t layer = 0; layer < m_old.layers.size(); ++layer) {
            MapSizeGuard guard(m_old.grid);
            m_old.layers[layer].tiles.forEach([&](Cell old, Tile tile) {
                if (m_old.tiles.contains(old))
                    return;
                progress.check();
                forEachCellIn(m_warp.boxOver({old, old}), [&](Cell cell) {
                    if (std::ranges::max(m_warp.sharesOf(cell), {}, &Warp::Share::part).cell != old ||
                        m_new.tiles.contains(cell))
                        return;
                    guard.include(cell);
                    m_new.layers[layer].tiles.set(cell, tile);
                });
            });
        }
    }

    [[nodiscard]] ScenarioBody result() && { return std::move(m_new); }

private:
    using Sources = std::map<Cell, std::vector<Warp::Share>>;

    /// Those of ground, of walls or of no tile, whichever the cell is mostly made of.
    [[nodiscard]] std::vector<Warp::Share> mainSharesOf(Cell cell) const
    {
        std::vector<Warp::Share> ground;
        std::vector<Warp::Share> walls;
        double open = 0;
        double empty = 0;
        for (const Warp::Share& share : m_warp.sharesOf(cell)) {
            if (share.part == 0 || !m_old.tiles.contains(share.cell)) {
                empty += share.part;
            } else if (m_old.hasGround(share.cell)) {
                open += share.part;
                ground.push_back(share);
            } else {
                walls.push_back(share);
            }
        }
        if (empty > 0.5 + Warp::slack)
            return {};
        // Where the map gets longer every way, a wall is whole without the cells that are half ground.
        return walls.empty() || open > 0.5 + (m_warp.growsEveryWay() ? -Warp::slack : Warp::slack) ? ground : walls;
    }

    /// The type with the largest share, and of that type the tile with the largest. A tile that two seats have an equal
    /// right to is nobody's.
    void take(Cell cell, const std::vector<Warp::Share>& shares)
    {
        const auto rankOf = [&](const Warp::Share& share) {
            const Tile tile = m_old.tiles.at(share.cell);
            double ofType = 0;
            for (const Warp::Share& other : shares)
                ofType += m_old.tiles.at(other.cell).type == tile.type ? other.part : 0;
            const TileDetails& details = m_old.tiles.detailsAt(share.cell);
            constexpr double grain = 999'983; // a prime, so that no part lies half way between two ranks
            return std::tuple(std::llround(ofType * grain + 0.25), tile.type, std::llround(share.part * grain + 0.25),
                              tile.level, details.rule, details.garrison, details.stockpile, details.config,
                              details.properties);
        };
        if (shares.empty()) {
            m_new.tiles.set(cell, {});
            for (DecorationLayer& layer : m_new.layers)
                layer.tiles.set(cell, {});
            return;
        }
        const Warp::Share best = std::ranges::max(shares, {}, rankOf);
        Tile tile = m_old.tiles.at(best.cell);
        for (const Warp::Share& other : shares) {
            if (m_old.tiles.at(other.cell).owner != tile.owner && rankOf(other) == rankOf(best))
                tile.owner = 0;
        }
        m_new.tiles.set(cell, tile);
        for (std::size_t layer = 0; layer < m_old.layers.size(); ++layer)
            m_new.layers[layer].tiles.set(cell, m_old.layers[layer].tiles.at(best.cell));
        if (m_old.tiles.details().contains(best.cell) || m_new.tiles.details().contains(cell))
            m_new.tiles.setDetails(cell, m_old.tiles.detailsAt(best.cell));
    }

    /// Only once all are known, so that their order decides nothing.
    void takeAll(const Sources& sources)
    {
        for (const auto& [cell, shares] : sources)
            take(cell, shares);
    }

    /// An old cell that parts two ways, or two walls.
    [[nodiscard]] bool isNeck(Cell cell) const { return groundEdgesAround(m_old, cell) > 2; }

    /// Part of a narrow way along the edge, where that edge falls between two rows of the new map.
    [[nodiscard]] bool isLedge(Cell cell) const
    {
        const auto isGround = [&](Cell old) { return m_old.hasGround(old); };
        return m_warp.covers(cell, 0.99) && m_warp.partOf(cell, isGround) > 0.5 &&
               m_warp.partOf(cell, [&](Cell old) { return isGround(old) && isNeck(old); }) > 0;
    }

    [[nodiscard]] std::vector<Cell> anchorsOf(Cell old) const
    {
        return m_warp.nearest(m_warp.placeOf(old), [&](Cell cell) { return m_warp.covers(cell); });
    }

    /// The new cells from where one old cell goes to where its neighbour does, both included.
    [[nodiscard]] std::vector<Cell> linkOf(Cell from, Cell to) const
    {
        const std::vector<Cell> lasts = anchorsOf(to);
        std::vector<Cell> cells = lasts;
        for (const Cell first : anchorsOf(from)) {
            for (const Cell last : lasts)
                std::ranges::copy(m_warp.line(first, last, from, to, [&](Cell cell) { return m_warp.covers(cell); }),
                                  std::back_inserter(cells));
        }
        return cells;
    }

    void redraw(const std::vector<Cell>& necks, const Warp::Wanted& leadsOn)
    {
        Sources sources;
        for (const Cell neck : necks) {
            const bool open = m_old.hasGround(neck);
            std::vector<Cell> cells = anchorsOf(neck);
            for (const Cell step : open ? directions(m_old.grid) : ringSteps(m_old.grid)) {
                if (leadsOn(neck + step))
                    std::ranges::copy(linkOf(neck, neck + step), std::back_inserter(cells));
            }
            for (const Cell cell : sortedCells(std::move(cells))) {
                if (m_new.hasGround(cell) != open)
                    sources[cell].push_back({neck, 1});
            }
        }
        takeAll(sources);
    }

    [[nodiscard]] std::vector<Warp::Share> wallsNear(Cell cell) const
    {
        std::vector<Warp::Share> walls;
        for (const Warp::Share& share : m_warp.sharesOf(cell)) {
            for (const Cell step : share.part > 0 ? directions(m_old.grid) : std::span<const Cell>()) {
                if (m_old.hasObstacle(share.cell + step))
                    walls.push_back({share.cell + step, share.part});
            }
        }
        return walls;
    }

    /// An old tile with a type or details of its own, or a hole of one cell.
    [[nodiscard]] bool isSpecial(Cell cell) const
    {
        if (const Tile tile = m_old.tiles.at(cell); tile.exists())
            return tile.type != plainType || m_old.tiles.details().contains(cell);
        return std::ranges::all_of(directions(m_old.grid),
                                   [&](Cell step) { return m_old.tiles.contains(cell + step); });
    }

    [[nodiscard]] bool hasImage(Cell old) const
    {
        const auto isAlike = [&](Cell cell) {
            return m_new.tiles.at(cell).type == m_old.tiles.at(old).type &&
                   m_new.tiles.detailsAt(cell) == m_old.tiles.detailsAt(old);
        };
        return !m_warp.nearest(m_warp.placeOf(old), isAlike).empty();
    }

    /// A wall there would bar nobody's way.
    [[nodiscard]] bool isClearRound(Cell cell) const
    {
        const auto steps = ringSteps(m_old.grid);
        return std::ranges::all_of(steps, [&](Cell step) { return m_new.hasGround(cell + step); });
    }

    const ScenarioBody& m_old;
    const Warp& m_warp;
    ScenarioBody m_new;
};

} // namespace

int groundEdgesAround(const ScenarioBody& map, Cell cell)
{
    const auto steps = ringSteps(map.grid);
    int ends = 0;
    for (std::size_t index = 0; index < steps.size(); ++index)
        ends += map.hasGround(cell + steps[index]) == map.hasGround(cell + steps[(index + 1) % steps.size()]) ? 0 : 1;
    return ends;
}

ScenarioBody stretchedTiles(const ScenarioBody& before, const Warp& warp, bool shrinks, std::vector<Loss>& losses,
                            const Progress& progress)
{
    TileStretcher stretcher(before, warp);
    stretcher.blend(shrinks, progress);
    if (shrinks)
        stretcher.redrawNecks(losses);
    progress.check();
    stretcher.sweepCrumbs();
    progress.check();
    stretcher.rescueLoneTiles(losses);
    stretcher.stretchScenery(progress);
    return std::move(stretcher).result();
}

void listChangedWays(const ScenarioBody& before, const ScenarioBody& after, const Warp& warp, std::vector<Loss>& losses)
{
    const GroundParts old(before);
    const GroundParts fresh(after);
    const auto lose = [&](Message what, Cell one, Cell other) {
        losses.push_back({std::move(what).arg(cellText(one)).arg(cellText(other)), {one, other}, Loss::Kind::Way});
    };
    std::map<int, Cell> seen;
    for (const CellRegion& part : fresh.parts()) {
        const std::map<int, Cell> sources = old.sourcesOf(part, warp);
        if (sources.size() > 1)
            lose(Message::tr("the barrier between %1 and %2"), sources.begin()->second, sources.rbegin()->second);
        for (const auto& [source, cell] : sources) {
            if (const auto [earlier, first] = seen.emplace(source, cell); !first)
                lose(Message::tr("the way from %1 to %2"), earlier->second, cell);
        }
    }
}

} // namespace hexwright
