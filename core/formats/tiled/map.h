#pragma once

#include "formats/tiled/layout.h"
#include "model/properties.h"

#include <QColor>

#include <cstdint>

namespace hexwright::tiled {

/// A tile's number among all of a map's tilesets, without the bits that flip it. 0 is no tile.
using Gid = std::uint32_t;

constexpr Gid gidMask = 0x0FFF'FFFF;

struct TilesetTile {
    std::string type; ///< which newer Tiled calls its class
    Properties properties;
    QString image; ///< where each tile has its own
    QRect part;    ///< of that image; empty for all of it
};

struct Tileset {
    Gid firstGid = 1;
    std::string name;
    std::string source; ///< the file of one that is not embedded
    QSize tileSize;
    int margin = 0;
    int spacing = 0;
    QPoint offset;
    QPointF anchor{0, 1}; ///< the point of a tile object that its position names, as shares of its size
    QString image;
    QSize imageSize;
    QColor transparent;
    std::map<Gid, TilesetTile> tiles; ///< counted from 0; only those of which there is something to say
};

struct Chunk {
    QRect area;
    std::vector<Gid> gids; ///< row by row
};

struct TileLayer {
    std::string name;
    QPointF offset; ///< with that of its groups
    Properties properties;
    std::vector<Chunk> chunks; ///< a finite map's layer is one chunk
};

enum class Shape { Rectangle, Ellipse, Point, Polygon, Polyline, Text, Tile };

struct Object {
    int id = 0;
    std::string name;
    std::string type;
    Shape shape = Shape::Point;
    QPointF position; ///< with the offsets of its layer and groups
    QSizeF size{0, 0};
    double rotation = 0;
    Gid gid = 0;
    QPolygonF points; ///< from its position
    Properties properties;
};

struct ObjectLayer {
    std::string name;
    QColor color;
    std::vector<Object> objects;
};

/// What TMX and TMJ both say, with groups flattened.
struct Map {
    Layout layout;
    QSize size;
    Properties properties;
    std::vector<Tileset> tilesets; ///< by firstGid
    std::vector<TileLayer> tileLayers;
    std::vector<ObjectLayer> objectLayers;

    /// Null if there is none for it.
    [[nodiscard]] const Tileset* tilesetOf(Gid gid) const
    {
        const auto after = std::ranges::upper_bound(tilesets, gid, {}, &Tileset::firstGid);
        return after == tilesets.begin() ? nullptr : &*std::prev(after);
    }

    [[nodiscard]] const TilesetTile& tileOf(Gid gid) const
    {
        static const TilesetTile undescribed;
        const Tileset* tileset = tilesetOf(gid);
        if (tileset == nullptr)
            return undescribed;
        const auto tile = tileset->tiles.find(gid - tileset->firstGid);
        return tile == tileset->tiles.end() ? undescribed : tile->second;
    }
};

} // namespace hexwright::tiled
