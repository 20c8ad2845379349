#pragma once

#include "model/card.h"
#include "model/deck.h"
#include "store/records.h"

namespace hexwright {

const Shelf& cardShelf();
Record recordOf(const Card& card);
Card cardFrom(const Record& record);

const Shelf& deckShelf();
Record recordOf(const Deck& deck);
Deck deckFrom(const Record& record);

} // namespace hexwright
