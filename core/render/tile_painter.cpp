#include "render/tile_painter.h"

#include "render/colors.h"
#include "render/icons.h"
#include "render/labels.h"
#include "render/pictures.h"
#include "render/shapes.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

bool paintTilePicture(QPainter& painter, Tiling tiling, std::span<const TileType> custom, Tile tile)
{
    if (tile.type < firstCustomType)
        return false;
    QPainterPath shape;
    shape.addPolygon(cellShape(tiling, 0.945));
    return paintPicture(painter, custom[tile.type - firstCustomType].picture, shape);
}

void paintOwnerOutline(QPainter& painter, Tiling tiling, int owner)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(seatColor(owner), 0.08, Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
    painter.drawPolygon(cellShape(tiling, 0.9));
}

void paintTileBadges(QPainter& painter, Tile tile, const QColor& levelFill)
{
    if (tile.owner != 0)
        paintBadge(painter, QString::number(tile.owner), {-0.66, 0}, 0.32, seatColor(tile.owner));
    if (tile.level > 1)
        paintBadge(painter, levelText(tile.level), {tile.level < 10 ? 0.6 : 0.46, 0}, 0.32, levelFill);
}

} // namespace

QString levelText(int level)
{
    return QCoreApplication::translate("Board", "L%1", "a tile's level").arg(level);
}

std::string_view tileIcon(std::span<const TileType> custom, TileTypeIndex type)
{
    constexpr auto drawn = std::to_array<std::string_view>({"water", "forest", "lava", "road", "gate"});
    const auto own = std::ranges::find(drawn, tileTypeId(custom, type));
    return own == drawn.end() ? specOf(terrainOf(custom, type)).icon : *own;
}

QColor tileFill(std::span<const TileType> custom, Tile tile)
{
    const QColor color = tileColor(custom, tile.type);
    return tile.owner == 0 ? color : blend(color, seatColor(tile.owner), 0.28F);
}

void paintTile(QPainter& painter, Tiling tiling, std::span<const TileType> custom, Tile tile, Detail detail)
{
    const QColor fill = tileFill(custom, tile);
    painter.setPen(QPen(blend(fill, boardInk, 0.42F), detail == Detail::Full ? 0.04 : 0.08, Qt::SolidLine, Qt::RoundCap,
                        Qt::MiterJoin));
    painter.setBrush(fill);
    painter.drawPolygon(cellShape(tiling, 0.965));
    const bool pictured = paintTilePicture(painter, tiling, custom, tile);

    painter.setBrush(Qt::NoBrush);
    if (tile.owner != 0) {
        paintOwnerOutline(painter, tiling, tile.owner);
    } else if (detail == Detail::Full) {
        painter.setPen(QPen(withAlpha(Qt::white, 48), 0.04));
        painter.drawPolygon(cellShape(tiling, 0.915));
    }

    if (const std::string_view icon = tileIcon(custom, tile.type); !icon.empty() && !pictured) {
        const bool pale = inkOn(fill) == boardInk;
        paintIcon(painter, icon, pale ? fill.darker(190) : blend(fill, Qt::white, 0.35F));
    }

    if (detail == Detail::Full)
        paintTileBadges(painter, tile, blend(fill, Qt::white, 0.7F));
}

void paintTileMarks(QPainter& painter, Tiling tiling, Tile tile, Detail detail)
{
    if (tile.owner != 0) {
        const QPolygonF shape = cellShape(tiling, 0.9);
        painter.setPen(QPen(withAlpha(Qt::white, 170), 0.13, Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
        painter.setBrush(withAlpha(seatColor(tile.owner), 52));
        painter.drawPolygon(shape);
        paintOwnerOutline(painter, tiling, tile.owner);
    }
    if (detail == Detail::Full)
        paintTileBadges(painter, tile, QColor(0xf4, 0xf1, 0xe8));
}

quint64 plainTileKey(Tile tile)
{
    return quint64{tile.type} << 16U | quint64{tile.level} << 8U | tile.owner;
}

} // namespace hexwright
