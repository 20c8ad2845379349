#pragma once

#include "model/limits.h"
#include "model/scenario.h"
#include "serial/json_value.h"

namespace hexwright {

class JsonFields;

/// Collects tiles one at a time. The grid and the tile types may come later in the file, so until finish() a tile's
/// type is only a number for its name.
class TileReader {
public:
    void read(const JsonValue& value);
    /// The tiles, numbered for a scenario that has its grid and its tile types.
    [[nodiscard]] TileMap finish(const ScenarioBody& scenario) const;

    [[nodiscard]] std::ptrdiff_t blocks() const { return std::ranges::distance(m_tiles.chunks()); }

private:
    struct TypeName {
        TileTypeIndex number = noTile;
        Message firstPlace;
    };

    TileTypeIndex numberFor(const JsonValue& type);

    TileMap m_tiles;
    MapSizeGuard m_guard{GridKind::Hex}; // the more generous grid
    std::map<std::string, TypeName, std::less<>> m_typeNames;
};

TileDetails readTileDetails(JsonFields& fields);
std::string tileJson(const ScenarioBody& scenario, Cell cell, Tile tile);
/// Of a tile of `tiles`, which may be a layer's.
std::string tileJson(std::span<const TileType> types, const TileMap& tiles, Cell cell, Tile tile);

} // namespace hexwright
