#pragma once

#include "measure/walk_map.h"
#include "view/map_reading.h"

namespace hexwright {

enum class Overlay { None, Distance, Areas, Chokes, Levels };

constexpr auto namesOf(Overlay /*tag*/)
{
    return std::to_array<std::string_view>({"none", "distance", "areas", "chokes", "levels"});
}

Message titleOf(Overlay overlay);
/// What its figures are.
Message meaningOf(Overlay overlay, int seat);

/// Distances are from the start of `seat` or, if there is no such seat, from the nearest.
MapReading readingOf(const ScenarioBody& scenario, Overlay overlay, int seat = 0);

/// The width of the narrowest gap that each cell lies in. A gap is a straight line of up to three open cells between
/// two blocked ones, with no way round it nearby, and more than a nook on both sides.
MapReading chokePoints(const WalkMap& map);

} // namespace hexwright
