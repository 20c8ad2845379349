#include "edit/resize.h"

#include "edit/board_resize.h"
#include "edit/card_edits.h"
#include "edit/margin.h"
#include "edit/names.h"
#include "edit/stretch.h"

#include "grid/footprints.h"
#include "links/references.h"
#include "model/effect_kinds.h"
#include "model/game_type.h"
#include "model/limits.h"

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
            dropped.push_back({stretched ? Message::tr("%1, for want of room").arg(describe(was)) : describe(was),
                               {was.at},
                               Loss::Kind::Piece});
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

/// Waves, triggers, effects and abilities that name a piece or an area that is gone.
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
    std::set<std::pair<std::string, std::string>> listed;
    forEachReference(result.scenario, [&](const std::string& name, const Reference& reference) {
        const bool toPiece = reference.kind == ReferenceKind::SpawnPoint || reference.kind == ReferenceKind::Piece;
        const bool broken =
            toPiece ? pieces.contains(name) : reference.kind == ReferenceKind::Area && areas.contains(name);
        if (broken && listed.emplace(reference.holderText().english(), name).second)
            result.losses.push_back({Message::tr("“%2”, which %1 names").arg(reference.holderText()).arg(name)});
    });
}

void listStrandedEffects(const TileMap& before, Resized& result)
{
    for (const HeldEffect& held : effectsIn(result.scenario)) {
        if (const auto& at = held.effect.at; at && before.contains(*at) && !result.scenario.tiles.contains(*at))
            result.losses.push_back({Message::tr("the hex that %1 changes").arg(held.holder()), {*at}});
    }
}

/// A stretched lane or area that has no hex left goes. `what` takes its name. Returns the names.
template <typename Region>
std::vector<std::string> dropEmptied(const std::vector<Region>& before, std::vector<Region>& regions, Resized& result,
                                     const Message& what)
{
    std::vector<std::string> gone;
    for (std::size_t index = regions.size(); index-- > 0;) {
        if (!regions[index].hexes.empty() || before[index].hexes.empty())
            continue;
        gone.push_back(before[index].name);
        result.losses.push_back({Message(what).arg(gone.back()), before[index].hexes});
        regions.erase(regions.begin() + static_cast<std::ptrdiff_t>(index));
    }
    return gone;
}

Error noTileLeft(const Resize& resize)
{
    return Error(Message::tr("shrinking by %1 would leave no tile").arg(-std::int64_t{resize.grow}));
}

std::vector<Cell> tilesOnlyIn(const TileMap& these, const TileMap& others)
{
    std::vector<Cell> cells;
    these.forEach([&](Cell cell, Tile /*tile*/) {
        if (!others.contains(cell))
            cells.push_back(cell);
    });
    return cells;
}

Resized withStretch(const Scenario& before, int grow, const Resize& resize, const Progress& progress)
{
    Resized result{before};
    Scenario& after = result.scenario;
    if (!stretchMap(before, grow, resize.side, result, progress))
        throw noTileLeft(resize);
    result.added = tilesOnlyIn(after.tiles, before.tiles);
    result.removed = tilesOnlyIn(before.tiles, after.tiles);
    dropPieces(before, true, result);
    for (const std::string& lane : dropEmptied(before.lanes, after.lanes, result, Message::tr("the lane “%1”")))
        editReferences(after, renaming(ReferenceKind::Lane, lane, {}));
    dropEmptied(before.areas, after.areas, result, Message::tr("the area “%1”"));
    listBrokenLinks(before, result);
    return result;
}

void dropDecoration(Resized& result)
{
    std::vector<Cell> lost;
    for (DecorationLayer& layer : result.scenario.layers) {
        for (const Cell cell : result.removed) {
            if (layer.tiles.contains(cell))
                lost.push_back(cell);
            layer.tiles.set(cell, {});
        }
    }
    if (lost = sortedCells(std::move(lost)); !lost.empty())
        result.losses.push_back({Message::tr("the decoration of %1 of the tiles").arg(std::ssize(lost)), lost});
}

