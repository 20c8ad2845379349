#include "store/tile_merge.h"

#include "store/card_merge.h"
#include "store/list_join.h"

namespace hexwright {
namespace {

/// Makes the tiles name their types by another list, which has all that they use.
void adoptTileTypes(ScenarioBody& scenario, const std::vector<TileType>& types)
{
    if (!std::ranges::equal(scenario.tileTypes, types, {}, &TileType::id, &TileType::id)) {
        std::vector<TileTypeIndex> newIndex;
        newIndex.reserve(scenario.tileTypes.size());
        for (const TileType& type : scenario.tileTypes)
            newIndex.push_back(findTileType(types, type.id).value_or(noTile));
        const TileMap before = scenario.tiles;
        before.forEach([&](Cell cell, Tile tile) {
            if (tile.type >= firstCustomType)
                scenario.tiles.set(cell, {newIndex[tile.type - firstCustomType], tile.level, tile.owner});
        });
    }
    scenario.tileTypes = types;
}

TileType joinTileTypes(const TileType& base, const TileType& ours, const TileType& theirs, Clashes& clashes)
{
    return MemberJoin<TileType>(base, ours, theirs, clashes)
        .each({}, &TileType::name, &TileType::color, &TileType::behavesAs, &TileType::picture, &TileType::moveCost,
              &TileType::blocksSight)
        .with(&TileType::abilities, joinAbilities)
        .finish();
}

/// All that one hex has.
struct WholeTile : Tile, TileDetails {
    bool operator==(const WholeTile&) const = default;
};

WholeTile wholeTileAt(const TileMap& tiles, Cell cell)
{
    return {tiles.at(cell), tiles.detailsAt(cell)};
}

WholeTile joinTile(const WholeTile& base, const WholeTile& ours, const WholeTile& theirs, Clashes& clashes)
{
    if (!clashIn(base, ours, theirs) || !base.exists() || !ours.exists() || !theirs.exists())
        return joinWhole(base, ours, theirs, {}, clashes);
    return MemberJoin<WholeTile>(base, ours, theirs, clashes)
        .each({}, &Tile::type, &Tile::level, &Tile::owner, &TileDetails::rule, &TileDetails::config,
              &TileDetails::stockpile, &TileDetails::garrison)
        .finish();
}

TileMap joinTileMaps(const TileMap& base, const TileMap& ours, const TileMap& theirs, Clashes& clashes)
{
    TileMap joined = ours;
    std::vector<Cell> clashing;
    const auto join = [&](Cell cell, Tile /*tile*/) {
        const WholeTile before = wholeTileAt(base, cell);
        const WholeTile their = wholeTileAt(theirs, cell);
        if (their == before)
            return;
        Clashes within;
        const WholeTile tile = joinTile(before, wholeTileAt(ours, cell), their, within);
        joined.set(cell, tile);
        joined.setDetails(cell, tile);
        if (!within.empty())
            clashing.push_back(cell);
    };
    theirs.forEach(join);
    base.forEach([&](Cell cell, Tile tile) {
        if (!theirs.contains(cell))
            join(cell, tile);
    });

    constexpr std::size_t mostNamed = 6;
    for (const Cell cell : std::span(clashing).first(std::min(clashing.size(), mostNamed)))
        clashes.push_back(Message::tr("the tile at %1").arg(cellText(cell)));
    if (clashing.size() > mostNamed)
        clashes.push_back(
            Message::tr("further tiles (%1)").arg(static_cast<std::int64_t>(clashing.size() - mostNamed)));
    return joined;
}

} // namespace

void joinTiles(ScenarioBody& base, ScenarioBody& ours, ScenarioBody& theirs, Clashes& clashes)
{
    std::vector<TileType> types = joinByName(&TileType::id, Message::tr("the tile type “%1”"),
                                             joinTileTypes)(base.tileTypes, ours.tileTypes, theirs.tileTypes, clashes);
    const std::size_t kept = types.size();
    for (const TileType& type : base.tileTypes) {
        if (std::ranges::count(types, type.id, &TileType::id) == 0)
            types.push_back(type);
    }
    for (ScenarioBody* side : {&base, &ours, &theirs})
        adoptTileTypes(*side, types);
    if (clashIn(base.tiles, ours.tiles, theirs.tiles))
        ours.tiles = joinTileMaps(base.tiles, ours.tiles, theirs.tiles, clashes);
    else if (ours.tiles == base.tiles)
        ours.tiles = theirs.tiles;

    // A type that one side deleted stays if the other has painted with it.
    std::vector<bool> used(firstCustomType + types.size());
    ours.tiles.forEach([&](Cell /*cell*/, Tile tile) { used[tile.type] = true; });
    types.resize(kept);
    for (std::size_t index = kept; index < ours.tileTypes.size(); ++index) {
        if (used[firstCustomType + index])
            types.push_back(ours.tileTypes[index]);
    }
    adoptTileTypes(ours, types);
    base.tiles = theirs.tiles = ours.tiles;
    base.tileTypes = theirs.tileTypes = types;
}

} // namespace hexwright
