#pragma once

#include "grid/hex_graph.h"

#include <limits>
#include <optional>

namespace hexwright::arena {

/// A lane as seen by the units that arrive at one hex: how far each of its hexes is from the farther end.
class Route {
public:
    /// In place of a unit's steps to the end.
    static constexpr int notYetOnIt = std::numeric_limits<int>::max();

    Route(const HexGraph& graph, int lane, std::span<const Cell> laneCells, Cell arrival);

    /// Its place in the scenario's lanes.
    [[nodiscard]] int lane() const { return m_lane; }
    [[nodiscard]] std::span<const Hex> hexes() const { return m_hexes; }
    /// Nothing for a hex that is not on the lane.
    [[nodiscard]] std::optional<int> stepsToEnd(Hex hex) const;

private:
    [[nodiscard]] std::optional<std::size_t> placeOf(Hex hex) const;

    int m_lane;
    std::vector<Hex> m_hexes; ///< sorted
    std::vector<int> m_steps;
};

} // namespace hexwright::arena
