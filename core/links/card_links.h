#pragma once

#include "links/references.h"
#include "model/project.h"

namespace hexwright {

struct EvolutionChain {
    std::vector<const Card*> stages; ///< from the first
    bool loops = false;              ///< the last evolves into an earlier one
};

/// The stages before and after a card. Where several evolve into one, the first of them is followed.
EvolutionChain evolutionChainOf(std::span<const Card> cards, std::string_view id);

/// A place in a project that names a card.
struct CardMention {
    Message what;
    std::string scenario; ///< empty for the project's own cards and decks
    Holder holder;        ///< none for the scenario's list of cards in use
    std::optional<Cell> at;
};

/// The project's cards and decks first, then scenario by scenario.
std::vector<CardMention> mentionsOfCard(const Project& project, const std::string& id);

} // namespace hexwright
