#include "serial/json_role.h"

namespace hexwright {

namespace {

bool isAnyOfKeys(std::string_view key, std::initializer_list<std::string_view> names)
{
    return std::ranges::any_of(
        names, [&](std::string_view name) { return key.size() == name.size() && sameIgnoringCase(key, name); });
}

JsonRole roleInScenario(std::string_view key)
{
    using enum JsonRole;
    constexpr auto roles = std::to_array<std::pair<std::string_view, JsonRole>>({{"pictures", Bulks},
                                                                                 {"tiles", Tiles},
                                                                                 {"layers", Layers},
                                                                                 {"cards", Holders},
                                                                                 {"tileTypes", Holders},
                                                                                 {"triggers", Holders},
                                                                                 {"scenario", Scenario}});
    for (const auto& [name, role] : roles) {
        if (isAnyOfKeys(key, {name}))
            return role;
    }
    return Other;
}

} // namespace

JsonRole roleIn(JsonRole parent, std::string_view key, JsonOrigin origin)
{
    using enum JsonRole;
    const auto under = [&](std::initializer_list<std::string_view> names, JsonRole role) {
        return isAnyOfKeys(key, names) ? role : Other;
    };
    switch (parent) {
    case Tiles: return Tile;
    case Tile: return isAnyOfKeys(key, {"at", "type", "level", "owner"}) ? TileField : under({"look"}, Look);
    case Look: return under({"variant", "turn", "flippedAcross", "flippedDown", "bare"}, TileField);
    case Layers: return Layer;
    case Layer: return under({"tiles"}, Tiles);
    case Holders: return Holder;
    case RuleParts: return RulePart;
    case Holder:
    case RulePart:
        return isAnyOfKeys(key, {"abilities", "effects", "if"}) ? RuleParts
                                                                : under({"to", "watch", "amount", "set"}, Holder);
    case Bulks: return Bulk;
    case Bulk:
    case Scenario: break;
    default: return Other;
    }
    if (parent == Bulk && isAnyOfKeys(key, {"data"}))
        return BulkData;
    return origin == JsonOrigin::Tiled ? under({"layers", "chunks"}, Bulks) : roleInScenario(key);
}

} // namespace hexwright
