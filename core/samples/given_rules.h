#pragma once

#include "model/scenario.h"

namespace hexwright {

/// The catalogue's board whose rules a layout can be given, since it names that engine and has its grid. Else null.
const Scenario* sampleForLayout(const ScenarioBody& layout);

struct GivenRules {
    Scenario scenario;
    std::vector<Message> changes; ///< sentences, without their full stops
    Message obstacle;             ///< why it cannot be played yet, if so
};

/// The layout with the rules of its sampleForLayout(), and whatever of that it lacks. What the designer has made stays.
/// Throws an Error if there is no such sample, or the board is too large for its rules.
GivenRules withRulesGiven(const Scenario& layout);

/// For a scenario that has just been given other rules or another grid. If they are a board's, and it has no pieces or
/// cannot be played, this is the scenario with what it lacks of their sample. An untouched map of the wrong grid or
/// size gives way to the sample's board.
std::optional<Scenario> readiedForItsRules(Scenario scenario);

} // namespace hexwright
