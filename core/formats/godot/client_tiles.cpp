#include "formats/godot/client_tiles.h"

#include "qtbase/text.h"

#include <QRegularExpression>

namespace hexwright::godot {
namespace {

QRegularExpressionMatch matchWhole(const char* pattern, const std::string& value)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption)
        .match(qstring(value));
}

Error notOfTheTileSet(std::string_view type, const std::string& tileSet)
{
    return Error(Message::tr("the mapping uses the tile set “%1”, so it must give “%2” a tile of that set too")
                     .arg(tileSet)
                     .arg(type));
}

} // namespace

ClientTiles readClientTiles(const WriteRequest& request, Version version, QSize cell)
{
    const bool four = version == Version::Four;
    const char* const tilePattern = four ? R"((.+\.t?res)#(\d{1,4}),(\d{1,4}),(\d{1,4}))" : R"((.+\.t?res)#(\d{1,8}))";
    const char* const texturePattern =
        R"((.+\.(?:png|jpe?g|webp|svg|bmp|tga))(?:#(\d{1,5}),(\d{1,5}),([1-9]\d{0,4}),([1-9]\d{0,4}))?)";
    const std::vector<TileType>& ownTypes = request.scenario.tileTypes;

    ClientTiles client;
    for (const auto& [id, value] : request.choices.assets) {
        const auto type = findTileType(ownTypes, id);
        if (!type)
            continue;
        if (const auto tile = matchWhole(tilePattern, value); tile.hasMatch()) {
            if (!client.tileSet.empty() && client.tileSet != tile.captured(1).toStdString())
                throw notOfTheTileSet(id, client.tileSet);
            client.tileSet = tile.captured(1).toStdString();
            client.tiles[*type] = {tile.captured(2).toInt(), {tile.captured(3).toInt(), tile.captured(4).toInt()}};
        } else if (const auto texture = matchWhole(texturePattern, value); texture.hasMatch()) {
            const auto number = [&](int group) { return texture.captured(group).toInt(); };
            client.textures[*type] = {texture.captured(1).toStdString(),
                                      texture.hasCaptured(2) ? QRect(number(2), number(3), number(4), number(5))
                                                             : QRect({}, cell)};
        } else {
            throw Error(Message::tr("the mapping gives “%1” the value “%2”, which is neither a texture such as "
                                    "res://lava.png nor a tile such as %3")
                            .arg(id)
                            .arg(value)
                            .arg(four ? "res://tiles.tres#0,2,1" : "res://tiles.tres#3"));
        }
    }
    if (!client.tileSet.empty()) {
        request.scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) {
            if (!client.tiles.contains(tile.type))
                throw notOfTheTileSet(tileTypeId(ownTypes, tile.type), client.tileSet);
        });
    }
    return client;
}

} // namespace hexwright::godot
