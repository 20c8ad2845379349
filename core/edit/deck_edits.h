#pragma once

#include "edit/patch.h"

namespace hexwright {

/// Adds an empty event deck to the project, and to those that `scenario` uses if there is such a scenario.
Patch addDeck(std::string name, std::string scenario);

/// Changes the project's deck or, if `onlyIn` names a scenario, that scenario's own version of it.
Patch changeDeck(std::string name, std::optional<std::string> onlyIn, Message title, std::function<void(Deck&)> change);

/// Every effect that draws from it follows.
Patch renameDeck(std::string name, std::string newName);

/// Its cards stay in the project. Refuses while an effect draws from it.
Patch deleteDeck(std::string name);

} // namespace hexwright
