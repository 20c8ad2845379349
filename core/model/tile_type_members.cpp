#include "model/tile_type_members.h"

namespace hexwright {
namespace {

/// `path` leads from a tile type to the member.
template <auto... path>
TileTypeMember tileTypeMember(std::string_view id, Message title)
{
    return {id, std::move(title), [](const TileType& a, const TileType& b) { return (a.*....*path) == (b.*....*path); },
            [](const TileType& from, TileType& to) { (to.*....*path) = (from.*....*path); }};
}

} // namespace

std::span<const TileTypeMember> tileTypeMembers()
{
    constexpr auto art = &TileType::art;
    static const std::vector members{
        tileTypeMember<&TileType::name>("name", Message::tr("Name")),
        tileTypeMember<&TileType::color>("color", Message::tr("Colour")),
        tileTypeMember<&TileType::picture>("picture", Message::tr("Picture")),
        tileTypeMember<&TileType::behavesAs>("behavesAs", Message::tr("Behaves as")),
        tileTypeMember<&TileType::moveCost>("moveCost", Message::tr("Move cost")),
        tileTypeMember<&TileType::blocksSight>("blocksSight", Message::tr("Blocks sight")),
        tileTypeMember<&TileType::abilities>("abilities", Message::tr("Abilities")),
        tileTypeMember<art, &TileArt::variants>("variants", Message::tr("Variants")),
        tileTypeMember<art, &TileArt::turns>("turns", Message::tr("Random rotation")),
        tileTypeMember<art, &TileArt::rank>("rank", Message::tr("Rank of its border")),
        tileTypeMember<art, &TileArt::blend>("blend", Message::tr("Blending")),
        tileTypeMember<art, &TileArt::edges>("edges", Message::tr("Edge pictures")),
        tileTypeMember<art, &TileArt::standsIn>("standsIn", Message::tr("Stands in")),
        tileTypeMember<art, &TileArt::decoration>("decoration", Message::tr("Decoration")),
        tileTypeMember<art, &TileArt::unknown>("art", Message::tr("Unknown keys of its art")),
        tileTypeMember<&TileType::unknown>("unknown", Message::tr("Unknown keys")),
    };
    return members;
}

} // namespace hexwright
