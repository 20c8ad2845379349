#pragma once

#include "edit/patch.h"

namespace hexwright {

/// Adds the card to the project, and to those that `scenario` uses if there is such a scenario.
Patch addCard(Card card, std::string scenario);

/// Changes the project's card or, if `onlyIn` names a scenario, that scenario's override of it.
Patch changeCard(std::string id, std::optional<std::string> onlyIn, Message title, std::function<void(Card&)> change);

/// Everything that names the card follows.
Patch renameCard(std::string id, std::string newId);
/// The same for several at once, by their old ids, so that two can swap. The ids must stay unique.
void renameCards(Project& project, const std::map<std::string, std::string>& newIds);

/// Takes it out of every deck too. Refuses while anything else names it.
Patch deleteCard(std::string id);

} // namespace hexwright
