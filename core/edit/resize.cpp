#include "edit/resize.h"

#include "edit/board_resize.h"
#include "edit/margin.h"
#include "edit/names.h"
#include "edit/stretch.h"
#include "grid/footprints.h"
#include "model/board_games.h"
#include "model/limits.h"
#include "model/references.h"

namespace hexwright {
namespace {

void dropPieces(const ScenarioBody& before, bool stretched, Resized& result)
{
    std::vector<Piece> kept;
    std::vector<Loss> dropped;
    for (std::size_t index = 0; index < before.pieces.size(); ++index) {
        const Piece& was = before.pieces[index];
        Piece& now = result.scenario.pieces[index];
        const bool stays = !before.tiles.contains(was.at) || result.scenario.tiles.contains(now.at);
        result.places.push_back(stays ? std::optional(now.at) : std::nullopt);
        if (stays)
            kept.push_back(std::move(now));
        else
            dropped.push_back(
                {stretched ? Message::tr("%1, for want of room").arg(describe(was)) : describe(was), {was.at}, true});
    }
    result.scenario.pieces = std::move(kept);
    result.losses.insert(result.losses.begin(), dropped.begin(), dropped.end());
}

/// For lanes and areas. `part` and `whole` take the name, and `part` the number of hexes. Returns the names that go.
template <typename Region>
std::vector<std::string> trim(std::vector<Region>& regions, const TileMap& before, Resized& result, const Message& part,
                              const Message& whole)
{
    std::vector<std::string> gone;
    std::vector<Region> kept;
    for (Region& region : regions) {
        std::vector<Cell> lost;
        const auto isLost = [&](Cell cell) { return before.contains(cell) && !result.scenario.tiles.contains(cell); };
        std::ranges::copy_if(region.hexes, std::back_inserter(lost), isLost);
        std::erase_if(region.hexes, isLost);
        // Its course would no longer be its hexes.
        if constexpr (std::is_same_v<Region, Lane>) {
            if (!lost.empty() || std::ranges::any_of(region.waypoints, isLost))
                region.waypoints.clear();
        }
        if (!lost.empty())
            result.losses.push_back(
                {Message(region.hexes.empty() ? whole : part).arg(region.name).arg(std::ssize(lost)), lost});
        if (lost.empty() || !region.hexes.empty())
            kept.push_back(std::move(region));
        else
            gone.push_back(region.name);
    }
    regions = std::move(kept);
    return gone;
}

/// Waves, triggers and their effects that name a piece or an area that is gone.
void listBrokenLinks(const ScenarioBody& before, Resized& result)
{
    const auto goneFrom = [&](auto list, auto name) {
        NameSet gone = namesIn(before.*list, name);
        for (const auto& kept : result.scenario.*list)
            gone.erase(kept.*name);
        gone.erase("");
        return gone;
    };
    const NameSet pieces = goneFrom(&ScenarioBody::pieces, &Piece::name);
    const NameSet areas = goneFrom(&ScenarioBody::areas, &Area::name);
    std::set<std::tuple<Holder::Kind, int, std::string>> listed;
    forEachReference(result.scenario, [&](const std::string& name, const Reference& reference) {
        const bool toPiece = reference.kind == ReferenceKind::SpawnPoint || reference.kind == ReferenceKind::Piece;
        const bool broken =
            toPiece ? pieces.contains(name) : reference.kind == ReferenceKind::Area && areas.contains(name);
        if (broken && listed.emplace(reference.place.kind, reference.place.index, name).second)
            result.losses.push_back({Message::tr("“%2”, which %1 names").arg(reference.holder()).arg(name)});
    });
}

void listStrandedEffects(const TileMap& before, Resized& result)
{
    for (int number = 1; const Trigger& trigger : result.scenario.triggers) {
        for (const Effect& effect : trigger.effects) {
            if (effect.at && before.contains(*effect.at) && !result.scenario.tiles.contains(*effect.at))
                result.losses.push_back({Message::tr("the hex that trigger %1 changes").arg(number), {*effect.at}});
        }
        ++number;
    }
}

void listLostTiles(const TileMap& before, Resized& result)
{
    std::map<TileTypeIndex, std::vector<Cell>> byType;
    for (const Cell cell : result.removed) {
        if (const Tile tile = before.at(cell); tile != tileOf(Terrain::Generic) || before.details().contains(cell))
            byType[tile.type].push_back(cell);
    }
    for (auto& [type, cells] : byType) {
        Message what = type == typeIndexOf(Terrain::Generic)
                           ? Message::tr("%2 × %1 with a level, an owner or properties")
                           : Message::tr("%2 × %1");
        result.losses.push_back(
            {std::move(what).arg(tileTypeTitle(result.scenario.tileTypes, type)).arg(std::ssize(cells)),
             std::move(cells)});
    }
}

/// A lock on a piece's hex goes where the piece goes.
void moveLocks(const ScenarioBody& before, Resized& result)
{
    std::map<Cell, Cell> moves;
    for (std::size_t piece = 0; piece < before.pieces.size(); ++piece) {
        if (const std::optional<Cell> place = result.places[piece])
            moves.emplace(before.pieces[piece].at, *place);
    }
    std::vector<Cell>& locked = result.scenario.locked;
    for (Cell& cell : locked)
        cell = moves.contains(cell) ? moves.at(cell) : cell;
    std::erase_if(locked, [&](Cell cell) { return !result.scenario.tiles.contains(cell); });
    locked = sortedCells(std::move(locked));
}

BoardSize grownSize(const ScenarioBody& scenario, const Resize& resize)
{
    const int by = std::max(resize.grow, -limits::mapSide) * (resize.side == Side::All ? 2 : 1);
    BoardSize size = boardSizeOf(scenario);
    size.width += resize.side == Side::North || resize.side == Side::South ? 0 : by;
    size.height += resize.side == Side::East || resize.side == Side::West ? 0 : by;
    if (std::min(size.width, size.height) < 1)
        throw Error(Message::tr("shrinking by %1 would leave no tile").arg(-std::int64_t{resize.grow}));
    return size;
}

} // namespace

Resized resized(const ScenarioBody& scenario, const Resize& resize, const Progress& progress)
{
    if (scenario.tiles.empty())
        throw Error(Message::tr("the map has no tile to grow from"));
    // Before anything of that size is made.
    if (resize.grow >= limits::mapSide / (resize.side == Side::All ? 2 : 1))
        throw mapTooLarge();
    if (resize.size || isBoardGame(scenario.rules)) {
        Resized board = resizedBoard(scenario, resize.size ? *resize.size : grownSize(scenario, resize), progress);
        listBrokenLinks(scenario, board);
        return board;
    }

    Resized result{scenario};
    TileMap& tiles = result.scenario.tiles;
    const int grow = std::max(resize.grow, -2 * limits::mapSide);
    std::vector<Cell>& margin = grow > 0 ? result.added : result.removed;
    margin = marginOf(scenario.grid, tiles, grow, resize.side);
    progress.check();
    for (const Cell cell : margin)
        tiles.set(cell, grow > 0 ? tileOf(Terrain::Generic) : Tile{});
    if (tiles.empty())
        throw Error(Message::tr("shrinking by %1 would leave no tile").arg(-std::int64_t{resize.grow}));
    checkMapSize(scenario.grid, tiles);

    progress.check();
    TileMap leftBehind = scenario.tiles;
    if (resize.stretch && grow != 0)
        stretchContents(result, leftBehind, progress);
    dropPieces(scenario, resize.stretch, result);
    for (const std::string& lane : trim(result.scenario.lanes, scenario.tiles, result,
                                        Message::tr("%2 of the hexes of the lane “%1”"), Message::tr("the lane “%1”")))
        editReferences(result.scenario, renaming(ReferenceKind::Lane, lane, {}));
    trim(result.scenario.areas, scenario.tiles, result, Message::tr("%2 of the hexes of the area “%1”"),
         Message::tr("the area “%1”"));
    moveLocks(scenario, result);
    listBrokenLinks(scenario, result);
    listStrandedEffects(scenario.tiles, result);
    listLostTiles(leftBehind, result);
    return result;
}

Patch takeResized(ScenarioBody scenario)
{
    return {Message::tr("Resize the map"), [scenario = std::move(scenario)](Project& project) {
                static_cast<ScenarioBody&>(project.editScenario(scenario.name)) = scenario;
            }};
}

} // namespace hexwright
