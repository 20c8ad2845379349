#pragma once

#include "edit/map_part.h"
#include "edit/patch.h"

namespace hexwright {

// Each of these does the same to the part's twins under the symmetry.

/// Things keep their names and links, and the hexes that triggers name go with their tiles. Refuses if a piece would
/// stand on no ground, or in another's way.
Patch movePart(std::string scenario, MapPart part, Isometry way, Symmetry symmetry);

/// Turns each piece on its own cell, clockwise.
Patch turnFacings(std::string scenario, std::vector<int> pieces, int turns, Symmetry symmetry);

/// The waves, triggers and effects that name its pieces and areas go too.
Patch deletePart(std::string scenario, MapPart part, Symmetry symmetry);
/// And those that name its hexes, since a clip of it has them.
Patch cutPart(std::string scenario, MapPart part, Symmetry symmetry);

/// Repeats the part in each of the symmetry's copies, with its waves and triggers, in place of what is there. A piece,
/// lane or area that gives way to its like hands on its name, so that whatever names it still works.
Patch makeSymmetric(std::string scenario, MapPart part, Symmetry symmetry);

enum class ErasedLayer { Pieces, Lanes, Areas, Tiles, All };

/// Those of the sorted `cells` from which eraseCells() would take something.
std::vector<Cell> erasableCells(const ScenarioBody& scenario, std::vector<Cell> cells, ErasedLayer layer);

/// Takes from each of the sorted cells its top piece, its lanes, its areas, its tile if nothing is on it, or all of it.
/// A lane or an area that loses its last cell is deleted.
Patch eraseCells(std::string scenario, std::vector<Cell> cells, ErasedLayer layer);

} // namespace hexwright
