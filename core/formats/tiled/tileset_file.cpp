#include "formats/tiled/tileset_file.h"

#include "files/files.h"
#include "formats/tiled/syntax.h"
#include "formats/tiled/tile_meaning.h"
#include "formats/tiled/tile_sprites.h"
#include "grid/geometry.h"
#include "model/limits.h"

#include <numeric>

namespace hexwright::tiled {
namespace {

std::vector<Gid> tilesThatShow(const Tileset& tileset, TileSprites& sprites)
{
    const auto shows = [&](Gid id) {
        const QImage pixels = sprites.pixelsOf(tileset, id);
        const std::span all(reinterpret_cast<const QRgb*>(pixels.constBits()), pixels.sizeInBytes() / sizeof(QRgb));
        return std::ranges::any_of(all, [](QRgb pixel) { return pixel != 0; });
    };
    const Gid onSheet = sprites.tilesOnSheet(tileset);
    checkTileTypeCount(onSheet);
    std::vector<Gid> ids(onSheet);
    std::iota(ids.begin(), ids.end(), Gid{0});
    for (const auto& [id, tile] : tileset.tiles) {
        if (id >= onSheet)
            ids.push_back(id);
    }
    std::erase_if(ids, std::not_fn(shows));
    checkTileTypeCount(ids.size());
    return ids;
}

/// A tileset does not say which maps it is for, so the cell is taken to be as wide as its commonest tile. It is as high
/// too, unless that is far from a cell's shape: then the tile is a tall picture that stands on its cell.
Layout layoutFor(Tiling tiling, QSize tile)
{
    constexpr double mostStretch = 1.2;
    const double regular = tiling.grid == GridKind::Square ? 1 : cellPitch / 2;
    const double height = tile.width() * (tiling.pointy ? 1 / regular : regular);
    if (tile.height() > mostStretch * height)
        tile.setHeight(qRound(height));
    tile = tile.expandedTo({2, 2});
    return {tiling.grid, tile, (tiling.pointy ? tile.height() : tile.width()) / 2, tiling.pointy};
}

std::vector<TileType> readTypesOfTileset(const QByteArray& bytes, const QFileInfo& file, Tiling tiling,
                                         Notices& notices)
{
    MapFiles files(file.dir(), notices);
    const Element root = parseElement(bytes, files.budget());
    if (root.name != "tileset")
        throw Error(Message::tr("this is not a tileset of Tiled"));
    Tileset tileset = readTileset(root, ".", file.completeBaseName().toStdString());
    const std::size_t noticed = notices.size();
    TileSprites sprites(files, notices);
    const std::vector<Gid> ids = tilesThatShow(tileset, sprites);
    if (ids.empty())
        throw Error(notices.size() > noticed ? notices.back().cause : Message::tr("no tile of it shows anything"));

    std::map<std::pair<int, int>, int> sizes;
    for (const Gid id : ids) {
        const QSize size = sprites.pixelsOf(tileset, id).size();
        ++sizes[{size.width(), size.height()}];
    }
    const auto [width, height] = std::ranges::max_element(sizes, {}, &decltype(sizes)::value_type::second)->first;
    const Layout layout = layoutFor(tiling, {width, height});
    // It lines the tiles up with the cells of some map, which are not these.
    tileset.offset = {};

    std::vector<TileType> types;
    for (const Gid id : ids) {
        TileType& type = types.emplace_back(sprites.typeOf(tileset, id, layout));
        type.name = ownNameOfTile(tileset.tile(id));
        type.behavesAs = readTileMeaning(tileset, id).behavesAs;
    }
    return types;
}

} // namespace
} // namespace hexwright::tiled

namespace hexwright {

std::vector<TileType> readTilesetFile(const QString& path, Tiling tiling, Notices& notices)
{
    std::vector<TileType> types;
    readFileWith(path, notices, [&](const QByteArray& bytes) {
        types = tiled::readTypesOfTileset(bytes, QFileInfo(path), tiling, notices);
    });
    return types;
}

} // namespace hexwright
