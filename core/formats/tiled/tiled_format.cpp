#include "formats/format.h"
#include "formats/tiled/conversion.h"
#include "formats/tiled/map_files.h"
#include "model/limits.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

ReadScenario readTiledFormat(const ReadRequest& request)
{
    ReadScenario read;
    tiled::importMap(tiled::readMap(request.bytes, request.path, read.notices), read);
    return read;
}

template <QByteArray (*Write)(const tiled::Map&)>
WrittenScenario writeTiledFormat(const WriteRequest& request)
{
    // Not a name that the map's own art may have had, such as NAME-tiles.png.
    NamedBytes sheet{request.sideFile("-hexwright.png", "hexwright:originQ")};
    const QByteArray bytes = Write(tiled::exportMap(request, sheet));
    checkFileSize(bytes.size());
    Notices leftOut;
    const auto hasUnknown = [](const auto& region) { return !region.unknown.empty(); };
    if (std::ranges::any_of(request.scenario.lanes, hasUnknown) ||
        std::ranges::any_of(request.scenario.areas, hasUnknown))
        leftOut.push_back({Message::tr("keys of lanes and areas that Hexwright does not know are left out")});
    return {{{request.name, bytes}, sheet}, leftOut};
}

/// A scenario's own properties may have any name, so its header decides.
bool isTiledJson(const QByteArray& bytes)
{
    static const QRegularExpression ourKey(R"("format"\s*:\s*\z)");
    const QByteArray text = utf8Text(bytes);
    if (!text.contains(R"("tilewidth")"))
        return false;
    constexpr qsizetype reach = 200;
    for (qsizetype at = 0; (at = text.indexOf(R"("hexwright")", at + 1)) >= 0;) {
        if (QString::fromLatin1(text.mid(at - reach, reach)).contains(ourKey))
            return false;
    }
    return true;
}

Message tiledAssetHelp()
{
    return Message::tr("A tile of your own tileset, such as terrain.tsx#5, or any other text for the property “asset”");
}

} // namespace

/// Tiled's maps, as XML and as JSON.
Format tmxFormat()
{
    return {.id = "tmx",
            .title = Message::tr("Tiled map"),
            .extensions = {"tmx"},
            .read = readTiledFormat,
            .write = writeTiledFormat<tiled::writeTmx>,
            .assetHelp = tiledAssetHelp()};
}

Format tmjFormat()
{
    return {.id = "tmj",
            .title = Message::tr("Tiled map as JSON"),
            .extensions = {"tmj", "json"},
            .read = readTiledFormat,
            .write = writeTiledFormat<tiled::writeTmj>,
            .recognises = isTiledJson,
            .assetHelp = tiledAssetHelp()};
}

} // namespace hexwright
