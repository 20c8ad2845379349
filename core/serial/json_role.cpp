#include "serial/json_role.h"

namespace hexwright {

JsonRole roleIn(JsonRole parent, std::string_view key, JsonOrigin origin)
{
    using enum JsonRole;
    const auto is = [&](std::string_view name) { return key.size() == name.size() && sameIgnoringCase(key, name); };
    switch (parent) {
    case Tiles: return Tile;
    case Tile: return is("at") || is("type") || is("level") || is("owner") ? TileField : Other;
    case Holders: return Holder;
    case RuleParts: return RulePart;
    case Holder:
    case RulePart:
        if (is("abilities") || is("effects") || is("if"))
            return RuleParts;
        return is("to") || is("watch") || is("amount") || is("set") ? Holder : Other;
    case Bulks: return Bulk;
    case Bulk:
    case Scenario: break;
    default: return Other;
    }
    if (parent == Bulk && is("data"))
        return BulkData;
    if (origin == JsonOrigin::Tiled)
        return is("layers") || is("chunks") ? Bulks : Other;
    if (is("pictures"))
        return Bulks;
    if (is("tiles"))
        return Tiles;
    if (is("cards") || is("tileTypes") || is("triggers"))
        return Holders;
    return is("scenario") ? Scenario : Other;
}

} // namespace hexwright
