#include "balance/even/map_draft.h"

#include "generate/regenerate.h"
#include "validate/thresholds.h"

#include <limits>

namespace hexwright::balance {

MapImages symmetryOfGround(Scenario map)
{
    std::erase_if(map.pieces, [](const Piece& piece) { return piece.kind != PieceKind::Start; });
    map.waves.clear();
    return symmetriesOf(map);
}

MapDraft::MapDraft(const Scenario& original, const generate::LayoutFacts& site, const MapImages& symmetry)
    : m_original(original), m_site(site), m_symmetry(symmetry), m_recipe(generate::recipeToRunAgain(original)),
      m_map(original)
{
    original.tiles.forEach([&](Cell /*cell*/, Tile tile) { m_specials += tile.type == plainType ? 0 : 1; });
}

bool MapDraft::shiftLevel(Cell cell, int by)
{
    const int level = m_map.tiles.at(cell).level + by;
    return withTwins([&](const Isometry& way) {
        const Cell twin = way(cell);
        const int steps = stepsToStart(twin);
        const int leeway = m_map.behaviourAt(twin).objective ? 3 : 2;
        if (!isFree(twin) || level < 1 || std::abs(level - m_original.tiles.at(twin).level) > leeway ||
            (by > 0 && level > std::min(m_recipe.topLevel, steps + 1)))
            return false;
        m_map.tiles.set(twin, {m_map.tiles.at(twin).type, static_cast<std::uint8_t>(level)});
        return true;
    });
}

bool MapDraft::setTerrain(Cell cell, Terrain terrain)
{
    const TileBehaviour now = m_map.behaviourAt(cell);
    const bool lays = terrain != Terrain::Generic;
    if (now.blocksWalking || now.objective || now.isPlain() != lays)
        return false;
    return withTwins([&](const Isometry& way) {
        return !(lays && m_site.isOnLane(m_site.graph().hexAt(way(cell)))) && setType(way(cell), terrain);
    });
}

bool MapDraft::changeNexuses(std::optional<Cell> laid, std::optional<Cell> cleared)
{
    if (laid && !m_map.behaviourAt(*laid).isPlain())
        return false;
    return withTwins([&](const Isometry& way) {
        return (!laid || setType(way(*laid), Terrain::Nexus)) &&
               (!cleared || setType(way(*cleared), Terrain::Generic)) && keepsNexuses();
    });
}

bool MapDraft::moveStart(Cell from, Cell to)
{
    std::map<Cell, Cell> moves;
    return withTwins([&](const Isometry& way) {
        // A start on an axis is its own twin, and has to stay so.
        const auto [move, isNew] = moves.emplace(way(from), way(to));
        return isNew ? moveOneStart(way(from), way(to)) : move->second == way(to);
    });
}

bool MapDraft::withTwins(const std::function<bool(const Isometry&)>& change)
{
    auto before = std::tuple(m_map.tiles, m_map.pieces, m_laid);
    if (change({}) && std::ranges::all_of(m_symmetry, change, &Likeness::motion) && keepsSpecialsFew())
        return true;
    std::tie(m_map.tiles, m_map.pieces, m_laid) = std::move(before);
    return false;
}

bool MapDraft::moveOneStart(Cell from, Cell to)
{
    const auto start = std::ranges::find_if(
        m_map.pieces, [&](const Piece& piece) { return piece.kind == PieceKind::Start && piece.at == from; });
    if (start == m_map.pieces.end() || hexDistance(m_original.pieces[start - m_map.pieces.begin()].at, to) > 2 ||
        !hasRoomForBase(from, to))
        return false;
    const Tile base = m_map.tiles.at(from);
    m_map.tiles.set(from, plainTile);
    for (const Cell cell : hexagon(to, 1)) {
        m_laid -= m_map.tiles.at(cell).type == plainType ? 0 : 1;
        m_map.tiles.set(cell, cell == to ? base : plainTile);
    }
    for (const Cell cell : hexagon(to, 3)) {
        if (Tile tile = m_map.tiles.at(cell); cell != to && isFree(cell)) {
            tile.level = std::min(tile.level, static_cast<std::uint8_t>(hexDistance(cell, to) + 1));
            m_map.tiles.set(cell, tile);
        }
    }
    start->at = to;
    return true;
}

bool MapDraft::setType(Cell cell, Terrain terrain)
{
    const Tile tile = m_map.tiles.at(cell);
    const bool lays = terrain != Terrain::Generic;
    if (!isFree(cell) || tile.type >= firstCustomType || (lays && stepsToStart(cell) < 2) ||
        std::ranges::count(m_map.pieces, cell, &Piece::at) > 0)
        return false;
    m_laid += (lays ? 1 : 0) - (tile.type == plainType ? 0 : 1);
    m_map.tiles.set(cell, {typeIndexOf(terrain), tile.level});
    return true;
}

bool MapDraft::isFree(Cell cell) const
{
    return m_map.hasGround(cell) && !m_site.isLocked(m_site.graph().hexAt(cell)) &&
           m_map.tiles.at(cell).owner == wildSeat && !m_map.tiles.details().contains(cell);
}

bool MapDraft::hasRoomForBase(Cell from, Cell to) const
{
    const auto suitsRing = [&](Cell cell) {
        if (cell == from)
            return !m_site.isLocked(m_site.graph().hexAt(cell)) && !m_map.tiles.details().contains(cell);
        return isFree(cell) && !m_map.behaviourAt(cell).objective && m_map.tiles.at(cell).type < firstCustomType;
    };
    const int apart = std::max(thresholdsOf(m_map).startDistance, 3);
    const auto isClear = [&](const Piece& piece) {
        return piece.kind == PieceKind::Start ? piece.at == from || hexDistance(piece.at, to) >= apart
                                              : hexDistance(piece.at, to) > 1;
    };
    return std::ranges::all_of(hexagon(to, 2), [&](Cell cell) { return m_map.tiles.contains(cell); }) &&
           suitsRing(from) && std::ranges::all_of(hexagon(to, 1), suitsRing) &&
           std::ranges::all_of(m_map.pieces, isClear);
}

int MapDraft::stepsToStart(Cell cell) const
{
    int steps = std::numeric_limits<int>::max();
    for (const Piece& start : m_map.piecesOf(PieceKind::Start))
        steps = std::min(steps, hexDistance(start.at, cell));
    return steps;
}

bool MapDraft::keepsNexuses() const
{
    return std::ranges::all_of(m_site.crossings(), [&](const std::vector<Hex>& crossing) {
        const auto nexusesOf = [&](const Scenario& map) {
            return static_cast<int>(std::ranges::count_if(
                crossing, [&](Hex hex) { return map.behaviourAt(m_site.graph().cellOf(hex)).objective; }));
        };
        const int before = nexusesOf(m_original);
        const int now = nexusesOf(m_map);
        return now >= std::min(before, 1) && now <= std::max(before, m_recipe.nexusTiles);
    });
}

bool MapDraft::keepsSpecialsFew() const
{
    return m_laid <= 0 || 2 * (m_specials + m_laid) < m_map.tiles.size();
}

} // namespace hexwright::balance
