#pragma once

#include "base/error.h"
#include "model/scenario.h"

namespace hexwright {

/// Cards that lie together on a table.
struct CardPile {
    std::string deck;                               ///< empty for the cards that are in no deck
    std::vector<std::pair<const Card*, int>> cards; ///< from the top, with their copies
};

/// Each deck, and then what the heroes carry and one copy of each other card that is in none; or `only` that deck.
/// No pile is empty.
std::vector<CardPile> pilesOf(const Scenario& scenario, const Deck* only, Notices& notices);

std::int64_t copiesIn(std::span<const CardPile> piles);

} // namespace hexwright
