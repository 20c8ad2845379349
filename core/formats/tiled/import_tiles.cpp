#include "edit/names.h"
#include "formats/tiled/fields.h"
#include "formats/tiled/importing.h"
#include "formats/tiled/tile_legend.h"
#include "model/art_limits.h"
#include "model/limits.h"

namespace hexwright::tiled {
namespace {

/// A sprite of the designer's tilesets is written as its origin alone, so that it follows them.
void dressTileTypes(const Map& map, TileSprites& sprites, std::vector<TileType>& types)
{
    const OriginFinder origins(map);
    for (TileType& type : types) {
        for (Sprite& sprite : type.art.variants) {
            const auto origin = origins.find(sprite);
            if (!origin || !sprite.picture.empty())
                continue;
            const Sprite drawn = sprites.spriteOf(*origin->tileset, origin->id, map.layout);
            sprite.picture = drawn.picture;
            sprite.part = drawn.part;
            sprite.place = drawn.place;
        }
    }
}

class TileImporter {
public:
    TileImporter(Map& map, const TileLegend& legend, ReadScenario& read)
        : m_map(map), m_legend(legend), m_scenario(read.scenario), m_notices(read.notices),
          m_described(std::exchange(m_scenario.layers, {})), m_ground(map.layerWith(TileLayer::Role::Ground))
    {
        m_scenario.tiles = {};
    }

    void run()
    {
        for (TileLayer& layer : m_map.tileLayers) {
            if (layer.decorates()) {
                addLayer(layer);
            } else if (layer.role == TileLayer::Role::ClientArt) {
                m_notices.push_back(
                    {Message::tr("the layer “%1” is only for show, and is not read").arg(layer.element->text("name"))});
            }
        }
        if (m_ground != nullptr)
            addGround();
        addPiles();
        for (const TileLayer& layer : m_map.tileLayers) {
            if (layer.role == TileLayer::Role::Rules)
                layer.grid.forEach([&](QPoint place, Gid gid) { applyRule(place, gid); });
        }
        m_backdrop.forEach([&](Cell cell, Tile tile) { backdropOf(m_scenario).set(cell, tile); });
        checkMapSize(m_scenario.grid, m_scenario.tiles);
        checkLayers(m_scenario);
    }

private:
    void addLayer(TileLayer& layer)
    {
        checkLayerCount(m_scenario.layers.size() + 1);
        DecorationLayer decoration = describeLayer(m_map, layer);
        const auto described = std::ranges::find_if(
            m_described, [&](const DecorationLayer& each) { return plainText(each.name) == decoration.name; });
        if (described != m_described.end()) {
            decoration.name = described->name;
            decoration.unknown = described->unknown;
            m_described.erase(described);
        } else if (decoration.name.empty()) {
            decoration.name = "Layer";
        }
        layer.name = decoration.name = freeName(namesIn(m_scenario.layers, &DecorationLayer::name), decoration.name);
        decoration.below = m_ground != nullptr && &layer < m_ground;

        const bool counts = layer.role == TileLayer::Role::Higher && layer.shows() && !decoration.below;
        layer.grid.forEach([&](QPoint place, Gid gid) {
            const Cell cell = m_map.layout.cellOf(place);
            const Tile tile = m_legend.tileOf(gid, cell);
            decoration.tiles.set(cell, {.type = tile.type, .look = tile.look});
            if (counts && tile.withoutLook() != Tile{tile.type})
                m_raised.set(cell, tile);
        });
        checkLayerBlocks(m_blocks += std::ranges::distance(decoration.tiles.chunks()));
        m_scenario.layers.push_back(std::move(decoration));
        if (counts)
            m_counting.push_back(m_scenario.layers.size() - 1);
    }

    void addGround()
    {
        m_ground->grid.forEach([&](QPoint place, Gid gid) {
            const Cell cell = m_map.layout.cellOf(place);
            const Tile tile = m_legend.tileOf(gid, cell);
            if (tile.type >= firstCustomType && m_scenario.tileTypes[tile.type - firstCustomType].art.decoration &&
                m_legend.isPicture(gid))
                m_backdrop.set(cell, {.type = tile.type, .look = tile.look});
            else
                m_scenario.tiles.set(cell, tile);
        });
    }

    void addPiles()
    {
        std::vector<const TileMap*> layers;
        layers.reserve(m_counting.size());
        for (const std::size_t index : m_counting)
            layers.push_back(&m_scenario.layers[index].tiles);
        TilePiles piles(m_scenario);
        piles.settle(layers, [&](const TilePile& pile) {
            return piles.typeByBehaviour(pile, [](TileTypeIndex /*type*/) { return true; });
        });
        m_raised.forEach([&](Cell cell, Tile higher) { takeLevelAndOwner(cell, higher); });
    }

    void takeLevelAndOwner(Cell cell, Tile from)
    {
        const Tile tile = m_scenario.tiles.at(cell);
        m_scenario.tiles.set(cell, {tile.type, from.level, from.owner, tile.look});
    }

    void applyRule(QPoint place, Gid gid)
    {
        const Cell cell = m_map.layout.cellOf(place);
        const Gid under = m_ground == nullptr ? 0 : m_ground->grid.at(place);
        const TileMeaning& meaning = m_legend.meaningOf(gid);
        Tile tile = m_legend.tileOf(gid & gidMask, cell);
        // What has been painted over in Tiled is the new tile.
        if (meaning.over.value_or(m_legend.nameOf(under)) != m_legend.nameOf(under)) {
            takeLevelAndOwner(cell, tile);
            return;
        }
        const Tile ground = m_legend.tileOf(under, cell);
        const bool hidesGround = meaning.noTile || meaning.bare;
        m_backdrop.set(cell, hidesGround && m_legend.isPicture(under) ? Tile{.type = ground.type, .look = ground.look}
                                                                      : Tile());
        if (!meaning.bare) {
            tile.look = ground.look;
            tile.look.variant = static_cast<unsigned>(meaning.variant) & unsigned{TileArt::mostVariants};
        }
        m_scenario.tiles.set(cell, meaning.noTile ? Tile() : tile);
    }

    Map& m_map;
    const TileLegend& m_legend;
    Scenario& m_scenario;
    Notices& m_notices;
    std::vector<DecorationLayer> m_described; ///< what the map's properties add to its layers
    const TileLayer* m_ground;
    std::vector<std::size_t> m_counting; ///< the layers whose tiles make hexes and give them behaviours
    TileMap m_raised;                    ///< their tiles that have a level or an owner
    TileMap m_backdrop;
    std::ptrdiff_t m_blocks = 0;
};

} // namespace

DecorationLayer describeLayer(const Map& map, const TileLayer& layer)
{
    const QPointF offset = layer.offset() - map.groundOffset();
    const auto fine = [](double units) {
        return qRound(std::clamp<double>(units * Sprite::fineness, -limits::number, limits::number));
    };
    return {.name = layer.element->text("name"),
            .visible = layer.isVisible(),
            .opacity = qRound(100 * layer.opacity()),
            .left = fine(offset.x() / map.layout.unit().width()),
            .top = fine(offset.y() / map.layout.unit().height())};
}

void importTiles(Map& map, TileSprites& sprites, ReadScenario& read)
{
    dressTileTypes(map, sprites, read.scenario.tileTypes);
    const TileLegend legend(map, sprites, read.scenario.tileTypes, read.notices);
    read.foreignTiles = legend.hasGuessed();
    TileImporter(map, legend, read).run();
}

} // namespace hexwright::tiled
