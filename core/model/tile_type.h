#pragma once

#include "base/enum_names.h"
#include "model/ability.h"
#include "model/terrain.h"
#include "model/tile_art.h"

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace hexwright {

/// A type that a scenario adds.
struct TileType {
    std::string id;
    std::string name;
    std::string color; ///< "#rrggbb", or empty for that of `behavesAs`
    Terrain behavesAs = Terrain::Generic;
    Picture picture;                 ///< in place of the icon of `behavesAs`
    std::optional<int> moveCost;     ///< without it, that of `behavesAs`
    std::optional<bool> blocksSight; ///< likewise
    std::vector<Ability> abilities;  ///< borne by whoever stands on it
    TileArt art;
    UnknownKeys unknown;

    [[nodiscard]] const std::string& title() const { return name.empty() ? id : name; }
    bool operator==(const TileType&) const = default;
};

/// How a tile names its type: 0 is no tile, then come the built-in types, then the scenario's own in their order.
using TileTypeIndex = std::uint16_t;

constexpr TileTypeIndex noTile = 0;
constexpr TileTypeIndex firstCustomType = 1 + terrainCount;

constexpr TileTypeIndex typeIndexOf(Terrain terrain)
{
    return static_cast<TileTypeIndex>(static_cast<int>(terrain) + 1);
}

/// What a tile is unless it says otherwise.
constexpr TileTypeIndex plainType = typeIndexOf(Terrain::Generic);

/// The built-in types, and then these.
std::vector<TileTypeIndex> allTileTypes(std::span<const TileType> custom);

/// A scenario's own type is found before a built-in one of the same id.
std::optional<TileTypeIndex> findTileType(std::span<const TileType> custom, std::string_view id);

// `type` is not noTile in these.
std::string_view tileTypeId(std::span<const TileType> custom, TileTypeIndex type);
Message tileTypeTitle(std::span<const TileType> custom, TileTypeIndex type);
/// The built-in type that it is or behaves as, for its look and for other programs.
Terrain terrainOf(std::span<const TileType> custom, TileTypeIndex type);

/// The one place that says what a type does. Where there is no tile, nobody walks and sight is free.
TileBehaviour behaviourOf(std::span<const TileType> custom, TileTypeIndex type);

} // namespace hexwright
