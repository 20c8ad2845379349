#include "formats/tiled/exporting.h"
#include "formats/tiled/fields.h"
#include "formats/tiled/import_objects.h"
#include "formats/tiled/typed_properties.h"
#include "grid/footprints.h"
#include "render/regions.h"
#include "render/shapes.h"
#include "serial/json_writer.h"
#include "serial/tile_json.h"

namespace hexwright::tiled {
namespace {

/// What the things of one alternative of MapThing share.
struct ThingSort {
    const char* layer;
    QColor color;
    std::span<const std::string_view> fields;
    bool isRegion = false;
};

constexpr std::array<ThingSort, 4> thingSorts{{{piecesLayer, QColor(128, 128, 128), pieceFields, false},
                                               {lanesLayer, laneColor, regionFields, true},
                                               {areasLayer, areaColor, regionFields, true},
                                               {detailsLayer, QColor(128, 128, 128), detailFields, false}}};

/// A thing as an object would say it.
struct ThingSketch {
    const ThingSort* sort = nullptr;
    std::string type;
    std::string name;
    Properties fields;
    std::vector<Cell> cells; ///< sorted

    bool operator==(const ThingSketch&) const = default;
};

/// A thing with its object: one that the map has, or one that the scenario has.
struct ThingInMap {
    ThingSketch sketch;
    std::optional<ObjectInLayer> object;
    bool ofOurClass = true;
    const Piece* piece = nullptr;
    ThingInMap* partner = nullptr; ///< the same thing on the other side
};

ThingSketch sketchOf(const MapThing& thing, const Map& map)
{
    ThingSketch sketch{&thingSorts.at(thing.index())};
    const auto addRegion = [&](const char* type, const auto& region, bool orderCounts) {
        sketch.type = type;
        sketch.name = region.name;
        sketch.cells = sortedCells(region.hexes);
        sketch.fields["name"] = jsonText(region.name);
        sketch.fields["hexes"] = jsonList(orderCounts ? region.hexes : sketch.cells, jsonCell);
    };
    if (const auto* piece = std::get_if<Piece>(&thing)) {
        sketch = {sketch.sort, std::string(nameOf(piece->kind)), piece->name, fieldsOfPiece(*piece), {piece->at}};
    } else if (const auto* lane = std::get_if<Lane>(&thing)) {
        JsonLine line;
        line.add("axis", lane->axis).unlessDefault("width", lane->width, 1).unlessDefault("waypoints", lane->waypoints);
        sketch.fields = fieldsOfJson(line.json());
        addRegion("lane", *lane, true);
    } else if (const auto* area = std::get_if<Area>(&thing)) {
        addRegion("area", *area, map.isOurs);
    } else if (const auto* cell = std::get_if<DetailsOfCell>(&thing)) {
        TileMap one;
        one.set(cell->at, plainTile);
        one.setDetails(cell->at, cell->details);
        sketch = {sketch.sort, "details", {}, fieldsOfJson(tileJson({}, one, cell->at, plainTile)), {cell->at}};
        sketch.fields.erase("at");
    }
    if (plainText(sketch.name) == sketch.name)
        sketch.fields.erase("name");
    return sketch;
}

/// Things are the same if this is, at the first of four tries that finds a partner. Empty for one that sits a try out.
std::string likenessOf(const ThingSketch& sketch, int attempt)
{
    const std::string sort = sketch.sort->layer;
    const auto what = [&] { return sketch.type + jsonText(sketch.name) + jsonProperties(sketch.fields); };
    switch (attempt) {
    case 0: return what() + jsonList(sketch.cells, jsonCell);
    case 1: return what();
    case 2: return sketch.name.empty() ? "" : sort + jsonText(sketch.name);
    default: return sort + jsonList(sketch.cells, jsonCell);
    }
}

void pairThings(std::deque<ThingInMap>& had, std::deque<ThingInMap>& wanted)
{
    constexpr int attempts = 4;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        std::multimap<std::string, ThingInMap*> free;
        for (ThingInMap& thing : had) {
            if (thing.partner == nullptr)
                free.emplace(likenessOf(thing.sketch, attempt), &thing);
        }
        free.erase("");
        for (ThingInMap& thing : wanted) {
            if (thing.partner != nullptr || free.empty())
                continue;
            const std::string likeness = likenessOf(thing.sketch, attempt);
            if (const auto found = free.lower_bound(likeness); found != free.end() && found->first == likeness) {
                thing.partner = found->second;
                thing.partner->partner = &thing;
                thing.object = thing.partner->object;
                free.erase(found);
            }
        }
    }
}

bool isShifted(const std::vector<Cell>& from, const std::vector<Cell>& to)
{
    return !from.empty() &&
           std::ranges::equal(from, to, [&](Cell a, Cell b) { return b - a == to.front() - from.front(); });
}

class ObjectExporter {
public:
    explicit ObjectExporter(const MapExport& job)
        : m_job(job), m_map(job.map), m_checker(job.map, job.scenario.tiles, m_unused)
    {
    }

