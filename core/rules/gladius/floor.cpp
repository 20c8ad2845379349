#include "rules/gladius/floor.h"

namespace hexwright::gladius {

Floor::Floor(const ScenarioBody& scenario)
    : m_box(scenario.tiles.bounds()), m_cells(m_box.width() * m_box.height()), m_gaps(m_cells * m_cells, noWay)
{
    forEachCellIn(m_box, [&](Cell cell) {
        if (scenario.hasGround(cell))
            m_gaps[indexOf(cell) * (m_cells + 1)] = 0;
    });
    forEachCellIn(m_box, [&](Cell from) {
        std::vector<Cell> reached(has(from) ? 1 : 0, from);
        for (std::size_t next = 0; next < reached.size(); ++next) {
            for (const Cell step : directions(GridKind::Square)) {
                if (const Cell to = reached[next] + step; has(to) && gap(from, to) == noWay) {
                    m_gaps[indexOf(from) * m_cells + indexOf(to)] = gap(from, reached[next]) + 1;
                    reached.push_back(to);
                }
            }
        }
    });
}

} // namespace hexwright::gladius
