#include "model/tile_type.h"

#include <algorithm>

namespace hexwright {

Message titleOf(Terrain terrain)
{
    switch (terrain) {
    case Terrain::Generic: return Message::tr("Generic");
    case Terrain::Difficult: return Message::tr("Difficult");
    case Terrain::Wall: return Message::tr("Wall");
    case Terrain::Trap: return Message::tr("Trap");
    case Terrain::Concealed: return Message::tr("Concealed");
    case Terrain::Loot: return Message::tr("Loot");
    case Terrain::Nexus: return Message::tr("Nexus");
    }
    return {};
}

std::optional<TileTypeIndex> findTileType(std::span<const TileType> custom, std::string_view id)
{
    if (const auto own = std::ranges::find(custom, id, &TileType::id); own != custom.end())
        return static_cast<TileTypeIndex>(firstCustomType + (own - custom.begin()));
    if (const auto terrain = fromName<Terrain>(id))
        return typeIndexOf(*terrain);
    return std::nullopt;
}

std::string_view tileTypeId(std::span<const TileType> custom, TileTypeIndex type)
{
    return type < firstCustomType ? nameOf(terrainOf(custom, type)) : custom[type - firstCustomType].id;
}

Message tileTypeTitle(std::span<const TileType> custom, TileTypeIndex type)
{
    if (type < firstCustomType)
        return titleOf(terrainOf(custom, type));
    const TileType& own = custom[type - firstCustomType];
    return Message::verbatim(own.name.empty() ? own.id : own.name);
}

Terrain terrainOf(std::span<const TileType> custom, TileTypeIndex type)
{
    return type < firstCustomType ? static_cast<Terrain>(type - 1) : custom[type - firstCustomType].behavesAs;
}

} // namespace hexwright
