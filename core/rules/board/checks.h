#pragma once

#include "validate/checks.h"

#include <limits>

namespace hexwright::board {

/// One finding for all units, or for all other pieces.
void reportStrayPieces(const Scenario& scenario, const checks::Report& report, bool units, Message message);

/// One finding for each card of that kind whose number the rules would bring within `least` and `most`.
void reportCappedNumbers(const Scenario& scenario, const checks::Report& report, const OwnKind& kind,
                         std::string_view fieldId, int least, int most = std::numeric_limits<int>::max());

// They come before all others.
extern const Check wrongGrid;
extern const Check tooLarge;
extern const Check pieceSeat;
extern const Check unusedPieces;
extern const Check sideEmpty;

} // namespace hexwright::board
