#pragma once

#include "edit/patch.h"
#include "generate/generate.h"

// The generator at work on a map that exists, whoever made it.

namespace hexwright::generate {

/// Locks those of the cells that have a tile.
Patch lockCells(std::string scenario, std::vector<Cell> cells);
Patch unlockCells(std::string scenario, std::vector<Cell> cells);

/// What to offer for a run on this map: its last such run, or else its recipe, with the seats that it has now.
Recipe recipeToRunAgain(const ScenarioBody& map);

/// Runs the steps from `first` to `last`, but never the layout, and leaves locked hexes alone.
/// If it throws an Error, the map may be half done.
void runStepsAgain(ScenarioBody& map, Recipe recipe, Step first, Step last = Step::Specials);

/// Three vertical and three horizontal lanes over the map's largest stretch of open ground, which cross nine times.
/// Throws an Error if the ground has no room for them.
std::vector<Lane> fittedLanes(const ScenarioBody& map);
/// Gives them to a map without lanes, and a nexus to each crossing that has a free hex for one.
Patch addFittedLanes(std::string scenario);

} // namespace hexwright::generate
