#pragma once

#include "formats/format.h"
#include "formats/godot/scene_text.h"

namespace hexwright::godot {

/// A tile of a tile set. Godot 3 knows only the id; in Godot 4 that is its source's.
struct TileAddress {
    int id = 0;
    QPoint inAtlas;
};

struct ClientTexture {
    std::string path;
    QRect region;
};

/// What the mapping says of the client's own art. It gives either textures or the tiles of one tile set.
struct ClientTiles {
    std::map<TileTypeIndex, ClientTexture> textures;
    std::string tileSet;
    std::map<TileTypeIndex, TileAddress> tiles; ///< with a tile set, for every type on the map
};

/// Throws an Error that names the type whose value cannot be used.
ClientTiles readClientTiles(const WriteRequest& request, Version version, QSize cell);

} // namespace hexwright::godot
