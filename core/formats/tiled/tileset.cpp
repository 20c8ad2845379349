#include "formats/tiled/tileset.h"

#include "formats/tiled/typed_properties.h"
#include "qtbase/text.h"

#include <QRegularExpression>

namespace hexwright::tiled {
namespace {

int pixelsIn(const Element& element, std::string_view key)
{
    return element.integer(key, 0, mostTilePixels);
}

QPointF anchorNamed(const std::string& alignment)
{
    if (alignment.empty() || alignment == "unspecified")
        return {0, 1};
    const auto share = [](bool atStart, bool atEnd) { return atStart == atEnd ? 0.5 : static_cast<double>(atEnd); };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

TilesetImage imageIn(const Element& holder, const QString& folder)
{
    const Element& image = holder.child("image");
    const auto side = [&](std::string_view key) {
        return static_cast<int>(std::clamp<double>(image.real(key), 0, mostTilePixels));
    };
    TilesetImage found{.name = pathFrom(folder, image.text("source")), .size{side("width"), side("height")}};
    if (found.name.isEmpty() && image.has("data"))
        found.embedded = &image.child("data");
    if (image.states("trans"))
        found.transparent = '#' + qstring(image.text("trans")).remove('#');
    return found;
}

Gid tileCountOf(const Tileset& tileset, const Element& element)
{
    std::int64_t count = std::llround(element.real("tilecount"));
    if (!tileset.tileSize.isEmpty()) {
        const auto fitting = [&](int side, int tile) {
            return std::max(0, (side - tileset.margin + tileset.spacing) / (tile + tileset.spacing));
        };
        count = std::max(count, std::int64_t{fitting(tileset.image.size.width(), tileset.tileSize.width())} *
                                    fitting(tileset.image.size.height(), tileset.tileSize.height()));
    }
    // Without the size of its picture, the tiles that it describes may be only the first few.
    if (!tileset.tiles.empty() && (count > 0 || !tileset.image.exists()))
        count = std::max<std::int64_t>(count, tileset.tiles.rbegin()->first + 1);
    return static_cast<Gid>(std::clamp<std::int64_t>(count, 0, gidMask));
}

} // namespace

const TilesetTile& Tileset::tile(Gid id) const
{
    static const TilesetTile undescribed;
    const auto found = tiles.find(id);
    return found == tiles.end() ? undescribed : found->second;
}

QRectF Tileset::drawnIn(const QRectF& frame, QSizeF natural) const
{
    QSizeF scale(frame.width() / natural.width(), frame.height() / natural.height());
    if (keepsAspect)
        scale = scale.boundedTo(scale.transposed());
    QRectF drawn(0, 0, natural.width() * scale.width(), natural.height() * scale.height());
    drawn.moveCenter(frame.center() + QPointF(offset.x() * scale.width(), offset.y() * scale.height()));
    return drawn;
}

Tileset readTileset(const Element& element, const QString& folder, const std::string& fallbackName)
{
    static const QRegularExpression unreadable("[^\\p{L}\\p{N}_]+");
    Tileset tileset;
    tileset.key = tileset.name = element.text("name").empty() ? fallbackName : element.text("name");
    tileset.prefix = qstring(tileset.name).toLower().replace(unreadable, "-").toStdString();
    tileset.tileSize = {pixelsIn(element, "tilewidth"), pixelsIn(element, "tileheight")};
    tileset.margin = pixelsIn(element, "margin");
    tileset.spacing = pixelsIn(element, "spacing");
    const Element& offset = element.child("tileoffset");
    tileset.offset = {offset.integer("x", -mostTilePixels, mostTilePixels),
                      offset.integer("y", -mostTilePixels, mostTilePixels)};
    tileset.anchor = anchorNamed(element.text("objectalignment"));
    tileset.fillsGrid = element.text("tilerendersize") == "grid";
    tileset.keepsAspect = element.text("fillmode") == "preserve-aspect-fit";
    tileset.image = imageIn(element, folder);
    for (const Element& tile : element.children) {
        if (tile.name != "tile")
            continue;
        const QRect part(pixelsIn(tile, "x"), pixelsIn(tile, "y"), pixelsIn(tile, "width"), pixelsIn(tile, "height"));
        const double probability = tile.real("probability", 1);
        tileset.tiles[tile.integer("id", 0, gidMask)] = {classOf(tile), propertiesOf(tile), imageIn(tile, folder), part,
                                                         probability};
        if (probability != std::floor(probability))
            tileset.weightOfOne = 100;
    }
    tileset.count = tileCountOf(tileset, element);
    return tileset;
}

Tileset readLinkedTileset(const QString& name, MapFiles& files)
{
    Tileset tileset;
    try {
        const Element& root = files.get(name, MapLinkKind::Tileset).root;
        tileset = readTileset(root, folderOfName(name), QFileInfo(name).completeBaseName().toStdString());
    } catch (const Error& error) {
        throw error.inFile(files.pathOf(name).toStdString());
    }
    tileset.source = name;
    // A map may name one file any number of times.
    files.budget().addRecords(tileset.tiles.size());
    for (const auto& [id, tile] : tileset.tiles) {
        charge(files.budget(), tile.properties);
        files.budget().addText(tile.type.size() + tile.image.name.size());
    }
    return tileset;
}

std::string classOf(const Element& element)
{
    return element.text("class").empty() ? element.text("type") : element.text("class");
}

} // namespace hexwright::tiled
