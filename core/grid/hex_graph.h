#pragma once

#include "grid/hex.h"

#include <algorithm>
#include <cstdint>

namespace hexwright {

/// A hex's number in a HexGraph.
using Hex = std::int32_t;

/// Stands for every hex that is not in the graph, so that a neighbour never needs a bounds check.
constexpr Hex noHex = 0;

/// Numbers some hexes from 1, so that a game can keep its state in dense arrays.
class HexGraph {
public:
    HexGraph() : HexGraph(std::span<const Cell>{}) {}
    /// `cells` holds no hex twice.
    explicit HexGraph(std::span<const Cell> cells);

    /// Counting noHex.
    [[nodiscard]] int size() const { return static_cast<int>(m_cells.size()); }
    [[nodiscard]] const CellBox& box() const { return m_box; }
    [[nodiscard]] Cell cellOf(Hex hex) const { return m_cells[hex]; }
    [[nodiscard]] Hex hexAt(Cell cell) const { return m_box.contains(cell) ? m_numbers[slotOf(cell)] : noHex; }
    /// In the order of hexDirections.
    [[nodiscard]] const std::array<Hex, 6>& neighbours(Hex hex) const { return m_neighbours[hex]; }
    /// Any number for noHex.
    [[nodiscard]] int distance(Hex a, Hex b) const { return m_distances[std::abs(m_keys[a] - m_keys[b])]; }

    /// distance() as a function of the other hex, for a loop over many.
    [[nodiscard]] auto distancesFrom(Hex hex) const
    {
        return [key = m_keys[hex], keys = m_keys.data(), distances = m_distances.data()](Hex other) -> int {
            return distances[std::abs(key - keys[other])];
        };
    }

    /// Calls visit(hex) for each within `radius`, column by column.
    template <typename Visit>
    void forEachNear(Hex centre, int radius, Visit visit) const
    {
        const Cell middle = cellOf(centre);
        const Cell low = m_box.min - middle;
        const Cell high = m_box.max - middle;
        for (int q = std::max(-radius, low.q); q <= std::min(radius, high.q); ++q) {
            const int last = std::min({radius, radius - q, high.r});
            for (int r = std::max({-radius, -q - radius, low.r}); r <= last; ++r) {
                if (const Hex hex = m_numbers[slotOf(middle + Cell{q, r})]; hex != noHex)
                    visit(hex);
            }
        }
    }

private:
    [[nodiscard]] int slotOf(Cell cell) const { return (cell.q - m_box.min.q) * m_box.height() + cell.r - m_box.min.r; }

    CellBox m_box;
    std::vector<Cell> m_cells;
    std::vector<Hex> m_numbers;
    std::vector<std::array<Hex, 6>> m_neighbours;
    /// Two hexes' keys differ by a number that tells the step between them, and so its place in m_distances.
    std::vector<int> m_keys;
    std::vector<std::uint16_t> m_distances;
};

} // namespace hexwright
