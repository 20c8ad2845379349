#include "formats/tile_sheet.h"
#include "formats/tiled/conversion.h"
#include "formats/tiled/fields.h"
#include "grid/hex.h"
#include "qtbase/text.h"
#include "render/regions.h"
#include "render/shapes.h"
#include "sentences/sentences.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"
#include "serial/tile_json.h"

#include <QRegularExpression>

namespace hexwright::tiled {
namespace {

constexpr QSize hexTile{60, 52};
constexpr QSize squareTile{52, 52};

Properties fieldsOfPiece(const Piece& piece)
{
    Properties fields = fieldsOfJson(pieceJson(piece));
    fields.erase("kind");
    fields.erase("at");
    return fields;
}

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

class Exporter {
public:
    Exporter(const WriteRequest& request, NamedBytes& picture)
        : m_request(request), m_scenario(request.scenario), m_hex(m_scenario.grid == GridKind::Hex),
          m_sheet(makeTileSheet(m_scenario, m_hex ? hexTile : squareTile, request.progress))
    {
        picture.bytes = m_sheet.png;
        frame();
        addProperties();
        addTileset(picture.name);
        addTiles();
        addArt();
        addRegions();
        addDetails();
        addPieces();
    }

    Map take() { return std::move(m_map); }

private:
    [[nodiscard]] QPoint placeOf(Cell cell) const
    {
        const Cell from = cell - m_map.layout.origin;
        return {from.q, m_hex ? offsetRow(from) : from.r};
    }

    [[nodiscard]] QPointF pixelOf(Cell cell) const { return m_map.layout.centreOf(placeOf(cell)); }

    void frame()
    {
        m_map.layout = {m_scenario.grid, m_sheet.cell, hexTile.width() / 2};
        QRect box;
        m_scenario.tiles.forEachOutermost([&](Cell cell) { box |= QRect(placeOf(cell), QSize(1, 1)); });
        if (m_hex) // an odd column of ours must be one of Tiled's
            box.setLeft(box.left() & ~1);
        m_map.size = box.size().expandedTo({1, 1});
        m_map.layout.origin = m_map.layout.cellOf(box.topLeft());
    }

    void addProperties()
    {
        Scenario rest = m_scenario;
        rest.tiles = {};
        rest.pieces.clear();
        rest.lanes.clear();
        rest.areas.clear();
        rest.properties.clear();
        JsonLine fields;
        fields.raw(scenarioProperty, writeScenarioJson(rest))
            .add(originQProperty, m_map.layout.origin.q)
            .add(originRProperty, m_map.layout.origin.r)
            .unlessDefault(revisionProperty, m_request.revision)
            .unlessDefault(sentencesProperty, sentencesIn(m_scenario))
            .add("properties", m_scenario.properties);
        m_map.properties = propertiesFor(fieldsOfJson(fields.json()), mapFields);
    }

    [[nodiscard]] std::string assetOf(TileTypeIndex type) const
    {
        const auto asset = m_request.choices.assets.find(tileTypeId(m_scenario.tileTypes, type));
        return asset == m_request.choices.assets.end() ? std::string() : asset->second;
    }

    void addTileset(const QString& image)
    {
        Tileset tileset{.name = "hexwright", .tileSize = m_sheet.cell, .image = image, .imageSize = m_sheet.size()};
        if (image.contains(':')) // or Tiled would take it for a URL
            tileset.image.prepend("./");
        for (const Tile tile : m_sheet.tiles) {
            JsonLine fields;
            fields.add("tileType", tileTypeId(m_scenario.tileTypes, tile.type))
                .add("behavesAs", terrainOf(m_scenario.tileTypes, tile.type))
                .add("level", tile.level)
                .add("owner", tile.owner)
                .unlessDefault("asset", assetOf(tile.type));
            const std::string json = fields.json(behaviourFields(m_scenario.tileTypes, tile.type));
            tileset.tiles.emplace(tileset.tiles.size(), TilesetTile{{}, propertiesFor(fieldsOfJson(json))});
        }
        // Objects inherit these, so that one that is placed in Tiled is the piece that it shows.
        for (std::size_t i = 0; i < m_scenario.pieces.size(); ++i) {
            if (tileset.tiles.contains(m_sheet.pieces[i]))
                continue;
            const Piece& piece = m_scenario.pieces[i];
            const Piece look{.kind = piece.kind,
                             .card = piece.card,
                             .seat = piece.seat,
                             .facing = piece.facing,
                             .count = piece.count,
                             .flipped = piece.flipped};
            tileset.tiles[m_sheet.pieces[i]] = {std::string(nameOf(piece.kind)), propertiesFor(fieldsOfPiece(look))};
        }
        m_map.tilesets.push_back(std::move(tileset));
    }

    void addTileLayer(TileLayer layer, auto gidOf)
    {
        m_request.progress.check();
        Chunk& chunk = layer.chunks.emplace_back(Chunk{{QPoint(), m_map.size}});
        const auto width = static_cast<std::size_t>(m_map.size.width());
        chunk.gids.resize(width * m_map.size.height());
        m_scenario.tiles.forEach([&](Cell cell, Tile tile) {
            const QPoint place = placeOf(cell);
            chunk.gids[place.y() * width + place.x()] = gidOf(tile);
        });
        m_map.tileLayers.push_back(std::move(layer));
    }

