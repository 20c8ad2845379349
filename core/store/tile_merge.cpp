#include "store/tile_merge.h"

#include "edit/changed_cells.h"
#include "edit/names.h"
#include "model/tile_numbering.h"
#include "store/art_merge.h"
#include "store/list_join.h"

namespace hexwright {
namespace {

/// All that one hex has.
struct WholeTile : Tile, TileDetails {
    bool operator==(const WholeTile&) const = default;
};

WholeTile wholeTileAt(const TileMap& tiles, Cell cell)
{
    return {tiles.at(cell), tiles.detailsAt(cell)};
}

WholeTile joinTile(const WholeTile& base, const WholeTile& ours, const WholeTile& theirs, const Clashes& clashes)
{
    if (!clashIn(base, ours, theirs) || !base.exists() || !ours.exists() || !theirs.exists())
        return joinWhole(base, ours, theirs, {}, clashes);
    // A look is one of its type's, so it goes with the side that changed the type.
    WholeTile our = ours;
    WholeTile their = theirs;
    if (ours.type != theirs.type)
        our.look = their.look = base.look;
    WholeTile joined = MemberJoin<WholeTile>(base, our, their, clashes)
                           .each({}, &Tile::type, &Tile::look, &Tile::level, &Tile::owner, &TileDetails::rule,
                                 &TileDetails::config, &TileDetails::stockpile, &TileDetails::garrison)
                           .finish();
    if (ours.type != theirs.type && joined.type != base.type)
        joined.look = joined.type == ours.type ? ours.look : theirs.look;
    return joined;
}

/// Those that touch are one patch. Past the most that anyone would go through, the rest are one more.
std::vector<std::vector<Cell>> patchesOf(TileMap cells)
{
    constexpr std::size_t mostPatches = 40;
    std::vector<std::vector<Cell>> patches;
    for (const Cell first : cells.cells()) {
        if (!cells.contains(first))
            continue;
        if (patches.size() == mostPatches) {
            patches.push_back(cells.cells());
            break;
        }
        std::vector<Cell>& patch = patches.emplace_back(1, first);
        cells.set(first, {});
        for (std::size_t next = 0; next < patch.size(); ++next) {
            for (const Cell step : directions(GridKind::Hex)) {
                if (const Cell cell = patch[next] + step; cells.contains(cell)) {
                    cells.set(cell, {});
                    patch.push_back(cell);
                }
            }
        }
    }
    return patches;
}

TileMap joinTileMaps(const TileMap& base, const TileMap& ours, const TileMap& theirs, const Clashes& clashes)
{
    TileMap joined = ours;
    const auto join = [&](Cell cell, ClashLog& log) {
        const WholeTile before = wholeTileAt(base, cell);
        const WholeTile their = wholeTileAt(theirs, cell);
        if (their == before)
            return;
        const WholeTile tile = joinTile(before, wholeTileAt(ours, cell), their, Clashes(log));
        joined.set(cell, tile);
        joined.setDetails(cell, tile);
    };
    TileMap clashing;
    ClashLog trial;
    forEachCellThatMayDiffer(base, theirs, true, [&](Cell cell) {
        join(cell, trial);
        if (std::exchange(trial.timesChosen, 0) > 0)
            clashing.set(cell, plainTile);
    });

    for (const std::vector<Cell>& patch : patchesOf(std::move(clashing))) {
        Message title = patch.size() == 1 ? Message::tr("the hex %1") : Message::tr("%2 hexes from %1 on");
        ClashLog settled{clashes.meet(std::move(title).arg(cellText(patch.front())).arg(std::ssize(patch)))};
        if (settled.choice == ClashChoice::Theirs || settled.choice == ClashChoice::Neither) {
            for (const Cell cell : patch)
                join(cell, settled);
        }
    }
    return joined;
}

DecorationLayer joinLayer(const DecorationLayer& base, const DecorationLayer& ours, const DecorationLayer& theirs,
                          const Clashes& clashes)
{
    using Layer = DecorationLayer;
    return MemberJoin<Layer>(base, ours, theirs, clashes)
        .each({}, &Layer::name, &Layer::visible, &Layer::opacity, &Layer::left, &Layer::top, &Layer::below)
        .with(&Layer::tiles, joinTileMaps)
        .finish();
}

/// An empty layer of the base for each that both sides have added, so that what they painted on it is joined.
std::vector<DecorationLayer> withLayersOfBoth(std::vector<DecorationLayer> base,
                                              const std::vector<DecorationLayer>& ours,
                                              const std::vector<DecorationLayer>& theirs)
{
    const NameSet known = namesIn(base, &DecorationLayer::name);
    for (const DecorationLayer& layer : ours) {
        const auto twin = std::ranges::find(theirs, layer.name, &DecorationLayer::name);
        if (!known.contains(layer.name) && twin != theirs.end() && *twin != layer)
            base.push_back({layer.name});
    }
    return base;
}

std::vector<DecorationLayer> joinLayers(const std::vector<DecorationLayer>& base,
                                        const std::vector<DecorationLayer>& ours,
                                        const std::vector<DecorationLayer>& theirs, const Clashes& clashes)
{
    auto join = joinByName(&DecorationLayer::name, Message::tr("the layer “%1”"), joinLayer);
    // One that was renamed still covers the same cells.
    join.identity.guesses.emplace_back([](const DecorationLayer& layer) {
        const CellBox box = layer.tiles.bounds();
        return cellText(box.min) + ' ' + cellText(box.max) + ' ' + std::to_string(layer.tiles.size());
    });
    std::vector<DecorationLayer> layers = join(withLayersOfBoth(base, ours, theirs), ours, theirs, clashes);
    NameSet taken;
    for (DecorationLayer& layer : layers)
        taken.insert(layer.name = freeName(taken, layer.name));
    return layers;
}

} // namespace

void joinTiles(ScenarioBody& base, ScenarioBody& ours, ScenarioBody& theirs, const Clashes& clashes)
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
    ours.layers = joinLayers(base.layers, ours.layers, theirs.layers, clashes);

    // A type that one side deleted stays if the other has painted with it.
    const std::vector<bool> used = kept == types.size() ? std::vector<bool>() : tileTypesInUse(ours);
    types.resize(kept);
    for (std::size_t index = kept; index < ours.tileTypes.size(); ++index) {
        if (used[firstCustomType + index])
            types.push_back(ours.tileTypes[index]);
    }
    adoptTileTypes(ours, types);
    base.tiles = theirs.tiles = ours.tiles;
    base.layers = theirs.layers = ours.layers;
    base.tileTypes = theirs.tileTypes = types;
}

} // namespace hexwright
