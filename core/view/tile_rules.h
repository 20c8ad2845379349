#pragma once

#include "model/tile_type.h"

namespace hexwright {

/// Whether it does anything but behave as a built-in type.
inline bool hasOwnRules(const TileType& type)
{
    return type.moveCost || type.blocksSight || !type.abilities.empty();
}

/// A few words for its own move cost and sight, where it has them: "2 AP to enter", "Blocks sight".
std::vector<Message> groundRulesOf(const TileType& type);

} // namespace hexwright
