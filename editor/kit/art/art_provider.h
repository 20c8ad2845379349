#pragma once

#include "grid/tiling.h"
#include "model/tile_map.h"

#include <QQuickImageProvider>

namespace hexwright {

/// Serves image://art/..., so that tools and the palette show the board's own pictures.
class ArtProvider : public QQuickImageProvider {
public:
    static constexpr auto name = "art";

    /// For the same on another thread: sprites of a sheet that takes long to decode.
    static constexpr auto slowName = "slow-art";

    explicit ArtProvider(Flags flags = {}) : QQuickImageProvider(QQuickImageProvider::Image, flags) {}
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

/// The URL of what a tool places, or nothing for a tool that has a plain icon of its id.
QString toolArt(const QString& tool);
QString pictureArt(const Picture& picture);
QString tileArt(Tiling tiling, std::span<const TileType> custom, TileTypeIndex type);
/// On its cell. `color` fills that if the sprite has no picture.
QString spriteArt(Tiling tiling, const Sprite& sprite, Look look = {}, const QColor& color = Qt::gray);
/// The variant that the look names, or else the first. As tileArt() for a type that has none.
QString variantArt(Tiling tiling, std::span<const TileType> custom, TileTypeIndex type, Look look = {});

} // namespace hexwright