    std::vector<int> run()
    {
        if (!m_job.hasSource) {
            for (const std::size_t sort : {1, 2, 3, 0})
                layerFor(thingSorts.at(sort));
        }
        std::deque<ThingInMap> had;
        forEachThing(m_map, m_job.before.tiles, m_unused, [&](const ReadThing& read, ObjectInLayer object) {
            had.push_back({sketchOf(read.thing, m_map), object, read.ofOurClass});
        });
        std::deque<ThingInMap> wanted = thingsOfScenario();
        pairThings(had, wanted);
        for (const ThingInMap& thing : had) {
            if (thing.partner == nullptr)
                thing.object->layer->element->children.erase(thing.object->element);
        }
        const ThingInMap* previous = nullptr;
        for (ThingInMap& thing : wanted) {
            m_job.request.progress.check();
            if (thing.partner == nullptr)
                add(thing, previous != nullptr && previous->sketch.sort == thing.sketch.sort ? previous : nullptr);
            else if (thing.sketch != thing.partner->sketch)
                change(thing, *thing.partner);
            previous = &thing;
        }
        return orderOf(wanted);
    }

private:
    [[nodiscard]] std::deque<ThingInMap> thingsOfScenario() const
    {
        const Scenario& scenario = m_job.scenario;
        std::deque<ThingInMap> things;
        for (const Lane& lane : scenario.lanes)
            things.push_back({sketchOf(lane, m_map)});
        for (const Area& area : scenario.areas)
            things.push_back({sketchOf(area, m_map)});
        for (const auto& [cell, details] : scenario.tiles.details())
            things.push_back({sketchOf(DetailsOfCell{cell, details}, m_map)});
        for (const Piece& piece : scenario.pieces)
            things.push_back({.sketch = sketchOf(piece, m_map), .piece = &piece});
        return things;
    }

    LayerInGroups& layerFor(const ThingSort& sort)
    {
        const auto named = std::ranges::find(m_map.objectLayers, sort.layer,
                                             [](const LayerInGroups& layer) { return layer.element->text("name"); });
        if (named != m_map.objectLayers.end())
            return *named;
        const LayerInGroups layer = m_map.addLayer("objectgroup", sort.layer, {&m_map.root}, m_map.root.children.end());
        layer.element->set("color", sort.color.name().toStdString());
        layer.element->set("draworder", "index");
        return m_map.objectLayers.emplace_back(layer);
    }

    [[nodiscard]] QPointF pixelOf(Cell cell) const { return m_map.layout.centreOf(m_map.layout.placeOf(cell)); }

    /// One polygon round all the cells, from the centre of the first. It reaches a hole or an island by a line that it
    /// also takes back.
    [[nodiscard]] std::string outlineOf(const std::vector<Cell>& cells) const
    {
        const QPolygonF corners = cellShape(m_map.layout.tiling(), 1);
        const QSizeF unit = m_map.layout.unit();
        const auto cornerOf = [&](CellEdge edge) {
            const QPointF corner = corners[edge.direction];
            const QPoint at = (pixelOf(edge.cell) - pixelOf(cells.front()) +
                               QPointF(corner.x() * unit.width(), corner.y() * unit.height()))
                                  .toPoint();
            return std::to_string(at.x()) + ',' + std::to_string(at.y()) + ' ';
        };
        std::string points;
        std::vector<std::string> wayBack;
        for (const std::vector<CellEdge>& border : CellSet(cells).borders(m_map.layout.grid)) {
            for (const CellEdge edge : border)
                points += cornerOf(edge);
            points += wayBack.emplace_back(cornerOf(border.front()));
        }
        for (const std::string& point : wayBack | std::views::reverse | std::views::drop(1))
            points += point;
        points.resize(points.size() - wayBack.front().size() - 1); // a polygon closes by itself
        return points;
    }

    /// In place of any that it had.
    void giveShape(const ThingInMap& thing)
    {
        Element& object = *thing.object->element;
        const std::vector<Cell>& cells = thing.sketch.cells;
        object.children.remove_if([](const Element& child) { return child.name != "properties"; });
        const bool showsPiece = thing.piece != nullptr && m_map.isOurs;
        const QSizeF size = showsPiece ? m_map.layout.tileSize : QSizeF(0, 0);
        const QPointF position = pixelOf(cells.empty() ? m_map.layout.origin : cells.front()) + m_map.groundOffset() -
                                 thing.object->layer->offset() + QPointF(-size.width(), size.height()) / 2;
        object.set("x", position.x());
        object.set("y", position.y());
        object.setUnlessDefault("width", size.width());
        object.setUnlessDefault("height", size.height());
        object.setUnlessDefault("rotation", 0);
        object.remove("gid");
        if (showsPiece)
            object.set("gid", m_job.ownTiles.gidOf(*thing.piece));
        else if (thing.sketch.sort->isRegion && !cells.empty())
            object.add("polygon", {{"points", outlineOf(cells)}});
        else
            object.add("point");
    }

