#pragma once

#include "model/project.h"
#include "store/three_way.h"

namespace hexwright {

/// Ability by ability, each known again by its name or its effects.
std::vector<Ability> joinAbilities(const std::vector<Ability>& base, const std::vector<Ability>& ours,
                                   const std::vector<Ability>& theirs, const Clashes& clashes);
/// Field by field.
Card joinCards(const Card& base, const Card& ours, const Card& theirs, const Clashes& clashes);
CardUse joinCardUses(const CardUse& base, const CardUse& ours, const CardUse& theirs, const Clashes& clashes);

/// Card by card.
Deck joinDecks(const Deck& base, const Deck& ours, const Deck& theirs, const Clashes& clashes);
DeckUse joinDeckUses(const DeckUse& base, const DeckUse& ours, const DeckUse& theirs, const Clashes& clashes);

} // namespace hexwright
