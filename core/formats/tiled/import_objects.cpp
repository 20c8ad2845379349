#include "formats/tiled/conversion.h"
#include "formats/tiled/element.h"
#include "formats/tiled/fields.h"
#include "grid/footprints.h"
#include "grid/geometry.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"
#include "serial/tile_json.h"

#include <QTransform>

#include <numbers>

namespace hexwright::tiled {
namespace {

constexpr std::int64_t mostOutlineCells = 8'000'000;

QPolygonF ellipseIn(const QRectF& frame)
{
    constexpr int corners = 96;
    QPolygonF points;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        points << frame.center() + QPointF(frame.width() * std::cos(angle), frame.height() * std::sin(angle)) / 2;
    }
    return points;
}

/// In the map's pixels. Of a point or a tile, only its centre.
QPolygonF outlineOf(const Map& map, const Object& object)
{
    const QRectF frame(QPointF(), object.size);
    QPolygonF points = object.points;
    if (object.shape == Shape::Rectangle)
        points = QPolygonF(frame);
    if (object.shape == Shape::Ellipse)
        points = ellipseIn(frame);
    if (object.shape == Shape::Tile) {
        static const Tileset unknown;
        const Tileset* found = map.tilesetOf(object.gid);
        const Tileset& tileset = found != nullptr ? *found : unknown;
        const QSize natural = tileset.tileSize.isEmpty() ? map.layout.tileSize : tileset.tileSize;
        const QSizeF size = object.size.isEmpty() ? natural : object.size;
        points << QPointF((0.5 - tileset.anchor.x()) * size.width(), (0.5 - tileset.anchor.y()) * size.height()) +
                      tileset.offset;
    }
    if (points.empty())
        points << QPointF();
    return QTransform().translate(object.position.x(), object.position.y()).rotate(object.rotation).map(points);
}

class ObjectImporter {
public:
    ObjectImporter(const Map& map, const QRect& bounds, ReadScenario& read, ReadBudget& budget)
        : m_map(map), m_bounds(bounds), m_scenario(read.scenario), m_notices(read.notices), m_budget(budget)
    {
    }

    void add(Object object)
    {
        const TilesetTile& tile = m_map.tileOf(object.gid);
        if (object.type.empty())
            object.type = tile.type;
        object.properties.insert(tile.properties.begin(), tile.properties.end());
        m_budget.addRecords(1);
        charge(m_budget, object.properties);
        m_budget.addText(object.type.size());
        m_outline = outlineOf(m_map, object);
        m_place = object.name.empty() ? Message::tr("object %1").arg(object.id)
                                      : Message::tr("object %1, “%2”").arg(object.id).arg(object.name);
        try {
            const bool isRegion = sameIgnoringCase(object.type, "lane") || sameIgnoringCase(object.type, "area");
            if (object.shape == Shape::Text)
                notice(Message::tr("a text is left out"));
            else if (object.type == "details")
                addDetails(object);
            else if (isRegion || (m_outline.size() > 1 && !fromName<PieceKind>(object.type)))
                addRegion(object);
            else
                addPiece(object);
        } catch (const Error& error) {
            throw Error(error.message(), m_place);
        }
    }

private:
    void notice(Message cause) { m_notices.push_back({std::move(cause), m_place}); }

    [[nodiscard]] Cell cellUnder(QPointF pixel) const
    {
        const Cell cell = m_map.layout.cellOf(m_map.layout.placeAt(pixel));
        MapSizeGuard(m_scenario.grid).include(cell);
        return cell;
    }

    [[nodiscard]] Cell middleCell() const { return cellUnder(m_outline.boundingRect().center()); }

    static Properties namedFields(const Object& object, std::span<const std::string_view> known)
    {
        Properties fields = fieldsFrom(object.properties, known);
        const auto name = fields.find("name");
        const auto isExact = [&](const JsonValue& value) {
            return value.type() == JsonType::Text && (object.name.empty() || plainText(value.text()) == object.name);
        };
        if (name == fields.end() || !readJsonPart(name->second, isExact))
            fields["name"] = jsonText(object.name);
        return fields;
    }

    /// What another game calls a unit may have a "count" that ours cannot, so such fields stay mere properties.
    void addPiece(Object object)
    {
        const std::optional<PieceKind> kind = fromName<PieceKind>(object.type);
        const Cell at = middleCell();
        if (kind) {
            Properties fields = namedFields(object, pieceFields);
            fields["kind"] = jsonText(nameOf(*kind));
            fields["at"] = jsonCell(at);
            try {
                m_scenario.pieces.push_back(readJsonPart(jsonProperties(fields), readPiece));
                return;
            } catch (const Error& error) {
                notice(Message::tr("it is read as a spawn point (%1)").arg(error.message()));
            }
        }
        if (!object.type.empty())
            object.properties.emplace("class", jsonText(object.type));
        if (object.gid != 0 && !kind && !std::exchange(m_lostPicture, true))
            notice(Message::tr("this and any other tile object of no known class is a spawn point, without a picture"));
        m_scenario.pieces.push_back({.at = at, .name = object.name, .properties = object.properties});
    }

