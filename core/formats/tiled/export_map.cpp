#include "formats/tiled/exporting.h"
#include "formats/tiled/fields.h"
#include "formats/tiled/importing.h"
#include "formats/tiled/syntax.h"
#include "formats/tiled/tile_legend.h"
#include "formats/tiled/typed_properties.h"
#include "links/picture_uses.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "sentences/sentences.h"
#include "serial/json_writer.h"

namespace hexwright::tiled {
namespace {

/// By the id of each card or tile type that has abilities, their sentences.
Properties sentencesById(const auto& holders, const Glossary& glossary)
{
    const auto sentenceJson = [&](const Ability& ability) { return jsonText(sentenceOf(ability, glossary).english()); };
    Properties lists;
    for (const auto& holder : holders) {
        if (!holder.abilities.empty())
            lists.emplace(holder.id, jsonList(holder.abilities, sentenceJson));
    }
    return lists;
}

Properties sentencesIn(const Scenario& scenario)
{
    const Glossary glossary(scenario);
    return fieldsOfJson(JsonLine()
                            .unlessDefault("cards", sentencesById(scenario.cards, glossary))
                            .unlessDefault("tileTypes", sentencesById(scenario.tileTypes, glossary))
                            .json());
}

/// Of the places of a scenario's tiles and layers.
QRect boundsOfPlaces(const Scenario& scenario, const Layout& layout)
{
    CellBox box;
    const auto include = [&](Cell cell, Tile /*tile*/) {
        const QPoint place = layout.placeOf(cell);
        box.include({place.x(), place.y()});
    };
    scenario.tiles.forEach(include);
    for (const DecorationLayer& layer : scenario.layers)
        layer.tiles.forEach(include);
    return {box.min.q, box.min.r, box.width(), box.height()};
}

/// A corner from which the places can be counted anew, with the same rows or columns staggered.
QPoint evenCorner(const Layout& layout, QPoint corner)
{
    if (layout.grid == GridKind::Hex)
        (layout.pointy ? corner.ry() : corner.rx()) &= ~1;
    return corner;
}

void moveObjectsAndImages(Element& parent, QPointF way)
{
    for (Element& child : parent.children) {
        const std::string prefix = child.name == "imagelayer" ? "offset" : "";
        if (child.name == "object" || child.name == "imagelayer") {
            child.set(prefix + 'x', child.real(prefix + 'x') + way.x());
            child.set(prefix + 'y', child.real(prefix + 'y') + way.y());
        } else if (isLayerName(child.name)) {
            moveObjectsAndImages(child, way);
        }
    }
}

/// Makes a finite map cover `frame`, whose corner becomes place 0, 0. All that it has stays on its cells.
void reframe(Map& map, QRect frame)
{
    frame.setTopLeft(evenCorner(map.layout, frame.topLeft()));
    const QPointF way = map.layout.centreOf({}) - map.layout.centreOf(frame.topLeft());
    if (!way.isNull())
        moveObjectsAndImages(map.root, way);
    for (TileLayer& layer : map.tileLayers) {
        layer.grid = layer.grid.over(frame);
        layer.grid.area.moveTopLeft({});
        layer.edited = true;
    }
    map.layout.origin = map.layout.cellOf(frame.topLeft());
    map.size = frame.size();
    map.root.set("width", frame.width());
    map.root.set("height", frame.height());
}

/// Of the places that a map has.
QRect frameOfMap(const Map& map)
{
    QRect frame({}, map.size);
    for (const TileLayer& layer : map.tileLayers)
        frame |= layer.grid.area;
    return frame;
}

bool fitsLayers(const QRect& frame)
{
    constexpr int chunks = 32; // that may stick out
    return std::max(frame.width(), frame.height()) <= longestLayerSide - chunks;
}

class MapExporter {
public:
    explicit MapExporter(const WriteRequest& request)
        : m_request(request), m_scenario(request.scenario), m_files(m_scenario.source, m_before.notices),
          m_sprites(m_files, m_before.notices)
    {
    }

    WrittenScenario run(MapSyntax syntax)
    {
        const bool hasSource = openSource();
        if (!hasSource)
            beginAnew();
        Map& map = *m_map;
        OwnTiles ownTiles(map, m_request);
        const MapExport job{m_request, m_scenario, map, hasSource, m_before.scenario, m_bounds, m_sprites, ownTiles};
        exportTiles(job);
        const std::vector<int> order = exportObjects(job);
        const std::optional<Scenario> rest = restOfScenario();
        m_written.files = ownTiles.finish();
        exportHeader(rest, order);
        m_written.files.insert(m_written.files.begin(), {m_request.name});
        exportLinkedFiles(m_request, map, syntax, m_written);
        exportClientArt(job);
        addPictures(rest);

        for (TileLayer& layer : map.tileLayers) {
            if (layer.edited)
                writeGrid(*layer.element, std::exchange(layer.grid, {}), map.infinite);
        }
        const bool isAsItCame = hasSource && map.root.syntax == syntax && map.root.hash() == m_sourceHash;
        QByteArray& bytes = m_written.files.front().bytes;
        bytes = isAsItCame ? QByteArrayView(sourceOfMap().bytes()).toByteArray() : writeElement(map.root, syntax);
        checkFileSize(bytes.size());
        return std::move(m_written);
    }

private:
    [[nodiscard]] const Asset& sourceOfMap() const { return m_scenario.source.files.front().content; }

