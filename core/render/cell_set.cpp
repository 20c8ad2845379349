#include "render/cell_set.h"

#include "grid/footprints.h"

#include <set>

namespace hexwright {
namespace {

CellEdge nextBorderEdge(GridKind grid, const CellSet& set, CellEdge edge)
{
    const auto steps = directions(grid);
    const int sides = static_cast<int>(steps.size());
    const int right = (edge.direction + 1) % sides;
    const int left = (edge.direction + sides - 1) % sides;
    const Cell ahead = edge.cell + steps[right];
    if (!set.contains(ahead))
        return {edge.cell, right};
    if (grid == GridKind::Hex)
        return {ahead, left};
    const Cell roundTheCorner = ahead + steps[edge.direction];
    return set.contains(roundTheCorner) ? CellEdge{roundTheCorner, left} : CellEdge{ahead, edge.direction};
}

} // namespace

CellSet::CellSet(std::vector<Cell> cells) : m_cells(sortedCells(std::move(cells))) {}

bool CellSet::contains(Cell cell) const
{
    return std::ranges::binary_search(m_cells, cell);
}

CellSet CellSet::within(const CellBox& box) const
{
    CellSet part({});
    for (auto cell = std::ranges::lower_bound(m_cells, box.min); cell != m_cells.end() && *cell <= box.max; ++cell) {
        if (box.contains(*cell))
            part.m_cells.push_back(*cell);
    }
    return part;
}

std::vector<std::vector<CellEdge>> CellSet::borders(GridKind grid) const
{
    const auto steps = directions(grid);
    std::set<CellEdge> untraced;
    for (int direction = 0; direction < std::ssize(steps); ++direction) {
        // The neighbours in one direction are sorted too.
        auto found = m_cells.begin();
        for (const Cell cell : m_cells) {
            const Cell neighbour = cell + steps[direction];
            while (found != m_cells.end() && *found < neighbour)
                ++found;
            if (found == m_cells.end() || *found != neighbour)
                untraced.insert({cell, direction});
        }
    }

    std::vector<std::vector<CellEdge>> borders;
    while (!untraced.empty()) {
        auto& border = borders.emplace_back();
        for (CellEdge edge = *untraced.begin(); untraced.erase(edge) > 0; edge = nextBorderEdge(grid, *this, edge))
            border.push_back(edge);
    }
    return borders;
}

} // namespace hexwright
