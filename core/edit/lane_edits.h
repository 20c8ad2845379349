#pragma once

#include "edit/lane_course.h"
#include "edit/patch.h"

namespace hexwright {

// `lane` is an index into the scenario's lanes.

/// The lanes that run through a cell.
std::vector<int> lanesAt(const ScenarioBody& scenario, Cell cell);

/// The cells that the lane shares with others, sorted, by the other lane.
std::map<int, std::vector<Cell>> crossingsOf(const ScenarioBody& scenario, int lane);

/// Lays the lane along the course, on the cells that can be walked on, and its twins under the symmetry likewise. With
/// the index after the last lane it begins a new one, called `stem` or a free name like it. A course without waypoints
/// deletes the lane. Its side branches stay. Refuses a new waypoint that is on no ground.
Patch shapeLane(std::string scenario, int lane, LaneCourse course, std::string stem, Symmetry symmetry);

/// Lays each again along its course.
Patch widenLanes(std::string scenario, std::vector<int> lanes, int width);

/// Takes the cells out of every lane. One that loses any forgets its waypoints, and one that loses its last is deleted.
Patch eraseLaneCells(std::string scenario, const std::vector<Cell>& cells);

/// Waves, breeders and effects follow.
Patch renameLane(std::string scenario, int lane, std::string name);

/// Whatever followed it hunts freely again.
Patch deleteLane(std::string scenario, int lane);

} // namespace hexwright
