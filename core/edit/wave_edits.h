#pragma once

#include "edit/patch.h"
#include "grid/symmetry.h"

namespace hexwright {

// `wave` and `trigger` are indices into the scenario's lists. Each patch does the same to the twins under the symmetry:
// the like waves and triggers that name the twins of their points, lanes, areas, pieces and hexes.

/// It comes last in the list, but for its twins. One without a lane takes the lane that its point lies on.
Patch addWave(std::string scenario, Wave wave, Symmetry symmetry);

/// If `change` gives it another point and leaves its lane alone, it takes the lane there, unless it was meant to have
/// none. Twins come or go as it leaves or reaches an axis. One that goes may have stood before it in the list.
Patch changeWave(std::string scenario, int wave, Message title, std::function<void(Wave&)> change, Symmetry symmetry);

/// So that it first comes in `round`, at `point`. Its last round moves as far.
Patch moveWave(std::string scenario, int wave, std::string point, int round, Symmetry symmetry);
/// The same for a copy, which is added as by addWave().
Patch copyWave(std::string scenario, int wave, std::string point, int round, Symmetry symmetry);

Patch removeWaves(std::string scenario, const std::vector<int>& waves, Symmetry symmetry);

// The same for triggers, whose `spawn` effects take lanes as waves do. One that belongs to no place has no twins.

Patch addTrigger(std::string scenario, Trigger trigger, Symmetry symmetry);
Patch changeTrigger(std::string scenario, int trigger, Message title, std::function<void(Trigger&)> change,
                    Symmetry symmetry);
Patch removeTriggers(std::string scenario, const std::vector<int>& triggers, Symmetry symmetry);

/// Those that follow it, sorted, without itself.
std::vector<int> twinsOfWave(const ScenarioBody& scenario, int wave, const Symmetry& symmetry);
std::vector<int> twinsOfTrigger(const ScenarioBody& scenario, int trigger, const Symmetry& symmetry);

} // namespace hexwright
