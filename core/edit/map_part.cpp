#include "edit/map_part.h"

#include "edit/copies.h"
#include "edit/lane_edits.h"
#include "edit/piece_edits.h"
#include "edit/tile_carrier.h"
#include "grid/footprints.h"

namespace hexwright {
namespace {

template <typename Merge>
MapPart mergedParts(const MapPart& a, const MapPart& b, Merge merge)
{
    MapPart result;
    result.tiles.reserve(a.tiles.size() + b.tiles.size());
    for (const auto list : {&MapPart::tiles, &MapPart::scenery})
        merge(a.*list, b.*list, std::back_inserter(result.*list));
    for (const auto list : {&MapPart::pieces, &MapPart::lanes, &MapPart::areas})
        merge(a.*list, b.*list, std::back_inserter(result.*list));
    return result;
}

template <typename Thing, typename Test>
std::vector<int> indicesWhere(const std::vector<Thing>& things, Test test)
{
    std::vector<int> indices;
    for (std::size_t i = 0; i < things.size(); ++i) {
        if (test(things[i]))
            indices.push_back(static_cast<int>(i));
    }
    return indices;
}

template <typename Region>
std::vector<int> twinRegions(const std::vector<Region>& regions, const std::vector<int>& indices, const Isometry& copy)
{
    std::set<int> twins;
    for (const int index : indices) {
        if (const auto twin = twinOf(regions, regions[index], copy, twins))
            twins.insert(*twin);
    }
    return {twins.begin(), twins.end()};
}

/// Gives the part the tiles and the scenery that lie on these cells.
void takeGround(const ScenarioBody& scenario, std::vector<Cell> cells, MapPart& part)
{
    if (!scenario.layers.empty()) {
        std::ranges::copy_if(cells, std::back_inserter(part.scenery),
                             [&](Cell cell) { return isDecorated(scenario, cell) && !scenario.tiles.contains(cell); });
    }
    std::erase_if(cells, [&](Cell cell) { return !scenario.tiles.contains(cell); });
    part.tiles = std::move(cells);
}

MapPart twinPart(const ScenarioBody& scenario, const MapPart& part, const Isometry& copy)
{
    std::set<std::pair<Cell, PieceKind>> wanted;
    for (const int index : part.pieces)
        wanted.emplace(copy(scenario.pieces[index].at), scenario.pieces[index].kind);
    MapPart twins{{},
                  indicesWhere(scenario.pieces, [&](const Piece& at) { return wanted.contains({at.at, at.kind}); }),
                  twinRegions(scenario.lanes, part.lanes, copy),
                  twinRegions(scenario.areas, part.areas, copy)};
    takeGround(scenario, sortedCells(transformed(part.tiles, copy)), twins);
    for (const Cell cell : transformed(part.scenery, copy)) {
        if (isDecorated(scenario, cell))
            twins.scenery.push_back(cell);
    }
    twins.scenery = sortedCells(std::move(twins.scenery));
    return twins;
}

} // namespace

MapPart operator+(const MapPart& a, const MapPart& b)
{
    return mergedParts(a, b, std::ranges::set_union);
}

MapPart operator-(const MapPart& a, const MapPart& b)
{
    return mergedParts(a, b, std::ranges::set_difference);
}

bool MapPart::includes(const MapPart& few) const
{
    const auto all = [](const auto& wanted, const auto& held) {
        return std::ranges::all_of(wanted, [&](auto item) { return std::ranges::binary_search(held, item); });
    };
    return all(few.tiles, tiles) && all(few.pieces, pieces) && all(few.lanes, lanes) && all(few.areas, areas) &&
           all(few.scenery, scenery);
}

MapPart allButTiles(const ScenarioBody& scenario)
{
    const auto any = [](const auto& /*thing*/) { return true; };
    return {
        {}, indicesWhere(scenario.pieces, any), indicesWhere(scenario.lanes, any), indicesWhere(scenario.areas, any)};
}

MapPart wholeMap(const ScenarioBody& scenario)
{
    MapPart part = allButTiles(scenario);
    part.tiles = scenario.tiles.cells();
    part.scenery = sceneryOf(scenario);
    return part;
}

MapPart partOn(const ScenarioBody& scenario, std::vector<Cell> cells)
{
    const auto covered = [&](Cell cell) { return std::ranges::binary_search(cells, cell); };
    const auto wholly = [&](const auto& region) {
        return !region.hexes.empty() && std::ranges::all_of(region.hexes, covered);
    };
    MapPart part{{},
                 indicesWhere(scenario.pieces, [&](const Piece& piece) { return covered(piece.at); }),
                 indicesWhere(scenario.lanes, wholly),
                 indicesWhere(scenario.areas, wholly)};
    takeGround(scenario, std::move(cells), part);
    return part;
}

std::vector<MapPart> thingsAt(const ScenarioBody& scenario, Cell cell)
{
    std::vector<MapPart> things;
    for (const int piece : piecesAt(scenario, cell))
        things.push_back({.pieces = {piece}});
    for (const int lane : lanesAt(scenario, cell))
        things.push_back({.lanes = {lane}});
    for (const int area : indicesWhere(scenario.areas, [&](auto& at) { return std::ranges::count(at.hexes, cell); }))
        things.push_back({.areas = {area}});
    if (scenario.tiles.contains(cell))
        things.push_back({.tiles = {cell}});
    else if (isDecorated(scenario, cell))
        things.push_back({.scenery = {cell}});
    return things;
}

MapPart allOfItsKind(const ScenarioBody& scenario, const MapPart& thing)
{
    MapPart part{.lanes = thing.lanes, .areas = thing.areas, .scenery = thing.scenery};
    if (!thing.pieces.empty()) {
        const PieceKind kind = scenario.pieces[thing.pieces.front()].kind;
        part.pieces = indicesWhere(scenario.pieces, [&](const Piece& piece) { return piece.kind == kind; });
    } else if (!thing.tiles.empty()) {
        const Tile wanted = scenario.tiles.at(thing.tiles.front());
        part.tiles.reserve(scenario.tiles.size());
        scenario.tiles.forEach([&](Cell at, Tile tile) {
            if (tile.type == wanted.type)
                part.tiles.push_back(at);
        });
    }
    return part;
}

std::vector<Cell> cellsOf(const ScenarioBody& scenario, const MapPart& part)
{
    std::vector<Cell> cells = part.scenery;
    for (const int piece : part.pieces)
        cells.push_back(scenario.pieces[piece].at);
    for (const int lane : part.lanes)
        std::ranges::copy(scenario.lanes[lane].hexes, std::back_inserter(cells));
    for (const int area : part.areas)
        cells.insert(cells.end(), scenario.areas[area].hexes.begin(), scenario.areas[area].hexes.end());
    if (part.tiles.empty())
        return sortedCells(std::move(cells));
    std::vector<Cell> all;
    all.reserve(part.tiles.size() + cells.size());
    std::ranges::set_union(part.tiles, sortedCells(std::move(cells)), std::back_inserter(all));
    return all;
}

std::vector<MapPart> twinParts(const ScenarioBody& scenario, const MapPart& part, const Symmetry& symmetry)
{
    std::vector<MapPart> parts{part};
    for (int copy = 1; copy < symmetry.count(); ++copy) {
        MapPart twins = twinPart(scenario, part, symmetry.copies()[copy]);
        for (const MapPart& earlier : parts)
            twins = twins - earlier;
        parts.push_back(std::move(twins));
    }
    return parts;
}

MapPart withTwins(const ScenarioBody& scenario, const MapPart& part, const Symmetry& symmetry)
{
    MapPart all;
    for (const MapPart& twins : twinParts(scenario, part, symmetry))
        all = all + twins;
    return all;
}

} // namespace hexwright
