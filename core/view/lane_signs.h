#pragma once

#include "view/board_view.h"

namespace hexwright {

/// Of waves, effects, breeders and units. None under rules that send nobody along lanes.
std::vector<LaneArrival> laneArrivalsOf(const Scenario& scenario);

/// From a cell to its neighbour.
using LaneStep = std::pair<Cell, Cell>;

/// What is drawn on a lane.
struct LaneSigns {
    /// Sorted. Where it is walked both ways it has both steps, and where nobody walks it has none.
    std::vector<LaneStep> steps;
    /// That bears its name: near its middle, and clear of other names.
    std::optional<Cell> nameAt;

    bool operator==(const LaneSigns&) const = default;
};

/// Works out only what has changed since the last board.
class LaneSigner {
public:
    /// One for each of the board's lanes.
    const std::vector<LaneSigns>& signsOf(const BoardView& board);

private:
    struct Walked {
        std::vector<Cell> cells; ///< those with a tile
        std::vector<Cell> arrivals;

        bool operator==(const Walked&) const = default;
    };

    void placeNames(Tiling tiling);

    Tiling m_tiling;
    std::vector<Walked> m_lanes;
    std::vector<Cell> m_named; ///< where starts, spawn points and areas have their names
    std::vector<LaneSigns> m_signs;
};

} // namespace hexwright
