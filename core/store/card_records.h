#pragma once

#include "model/card.h"
#include "model/deck.h"
#include "store/records.h"

namespace hexwright {

const RecordTables& cardTables();
Record recordOf(const Card& card);
Card cardFrom(const Record& record);

const RecordTables& deckTables();
Record recordOf(const Deck& deck);
Deck deckFrom(const Record& record);

} // namespace hexwright
