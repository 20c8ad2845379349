#pragma once

#include "model/card.h"
#include "model/deck.h"
#include "serial/json_value.h"

namespace hexwright {

Effect readEffect(const JsonValue& value);
std::string effectJson(const Effect& effect);

/// The id may be missing, as it is where a card stands for some of its fields.
Card readCard(const JsonValue& value);
std::string cardJson(const Card& card);

Deck readDeck(const JsonValue& value);
std::string deckJson(const Deck& deck);

} // namespace hexwright