    /// False if there is none that can hold the scenario.
    bool openSource()
    {
        if (m_scenario.source.format != tiledSourceFormat || m_scenario.source.files.empty())
            return false;
        Map& map =
            m_map.emplace(parseElement(bytesOfAsset(sourceOfMap()), m_files.budget()), m_files, m_before.notices);
        m_sourceHash = map.root.hash();
        importHeader(map, m_before);
        map.layout.origin = map.layout.origin + m_scenario.source.shift;
        m_bounds = boundsOfPlaces(m_scenario, map.layout);
        const QRect frame = frameOfMap(map);
        const bool grows = !m_bounds.isEmpty() && !frame.contains(m_bounds);
        if (map.layout.tiling() != m_scenario.tiling() || (grows && !fitsLayers(frame | m_bounds))) {
            m_written.leftOut.push_back({Message::tr("the map no longer fits the grid that it had in Tiled, so it is "
                                                     "written anew, without what only Tiled knew of it")});
            return false;
        }
        if (grows && !map.infinite) {
            reframe(map, frame | m_bounds);
            m_bounds = boundsOfPlaces(m_scenario, map.layout);
        }
        importTiles(map, m_sprites, m_before);
        return true;
    }

    void beginAnew()
    {
        m_before.scenario = {};
        Map& map = m_map.emplace(blankMap(m_scenario.tiling()), m_files, m_before.notices);
        map.isOurs = true;
        const QRect frame = boundsOfPlaces(m_scenario, map.layout);
        if (!fitsLayers(frame))
            throw mapTooLarge();
        if (!frame.isEmpty())
            reframe(map, frame);
        m_bounds = {{}, map.size};
    }

    /// Whether an import would make these very types, as far as they have tiles.
    bool typesFollowFromMap(const OriginFinder& origins)
    {
        if (fieldsFrom(m_map->properties, mapFields).contains(scenarioProperty))
            return m_scenario.tileTypes.empty();
        std::map<std::string_view, const TileType*> imported;
        for (const TileType& type : m_before.scenario.tileTypes)
            imported.emplace(type.id, &type);
        return std::ranges::all_of(m_scenario.tileTypes, [&](const TileType& type) {
            if (const auto old = imported.find(type.id); old != imported.end())
                return type == *old->second;
            const auto origin = type.art.variants.empty() ? std::nullopt : origins.find(type.art.variants.front());
            return origin && type == m_sprites.typeOf(*origin->tileset, origin->id, m_map->layout);
        });
    }

    /// What no layer or object holds. Nothing if an import would assume all of it.
    std::optional<Scenario> restOfScenario()
    {
        Scenario rest = m_scenario;
        rest.tiles = {};
        rest.pieces.clear();
        rest.lanes.clear();
        rest.areas.clear();
        rest.properties.clear();
        rest.source = {};
        std::erase_if(rest.layers, [](const DecorationLayer& layer) {
            return layer.unknown.empty() && !layer.name.empty() && layer.name == plainText(layer.name);
        });
        for (DecorationLayer& layer : rest.layers)
            layer.tiles = {};
        const OriginFinder origins(*m_map);
        const Scenario assumed{{.name = rest.name,
                                .rules = impliedRules(m_scenario),
                                .grid = rest.grid,
                                .pointy = rest.pointy,
                                .tileTypes = rest.tileTypes}};
        if (!m_map->isOurs && rest == assumed && typesFollowFromMap(origins))
            return std::nullopt;
        for (TileType& type : rest.tileTypes) {
            for (Sprite& sprite : type.art.variants)
                leaveToTileset(sprite, origins);
        }
        return rest;
    }

    void leaveToTileset(Sprite& sprite, const OriginFinder& origins)
    {
        const auto origin = origins.find(sprite);
        if (!origin)
            return;
        const Sprite drawn = m_sprites.spriteOf(*origin->tileset, origin->id, m_map->layout);
        if (drawn.picture == sprite.picture && drawn.part == sprite.part && drawn.place == sprite.place)
            sprite = {.weight = sprite.weight, .origin = sprite.origin, .unknown = sprite.unknown};
    }

    void exportHeader(const std::optional<Scenario>& rest, const std::vector<int>& order)
    {
        Map& map = *m_map;
        JsonLine fields;
        if (rest)
            fields.raw(scenarioProperty, writeScenarioJson(*rest, PictureBytes::Beside));
        // The origin also marks a map whose own tilesets we painted.
        if (map.layout.origin != Cell{} || !m_written.files.empty())
            fields.add(originQProperty, map.layout.origin.q).add(originRProperty, map.layout.origin.r);
        if (map.isOurs)
            fields.unlessDefault(revisionProperty, m_request.revision)
                .unlessDefault(sentencesProperty, sentencesIn(m_scenario));
        fields.unlessDefault(orderProperty, order).add("properties", m_scenario.properties);
        patchProperties(map.root, propertiesFor(fieldsFrom(map.properties, mapFields), mapFields),
                        propertiesFor(fieldsOfJson(fields.json()), mapFields));
    }

    void addPictures(const std::optional<Scenario>& rest)
    {
        Scenario users = rest.value_or(Scenario());
        users.pieces = m_scenario.pieces;
        for (const auto& [key, asset] : assetsOf(users))
            m_written.files.push_back({qstring(sideFileOf(asset)), QByteArrayView(asset.bytes()).toByteArray(), true});
    }

    const WriteRequest& m_request;
    const Scenario& m_scenario;
    ReadScenario m_before;
    MapFiles m_files;
    TileSprites m_sprites;
    std::optional<Map> m_map;
    std::uint64_t m_sourceHash = 0;
    QRect m_bounds;
    WrittenScenario m_written;
};

} // namespace

WrittenScenario exportMap(const WriteRequest& request, MapSyntax syntax)
{
    return MapExporter(request).run(syntax);
}

} // namespace hexwright::tiled
