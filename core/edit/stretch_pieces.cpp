#include "edit/stretch_pieces.h"

#include "edit/stretch_tiles.h"
#include "edit/tile_carrier.h"
#include "grid/footprints.h"
#include "grid/isometry.h"
#include "links/references.h"
#include "model/limits.h"

#include <set>

namespace hexwright {
namespace {

/// The lanes and areas that each cell is in, by their numbers.
class Memberships {
public:
    explicit Memberships(const ScenarioBody& map)
    {
        int number = 0;
        const auto add = [&](const auto& region) {
            for (const Cell cell : sortedCells(region.hexes))
                m_regions[cell].push_back(number);
            ++number;
        };
        std::ranges::for_each(map.lanes, add);
        std::ranges::for_each(map.areas, add);
    }

    [[nodiscard]] std::span<const int> at(Cell cell) const
    {
        const auto found = m_regions.find(cell);
        return found == m_regions.end() ? std::span<const int>() : found->second;
    }

private:
    std::map<Cell, std::vector<int>> m_regions;
};

/// The turns and mirrors that lay the tiles and pieces on their like, whatever their seats.
std::vector<Isometry> symmetriesOf(const ScenarioBody& map)
{
    const std::vector<Cell> cells = map.tiles.cells();
    std::set<std::pair<Cell, PieceKind>> pieces;
    for (const Piece& piece : map.pieces)
        pieces.emplace(piece.at, piece.kind);
    std::vector<Isometry> found;
    for (int index = 0; index < 2 * std::ssize(directions(map.grid)); ++index) {
        const Isometry turn{map.grid, index % 2 == 1, index / 2};
        const Isometry way = turn.shiftedToSend(std::ranges::min(cells, {}, turn), cells.front());
        if (std::ranges::all_of(cells,
                                [&](Cell cell) { return map.tiles.at(way(cell)).type == map.tiles.at(cell).type; }) &&
            std::ranges::all_of(pieces,
                                [&](const auto& piece) { return pieces.contains({way(piece.first), piece.second}); }))
            found.push_back(way);
    }
    return found;
}

class PiecePlacer {
public:
    PiecePlacer(const ScenarioBody& before, const ScenarioBody& after, const Warp& warp)
        : m_old(before), m_new(after), m_warp(warp), m_oldRegions(before), m_newRegions(after),
          m_symmetries(symmetriesOf(before))
    {
    }

    /// All choose at once and the nearest has its way, so that their order decides nothing.
    void placeTogether(const std::set<Cell>& olds, const std::set<Cell>& starts, int longestWalk,
                       const Progress& progress)
    {
        std::map<Cell, std::vector<Choice>> waiting;
        for (const Cell old : olds) {
            progress.check();
            if (!m_moves.contains(old))
                waiting[old] = choicesOf(old, starts.contains(old), longestWalk);
        }
        while (!waiting.empty()) {
            std::map<Cell, std::vector<std::pair<double, Cell>>> bids;
            for (auto& [old, choices] : waiting) {
                if (const auto choice = takeBest(old, choices))
                    bids[choice->cell].emplace_back(choice->away, old);
            }
            for (auto& [cell, rivals] : bids) {
                std::ranges::sort(rivals);
                if (rivals.size() == 1 || rivals[1].first > rivals[0].first + Warp::slack)
                    settle(rivals[0].second, cell);
            }
            std::erase_if(waiting, [&](const auto& one) { return one.second.empty() || m_moves.contains(one.first); });
        }
    }

    [[nodiscard]] std::map<Cell, Cell> moves() && { return std::move(m_moves); }

private:
    struct Choice {
        int flaws = 0;
        double away = 0;
        Cell cell;

        auto operator<=>(const Choice&) const = default;
    };

    void settle(Cell old, Cell cell)
    {
        m_moves.emplace(old, cell);
        m_taken.insert(cell);
    }

    [[nodiscard]] int flawsOf(Cell old, Cell cell, bool start) const
    {
        const auto was = m_oldRegions.at(old);
        const auto is = m_newRegions.at(cell);
        const bool ringLost = start && m_old.hasPlainRing(old) && !m_new.hasPlainRing(cell);
        const TileBehaviour ground = m_new.tiles.contains(cell) ? m_new.behaviourAt(cell) : TileBehaviour{};
        return (ringLost ? 8 : 0) + (std::ranges::includes(is, was) ? 0 : 4) +
               (m_old.behaviourAt(old) == ground ? 0 : 2) + (std::ranges::includes(was, is) ? 0 : 1);
    }

