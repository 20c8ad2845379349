#include "art/art_provider.h"

#include "qtbase/text.h"
#include "render/painter.h"
#include "render/pictures.h"
#include "render/tile_painter.h"
#include "view/board_view.h"

#include <QColor>

namespace hexwright {
namespace {

QString artUrl(const QStringList& parts)
{
    return QStringLiteral("image://%1/%2").arg(ArtProvider::name, parts.join(u'/'));
}

/// A URL can hold only a picture's key. Art is loaded on the window's own thread.
QHash<QString, Picture>& picturesInUrls()
{
    static QHash<QString, Picture> pictures;
    return pictures;
}

QString keyForUrl(const Picture& picture)
{
    return picturesInUrls().insert(qstring(picture.key()), picture).key();
}

/// The parts are "tile", the grid or "pointy", the terrain and for a scenario's own type a colour, a picture and an
/// icon.
QImage tileArtImage(const QStringList& parts, int pixels)
{
    const Tiling tiling(fromName<GridKind>(parts.value(1).toStdString()).value_or(GridKind::Hex),
                        parts.value(1) == u"pointy");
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
    return artUrl({QStringLiteral("picture"), keyForUrl(picture)});
}

QString tileArt(Tiling tiling, std::span<const TileType> custom, TileTypeIndex type)
{
    QStringList parts{QStringLiteral("tile"), qstring(tiling.pointy ? "pointy" : nameOf(tiling.grid)),
                      qstring(nameOf(terrainOf(custom, type)))};
    if (type >= firstCustomType) {
        const TileType& own = custom[type - firstCustomType];
        const QColor color(qstring(own.color));
        parts << (color.isValid() ? color.name().mid(1) : QString()) << keyForUrl(own.picture)
              << qstring(tileIcon(custom, type));
    }
    return artUrl(parts);
}

} // namespace hexwright
