#include "catalog/all_rules.h"
#include "formats/tiled/fields.h"
#include "formats/tiled/import_objects.h"
#include "formats/tiled/importing.h"
#include "formats/tiled/syntax.h"
#include "serial/json_document.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"

namespace hexwright::tiled {
namespace {

/// A map is often passed on alone, and is worth having without its cards' pictures.
Scenario readRest(std::string_view json, Notices& notices, const ReadSideFile& readSideFile)
{
    Notices found;
    try {
        Scenario rest = readScenarioJson(json, found, readSideFile);
        notices.insert(notices.end(), found.begin(), found.end());
        return rest;
    } catch (const Error& error) {
        found.clear();
        Scenario rest = readScenarioJson(json, found);
        notices.push_back({Message::tr("the map is read without its pictures (%1)").arg(error.diagnostic().cause)});
        return rest;
    }
}

void findPicturesOfPieces(ReadScenario& read, const ReadSideFile& readSideFile, ReadBudget& budget)
{
    std::map<std::string, Asset> found;
    const auto find = [&](const std::string& key) -> Asset {
        for (const char* extension : {".png", ".jpg"}) {
            try {
                Picture picture = Picture::fromBytes(readSideFile("pictures/" + key + extension));
                budget.addFileBytes(std::ssize(picture.bytes()));
                return picture;
            } catch (const Error&) {
                continue;
            }
        }
        read.notices.push_back({Message::tr("there is no picture “%1”").arg(key)});
        return {};
    };
    for (Piece& piece : read.scenario.pieces) {
        if (piece.picture.empty())
            continue;
        const auto [asset, isNew] = found.try_emplace(std::string(piece.picture.key()));
        if (isNew)
            asset->second = find(asset->first);
        piece.picture = asset->second.empty() ? Picture() : Picture{asset->second, piece.picture.framing};
    }
}

/// As it is, unless it is very large and mostly blanks.
Asset contentOfMap(const QByteArray& bytes, const Element& root)
{
    constexpr qsizetype large = 64 << 20;
    const bool isPadded = bytes.size() > large && bytes.count(' ') > bytes.size() / 2;
    return Asset::fromBytes((isPadded ? writeElement(root, root.syntax) : bytes).toStdString());
}

} // namespace

void importHeader(Map& map, ReadScenario& read, const ReadSideFile& readSideFile)
{
    const Properties properties = fieldsFrom(map.properties, mapFields);
    try {
        if (const auto rest = properties.find(scenarioProperty); rest != properties.end())
            read.scenario = readRest(rest->second, read.notices, readSideFile);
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
    read.scenario.grid = map.layout.grid;
    // Squares have no tops, and remember what the hexes had.
    if (map.layout.grid == GridKind::Hex)
        read.scenario.pointy = map.layout.pointy;
    read.scenario.source = {};
}

Rules impliedRules(const ScenarioBody& scenario)
{
    const bool hasStart = std::ranges::count(scenario.pieces, PieceKind::Start, &Piece::kind) != 0;
    return hasStart && scenario.grid == defaultRules()->grid ? defaultRules() : Rules();
}

ReadScenario importMap(const ReadRequest& request)
{
    ReadScenario read;
    const QFileInfo file(request.path);
    MapFiles files(file.dir(), read.notices);
    files.budget().addFileBytes(request.bytes.size());
    Map map(parseElement(request.bytes, files.budget()), files, read.notices);
    const ReadSideFile readSideFile = filesBeside(request.path.toStdString());
    TileSprites sprites(files, read.notices);
    importHeader(map, read, readSideFile);
    importTiles(map, sprites, read);
    importObjects(map, read);
    findPicturesOfPieces(read, readSideFile, files.budget());
    if (!fieldsFrom(map.properties, mapFields).contains(scenarioProperty))
        read.scenario.rules = impliedRules(read.scenario);

    if (hasMoreThanOurs(map)) {
        MapSource& source = read.scenario.source;
        source = {std::string(tiledSourceFormat), files.gather(map.root, map.ownImages())};
        map.tileLayers.clear();
        source.files.insert(source.files.begin(),
                            {file.fileName().toStdString(), contentOfMap(request.bytes, map.root)});
    }
    return read;
}

} // namespace hexwright::tiled
