#pragma once

#include "edit/names.h"
#include "grid/footprints.h"
#include "grid/symmetry.h"

namespace hexwright {

// What moving, pasting and symmetry share: things carried to another place, and copies that fit in there.

std::vector<Cell> transformed(std::span<const Cell> cells, const Isometry& way);
Piece transformed(Piece piece, const Isometry& way);
/// The tiling decides which axis a turned lane has.
Lane transformed(Lane lane, const Isometry& way, Tiling tiling);
Area transformed(Area area, const Isometry& way, Tiling tiling);

/// The axis along which the cells reach farther.
LaneAxis longerAxis(Tiling tiling, std::span<const Cell> cells);

/// Whether two lanes or areas lie on the same cells, or two lanes have the same waypoints.
bool sameCourse(const Lane& a, const Lane& b);
bool sameCourse(const Area& a, const Area& b);

/// The lane or area that lies where `copy` takes `original`, of those not `taken`.
template <typename Region>
std::optional<int> twinOf(const std::vector<Region>& regions, const Region& original, const Isometry& copy,
                          const std::set<int>& taken = {})
{
    const Region image = transformed(original, copy, Tiling(copy.grid));
    for (int index = 0; index < std::ssize(regions); ++index) {
        if (!taken.contains(index) && sameCourse(regions[index], image))
            return index;
    }
    return std::nullopt;
}

/// `name` if it is free or empty, or else one like it: B for A, and "West 3" for "West 2".
std::string nameForCopy(const NameSet& taken, const std::string& name);

/// Adds a lane or an area under a name of its own, and returns its index.
template <typename Region>
int addCopy(std::vector<Region>& regions, Region region)
{
    region.name = nameForCopy(namesIn(regions, &Region::name), region.name);
    regions.push_back(std::move(region));
    return static_cast<int>(regions.size()) - 1;
}

/// The piece as it is in one of a symmetry's copies: its place, facing, seat and team, and the twin of its lane.
Piece symmetricCopy(const ScenarioBody& scenario, const Piece& piece, const Symmetry& symmetry, int copy);

/// Whether no earlier copy takes the cell to where this one does.
bool isFirstImage(const Symmetry& symmetry, int copy, Cell cell);

/// Adds the piece under a name of its own. A start whose seat is taken gets the lowest free one. Throws an Error if the
/// piece cannot go there.
const Piece& addCopy(ScenarioBody& scenario, Piece piece);

} // namespace hexwright
