#pragma once

#include "formats/print/card_piles.h"
#include "formats/tabletop/saved_object.h"

namespace hexwright {

/// In rows that begin at `z`, and come towards the player.
void addDecks(SavedObject& saved, const WriteRequest& request, std::span<const CardPile> piles, double z,
              Notices& notices);

} // namespace hexwright
