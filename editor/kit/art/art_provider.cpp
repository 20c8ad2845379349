#include "art/art_provider.h"

#include "qtbase/text.h"
#include "render/colors.h"
#include "render/cutout.h"
#include "render/painter.h"
#include "render/pictures.h"
#include "render/sprite_painter.h"
#include "render/tile_painter.h"
#include "view/art.h"

#include <QColor>
#include <QMutex>

#include <bit>

namespace hexwright {
namespace {

QString artUrl(const QStringList& parts, const char* provider = ArtProvider::name)
{
    return QStringLiteral("image://%1/%2").arg(provider, parts.join(u'/'));
}

/// A URL can hold only a picture's key.
class PicturesInUrls {
public:
    QString keyOf(const Picture& picture)
    {
        const QMutexLocker lock(&m_mutex);
        return m_pictures.insert(qstring(picture.key()), picture).key();
    }

    Picture value(const QString& key)
    {
        const QMutexLocker lock(&m_mutex);
        return m_pictures.value(key);
    }

private:
    QHash<QString, Picture> m_pictures;
    QMutex m_mutex;
};

PicturesInUrls& picturesInUrls()
{
    static PicturesInUrls pictures;
    return pictures;
}

QString tilingForUrl(Tiling tiling)
{
    return qstring(tiling.pointy ? "pointy" : nameOf(tiling.grid));
}

Tiling tilingInUrl(const QString& part)
{
    return {fromName<GridKind>(part.toStdString()).value_or(GridKind::Hex), part == u"pointy"};
}

/// The parts are "sprite", the tiling, the picture, a colour, the look, and the numbers of its part and its place.
QImage spriteArtImage(const QStringList& parts, int pixels)
{
    const auto boxAt = [&](int first) {
        const auto number = [&](int index) { return parts.value(first + index).toInt(); };
        return Box{number(0), number(1), number(2), number(3)};
    };
    const Sprite sprite{picturesInUrls().value(parts.value(2)), boxAt(5), boxAt(9)};
    return spriteImage(tilingInUrl(parts.value(1)), sprite, std::bit_cast<Look>(parts.value(4).toUShort()),
                       QColor('#' + parts.value(3)), pixels);
}

/// The parts are "tile", the grid or "pointy", the terrain and for a scenario's own type a colour, a picture and an
/// icon.
QImage tileArtImage(const QStringList& parts, int pixels)
{
    const Tiling tiling = tilingInUrl(parts.value(1));
    const Terrain terrain = fromName<Terrain>(parts.value(2).toStdString()).value_or(Terrain{});
    if (parts.size() == 3)
        return tileImage(tiling, {}, tileOf(terrain), pixels);
    const std::array custom{TileType{.id = parts.value(5).toStdString(),
                                     .color = '#' + parts.value(3).toStdString(),
                                     .behavesAs = terrain,
                                     .picture = picturesInUrls().value(parts.value(4))}};
    return tileImage(tiling, custom, {firstCustomType}, pixels);
}

QImage artImage(const QStringList& parts, int pixels)
{
    if (parts.front() == u"picture")
        return imageOf(picturesInUrls().value(parts.value(1)), pixels);
    if (parts.front() == u"sprite")
        return spriteArtImage(parts, pixels);
    if (parts.front() == u"pawn")
        return tokenImage({.kind = TokenKind::Pawn, .seat = 1}, pixels);
    if (const auto kind = fromName<PieceKind>(parts.front().toStdString())) {
        Scenario alone;
        alone.pieces = {{.kind = *kind, .seat = *kind == PieceKind::Start ? 1 : wildSeat}};
        return tokenImage(viewOf(alone).tokens.front(), pixels);
    }
    return parts.front() == u"lane" ? laneImage(pixels) : tileArtImage(parts, pixels);
}

} // namespace

QImage ArtProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize)
{
    constexpr int fewestPixels = 16;
    const QImage image = artImage(id.split(u'/'), std::max(requestedSize.width(), fewestPixels));
    *size = image.size();
    return image;
}

QString toolArt(const QString& tool)
{
    return tool == u"lane" || tool == u"pawn" || fromName<PieceKind>(tool.toStdString()) ? artUrl({tool}) : QString();
}

QString pictureArt(const Picture& picture)
{
    return artUrl({QStringLiteral("picture"), picturesInUrls().keyOf(picture)});
}

QString tileArt(Tiling tiling, std::span<const TileType> custom, TileTypeIndex type)
{
    QStringList parts{QStringLiteral("tile"), tilingForUrl(tiling), qstring(nameOf(terrainOf(custom, type)))};
    if (type >= firstCustomType) {
        const TileType& own = custom[type - firstCustomType];
        const QColor color(qstring(own.color));
        parts << (color.isValid() ? color.name().mid(1) : QString()) << picturesInUrls().keyOf(own.picture)
              << qstring(tileIcon(custom, type));
    }
    return artUrl(parts);
}

QString spriteArt(Tiling tiling, const Sprite& sprite, Look look, const QColor& color)
{
    QStringList parts{QStringLiteral("sprite"), tilingForUrl(tiling), picturesInUrls().keyOf(sprite.picture),
                      color.name().mid(1), QString::number(std::bit_cast<std::uint16_t>(look))};
    for (const Box& box : {sprite.part, sprite.place}) {
        for (const int number : {box.left, box.top, box.width, box.height})
            parts << QString::number(number);
    }
    constexpr qint64 mostPixelsAtOnce = 1 << 20;
    const bool slow = pixelsOf({.picture = sprite.picture}) > mostPixelsAtOnce;
    return artUrl(parts, slow ? ArtProvider::slowName : ArtProvider::name);
}

QString variantArt(Tiling tiling, std::span<const TileType> custom, TileTypeIndex type, Look look)
{
    const TileArt* art = artOf(custom, type);
    if (art == nullptr)
        return tileArt(tiling, custom, type);
    const bool named = look.variant != 0 && look.variant <= art->variants.size();
    return spriteArt(tiling, art->variants[named ? look.variant - 1 : 0], look, tileColor(custom, type));
}

} // namespace hexwright
