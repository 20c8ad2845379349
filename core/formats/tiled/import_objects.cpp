#include "formats/tiled/import_objects.h"

#include "formats/tiled/fields.h"
#include "formats/tiled/typed_properties.h"
#include "grid/footprints.h"
#include "grid/geometry.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"
#include "serial/tile_json.h"

#include <set>

namespace hexwright::tiled {
namespace {

constexpr std::int64_t mostOutlineCells = 8'000'000;

std::vector<ObjectInLayer> objectsInOrder(Map& map)
{
    std::map<double, std::size_t> listed;
    const Properties fields = fieldsFrom(map.properties, mapFields);
    if (const auto order = fields.find(orderProperty); order != fields.end()) {
        readJsonPart(order->second, [&](const JsonValue& ids) {
            for (const JsonValue id : ids.items())
                listed.emplace(id.real(), listed.size());
        });
    }
    std::multimap<std::size_t, ObjectInLayer> sorted;
    for (LayerInGroups& layer : map.objectLayers) {
        Element::Children& children = layer.element->children;
        for (auto element = children.begin(); element != children.end(); ++element) {
            if (element->name != "object")
                continue;
            const auto rank = listed.find(element->real("id"));
            sorted.emplace(rank == listed.end() ? listed.size() : rank->second, ObjectInLayer{element, &layer});
        }
    }
    const auto objects = std::views::values(sorted);
    return {objects.begin(), objects.end()};
}

} // namespace

ThingReader::ThingReader(Map& map, const TileMap& tiles, Notices& notices)
    : m_map(map), m_tiles(tiles), m_notices(notices), m_objects(map), m_ground(map.groundOffset()),
      m_bounds({}, map.size)
{
    for (const TileLayer& layer : map.tileLayers) {
        if (layer.role == TileLayer::Role::Ground || (layer.role == TileLayer::Role::Higher && layer.shows()))
            m_bounds |= layer.grid.area;
    }
}

std::optional<ReadThing> ThingReader::read(const Element& element, const LayerInGroups& layer)
{
    m_object = m_objects.read(element, layer.offset() - m_ground);
    const std::string& type = m_object.type;
    m_budget.addRecords(1);
    charge(m_budget, m_object.properties);
    m_budget.addText(type.size() + m_object.name.size());
    if (m_object.hidden && !m_map.isOurLayer(*layer.element)) {
        ++m_hidden;
        return std::nullopt;
    }
    m_place = m_object.name.empty() ? Message::tr("object %1").arg(m_object.id)
                                    : Message::tr("object %1, “%2”").arg(m_object.id).arg(m_object.name);
    try {
        if (m_object.shape == ObjectShape::Text) {
            notice(Message::tr("a text is kept for Tiled, and not shown here"));
            return std::nullopt;
        }
        if (type == "details")
            return readDetails();
        const bool isRegion = sameIgnoringCase(type, "lane") || sameIgnoringCase(type, "area");
        if (isRegion || (m_object.outline.size() > 1 && !fromName<PieceKind>(type)))
            return readRegion();
        return readPiece();
    } catch (const Error& error) {
        throw Error(error.message(), m_place);
    }
}

Cell ThingReader::cellUnder(QPointF pixel) const
{
    const Cell cell = m_map.layout.cellOf(m_map.layout.placeAt(pixel));
    MapSizeGuard(m_map.layout.grid).include(cell);
    return cell;
}

Properties ThingReader::namedFields(std::span<const std::string_view> known) const
{
    Properties fields = fieldsFrom(m_object.properties, known);
    const auto name = fields.find("name");
    const auto isExact = [&](const JsonValue& value) {
        return value.type() == JsonType::Text && (m_object.name.empty() || plainText(value.text()) == m_object.name);
    };
    if (name == fields.end() || !readJsonPart(name->second, isExact))
        fields["name"] = jsonText(m_object.name);
    return fields;
}

/// What another game calls a unit may have a "count" that ours cannot, so such fields stay mere properties.
ReadThing ThingReader::readPiece()
{
    const std::optional<PieceKind> kind = fromName<PieceKind>(m_object.type);
    const Cell at = middleCell();
    if (kind) {
        try {
            return {pieceOfFields(namedFields(pieceFields), *kind, at), true};
        } catch (const Error& error) {
            notice(Message::tr("it is read as a spawn point (%1)").arg(error.message()));
        }
    }
    Properties properties = designersProperties(m_object.properties);
    if (!m_object.type.empty())
        properties.emplace("class", jsonText(m_object.type));
    if (m_object.shape == ObjectShape::Tile && !kind && !std::exchange(m_noticedPicture, true))
        notice(Message::tr("this and any other tile object of no known class is a spawn point, without a picture"));
    return {Piece{.at = at, .name = m_object.name, .properties = std::move(properties)}};
}

ReadThing ThingReader::readDetails() const
{
    const std::string json = jsonProperties(fieldsFrom(m_object.properties, detailFields));
    const TileDetails details = readJsonPart(json, [](const JsonValue& value) {
        JsonFields fields(value);
        return readTileDetails(fields);
    });
    const Cell at = middleCell();
    return {DetailsOfCell{at, details}, true};
}

/// Sorted.
std::vector<Cell> ThingReader::cellsCovered()
{
    std::vector<Cell> cells;
    const QPolygonF& outline = m_object.outline;
    const QSize tile = m_map.layout.tileSize;
    for (qsizetype i = 1; i < outline.size(); ++i) {
        m_outlineCells +=
            qRound64((outline[i] - outline[i - 1]).manhattanLength() / std::min(tile.width(), tile.height()));
        if (m_outlineCells > mostOutlineCells)
            throw Error(
                Message::tr("the shapes’ outlines are longer than the limit of %1 cells").arg(mostOutlineCells));
        if (m_object.shape == ObjectShape::Polyline) {
            std::ranges::copy(cellsAlong(m_map.layout.grid, cellUnder(outline[i - 1]), cellUnder(outline[i])),
                              std::back_inserter(cells));
        }
    }
    if (m_object.shape != ObjectShape::Polyline) {
        if (std::max(m_bounds.width(), m_bounds.height()) > longestLayerSide)
            throw mapTooLarge();
        for (const QPoint place : m_map.layout.placesIn(outline, m_bounds))
            cells.push_back(m_map.layout.cellOf(place));
    }
    return sortedCells(std::move(cells));
}

/// Whether a shape still covers the cells that it lists, as far as they are on the map.
bool ThingReader::isUnchanged(const std::vector<Cell>& listed, const std::vector<Cell>& covered) const
{
    const std::vector<Cell> sorted = sortedCells(listed);
    return std::ranges::includes(sorted, covered) && std::ranges::none_of(sorted, [&](Cell cell) {
               return m_tiles.contains(cell) && !std::ranges::binary_search(covered, cell);
           });
}

std::optional<ReadThing> ThingReader::readRegion()
{
    const bool isLane = sameIgnoringCase(m_object.type, "lane") ||
                        (m_object.shape == ObjectShape::Polyline && !sameIgnoringCase(m_object.type, "area"));
    const bool isOurs = sameIgnoringCase(m_object.type, isLane ? "lane" : "area");
    const Properties properties = namedFields(isOurs ? regionFields : std::span<const std::string_view>());
    const QRectF frame = m_object.outline.boundingRect();
    Lane lane{.axis = frame.width() > frame.height() ? LaneAxis::Horizontal : LaneAxis::Vertical};
    readJsonPart(jsonProperties(properties), [&](const JsonValue& value) {
        JsonFields fields(value);
        fields.read("name", lane.name);
        fields.read("axis", lane.axis);
        fields.read("width", lane.width, 1, limits::laneWidth);
        fields.read("waypoints", lane.waypoints);
        fields.read("hexes", lane.hexes);
    });

    std::vector<Cell> covered = cellsCovered();
    constexpr std::size_t valuesInACell = 3; // as in our JSON
    m_budget.addValues(valuesInACell * (std::max(covered.size(), lane.hexes.size()) + lane.waypoints.size()));
    if (!properties.contains("hexes") || !isUnchanged(lane.hexes, covered)) {
        if (covered.empty())
            covered.push_back(middleCell());
        if (!isOurs)
            std::erase_if(covered, [&](Cell cell) { return !m_tiles.contains(cell); });
        if (covered.empty()) {
            notice(Message::tr("it covers no tile, and is kept only for Tiled"));
            return std::nullopt;
        }
        lane.hexes = {covered.begin(), covered.end()}; // without the room of those that were erased
        lane.waypoints.clear();
        if (lane.name.empty())
            lane.name = (isLane ? "lane-" : "area-") + std::to_string(m_object.id);
    }
    if (isLane)
        return ReadThing{std::move(lane), isOurs};
    return ReadThing{Area{std::move(lane.name), std::move(lane.hexes)}, isOurs};
}

void forEachThing(Map& map, const TileMap& tiles, Notices& notices,
                  const std::function<void(ReadThing&, ObjectInLayer)>& visit)
{
    ThingReader reader(map, tiles, notices);
    std::set<Cell> detailed;
    for (const ObjectInLayer object : objectsInOrder(map)) {
        std::optional<ReadThing> read = reader.read(*object.element, *object.layer);
        const auto* details = read ? std::get_if<DetailsOfCell>(&read->thing) : nullptr;
        if (details != nullptr && (!tiles.contains(details->at) || !detailed.insert(details->at).second))
            notices.push_back({Message::tr("it has no tile of its own, and is left out"), reader.place()});
        else if (read)
            visit(*read, object);
    }
    if (reader.hiddenObjects() > 0)
        notices.push_back(
            {Message::tr("hidden objects are kept for Tiled, and not read: %1").arg(reader.hiddenObjects())});
}

void importObjects(Map& map, ReadScenario& read)
{
    Scenario& scenario = read.scenario;
    forEachThing(map, scenario.tiles, read.notices, [&](ReadThing& found, ObjectInLayer /*object*/) {
        if (auto* piece = std::get_if<Piece>(&found.thing))
            scenario.pieces.push_back(std::move(*piece));
        else if (auto* lane = std::get_if<Lane>(&found.thing))
            scenario.lanes.push_back(std::move(*lane));
        else if (auto* area = std::get_if<Area>(&found.thing))
            scenario.areas.push_back(std::move(*area));
        else if (auto* cell = std::get_if<DetailsOfCell>(&found.thing))
            scenario.tiles.setDetails(cell->at, std::move(cell->details));
    });
}

} // namespace hexwright::tiled