    /// The ground within a short walk, so that nothing gets through a wall. The best is last.
    [[nodiscard]] std::vector<Choice> choicesOf(Cell old, bool start, int longestWalk) const
    {
        const Point ideal = m_warp.placeOf(old);
        std::vector<Cell> cells = m_warp.nearest(ideal, [&](Cell cell) { return m_new.hasGround(cell); });
        const std::vector<Cell> notches = notchesFor(old, cells);
        for (int walk = 0; walk < longestWalk; ++walk) {
            for (std::size_t index = cells.size(); index-- > 0;) {
                for (const Cell step : directions(m_new.grid)) {
                    if (m_new.hasGround(cells[index] + step))
                        cells.push_back(cells[index] + step);
                }
            }
            cells = sortedCells(std::move(cells));
        }
        cells.insert(cells.end(), notches.begin(), notches.end());
        std::vector<Choice> choices;
        choices.reserve(cells.size());
        for (const Cell cell : cells)
            choices.push_back({flawsOf(old, cell, start), m_warp.tieBrokenDistance(cell, ideal), cell});
        std::ranges::sort(choices, std::greater());
        return choices;
    }

    /// A mirror's axis runs through every other column. If the new edge is not one of them, a piece where the axis
    /// meets the edge gets a tile in the notch between its two nearest cells.
    [[nodiscard]] std::vector<Cell> notchesFor(Cell old, const std::vector<Cell>& nearest) const
    {
        const auto steps = directions(m_old.grid);
        if (nearest.size() != 2 ||
            std::ranges::all_of(steps, [&](Cell step) { return m_old.tiles.contains(old + step); }) ||
            std::ranges::count(m_symmetries, old, [&](const Isometry& way) { return way(old); }) < 2)
            return {};
        std::vector<Cell> notches;
        for (const Cell step : steps) {
            const Cell cell = nearest[0] + step;
            if (distance(m_old.grid, cell, nearest[1]) == 1 && !m_new.tiles.contains(cell) &&
                groundEdgesAround(m_new, cell) == 2)
                notches.push_back(cell);
        }
        return notches;
    }

    /// Of cells that tie, twins choose alike. A piece on an axis passes over mirror images, and so stays on the axis.
    std::optional<Choice> takeBest(Cell old, std::vector<Choice>& choices) const
    {
        const auto rankOf = [&](const Choice& choice) {
            std::pair least(old, choice.cell);
            for (const Isometry& way : m_symmetries)
                least = std::min(least, std::pair(way(old), way(choice.cell)));
            return least;
        };
        std::erase_if(choices, [&](const Choice& choice) { return m_taken.contains(choice.cell); });
        while (!choices.empty()) {
            const auto ties = [first = choices.back()](const Choice& other) {
                return other.flaws == first.flaws && other.away < first.away + Warp::slack;
            };
            const Choice best =
                *std::ranges::min_element(std::ranges::find_if(choices, ties), choices.end(), {}, rankOf);
            if (std::erase_if(choices,
                              [&](const Choice& other) { return ties(other) && rankOf(other) == rankOf(best); }) == 1)
                return best;
        }
        return std::nullopt;
    }