    /// Anew, but for its id and, of a region, the designer's properties.
    void write(const ThingInMap& thing)
    {
        const ThingSketch& sketch = thing.sketch;
        Element& object = *thing.object->element;
        Element old = std::exchange(object, {"object"});
        object.set("id", old.states("id") ? old.real("id") : m_map.takeId(true));
        object.set("name", plainText(sketch.name));
        object.set("type", sketch.type);
        Properties fields;
        if (sketch.sort->isRegion && old.has("properties")) {
            fields = fieldsFrom(propertiesOf(old), regionFields);
            fields.erase("properties");
            object.children.push_back(std::move(*old.find("properties")));
        }
        patchProperties(object, propertiesFor(fields), propertiesFor(sketch.fields, sketch.sort->fields));
        giveShape(thing);
    }

    void add(ThingInMap& thing, const ThingInMap* previous)
    {
        LayerInGroups& layer = previous == nullptr ? layerFor(*thing.sketch.sort) : *previous->object->layer;
        Element::Children& objects = layer.element->children;
        const auto next = previous == nullptr ? objects.end() : std::next(previous->object->element);
        thing.object = {objects.insert(next, Element{"object"}), &layer};
        write(thing);
    }

    void changeFields(const ThingInMap& thing, const ThingInMap& old)
    {
        const ThingSketch& sketch = thing.sketch;
        Element& object = *thing.object->element;
        if (sketch.name != old.sketch.name)
            object.set("name", plainText(sketch.name));
        if (sketch.sort->isRegion && !old.ofOurClass)
            return;
        Properties before = propertiesFor(old.sketch.fields, sketch.sort->fields);
        const bool hasFields = sketch.fields.size() > sketch.fields.count("properties");
        if (sketch.type != old.sketch.type || (hasFields && !old.ofOurClass)) {
            object.set(object.states("class") ? "class" : "type", sketch.type);
            before.erase("class"); // it may have stood for the class
        }
        patchProperties(object, before, propertiesFor(sketch.fields, sketch.sort->fields));
    }

    /// As little of its object as can be. What it inherits may not allow that, and then it is written anew.
    void change(const ThingInMap& thing, const ThingInMap& old)
    {
        Element& object = *thing.object->element;
        const std::vector<Cell>& cells = thing.sketch.cells;
        changeFields(thing, old);
        if (isShifted(old.sketch.cells, cells)) {
            const QPointF way = pixelOf(cells.front()) - pixelOf(old.sketch.cells.front());
            if (!way.isNull()) {
                object.set("x", object.real("x") + way.x());
                object.set("y", object.real("y") + way.y());
            }
        } else {
            giveShape(thing);
        }
        const Tileset* tileset = m_map.tilesetOf(gidOfObject(object));
        if (thing.piece != nullptr && tileset != nullptr && tileset->isOurs)
            object.set("gid", (gidOfObject(object) & ~gidMask) | m_job.ownTiles.gidOf(*thing.piece));
        const std::optional<ReadThing> read = m_checker.read(object, *thing.object->layer);
        if (!read || sketchOf(read->thing, m_map) != thing.sketch)
            write(thing);
    }

    std::vector<int> orderOf(const std::deque<ThingInMap>& things)
    {
        std::map<const Element*, std::size_t> places;
        for (const LayerInGroups& layer : m_map.objectLayers) {
            for (const Element& object : layer.element->children)
                places.emplace(&object, places.size());
        }
        const auto isOutOfOrder = [&](const ThingInMap& a, const ThingInMap& b) {
            return a.sketch.sort == b.sketch.sort && a.sketch.type != "details" &&
                   places[&*a.object->element] > places[&*b.object->element];
        };
        std::vector<int> ids;
        if (std::ranges::adjacent_find(things, isOutOfOrder) == things.end())
            return ids;
        for (const ThingInMap& thing : things) {
            Element& object = *thing.object->element;
            if (object.real("id") == 0)
                object.set("id", m_map.takeId(true));
            ids.push_back(static_cast<int>(object.real("id")));
        }
        return ids;
    }

    const MapExport& m_job;
    Map& m_map;
    Notices m_unused;
    ThingReader m_checker;
};

} // namespace

std::vector<int> exportObjects(const MapExport& job)
{
    return ObjectExporter(job).run();
}

} // namespace hexwright::tiled
