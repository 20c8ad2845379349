#pragma once

#include "generate/recipe.h"
#include "generate/unreal_random.h"

#include <set>

namespace hexwright::generate {

/// Hexes whose tiles and pieces a step leaves as they are.
using Locked = std::set<Cell>;

/// Runs the steps up to `last`, and has the map remember its recipe. It takes the cards, decks and options of
/// `sample`, if that has the same rules, and then optionsForMap(). Throws an Error for a recipe that cannot be met.
Scenario generateMap(const Recipe& recipe, const Scenario& sample = {}, Step last = Step::Specials);

/// What the recipe's rules want set on such a map.
Options optionsForMap(const Recipe& recipe);

/// Step 1: connected generic tiles with six lanes, and with room for the seats.
Scenario layOut(const Recipe& recipe);

// The later steps take any hex map, and ignore the recipe's size. Each throws an Error, and changes nothing, if the
// map lacks what it needs: room, starts, or the recipe's symmetry.

/// Step 2: gives each seat a start on a home base, and disowns all other tiles. A start that exists is moved.
void placeStarts(ScenarioBody& map, const Recipe& recipe, const Locked& locked = {});
/// Step 3: makes the six tiles round each start generic, of level 1 and nobody's.
void clearRings(ScenarioBody& map, const Locked& locked = {});
/// Step 4: draws the type and level of every tile anew, but for bases, rings and other owned tiles.
void placeSpecials(ScenarioBody& map, const Recipe& recipe, const Locked& locked = {});

/// Between steps 3 and 4 of an arena: gives each seat a hero, a synthesizer, a breeder and a spawn point with a wave.
/// They are copies of the first of each in `sample`.
void placeArenaPieces(Scenario& map, const Recipe& recipe, const Scenario& sample);

} // namespace hexwright::generate
