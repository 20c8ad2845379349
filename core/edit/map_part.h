#pragma once

#include "grid/cell.h"

#include <vector>

namespace hexwright {

/// Some of what is on a scenario's map. Each list is sorted and has no repeats.
struct MapPart {
    std::vector<Cell> tiles;
    // Indices into the scenario's lists.
    std::vector<int> pieces;
    std::vector<int> lanes;
    std::vector<int> areas;

    [[nodiscard]] std::size_t size() const { return tiles.size() + pieces.size() + lanes.size() + areas.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }

    bool operator==(const MapPart&) const = default;
};

} // namespace hexwright
