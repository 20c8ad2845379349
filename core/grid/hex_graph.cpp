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
}

} // namespace hexwright
