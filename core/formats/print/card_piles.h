#pragma once

#include "base/error.h"
#include "model/scenario.h"

namespace hexwright {

struct CardFit;

/// Cards that lie together on a table.
struct CardPile {
    std::string deck;                               ///< empty for the cards that are in no deck
    std::vector<std::pair<const Card*, int>> cards; ///< from the top, with their copies
};

/// Each deck, and then one copy of each card that is in none; or `only` that deck. No pile is empty.
std::vector<CardPile> pilesOf(const Scenario& scenario, const Deck* only, Notices& notices);

std::int64_t copiesIn(std::span<const CardPile> piles);

/// Names the card if players could not read all of it.
void noteFlaws(const Card& card, const CardFit& fit, Notices& notices);

} // namespace hexwright
