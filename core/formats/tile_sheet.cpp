#include "formats/tile_sheet.h"

#include "base/error.h"
#include "render/shapes.h"
#include "render/tile_painter.h"
#include "render/token_painter.h"

#include <QPainter>
#include <QThreadPool>
#include <QtMath>
#include <png.h>

#include <future>
#include <set>

namespace hexwright {
namespace {

/// In pixels: the largest texture that game engines take.
constexpr int longestSheetSide = 16'384;
constexpr int mostSheetColumns = 128;

constexpr bool isPlainTile(Tile tile)
{
    return tile.withoutLook() == Tile{tile.type};
}

/// Sorts tiles as a sheet has them.
constexpr std::uint64_t sheetOrder(Tile tile)
{
    const std::uint64_t look = std::uint64_t{tile.type} << 16U | std::uint64_t{tile.level} << 8U | tile.owner;
    return isPlainTile(tile) ? tile.type : look;
}

struct SheetOrder {
    bool operator()(Tile a, Tile b) const { return sheetOrder(a) < sheetOrder(b); }
};

std::vector<Tile> tilesForSheet(const Scenario& scenario)
{
    std::set<Tile, SheetOrder> tiles;
    for (const TileTypeIndex type : allTileTypes(scenario.tileTypes))
        tiles.insert({type});
    std::array<Tile, 1021> recent{}; // spares most of the searches
    for (const auto& [key, chunk] : scenario.tiles.chunks()) {
        for (const Tile tile : chunk->tiles) {
            if (!tile.exists() || isPlainTile(tile))
                continue;
            if (std::exchange(recent[sheetOrder(tile) % recent.size()], tile) != tile)
                tiles.insert(tile.withoutLook());
        }
    }
    return {tiles.begin(), tiles.end()};
}

/// Returns the tokens that look different, and notes each piece's cell.
std::vector<Token> tokensForSheet(const Scenario& scenario, TileSheet& sheet)
{
    std::vector<Token> tokens;
    std::map<std::tuple<PieceKind, std::string, int, int, int, bool, std::string, int, int, int>, int> cells;
    for (Token& token : viewOf(scenario).tokens) {
        const Framing& framing = token.picture.framing;
        const std::tuple look(scenario.pieces[token.id].kind, token.card, token.seat, token.facing, token.count,
                              token.flipped, std::string(token.picture.key()), framing.x, framing.y, framing.zoom);
        const auto [cell, isNew] = cells.emplace(look, static_cast<int>(sheet.tiles.size() + tokens.size()));
        sheet.pieces.push_back(cell->second);
        if (isNew)
            tokens.push_back(std::move(token));
    }
    return tokens;
}

/// QImage always tries every filter on every row, which takes longer than all the painting.
QByteArray quickPng(QImage image)
{
    image.convertTo(QImage::Format_RGBA8888);
    png_image header{.version = PNG_IMAGE_VERSION,
                     .width = static_cast<png_uint_32>(image.width()),
                     .height = static_cast<png_uint_32>(image.height()),
                     .format = PNG_FORMAT_RGBA,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    QByteArray png(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (png_image_write_to_memory(&header, png.data(), &size, 0, image.constBits(), 0, nullptr) == 0)
        throw std::bad_alloc();
    png.truncate(static_cast<qsizetype>(size));
    return png;
}

QByteArray paintCells(const SheetGrid& sheet, int count, const PaintSheetCell& paint, const Progress& progress)
{
    QImage image(sheet.size(), QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < count; ++index) {
        progress.report(index, count);
        painter.save();
        painter.setClipRect(sheet.rectOf(index));
        painter.translate(QRectF(sheet.rectOf(index)).center());
        paint(painter, index);
        painter.restore();
    }
    painter.end();

    return quickPng(std::move(image));
}

} // namespace

int TileSheet::indexOf(Tile tile) const
{
    if (isPlainTile(tile))
        return tile.type - 1;
    return static_cast<int>(std::ranges::lower_bound(tiles, tile, SheetOrder()) - tiles.begin());
}

SheetGrid sheetGridFor(QSize cell, int count)
{
    const int mostColumns = std::min(mostSheetColumns, longestSheetSide / std::max(cell.width(), cell.height()));
    if (count > mostColumns * mostColumns) {
        throw Error(Message::tr("the tiles and pieces have %1 different looks, and a tile sheet holds %2")
                        .arg(count)
                        .arg(mostColumns * mostColumns));
    }
    const int columns = std::max(1, qCeil(qSqrt(count)));
    return {cell, columns, std::max(1, (count + columns - 1) / columns)};
}

QByteArray paintSheet(const SheetGrid& sheet, int count, const PaintSheetCell& paint, const Progress& progress)
{
    // Outside its pool, Qt hands each small fill to the pool's threads, which costs more than the fill.
    std::packaged_task<QByteArray()> painting([&] { return paintCells(sheet, count, paint, progress); });
    std::future<QByteArray> png = painting.get_future();
    QThreadPool::globalInstance()->start(
        [task = std::make_shared<decltype(painting)>(std::move(painting))] { (*task)(); });
    return png.get();
}

void paintSheetToken(QPainter& painter, Tiling tiling, Token token)
{
    token.label.clear(); // it would reach past the cell
    paintFacing(painter, tiling, token, Detail::Full);
    paintToken(painter, token, Detail::Full);
}

TileSheet makeTileSheet(const Scenario& scenario, QSize cell, const Progress& progress)
{
    TileSheet sheet{{}, tilesForSheet(scenario)};
    const std::vector<Token> tokens = tokensForSheet(scenario, sheet);
    const auto count = static_cast<int>(sheet.tiles.size() + tokens.size());
    static_cast<SheetGrid&>(sheet) = sheetGridFor(cell, count);
    const QSizeF shape = cellShape(scenario.tiling(), 1).boundingRect().size();
    const auto paint = [&](QPainter& painter, int index) {
        painter.scale(cell.width() / shape.width(), cell.height() / shape.height());
        if (index < std::ssize(sheet.tiles))
            paintTile(painter, scenario.tiling(), scenario.tileTypes, sheet.tiles[index], Detail::Full);
        else
            paintSheetToken(painter, scenario.tiling(), tokens[index - sheet.tiles.size()]);
    };
    sheet.png = paintSheet(sheet, count, paint, progress);
    return sheet;
}

} // namespace hexwright
