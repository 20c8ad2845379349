#pragma once

#include "validate/checks.h"

namespace hexwright::board {

/// One finding for all units, or for all other pieces.
void reportStrayPieces(const Scenario& scenario, const checks::Report& report, bool units, Message message);

// They come before all others.
extern const Check wrongGrid;
extern const Check tooLarge;
extern const Check pieceSeat;
extern const Check unusedPieces;
extern const Check sideEmpty;

} // namespace hexwright::board
