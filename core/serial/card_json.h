#pragma once

#include "model/scenario.h"
#include "serial/json_value.h"

namespace hexwright {

Trigger readTrigger(const JsonValue& value);
std::string triggerJson(const Trigger& trigger);

/// The id may be missing, as it is where a card stands for some of its fields.
Card readCard(const JsonValue& value);
std::string cardJson(const Card& card);

Deck readDeck(const JsonValue& value);
std::string deckJson(const Deck& deck);

} // namespace hexwright
