#include "formats/tiled/exporting.h"
#include "formats/tiled/importing.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

template <tiled::MapSyntax Syntax>
WrittenScenario writeTiledFormat(const WriteRequest& request)
{
    WrittenScenario written = tiled::exportMap(request, Syntax);
    const auto hasUnknown = [](const auto& region) { return !region.unknown.empty(); };
    if (std::ranges::any_of(request.scenario.lanes, hasUnknown) ||
        std::ranges::any_of(request.scenario.areas, hasUnknown))
        written.leftOut.push_back({Message::tr("keys of lanes and areas that Hexwright does not know are left out")});
    return written;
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
            .read = tiled::importMap,
            .write = writeTiledFormat<tiled::MapSyntax::Xml>,
            .assetHelp = tiledAssetHelp()};
}

Format tmjFormat()
{
    return {.id = "tmj",
            .title = Message::tr("Tiled map as JSON"),
            .extensions = {"tmj", "json"},
            .read = tiled::importMap,
            .write = writeTiledFormat<tiled::MapSyntax::Json>,
            .recognises = isTiledJson,
            .assetHelp = tiledAssetHelp()};
}

} // namespace hexwright
