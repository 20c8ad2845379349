#pragma once

#include "model/card.h"
#include "model/card_layout.h"

namespace hexwright {

/// Those that every project has. The first is the usual one.
std::span<const CardLayout> shippedLayouts();

/// Among `layouts`, or else the shipped ones, in any case of letters. Null if there is none.
const CardLayout* findLayout(std::string_view name, std::span<const CardLayout> layouts);

/// The one that the card names, or else the first of `layouts` that is for its kind, or else the usual one.
const CardLayout& layoutOf(const Card& card, std::span<const CardLayout> layouts);

} // namespace hexwright
