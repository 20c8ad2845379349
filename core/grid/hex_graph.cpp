#include "grid/hex_graph.h"

namespace hexwright {

HexGraph::HexGraph(std::span<const Cell> cells) : m_cells(1), m_neighbours(cells.size() + 1)
{
    for (const Cell cell : cells) {
        m_cells.push_back(cell);
        m_box.include(cell);
    }
    m_numbers.resize(static_cast<std::size_t>(m_box.width()) * m_box.height());
    for (Hex hex = 1; hex < size(); ++hex)
        m_numbers[slotOf(m_cells[hex])] = hex;
    for (Hex hex = 1; hex < size(); ++hex)
        std::ranges::transform(hexDirections, m_neighbours[hex].begin(),
                               [&](Cell step) { return hexAt(m_cells[hex] + step); });

    const int height = m_box.height();
    const auto keyOf = [height](Cell step) { return step.q * 2 * height + step.r; };
    m_keys.resize(m_cells.size());
    for (Hex hex = 1; hex < size(); ++hex)
        m_keys[hex] = keyOf(m_cells[hex] - m_box.min);
    m_distances.resize(keyOf({m_box.width(), 1}));
    for (int q = 0; q < m_box.width(); ++q) {
        for (int r = q == 0 ? 0 : 1 - height; r < height; ++r)
            m_distances[keyOf({q, r})] = static_cast<std::uint16_t>(hexDistance({}, {q, r}));
    }
}

} // namespace hexwright
