#include "formats/tiled/exporting.h"
#include "formats/tiled/fields.h"
#include "formats/tiled/importing.h"
#include "formats/tiled/tile_legend.h"
#include "formats/tiled/typed_properties.h"
#include "model/art_origin.h"
#include "qtbase/text.h"
#include "render/cutout.h"

#include <QRegularExpression>

#include <bit>

namespace hexwright::tiled {
namespace {

TileMeaning plainMeaningOf(const ScenarioBody& scenario, Tile tile)
{
    return {.type = std::string(tileTypeId(scenario.tileTypes, tile.type)),
            .behavesAs = terrainOf(scenario.tileTypes, tile.type),
            .level = tile.level,
            .owner = tile.owner,
            .variant = tile.look.variant,
            .bare = tile.look.bare != 0};
}

/// Chooses Tiled's tile for each of ours: the designer's if its sprite is one, or else one of our own.
class GidChooser {
public:
    explicit GidChooser(const MapExport& job)
        : m_job(job), m_grid(job.scenario.grid), m_origins(job.map),
          m_types(firstCustomType + job.scenario.tileTypes.size())
    {
    }

    /// 0 unless it is the designer's.
    Gid designersGid(Cell cell, Tile tile)
    {
        const TypeArt& type = artFor(tile.type);
        if (!type.dice || tile.look.bare != 0)
            return 0;
        const Look shown = type.dice->lookOn(cell, tile.look);
        const Gid gid = type.gids[shown.variant - 1];
        return gid == 0 ? 0 : gid | flagsOfLook(m_grid, shown);
    }

    Gid gidOf(Cell cell, Tile tile, bool onGround)
    {
        if (const Gid gid = designersGid(cell, tile); gid != 0)
            return gid;
        if (tile.look.bare != 0 && !m_job.map.isOurs)
            return 0;
        const TypeArt& type = artFor(tile.type);
        return ownGid(tile, type.dice && tile.look.bare == 0 ? type.dice->lookOn(cell, tile.look) : tile.look,
                      onGround);
    }

    /// So that every type can be painted with in Tiled.
    void offerEveryType()
    {
        for (const TileTypeIndex index : allTileTypes(m_job.scenario.tileTypes)) {
            const TypeArt& type = artFor(index);
            if (index >= firstCustomType && type.art != nullptr && type.art->standsIn)
                continue;
            if (type.art == nullptr)
                ownGid({index}, {}, true);
            for (std::size_t variant = 0; variant < type.gids.size(); ++variant) {
                Tile tile{index};
                Look shown;
                tile.look.variant = variantFor(*type.art, variant) & unsigned{TileArt::mostVariants};
                shown.variant = (variant + 1) & unsigned{TileArt::mostVariants};
                if (type.gids[variant] == 0)
                    ownGid(tile, shown, !type.art->decoration);
            }
        }
    }

    /// The variant that names what a tile shows.
    int variantShown(Cell cell, Tile tile)
    {
        const TypeArt& type = artFor(tile.type);
        return static_cast<int>(variantFor(*type.art, type.dice->lookOn(cell, tile.look).variant - 1));
    }

private:
    struct TypeArt {
        const TileArt* art = nullptr;
        std::optional<VariantDice> dice;
        std::vector<Gid> gids; ///< of each variant among the designer's tiles, or 0
    };

    const TypeArt& artFor(TileTypeIndex index)
    {
        std::optional<TypeArt>& type = m_types[index];
        if (type)
            return *type;
        type = TypeArt{artOf(m_job.scenario.tileTypes, index)};
        if (type->art != nullptr) {
            type->dice.emplace(*type->art, m_grid);
            for (const Sprite& sprite : type->art->variants) {
                const auto origin = m_job.hasSource ? m_origins.find(sprite) : std::nullopt;
                type->gids.push_back(origin ? origin->gid() : 0);
            }
        }
        return *type;
    }

    Gid ownGid(Tile tile, Look shown, bool onGround)
    {
        const quint64 key = quint64{std::bit_cast<std::uint16_t>(tile.look)} << 48U | quint64{tile.type} << 32U |
                            quint64{tile.level} << 24U | quint64{tile.owner} << 16U | quint64{shown.variant} << 4U |
                            quint64{shown.turn} << 1U | quint64{onGround};
        Gid& gid = m_own[key];
        if (gid != 0)
            return gid;
        TileMeaning meaning = plainMeaningOf(m_job.scenario, tile);
        meaning.turn = turnBeyondFlags(m_grid, tile.look);
        if (shown.variant != tile.look.variant) {
            meaning.chanceVariant = shown.variant;
            meaning.chanceTurn = turnedLook(m_grid, {}, turnAcrossFlips(shown, shown.turn - tile.look.turn)).turn;
        }
        if (const TileArt* art = artFor(tile.type).art; art != nullptr && onGround && !meaning.bare) {
            const Sprite& sprite = art->variants[shown.variant - 1];
            meaning.onColor = !isFromTileset(sprite) && !cutoutOf(m_job.scenario.tiling(), sprite, Qt::black)->solid;
        }
        gid = m_job.ownTiles.gidOf(meaning) | flagsOfLook(m_grid, turnedLook(m_grid, tile.look, -meaning.turn));
        return gid;
    }

