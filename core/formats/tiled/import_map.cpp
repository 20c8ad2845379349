#include "catalog/all_rules.h"
#include "formats/tiled/conversion.h"
#include "formats/tiled/fields.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"

namespace hexwright::tiled {
namespace {

/// Returns whether Hexwright wrote the map.
bool importProperties(Map& map, ReadScenario& read)
{
    const Properties properties = fieldsFrom(map.properties, mapFields);
    const auto rest = properties.find(scenarioProperty);
    try {
        if (rest != properties.end())
            read.scenario = readScenarioJson(rest->second, read.notices);
        readJsonPart(jsonProperties(properties), [&](const JsonValue& value) {
            constexpr int farthest = 2 * limits::coordinate;
            JsonFields fields(value);
            fields.read(originQProperty, map.layout.origin.q, -farthest, farthest);
            fields.read(originRProperty, map.layout.origin.r, -farthest, farthest);
            fields.read("properties", read.scenario.properties);
        });
    } catch (const Error& error) {
        throw Error(error.message(), Message::tr("the map’s properties"));
    }
    return rest != properties.end();
}

QRect boundsOfTiles(const Map& map)
{
    CellBox box;
    for (const TileLayer& layer : map.tileLayers) {
        for (const Chunk& chunk : layer.chunks) {
            auto gid = chunk.gids.begin();
            for (int y = chunk.area.top(); y <= chunk.area.bottom(); ++y) {
                for (int x = chunk.area.left(); x <= chunk.area.right(); ++x) {
                    if (*gid++ != 0)
                        box.include({x, y});
                }
            }
        }
    }
    if (std::max(box.width(), box.height()) > 2 * limits::mapSide)
        throw mapTooLarge();
    return {box.min.q, box.min.r, box.width(), box.height()};
}

/// Objects count from where the lowest layer of tiles is drawn.
void removeOffsets(Map& map, Notices& notices)
{
    const QPointF ground = map.tileLayers.empty() ? QPointF() : map.tileLayers.front().offset;
    for (const TileLayer& layer : map.tileLayers) {
        if (layer.offset != ground) {
            notices.push_back(
                {Message::tr("the layer “%1” is drawn with an offset; its tiles stay on their cells").arg(layer.name)});
        }
    }
    for (ObjectLayer& layer : map.objectLayers) {
        for (Object& object : layer.objects)
            object.position -= ground;
    }
}

} // namespace

void importMap(Map map, ReadScenario& read)
{
    const bool ours = importProperties(map, read);
    read.scenario.grid = map.layout.grid;
    std::erase_if(map.tileLayers, [&](const TileLayer& layer) {
        const bool isArt = layer.properties.contains(artProperty);
        if (isArt)
            read.notices.push_back({Message::tr("the layer “%1” is only for show, and is not read").arg(layer.name)});
        return isArt;
    });
    removeOffsets(map, read.notices);

    const QRect bounds = boundsOfTiles(map);
    map.layout.quarterTurn = bounds.width() + bounds.height() / 2 > limits::mapSide;
    ReadBudget budget;
    importTiles(map, bounds, read, budget);
    importObjects(map, bounds | QRect(QPoint(), map.size.expandedTo({0, 0})), read, budget);

    const bool hasStart = std::ranges::count(read.scenario.pieces, PieceKind::Start, &Piece::kind) != 0;
    if (!ours && hasStart && map.layout.grid == defaultRules()->grid)
        read.scenario.rules = defaultRules();
}

} // namespace hexwright::tiled
