#pragma once

#include "base/error.h"
#include "formats/tiled/map.h"
#include "model/tile_type.h"

#include <QCache>
#include <QImage>

#include <set>

namespace hexwright::tiled {

/// Cuts the looks of tile types from a map's tilesets.
class TileArt {
public:
    TileArt(const Map& map, Notices& notices) : m_map(map), m_notices(notices) {}

    /// Gives a type the picture and colour of what Tiled draws in a cell with these tiles, the lowest first.
    /// Without their images it gets a colour that follows from its id.
    void dress(TileType& type, std::span<const Gid> stack);

private:
    QImage imageFile(const QString& path, const Tileset& tileset);
    QImage imageOfTile(Gid gid);

    const Map& m_map;
    Notices& m_notices;
    QCache<QString, QImage> m_images{128 << 20}; ///< costed in bytes
    std::set<QString> m_unreadable;
    std::set<const Tileset*> m_noticed;
    int m_pictures = 0;
    std::int64_t m_pictureBytes = 0;
    bool m_full = false;
};

} // namespace hexwright::tiled