Resized withMargin(const Scenario& before, int grow, const Resize& resize, const Progress& progress)
{
    Resized result{before};
    Scenario& after = result.scenario;
    std::vector<Cell>& margin = grow > 0 ? result.added : result.removed;
    margin = marginOf(before.tiling(), after.tiles, grow, resize.side);
    progress.check();
    for (const Cell cell : margin)
        after.tiles.set(cell, grow > 0 ? plainTile : Tile{});
    if (after.tiles.empty())
        throw noTileLeft(resize);
    checkMapSize(before.grid, after.tiles);
    progress.check();

    dropPieces(before, false, result);
    for (const std::string& lane : trim(after.lanes, before.tiles, result,
                                        Message::tr("%2 of the hexes of the lane “%1”"), Message::tr("the lane “%1”")))
        editReferences(after, renaming(ReferenceKind::Lane, lane, {}));
    trim(after.areas, before.tiles, result, Message::tr("%2 of the hexes of the area “%1”"),
         Message::tr("the area “%1”"));
    std::erase_if(after.locked, [&](Cell cell) { return !after.tiles.contains(cell); });
    listBrokenLinks(before, result);
    listStrandedEffects(before.tiles, result);
    listLostTiles(before, result.removed, result.losses);
    dropDecoration(result);
    return result;
}

BoardSize grownSize(const ScenarioBody& scenario, const Resize& resize)
{
    const int by = std::max(resize.grow, -limits::mapSide) * (resize.side == Side::All ? 2 : 1);
    BoardSize size = boardSizeOf(scenario);
    size.width += resize.side == Side::North || resize.side == Side::South ? 0 : by;
    size.height += resize.side == Side::East || resize.side == Side::West ? 0 : by;
    if (std::min(size.width, size.height) < 1)
        throw noTileLeft(resize);
    return size;
}

} // namespace

Resized resized(const Scenario& scenario, const Resize& resize, const Progress& progress)
{
    if (scenario.tiles.empty())
        throw Error(Message::tr("the map has no tile to grow from"));
    // Before anything of that size is made.
    if (resize.grow >= limits::mapSide / (resize.side == Side::All ? 2 : 1))
        throw mapTooLarge();
    if (resize.size || scenario.rules->board) {
        Resized board = resizedBoard(scenario, resize.size ? *resize.size : grownSize(scenario, resize), progress);
        listBrokenLinks(scenario, board);
        return board;
    }

    const int grow = std::max(resize.grow, -2 * limits::mapSide);
    return (resize.stretch && grow != 0 ? withStretch : withMargin)(scenario, grow, resize, progress);
}

Patch takeResized(Scenario scenario)
{
    return {Message::tr("Resize the map"), [scenario = std::move(scenario)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario.name);
                const std::vector<Card> cards = resolve(project, edited).cards;
                static_cast<ScenarioBody&>(edited) = scenario;
                for (const Card& card : scenario.cards) {
                    const auto old = std::ranges::find(cards, card.id, &Card::id);
                    if (old != cards.end() && (old->effects != card.effects || old->abilities != card.abilities))
                        changeCard(card.id, scenario.name, {}, [&](Card& own) {
                            own.effects = card.effects;
                            own.abilities = card.abilities;
                        }).change(project);
                }
            }};
}

void listLostTiles(const ScenarioBody& map, std::span<const Cell> cells, std::vector<Loss>& losses)
{
    std::map<TileTypeIndex, std::vector<Cell>> byType;
    for (const Cell cell : cells) {
        if (const Tile tile = map.tiles.at(cell); tile.withoutLook() != plainTile || map.tiles.details().contains(cell))
            byType[tile.type].push_back(cell);
    }
    for (auto& [type, lost] : byType) {
        Message what =
            type == plainType ? Message::tr("%2 × %1 with a level, an owner or properties") : Message::tr("%2 × %1");
        losses.push_back(
            {std::move(what).arg(tileTypeTitle(map.tileTypes, type)).arg(std::ssize(lost)), std::move(lost)});
    }
}

} // namespace hexwright
