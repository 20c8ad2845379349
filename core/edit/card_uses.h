#pragma once

#include "edit/patch.h"
#include "links/needs.h"

namespace hexwright {

// Null if the scenario does not use it.
const CardUse* findCardUse(const ProjectScenario& scenario, std::string_view id);
const DeckUse* findDeckUse(const ProjectScenario& scenario, std::string_view name);

/// Makes the scenario use each of the project's cards, decks and tile types that it names, itself or through its cards
/// and decks.
void useNamedCards(Project& project, const std::string& scenario);
void useNamedCardsEverywhere(Project& project);

/// Makes the scenario use the card. If the project lacks it, it comes from `stock`, with the cards that it names.
void bringCard(Project& project, const std::string& scenario, const std::string& id, std::span<const Card> stock);

/// The same for any number of cards, for decks, and for the project's tile types. Other things among `wanted` are
/// passed over.
void bringCards(Project& project, const std::string& scenario, const std::vector<NamedThing>& wanted,
                const Stock& stock);

/// Makes the scenario use each unit of `stock`, or the project's own unit of that name.
Patch bringUnits(std::string scenario, std::vector<Card> stock);

/// The cards of these kinds that a scenario can be given, its own first. Where the project has none, those of `stock`.
std::vector<const Card*> cardsOnOffer(const Project& project, const ProjectScenario& scenario,
                                      std::span<const AnyKind> kinds, std::span<const Card> stock);

/// The kinds that a project's cards can be given: those that it has, and those of its rules. It goes without the
/// built-in ones only if some of its rules have their own, and none of them reads those.
std::vector<AnyKind> kindsOnOffer(const Project& project);

/// Refuses to drop a card or a deck that the scenario names.
Patch setCardUsed(std::string scenario, std::string id, bool used);
Patch setDeckUsed(std::string scenario, std::string deck, bool used);

} // namespace hexwright
