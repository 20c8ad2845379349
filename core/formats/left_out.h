#pragma once

#include "base/error.h"
#include "model/scenario.h"

#include <set>

namespace hexwright {

/// What a scenario has besides its tiles and pieces.
enum class ScenarioExtra {
    TileRules,
    Lanes,
    Areas,
    Waves,
    Triggers,
    Cards,
    Decks,
    Options,
    Briefing,
    Properties,
    Notes
};

/// A notice for each that the scenario has, and a format does not hold. Notes are what only the editor uses: saved
/// checks, the sketch, locks, thresholds, targets and accepted findings.
Notices partsLeftOut(const Scenario& scenario, const std::set<ScenarioExtra>& held);

} // namespace hexwright
