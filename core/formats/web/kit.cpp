#include "formats/web/page.h"
#include "model/game_type.h"
#include "qtbase/text.h"
#include "render/art_extent.h"
#include "render/card_art.h"
#include "render/height_painter.h"
#include "render/painter.h"
#include "render/pictures.h"
#include "render/shapes.h"
#include "sitting/picture_name.h"
#include "view/art.h"
#include "view/lane_signs.h"

#include <QBuffer>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

#include <cmath>

namespace hexwright {
namespace {

/// A board of more tiles is slow to draw one by one, so it gets a ground even without art.
constexpr int mostTilesWithoutGround = 2000;
constexpr double mostGroundPixels = 3e6;
constexpr double longestGroundSide = 4096; ///< of a canvas on a phone
constexpr double finestGround = 72;        ///< pixels to a board unit

QString dataUrlOf(const QImage& image, const char* format)
{
    constexpr int jpegQuality = 68;
    QBuffer buffer;
    image.save(&buffer, format, std::string_view(format) == "jpeg" ? jpegQuality : -1);
    return QStringLiteral("data:image/%1;base64,%2")
        .arg(QLatin1String(format), QLatin1String(buffer.data().toBase64()));
}

template <typename Paint>
QString jpegUrlOf(QSize size, const QColor& under, Paint paint)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(under);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paint(painter, QRectF(image.rect()));
    painter.end();
    return dataUrlOf(image, "jpeg");
}

/// Past `plenty` pictures of one kind, they share the pixels of so many.
double shrinkFor(std::size_t count, double plenty)
{
    return std::clamp(std::sqrt(plenty / static_cast<double>(count + 1)), 0.15, 1.0);
}

/// Without what the page draws: owners and levels change, and lanes and areas lie over tiles that do.
BoardView kitGroundOf(const Scenario& scenario)
{
    BoardView board = groundOf(scenario);
    board.lanes.clear();
    board.areas.clear();
    for (const auto& [key, chunk] : scenario.tiles.chunks()) {
        forEachTileOf(key, *chunk, [&](Cell cell, Tile tile) {
            if (tile.owner == 0 && tile.level == 1)
                return;
            tile.owner = 0;
            tile.level = 1;
            board.tiles.set(cell, tile);
        });
    }
    return board;
}

QImage kitImageOf(BoardPainter& board, const QRectF& box, double scale)
{
    QImage image((box.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    board.paint(painter, box, image.rect());
    painter.end();
    return image;
}

/// A JPEG and its outline take a tenth of the bytes of one PNG.
QJsonObject kitGroundJson(const BoardView& board)
{
    const QRectF box = grown(drawnExtentOf(board), 0.1);
    const double scale = std::min({finestGround, std::sqrt(mostGroundPixels / (box.width() * box.height())),
                                   longestGroundSide / std::max(box.width(), box.height())});
    BoardPainter painter(board, {});
    const QImage image = kitImageOf(painter, box, scale);
    const QString picture =
        jpegUrlOf(image.size(), Qt::gray, [&](QPainter& on, const QRectF& all) { on.drawImage(all, image); });
    return {{"picture", picture},
            {"mask",
             dataUrlOf(image.convertToFormat(QImage::Format_Alpha8).convertToFormat(QImage::Format_Indexed8), "png")},
            {"box", QJsonArray{box.left(), box.top(), box.width(), box.height()}}};
}

QJsonObject kitTilesJson(const Scenario& scenario)
{
    const std::vector<TileTypeIndex> types = allTileTypes(scenario.tileTypes);
    const double shrink = shrinkFor(types.size(), 40);
    BoardView board{.grid = scenario.grid, .tileTypes = scenario.tileTypes, .pointy = scenario.pointy};
    QJsonObject tiles;
    for (const TileTypeIndex type : types) {
        board.tiles.set({}, Tile{type});
        BoardPainter painter(board, {});
        const double scale = shrink * (artOf(scenario.tileTypes, type) == nullptr ? 72 : 32);
        tiles[qstring(tileTypeId(scenario.tileTypes, type))] =
            dataUrlOf(kitImageOf(painter, {-1, -1, 2, 2}, std::ceil(scale)), "png");
    }
    return tiles;
}

QJsonObject kitPortraitsJson(const Scenario& scenario)
{
    std::map<std::string, Picture> pictures;
    for (const Card& card : scenario.cards) {
        if (isFigure(card.kind) || card.kind == CardKind::Breeder || card.kind == CardKind::Unit ||
            card.kind == CardKind::Status || card.ownKind != nullptr)
            pictures[pictureName(card.picture)] = card.picture;
    }
    for (const Piece& piece : scenario.pieces)
        pictures[pictureName(piece.picture)] = piece.picture;

    const QSize size = QSize(128, 128) * shrinkFor(pictures.size(), 100);
    QJsonObject portraits;
    for (const auto& named : pictures) {
        if (imageOf(named.second, 1).isNull())
            continue;
        portraits[qstring(named.first)] = jpegUrlOf(size, Qt::white, [&](QPainter& painter, const QRectF& all) {
            paintRunningOn(painter, named.second, all, all);
        });
    }
    return portraits;
}

QJsonObject kitCardsJson(const Scenario& scenario)
{
    const std::vector<int> stages = evolutionStages(scenario.cards);
    const QSize size = QSize(210, 150) * shrinkFor(scenario.cards.size(), 100);
    QJsonObject cards;
    for (std::size_t i = 0; i < scenario.cards.size(); ++i) {
        const Card& card = scenario.cards[i];
        cards[qstring(card.id)] = jpegUrlOf(size, Qt::white, [&](QPainter& painter, const QRectF& all) {
            if (paintRunningOn(painter, card.picture, all, all))
                return;
            const QRectF onCard(0, 0, 560, 400);
            painter.scale(all.width() / onCard.width(), all.height() / onCard.height());
            paintStandInArt(painter, card, stages[i], onCard, onCard);
        });
    }
    return cards;
}

QJsonObject kitIconsJson()
{
    QJsonObject icons;
    for (const QFileInfo& icon : QDir(QStringLiteral(":/icons/board")).entryInfoList()) {
        if (QFile file(icon.filePath()); file.open(QIODevice::ReadOnly))
            icons[icon.baseName()] = QString::fromUtf8(file.readAll());
    }
    return icons;
}

QJsonArray kitWallsJson(const Scenario& scenario)
{
    QJsonArray walls;
    for (const TileTypeIndex type : allTileTypes(scenario.tileTypes)) {
        if (behaviourOf(scenario.tileTypes, type).blocksWalking)
            walls.append(type - 1);
    }
    return walls;
}

QJsonArray kitHeightsJson(int topLevel)
{
    QJsonArray colors;
    for (int level = 1; level <= topLevel; ++level)
        colors.append(heightColor(level, topLevel).name());
    return colors;
}

/// Of lanes, or of areas.
template <typename Region>
QJsonArray kitRegionsJson(const std::vector<Region>& regions)
{
    QJsonArray all;
    for (const Region& region : regions) {
        QJsonArray hexes;
        for (const Cell cell : region.hexes)
            hexes.append(QJsonArray{cell.q, cell.r});
        all.append(QJsonObject{{"name", qstring(region.name)}, {"hexes", hexes}});
    }
    return all;
}

QJsonArray kitLanesJson(const BoardView& board)
{
    QJsonArray lanes = kitRegionsJson(board.lanes);
    LaneSigner signer;
    for (qsizetype index = 0; const LaneSigns& signs : signer.signsOf(board)) {
        QJsonObject lane = lanes[index].toObject();
        QJsonArray steps;
        for (const auto& [from, to] : signs.steps)
            steps.append(QJsonArray{from.q, from.r, to.q, to.r});
        lane["steps"] = steps;
        if (signs.nameAt)
            lane["nameAt"] = QJsonArray{signs.nameAt->q, signs.nameAt->r};
        lanes[index++] = lane;
    }
    return lanes;
}

} // namespace

QByteArray kitJson(const Scenario& scenario)
{
    QJsonArray seatColors;
    for (int seat = wildSeat; seat <= limits::seats; ++seat)
        seatColors.append(seatColor(seat).name());
    QJsonObject kit{{"seatColors", seatColors}};
    if (const BoardView ground = kitGroundOf(scenario);
        !ground.tiles.empty() && (hasArt(ground) || ground.tiles.size() > mostTilesWithoutGround))
        kit["ground"] = kitGroundJson(ground);
    kit["tiles"] = kitTilesJson(scenario);
    kit["walls"] = kitWallsJson(scenario);
    const BoardView board = viewOf(scenario);
    kit["heights"] = kitHeightsJson(board.topLevel);
    kit["lanes"] = kitLanesJson(board);
    kit["areas"] = kitRegionsJson(scenario.areas);
    kit["icons"] = kitIconsJson();
    kit["portraits"] = kitPortraitsJson(scenario);
    kit["cards"] = kitCardsJson(scenario);
    return QJsonDocument(kit).toJson(QJsonDocument::Compact);
}

} // namespace hexwright
