#pragma once

#include "base/error.h"
#include "model/scenario.h"

namespace hexwright {

/// Cards that lie together on a table.
struct CardPile {
    std::string deck;                               ///< empty for the cards that are in no deck
    std::vector<std::pair<const Card*, int>> cards; ///< from the top, with their copies
    /// By sidesOf(), the layout whose back a deck's cards share, so that none is marked.
    std::map<std::pair<int, int>, const CardLayout*> backs;
};

/// Its longer side and its shorter one. Layouts for which these are equal are cut and shuffled together.
std::pair<int, int> sidesOf(const CardLayout& layout);

/// Each deck, and then what the heroes carry and one copy of each other card that is in none; or `only` that deck.
/// No pile is empty.
std::vector<CardPile> pilesOf(const Scenario& scenario, const Deck* only, Notices& notices);

std::int64_t copiesIn(std::span<const CardPile> piles);

} // namespace hexwright
