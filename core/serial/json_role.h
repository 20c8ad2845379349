#pragma once

#include "serial/json_document.h"

namespace hexwright {

/// What a value is to the limits. Tiles, pictures and layers are bounded by limits of their own. Abilities, effects and
/// conditions are RuleParts, and their Holders are cards, tile types, triggers, sets and readings.
enum class JsonRole : std::uint8_t {
    Other,
    Scenario,
    Tiles,
    Tile,
    TileField,
    Look,
    Layers,
    Layer,
    Bulks,
    Bulk,
    BulkData,
    Holders,
    Holder,
    RuleParts,
    RulePart
};

/// Of the value that `parent` holds under `key`. The root is a Scenario.
JsonRole roleIn(JsonRole parent, std::string_view key, JsonOrigin origin);

} // namespace hexwright