    const MapExport& m_job;
    GridKind m_grid;
    OriginFinder m_origins;
    std::vector<std::optional<TypeArt>> m_types; ///< by TileTypeIndex
    QHash<quint64, Gid> m_own;
};

/// The tiles that a layer is to have.
class GridDraft {
public:
    GridDraft(const MapExport& job, TileLayer& layer)
        : m_job(job), m_layer(layer), m_grid(layer.grid.gids.empty() ? QRect({}, job.map.size) : layer.grid.area)
    {
    }

    void set(Cell cell, Gid gid)
    {
        const QPoint place = m_job.map.layout.placeOf(cell);
        if (!m_grid.area.contains(place))
            m_grid = m_grid.over(m_grid.area | m_job.bounds | QRect(place, place));
        // On squares one flag means nothing, and stays.
        const Gid old = m_layer.grid.at(place);
        const GridKind grid = m_job.scenario.grid;
        m_grid[place] =
            old > gidMask && ((old & gidMask) | flagsOfLook(grid, lookOfFlags(grid, old))) == gid ? old : gid;
    }

    void finish()
    {
        m_job.request.progress.check();
        m_layer.edited = m_layer.edited || m_grid != m_layer.grid;
        m_layer.grid = std::move(m_grid);
    }

private:
    const MapExport& m_job;
    TileLayer& m_layer;
    GidGrid m_grid;
};

/// From the bottom up. Of the backdrop, what can go back to the ground's layer is taken out and put in `ground`.
std::vector<DecorationLayer> layersToWrite(const MapExport& job, GidChooser& chooser, TileMap& ground)
{
    std::vector<DecorationLayer> layers;
    for (const bool below : {true, false}) {
        std::ranges::copy_if(job.scenario.layers, std::back_inserter(layers),
                             [&](const DecorationLayer& layer) { return layer.below == below; });
    }
    const auto backdrop = std::ranges::find(layers, backdropLayerName, &DecorationLayer::name);
    if (backdrop == layers.end() ||
        *backdrop != DecorationLayer{.name = backdrop->name, .tiles = backdrop->tiles, .below = true})
        return layers;
    TileMap(backdrop->tiles).forEach([&](Cell cell, Tile tile) {
        const Tile above = job.scenario.tiles.at(cell);
        if ((!above.exists() || (above.look.bare != 0 && !job.map.isOurs)) && chooser.designersGid(cell, tile) != 0) {
            ground.set(cell, tile);
            backdrop->tiles.set(cell, {});
        }
    });
    if (backdrop->tiles.empty() && !ground.empty())
        layers.erase(backdrop);
    return layers;
}

void dropLayers(Map& map, TileLayer::Role role)
{
    for (const TileLayer& layer : map.tileLayers) {
        if (layer.role == role)
            layer.siblings().erase(layer.element);
    }
    std::erase_if(map.tileLayers, [&](const TileLayer& layer) { return layer.role == role; });
}

/// Over all other tiles, and under the objects.
TileLayer& addMarkedLayer(Map& map, const char* name, std::string_view mark, TileLayer::Role role)
{
    Element::Children& children = map.root.children;
    const auto holdsTiles = [](const Element& each) { return each.name == "layer" || each.name == "group"; };
    const auto next = std::ranges::find_if(children | std::views::reverse, holdsTiles).base();
    const LayerInGroups layer = map.addLayer("layer", name, {&map.root}, next);
    patchProperties(*layer.element, {}, {{std::string(mark), "true"}});
    return map.tileLayers.emplace_back(TileLayer{layer, role});
}

/// Reads the layers as an import would, and says in a hidden one what each hex is where that would go wrong.
void exportRules(const MapExport& job, GidChooser& chooser)
{
    Map& map = job.map;
    const Scenario& scenario = job.scenario;
    if (TileLayer* old = map.layerWith(TileLayer::Role::Rules)) {
        old->grid = GidGrid(old->grid.area);
        old->edited = true;
    }
    ReadScenario read{.scenario{{.grid = scenario.grid, .tileTypes = scenario.tileTypes}}};
    importTiles(map, job.sprites, read);
    const auto gist = [](Tile tile) { return std::pair(tile.withoutLook(), tile.look.bare != 0); };
    std::vector<Cell> wrong;
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        if (gist(tile) != gist(read.scenario.tiles.at(cell)))
            wrong.push_back(cell);
    });
    read.scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        if (!scenario.tiles.contains(cell))
            wrong.push_back(cell);
    });
    if (wrong.empty()) {
        dropLayers(map, TileLayer::Role::Rules);
        return;
    }

    if (map.layerWith(TileLayer::Role::Rules) == nullptr)
        addMarkedLayer(map, "Hexwright rules", rulesProperty, TileLayer::Role::Rules).element->set("visible", 0);
    const TileLegend legend(map, job.sprites, read.scenario.tileTypes, read.notices);
    const GidGrid& ground = map.layerWith(TileLayer::Role::Ground)->grid;
    GridDraft draft(job, *map.layerWith(TileLayer::Role::Rules));
    for (const Cell cell : wrong) {
        const Tile tile = scenario.tiles.at(cell);
        TileMeaning meaning = plainMeaningOf(scenario, tile.exists() ? tile : plainTile);
        meaning.noTile = !tile.exists();
        meaning.over = legend.nameOf(ground.at(map.layout.placeOf(cell)));
        if (tile.exists() && chooser.designersGid(cell, tile) != 0)
            meaning.variant = chooser.variantShown(cell, tile);
        draft.set(cell, job.ownTiles.gidOf(meaning));
    }
    draft.finish();
}

} // namespace

