#pragma once

#include "grid/tiling.h"
#include "model/tile_type.h"

#include <QQuickImageProvider>

namespace hexwright {

/// Serves image://art/..., so that tools and the palette show the board's own pictures.
class ArtProvider : public QQuickImageProvider {
public:
    static constexpr auto name = "art";

    ArtProvider() : QQuickImageProvider(QQuickImageProvider::Image) {}
    QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;
};

/// The URL of what a tool places, or nothing for a tool that has a plain icon of its id.
QString toolArt(const QString& tool);
QString pictureArt(const Picture& picture);
QString tileArt(Tiling tiling, std::span<const TileType> custom, TileTypeIndex type);

} // namespace hexwright