    void addDetails(const Object& object)
    {
        const std::string json = jsonProperties(fieldsFrom(object.properties, detailFields));
        TileDetails details = readJsonPart(json, [](const JsonValue& value) {
            JsonFields fields(value);
            return readTileDetails(fields);
        });
        const Cell at = middleCell();
        if (!m_scenario.tiles.contains(at) || m_scenario.tiles.details().contains(at))
            notice(Message::tr("it has no tile of its own, and is left out"));
        else
            m_scenario.tiles.setDetails(at, std::move(details));
    }

    void spend(std::int64_t cells)
    {
        m_outlineCells += cells;
        if (m_outlineCells > mostOutlineCells)
            throw Error(
                Message::tr("the shapes’ outlines are longer than the limit of %1 cells").arg(mostOutlineCells));
    }

    /// Sorted.
    std::vector<Cell> cellsCovered(Shape shape)
    {
        std::vector<Cell> cells;
        const QSize tile = m_map.layout.tileSize;
        for (qsizetype i = 1; i < m_outline.size(); ++i) {
            const QPointF span = m_outline[i] - m_outline[i - 1];
            spend(qRound64(span.manhattanLength() / std::min(tile.width(), tile.height())));
            if (shape == Shape::Polyline) {
                std::ranges::copy(cellsAlong(m_scenario.grid, cellUnder(m_outline[i - 1]), cellUnder(m_outline[i])),
                                  std::back_inserter(cells));
            }
        }
        if (shape != Shape::Polyline) {
            for (const QPoint place : m_map.layout.placesIn(m_outline, m_bounds))
                cells.push_back(m_map.layout.cellOf(place));
        }
        return sortedCells(std::move(cells));
    }

    /// Whether a shape still covers the cells that it lists, as far as they are on the map.
    [[nodiscard]] bool isUnchanged(const std::vector<Cell>& listed, const std::vector<Cell>& covered) const
    {
        const std::vector<Cell> sorted = sortedCells(listed);
        return std::ranges::includes(sorted, covered) && std::ranges::none_of(sorted, [&](Cell cell) {
                   return m_scenario.tiles.contains(cell) && !std::ranges::binary_search(covered, cell);
               });
    }

    void addRegion(const Object& object)
    {
        const bool isLane = sameIgnoringCase(object.type, "lane") ||
                            (object.shape == Shape::Polyline && !sameIgnoringCase(object.type, "area"));
        const bool isOurs = sameIgnoringCase(object.type, isLane ? "lane" : "area");
        const Properties properties = namedFields(object, isOurs ? regionFields : std::span<const std::string_view>());
        const QRectF frame = m_outline.boundingRect();
        Lane lane{.axis = frame.width() > frame.height() ? LaneAxis::Horizontal : LaneAxis::Vertical};
        readJsonPart(jsonProperties(properties), [&](const JsonValue& value) {
            JsonFields fields(value);
            fields.read("name", lane.name);
            fields.read("axis", lane.axis);
            fields.read("width", lane.width, 1, limits::laneWidth);
            fields.read("waypoints", lane.waypoints);
            fields.read("hexes", lane.hexes);
        });

        std::vector<Cell> covered = cellsCovered(object.shape);
        constexpr std::size_t valuesInACell = 3; // as in our JSON
        m_budget.addValues(valuesInACell * (std::max(covered.size(), lane.hexes.size()) + lane.waypoints.size()));
        if (!properties.contains("hexes") || !isUnchanged(lane.hexes, covered)) {
            if (covered.empty())
                covered.push_back(middleCell());
            if (!isOurs)
                std::erase_if(covered, [&](Cell cell) { return !m_scenario.tiles.contains(cell); });
            if (covered.empty()) {
                notice(Message::tr("it covers no tile, and is left out"));
                return;
            }
            lane.hexes = {covered.begin(), covered.end()}; // without the room of those that were erased
            lane.waypoints.clear();
            if (lane.name.empty())
                lane.name = (isLane ? "lane-" : "area-") + std::to_string(object.id);
        }
        if (properties.contains("properties") || (!isOurs && !object.type.empty()))
            notice(Message::tr("a lane or an area has no class or properties, so these are left out"));
        if (isLane)
            m_scenario.lanes.push_back(std::move(lane));
        else
            m_scenario.areas.push_back({std::move(lane.name), std::move(lane.hexes)});
    }

    const Map& m_map;
    QRect m_bounds;
    Scenario& m_scenario;
    Notices& m_notices;
    ReadBudget& m_budget;
    std::int64_t m_outlineCells = 0;
    bool m_lostPicture = false;

    // Of the object in hand.
    QPolygonF m_outline;
    Message m_place;
};

} // namespace

void importObjects(const Map& map, const QRect& bounds, ReadScenario& read, ReadBudget& budget)
{
    ObjectImporter importer(map, bounds, read, budget);
    for (const ObjectLayer& layer : map.objectLayers) {
        for (const Object& object : layer.objects)
            importer.add(object);
    }
}

} // namespace hexwright::tiled
