#pragma once

#include "formats/tiled/layout.h"
#include "formats/tiled/tileset.h"
#include "model/tile_type.h"

#include <QCache>
#include <QImage>

#include <set>

namespace hexwright::tiled {

/// Makes sprites and tile types of the tiles of tilesets.
class TileSprites {
public:
    TileSprites(MapFiles& files, Notices& notices) : m_files(files), m_notices(notices) {}

    /// Placed as Tiled draws it in a layer. Without its picture it has only its origin and its weight.
    Sprite spriteOf(const Tileset& tileset, Gid id, const Layout& layout);
    /// With that sprite and its mean colour, or else a colour that follows from its id.
    TileType typeOf(const Tileset& tileset, Gid id, const Layout& layout);
    /// Null if it cannot be had.
    QImage pixelsOf(const Tileset& tileset, Gid id);
    /// How many tiles its picture has.
    Gid tilesOnSheet(const Tileset& tileset);

private:
    struct Decoded {
        Asset content;
        QSize size;                     ///< empty if it cannot be drawn
        std::optional<Picture> picture; ///< empty if it is too large to be one
    };
    using ImageKey = std::tuple<QString, const Element*, QString>;

    Decoded& decoded(const TilesetImage& image, const Tileset& tileset);
    QImage imageOf(const TilesetImage& image, const Decoded& file);
    QRect partOf(const Tileset& tileset, Gid id);
    Picture newPicture(QImage image);

    MapFiles& m_files;
    Notices& m_notices;
    std::map<ImageKey, Decoded> m_decoded;
    QCache<const Decoded*, QImage> m_images{160 << 20}; ///< costed in bytes
    std::set<const Tileset*> m_noticed;
    int m_pictures = 0;
    std::int64_t m_pictureBytes = 0;
    bool m_full = false;
};

/// Its class, or the name of its own file. Empty if it has neither.
std::string ownNameOfTile(const TilesetTile& tile);
std::string originOfTile(const Tileset& tileset, Gid id);

} // namespace hexwright::tiled
