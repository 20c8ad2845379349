#include "render/sprite_painter.h"

#include "render/border_cutouts.h"
#include "render/colors.h"
#include "render/cutout.h"
#include "render/shapes.h"
#include "render/swatch.h"
#include "view/art.h"

namespace hexwright {
namespace {

double reachOfSprite(const Sprite& sprite)
{
    if (sprite.place.empty())
        return 1;
    const QRectF place = placeOf({}, sprite);
    const double onItsSide = std::abs(place.height() - place.width()) / 2 + std::max(place.width(), place.height()) / 2;
    return std::hypot(place.center().x(), place.center().y()) +
           std::max(std::hypot(place.width(), place.height()) / 2, onItsSide);
}

void paintFittedSprite(QPainter& painter, Tiling tiling, const Sprite& sprite, Look look, const QColor& color)
{
    const QRectF bounds = boundsOf(tiling, sprite, look) | placeOf(tiling, {});
    const double scale = std::min(1.0, 2 / std::max(bounds.width(), bounds.height()));
    painter.save();
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    // The cell shows how large a picture is that does not fill it, and where it stands.
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::gray, 60));
    painter.drawConvexPolygon(cellShape(tiling, 0.98));
    paintSprite(painter, tiling, sprite, look, color);
    painter.restore();
}

} // namespace

QTransform lookTransform(Tiling tiling, const QRectF& place, Look look)
{
    const bool square = tiling.grid == GridKind::Square;
    const double shift = square && look.turn % 2 == 1 ? (place.height() - place.width()) / 2 : 0;
    const QPointF middle = place.center();
    return QTransform::fromTranslate(middle.x() + shift, middle.y() + shift)
        .rotate(look.turn * (square ? 90 : 60))
        .scale(look.flippedAcross != 0 ? -1 : 1, look.flippedDown != 0 ? -1 : 1)
        .translate(-middle.x(), -middle.y());
}

QRectF boundsOf(Tiling tiling, const Sprite& sprite, Look look)
{
    const QRectF place = placeOf(tiling, sprite);
    return sprite.place.empty() ? place : lookTransform(tiling, place, look).mapRect(place);
}

double reachOfBorder(const TileArt& art)
{
    double reach = art.blend > 0 ? 1 + blendWidthOf(art) : 0;
    for (const Sprite& sprite : art.edges)
        reach = std::max(reach, cellPitch + reachOfSprite(sprite));
    return reach;
}

double reachOfArt(const TileArt& art)
{
    double reach = std::max(1.0, reachOfBorder(art));
    for (const Sprite& sprite : art.variants)
        reach = std::max(reach, reachOfSprite(sprite));
    return reach;
}

void paintSprite(QPainter& painter, Tiling tiling, const Sprite& sprite, Look look, const QColor& color)
{
    const CutoutPointer cutout = cutoutOf(tiling, sprite, color);
    painter.save();
    painter.setTransform(lookTransform(tiling, cutout->cut ? QRectF() : cutout->place, look), true);
    paintCutout(painter, *cutout);
    painter.restore();
}

bool paintArtSample(QPainter& painter, Tiling tiling, std::span<const TileType> custom, Tile tile)
{
    const TileTypeIndex type = artTypeOf(custom, tile.type);
    if (type == noTile)
        return false;
    const std::vector<Sprite>& variants = custom[type - firstCustomType].art.variants;
    const bool named = tile.look.variant != 0 && tile.look.variant <= variants.size();
    paintFittedSprite(painter, tiling, variants[named ? tile.look.variant - 1 : 0], tile.look, tileColor(custom, type));
    return true;
}

QImage spriteImage(Tiling tiling, const Sprite& sprite, Look look, const QColor& color, int pixels)
{
    return swatchImage(pixels, 1, [&](QPainter& painter) { paintFittedSprite(painter, tiling, sprite, look, color); });
}

QImage artImage(Tiling tiling, std::span<const TileType> custom, Tile tile, int pixels)
{
    if (artTypeOf(custom, tile.type) == noTile)
        return {};
    return swatchImage(pixels, 1, [&](QPainter& painter) { paintArtSample(painter, tiling, custom, tile); });
}

} // namespace hexwright
