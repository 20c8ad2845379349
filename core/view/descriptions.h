#pragma once

#include "model/scenario.h"

#include <functional>

namespace hexwright {

Message titleOf(CardKind kind);
Message titleOf(AnyKind kind);
Message titleOf(DeckRole role);
Message titleOf(GridKind grid);
Message titleOf(Stat stat);

/// What to call the card with an id.
using CardTitle = std::function<std::string(const std::string& id)>;

/// `cards` must outlive the result. An unknown card goes by its id.
CardTitle titlesIn(std::span<const Card> cards);

/// "Round 2", "From round 2", "Rounds 2 to 11"
Message roundsOf(const Wave& wave);

// One line each, in a player's words.

Message summaryOf(const Temper& temper);
Message summaryOf(const Wave& wave, const CardTitle& title);

} // namespace hexwright