    const ScenarioBody& m_old;
    const ScenarioBody& m_new;
    const Warp& m_warp;
    Memberships m_oldRegions;
    Memberships m_newRegions;
    std::vector<Isometry> m_symmetries;
    std::map<Cell, Cell> m_moves;
    std::set<Cell> m_taken;
};

std::vector<Cell> homeSteps(GridKind grid)
{
    std::vector<Cell> steps{{}};
    std::ranges::copy(directions(grid), std::back_inserter(steps));
    return steps;
}

bool isStartOn(const ScenarioBody& map, const Piece& piece)
{
    return piece.kind == PieceKind::Start && map.tiles.contains(piece.at);
}

bool hasMoreThanType(const TileMap& tiles, Cell cell)
{
    return tiles.at(cell).withoutLook() != Tile{tiles.at(cell).type} || tiles.details().contains(cell);
}

void setLevelOwnerAndDetails(TileMap& tiles, Cell cell, Tile values, const TileDetails& details)
{
    tiles.set(cell, {tiles.at(cell).type, values.level, values.owner, tiles.at(cell).look});
    tiles.setDetails(cell, details);
}

/// Returns the old tiles whose owner or level finds no place.
std::vector<Cell> layHome(const ScenarioBody& before, Cell from, ScenarioBody& after, Cell to,
                          const std::map<Cell, int>& claims)
{
    std::vector<Cell> lost;
    for (const Cell step : homeSteps(after.grid)) {
        const Cell old = from + step;
        const Cell cell = to + step;
        if (before.hasPlainRing(from) && !after.hasObstacle(cell) && !after.behaviourAt(cell).isPlain())
            after.tiles.set(cell, {before.tiles.at(old).type});
        if (!hasMoreThanType(before.tiles, old))
            continue;
        if (!after.tiles.contains(cell) || (claims.at(cell) > 1 && step != Cell{}))
            lost.push_back(old);
        else
            setLevelOwnerAndDetails(after.tiles, cell, before.tiles.at(old), before.tiles.detailsAt(old));
    }
    return lost;
}

} // namespace

std::map<Cell, Cell> stretchPieces(const ScenarioBody& before, ScenarioBody& after, const Warp& warp,
                                   const Progress& progress)
{
    std::set<Cell> all;
    std::set<Cell> starts;
    for (const Piece& piece : before.pieces) {
        if (before.tiles.contains(piece.at))
            all.insert(piece.at);
        if (isStartOn(before, piece))
            starts.insert(piece.at);
    }

    PiecePlacer placer(before, after, warp);
    for (const int longestWalk : {2, 6})
        placer.placeTogether(all, starts, longestWalk, progress);
    std::map<Cell, Cell> moves = std::move(placer).moves();
    for (const auto& [old, cell] : moves) {
        if (!after.tiles.contains(cell))
            after.tiles.set(cell, plainTile);
    }
    for (Piece& piece : after.pieces) {
        if (all.contains(piece.at))
            piece.at = moves.contains(piece.at) ? moves.at(piece.at) : Cell{2 * limits::coordinate, 0};
    }
    return moves;
}

ScenarioBody withoutHomes(const ScenarioBody& map)
{
    ScenarioBody bare = tilesAndLayersOf(map);
    for (const Piece& start : map.pieces) {
        if (!isStartOn(map, start))
            continue;
        const bool ownsMore = std::ranges::any_of(ringCells(map.grid, start.at, 2, 1), [&](Cell cell) {
            return start.seat != wildSeat && map.tiles.at(cell).owner == start.seat;
        });
        if (ownsMore) {
            setLevelOwnerAndDetails(bare.tiles, start.at, {.owner = map.tiles.at(start.at).owner}, {});
            continue;
        }
        for (const Cell step : homeSteps(map.grid))
            setLevelOwnerAndDetails(bare.tiles, start.at + step, {}, {});
    }
    return bare;
}

void layHomes(const ScenarioBody& before, ScenarioBody& after, std::vector<Loss>& losses)
{
    std::vector<std::pair<const Piece*, Cell>> moves;
    std::map<Cell, int> claims;
    for (std::size_t index = 0; index < before.pieces.size(); ++index) {
        if (!isStartOn(before, before.pieces[index]) || !isStartOn(after, after.pieces[index]))
            continue;
        moves.emplace_back(&before.pieces[index], after.pieces[index].at);
        for (const Cell step : homeSteps(after.grid))
            claims[after.pieces[index].at + step] +=
                hasMoreThanType(before.tiles, before.pieces[index].at + step) ? 1 : 0;
    }
    for (const auto& [start, to] : moves) {
        const std::vector<Cell> lost = layHome(before, start->at, after, to, claims);
        if (!lost.empty()) {
            losses.push_back({Message::tr("the owner or level of %2 of the tiles round %1")
                                  .arg(describe(*start))
                                  .arg(std::ssize(lost)),
                              lost});
        }
    }
}

} // namespace hexwright
