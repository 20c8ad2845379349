#pragma once

#include "grid/cell_table.h"
#include "measure/walk_map.h"

namespace hexwright {

/// What a seat walks to.
enum class Landmark { Enemy, Synthesizer, Breeder, Nexus };

constexpr auto namesOf(Landmark /*tag*/)
{
    return std::to_array<std::string_view>({"enemy", "synthesizer", "breeder", "nexus"});
}

/// What the map gives one seat.
struct SeatStanding {
    int seat = 0;
    int team = 0;
    Cell start;
    /// By Landmark: what the rules charge for the walk onto the nearest one. Nothing if the seat can reach none.
    std::array<std::optional<int>, namesOf(Landmark{}).size()> walks;
    int tiles = 0;  ///< the walkable tiles that are nearer to it than to any other seat
    int levels = 0; ///< the sum of their levels

    [[nodiscard]] std::optional<int> walkTo(Landmark landmark) const { return walks[static_cast<int>(landmark)]; }
};

struct Fairness {
    /// In the order of their numbers. A seat with two starts is measured from its first on the map.
    std::vector<SeatStanding> seats;
    /// The seat that each walkable tile is nearest to; 0 on a tie, out of everyone's reach and everywhere else.
    CellTable<std::uint8_t> nearestSeat;
};

/// Costs a few passes over the map, however many seats there are.
Fairness measureFairness(const ScenarioBody& scenario);

/// The walk to each open cell from the start of `seat` or, if there is no such seat, from the nearest start. It is
/// WalkMap::unreachable everywhere else.
CellTable<int> walksFromStarts(const ScenarioBody& scenario, int seat);

} // namespace hexwright
