#include "edit/lane_branches.h"

#include "grid/connected.h"
#include "grid/footprints.h"

#include <algorithm>
#include <set>

namespace hexwright {

std::vector<Cell> withBranches(const std::vector<Cell>& hexes, const std::vector<Cell>& oldCourse,
                               const std::vector<Cell>& course, const Symmetry& symmetry, GridKind grid)
{
    std::vector<Cell> aside;
    std::ranges::set_difference(sortedCells(hexes), oldCourse, std::back_inserter(aside));
    if (course.empty() || aside.empty())
        return course;

    const auto among = [](const std::vector<Cell>& cells) {
        return [&cells](Cell cell) { return std::ranges::binary_search(cells, cell); };
    };
    const auto touches = [&](Cell cell, const auto& isOne) {
        return std::ranges::any_of(directions(grid), [&](Cell step) { return isOne(cell + step); });
    };
    const auto isRoot = [&](Cell cell) { return touches(cell, among(oldCourse)); };
    const auto isLeft = [&](Cell cell) { return among(oldCourse)(cell) && !among(course)(cell); };
    // Where a course runs between two rows, its copy takes the other one.
    const std::vector<Cell> copies = symmetry.spread(oldCourse);
    const auto isEdge = [&](Cell cell) {
        return isRoot(cell) && (among(copies)(cell) || std::ranges::any_of(ringCells(grid, cell, 2, 2), among(aside)));
    };

    std::set<Cell> joined(course.begin(), course.end());
    std::vector<Cell> kept;
    for (const CellRegion& part : regionsOf(grid, aside)) {
        const bool ragged = std::ranges::all_of(part, isEdge);
        for (const Cell cell : part) {
            if (ragged && touches(cell, isLeft))
                continue;
            kept.push_back(cell);
            if (isRoot(cell) && !touches(cell, [&](Cell next) { return joined.contains(next); })) {
                const Cell to = std::ranges::min(course, {}, [&](Cell on) { return distance(grid, cell, on); });
                std::ranges::copy(cellsAlong(grid, cell, to), std::inserter(joined, joined.end()));
            }
        }
    }
    kept.insert(kept.end(), joined.begin(), joined.end());
    return sortedCells(std::move(kept));
}

} // namespace hexwright
