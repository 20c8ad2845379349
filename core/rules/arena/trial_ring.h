#pragma once

#include "model/game_type.h"

namespace hexwright::arena {

/// GameType::makeTrial. The subject stands in the middle of a small ring, among dummies and beside a partner with which
/// a person can bring about any occasion. Throws an Error if `source` lacks it.
Scenario trialRing(const Scenario& source, const TrialSubject& subject);

} // namespace hexwright::arena
