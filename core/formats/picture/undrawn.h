#pragma once

#include "base/error.h"
#include "model/scenario.h"

namespace hexwright {

Message noFontFor(const std::u32string& letters);

/// What no picture of the board shows, and letters of the scenario's texts that no installed font has. A card's face
/// answers for itself.
Notices undrawnDetails(const Scenario& scenario);

} // namespace hexwright
