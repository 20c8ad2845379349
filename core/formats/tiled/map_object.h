#pragma once

#include "formats/tiled/map.h"

namespace hexwright::tiled {

enum class ObjectShape { Rectangle, Ellipse, Capsule, Point, Polygon, Polyline, Text, Tile };

/// An object, with what it takes from its template and its tile.
struct MapObject {
    int id = 0;
    std::string name;
    std::string type;
    bool hidden = false;
    ObjectShape shape = ObjectShape::Point;
    QPolygonF outline; ///< in the ground's pixels. Of a point or a tile, only its centre
    Properties properties;
};

class ObjectReader {
public:
    explicit ObjectReader(Map& map) : m_map(map) {}

    /// `offset` is that of its layer from the ground.
    MapObject read(const Element& element, QPointF offset);

private:
    /// Null if the object has no tile, or no tileset has that.
    std::pair<const Tileset*, Gid> tileOf(const Element& object, const Element& file, const QString& fileName);
    [[nodiscard]] QPointF centreOfTile(const Tileset& tileset, Gid id, QSizeF size) const;

    Map& m_map;
    std::map<QString, Tileset> m_tilesets; ///< of templates, which the map need not list
};

/// With its flags. 0 if it states none.
Gid gidOfObject(const Element& object);

} // namespace hexwright::tiled