    void addTiles()
    {
        std::array<std::pair<Tile, Gid>, 1021> recent{}; // spares most of the searches
        addTileLayer({tilesLayer}, [&](Tile tile) {
            auto& [known, gid] = recent[(tile.type * 65599U + tile.level * 257U + tile.owner) % recent.size()];
            if (std::exchange(known, tile) != tile)
                gid = m_sheet.indexOf(tile) + 1;
            return gid;
        });
    }

    /// The client's own tiles lie over ours, which still say what each cell is.
    void addArt()
    {
        static const QRegularExpression tileOfTileset(R"(^([^\x00-\x1f]+\.(?:tsx|tsj|json))#(\d{1,6})$)");
        std::map<std::string, std::map<TileTypeIndex, Gid>> tilesets;
        std::vector<Gid> gids(firstCustomType + m_scenario.tileTypes.size());
        for (std::size_t type = 1; type < gids.size(); ++type) {
            if (const auto match = tileOfTileset.match(qstring(assetOf(type))); match.hasMatch())
                tilesets[match.captured(1).toStdString()][type] = match.captured(2).toUInt();
        }
        Gid next = 1 + m_sheet.columns * m_sheet.rows;
        for (const auto& [source, tiles] : tilesets) {
            const Gid first = next;
            m_map.tilesets.push_back({.firstGid = first, .source = source});
            for (const auto& [type, id] : tiles) {
                gids[type] = first + id;
                next = std::max(next, first + id + 1);
            }
        }
        if (!tilesets.empty())
            addTileLayer({"Art", {}, {{std::string(artProperty), "true"}}}, [&](Tile tile) { return gids[tile.type]; });
    }

    /// To the last layer.
    Object& addObject(std::string_view type, Cell at, Properties fields, const std::string& name,
                      std::span<const std::string_view> known)
    {
        m_request.progress.check();
        Object object{.id = ++m_lastId, .name = plainText(name), .type = std::string(type), .position = pixelOf(at)};
        if (object.name == name)
            fields.erase("name");
        object.properties = propertiesFor(std::move(fields), known);
        return m_map.objectLayers.back().objects.emplace_back(std::move(object));
    }

    /// One polygon round all the cells. It reaches a hole or an island by a line that it also takes back.
    void addRegion(std::string_view type, const auto& region, Properties fields)
    {
        const CellSet cells(region.hexes);
        fields["name"] = jsonText(region.name);
        fields["hexes"] = jsonList(region.hexes, jsonCell);
        Object& object = addObject(type, region.hexes.empty() ? m_map.layout.origin : cells.cells().front(),
                                   std::move(fields), region.name, regionFields);
        const QPolygonF corners = cellShape(Tiling(m_scenario.grid), 1);
        const QSizeF unit = corners.boundingRect().size();
        const auto cornerOf = [&](CellEdge edge) {
            const QPointF corner = corners[edge.direction];
            return pixelOf(edge.cell) - object.position +
                   QPointF(corner.x() * m_sheet.cell.width() / unit.width(),
                           corner.y() * m_sheet.cell.height() / unit.height());
        };
        QPolygonF wayBack;
        for (const std::vector<CellEdge>& border : cells.borders(m_scenario.grid)) {
            object.shape = Shape::Polygon;
            for (const CellEdge edge : border)
                object.points << cornerOf(edge);
            wayBack.prepend(cornerOf(border.front()));
            object.points << wayBack.front();
        }
        object.points << wayBack.mid(1);
        if (!object.points.empty())
            object.points.removeLast(); // a polygon closes by itself
    }

    void addRegions()
    {
        m_map.objectLayers.push_back({lanesLayer, laneColor});
        for (const Lane& lane : m_scenario.lanes) {
            JsonLine fields;
            fields.add("axis", lane.axis)
                .unlessDefault("width", lane.width, 1)
                .unlessDefault("waypoints", lane.waypoints);
            addRegion("lane", lane, fieldsOfJson(fields.json()));
        }
        m_map.objectLayers.push_back({areasLayer, areaColor});
        for (const Area& area : m_scenario.areas)
            addRegion("area", area, {});
    }

    void addDetails()
    {
        m_map.objectLayers.push_back({detailsLayer, Qt::darkGray});
        for (const auto& [cell, details] : m_scenario.tiles.details()) {
            Properties fields = fieldsOfJson(tileJson(m_scenario, cell, plainTile));
            fields.erase("at");
            addObject("details", cell, std::move(fields), {}, detailFields);
        }
    }

    void addPieces()
    {
        m_map.objectLayers.push_back({piecesLayer, Qt::darkGray});
        for (std::size_t i = 0; i < m_scenario.pieces.size(); ++i) {
            const Piece& piece = m_scenario.pieces[i];
            Object& object = addObject(nameOf(piece.kind), piece.at, fieldsOfPiece(piece), piece.name, pieceFields);
            object.shape = Shape::Tile;
            object.gid = m_sheet.pieces[i] + 1;
            object.size = m_sheet.cell;
            object.position += QPointF(-object.size.width(), object.size.height()) / 2;
        }
    }

    const WriteRequest& m_request;
    const Scenario& m_scenario;
    bool m_hex;
    TileSheet m_sheet;
    Map m_map;
    int m_lastId = 0;
};

} // namespace

Map exportMap(const WriteRequest& request, NamedBytes& sheet)
{
    return Exporter(request, sheet).take();
}

} // namespace hexwright::tiled