void exportTiles(const MapExport& job)
{
    const Scenario& scenario = job.scenario;
    GidChooser chooser(job);
    if (job.map.isOurs)
        chooser.offerEveryType();
    if (job.hasSource && scenario.tiles.chunks() == job.before.tiles.chunks() && scenario.layers == job.before.layers &&
        scenario.tileTypes == job.before.tileTypes)
        return;

    dropLayers(job.map, TileLayer::Role::ClientArt);
    TileMap backdrop;
    const std::vector<DecorationLayer> layers = layersToWrite(job, chooser, backdrop);
    arrangeLayers(job, layers);
    auto decoration = layers.begin();
    for (TileLayer& layer : job.map.tileLayers) {
        if (layer.role == TileLayer::Role::Rules)
            continue;
        GridDraft draft(job, layer);
        const auto take = [&](Cell cell, Tile tile) { draft.set(cell, chooser.gidOf(cell, tile, !layer.decorates())); };
        (layer.decorates() ? (decoration++)->tiles : scenario.tiles).forEach(take);
        if (!layer.decorates())
            backdrop.forEach(take);
        draft.finish();
    }
    if (job.hasSource)
        exportRules(job, chooser);
}

/// The client's own tiles lie over ours, which still say what each cell is.
void exportClientArt(const MapExport& job)
{
    static const QRegularExpression tileOfTileset(R"(^([^\x00-\x1f]+\.(?:tsx|tsj|json))#(\d{1,6})$)");
    std::map<QString, std::map<TileTypeIndex, Gid>> tilesets;
    for (const auto& [id, asset] : job.request.choices.assets) {
        const auto type = findTileType(job.scenario.tileTypes, id);
        if (const auto match = tileOfTileset.match(qstring(asset)); type && match.hasMatch())
            tilesets[match.captured(1)][*type] = match.captured(2).toUInt();
    }
    if (tilesets.empty())
        return;

    std::vector<Gid> gids(firstCustomType + job.scenario.tileTypes.size());
    for (const auto& [source, tiles] : tilesets) {
        const auto listed = std::ranges::find(job.map.tilesets, QDir::cleanPath(source), &Tileset::source);
        Element* element = listed == job.map.tilesets.end() ? nullptr : listed->element;
        if (element == nullptr) {
            element = &job.ownTiles.addTileset(std::ranges::max(std::views::values(tiles)) + 1);
            element->set("source", source.toStdString());
        }
        for (const auto& [type, id] : tiles)
            gids[type] = element->integer("firstgid", 1, gidMask) + id;
    }
    dropLayers(job.map, TileLayer::Role::ClientArt);
    GridDraft draft(job, addMarkedLayer(job.map, "Art", artProperty, TileLayer::Role::ClientArt));
    job.scenario.tiles.forEach([&](Cell cell, Tile tile) { draft.set(cell, gids[tile.type]); });
    draft.finish();
}

} // namespace hexwright::tiled
