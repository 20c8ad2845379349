#pragma once

#include "base/enum_names.h"
#include "base/message.h"
#include "model/picture.h"
#include "model/properties.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>

namespace hexwright {

/// The built-in tile types, which are all that the rules know.
enum class Terrain : std::uint8_t { Generic, Difficult, Wall, Trap, Concealed, Loot, Nexus };

constexpr auto namesOf(Terrain /*tag*/)
{
    return std::to_array<std::string_view>({"generic", "difficult", "wall", "trap", "concealed", "loot", "nexus"});
}

Message titleOf(Terrain terrain);

/// A type that a scenario adds.
struct TileType {
    std::string id;
    std::string name;
    std::string color; ///< "#rrggbb", or empty for that of `behavesAs`
    Terrain behavesAs = Terrain::Generic;
    Picture picture; ///< in place of the icon of `behavesAs`
    UnknownKeys unknown;

    bool operator==(const TileType&) const = default;
};

/// How a tile names its type: 0 is no tile, then come the built-in types, then the scenario's own in their order.
using TileTypeIndex = std::uint16_t;

constexpr TileTypeIndex noTile = 0;
constexpr TileTypeIndex firstCustomType = 1 + namesOf(Terrain{}).size();

constexpr TileTypeIndex typeIndexOf(Terrain terrain)
{
    return static_cast<TileTypeIndex>(static_cast<int>(terrain) + 1);
}

/// A scenario's own type is found before a built-in one of the same id.
std::optional<TileTypeIndex> findTileType(std::span<const TileType> custom, std::string_view id);

// `type` is not noTile in these.
std::string_view tileTypeId(std::span<const TileType> custom, TileTypeIndex type);
Message tileTypeTitle(std::span<const TileType> custom, TileTypeIndex type);
Terrain terrainOf(std::span<const TileType> custom, TileTypeIndex type);

} // namespace hexwright
