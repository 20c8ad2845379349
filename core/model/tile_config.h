#pragma once

#include "model/card.h"

// A tile's `config` is any JSON. A string chooses the unit that the tile spawns.

namespace hexwright {

/// Tiles without a config spawn this card, or plain units where there is none.
constexpr std::string_view defaultUnitId = "army";

/// The config that chooses this card.
std::string configFor(std::string_view cardId);
/// The unit that a config names by its id or its title, in any letter case. Null if it names none.
const Card* unitNamedBy(std::string_view config, std::span<const Card> cards);

} // namespace hexwright
