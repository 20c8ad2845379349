#include "grid/symmetry.h"

#include "grid/footprints.h"

#include <cmath>
#include <limits>

namespace hexwright {
namespace {

/// In sixths of a cell, centres, the middles of edges and corners all have whole coordinates.
constexpr int sixths = 6;

/// The copies round cell 0,0.
std::vector<Isometry> copiesAtOrigin(Tiling tiling, SymmetryKind kind, int axis)
{
    const GridKind grid = tiling.grid;
    const int circle = static_cast<int>(directions(grid).size());
    const auto turning = [&](int folds) {
        std::vector<Isometry> copies;
        for (int turns = 0; turns < circle; turns += circle / folds)
            copies.push_back({grid, false, turns});
        return copies;
    };
    switch (kind) {
    case SymmetryKind::Mirror: return {{grid}, mirrorOnScreen(tiling, axis)};
    case SymmetryKind::TwoMirrors:
        return {
            {grid}, mirrorOnScreen(tiling, axis), mirrorOnScreen(tiling, axis + circle / 2), {grid, false, circle / 2}};
    case SymmetryKind::Turn2: return turning(2);
    case SymmetryKind::Turn3: return turning(3);
    case SymmetryKind::Turn4: return turning(4);
    case SymmetryKind::Turn6: return turning(6);
    case SymmetryKind::None: break;
    }
    return {{grid}};
}

/// A cell's centre, the middles of its edges and its corners, in sixths.
std::vector<Cell> pivotsOf(GridKind grid, Cell cell)
{
    const auto steps = directions(grid);
    const int toCorner = grid == GridKind::Hex ? sixths / 3 : sixths / 2;
    std::vector<Cell> pivots{cell * sixths};
    for (std::size_t i = 0; i < steps.size(); ++i) {
        pivots.push_back(cell * sixths + steps[i] * (sixths / 2));
        pivots.push_back(cell * sixths + (steps[i] + steps[(i + 1) % steps.size()]) * toCorner);
    }
    return pivots;
}

/// The copies moved to a pivot, or none if one of them would not lay cells on cells.
std::vector<Isometry> copiesAt(std::vector<Isometry> copies, Cell pivot)
{
    for (Isometry& copy : copies) {
        const Cell shift = pivot - copy(pivot);
        if (shift.q % sixths != 0 || shift.r % sixths != 0)
            return {};
        copy.shift = {shift.q / sixths, shift.r / sixths};
    }
    return copies;
}

} // namespace

bool gridAllows(GridKind grid, SymmetryKind kind)
{
    if (grid == GridKind::Hex)
        return kind != SymmetryKind::Turn4;
    return kind != SymmetryKind::Turn3 && kind != SymmetryKind::Turn6;
}

Symmetry::Symmetry(GridKind grid) : m_copies{{grid}} {}

Symmetry::Symmetry(Tiling tiling, SymmetryKind kind, Point near, int axis)
    : m_kind(gridAllows(tiling.grid, kind) ? kind : SymmetryKind::None),
      m_axis(axis % static_cast<int>(directions(tiling.grid).size()))
{
    const std::vector<Isometry> atOrigin = copiesAtOrigin(tiling, m_kind, m_axis);
    double nearest = std::numeric_limits<double>::infinity();
    for (const Cell pivot : pivotsOf(tiling.grid, cellAt(tiling, near))) {
        const Point scaled = centreOf(tiling, pivot);
        const Point centre{scaled.x / sixths, scaled.y / sixths};
        const double away = std::hypot(centre.x - near.x, centre.y - near.y);
        if (std::vector<Isometry> copies = copiesAt(atOrigin, pivot); !copies.empty() && away < nearest) {
            nearest = away;
            m_centre = centre;
            m_copies = std::move(copies);
        }
    }
}

int Symmetry::seatIn(int copy, int seat) const
{
    if (seat <= 0)
        return seat;
    const int place = (seat - 1) % count();
    return seat - place + (m_kind == SymmetryKind::TwoMirrors ? place ^ copy : (place + copy) % count());
}

Isometry Symmetry::motionOfCopy(int copy, const Isometry& way) const
{
    return copy == 0 ? way : m_copies[copy].inverse().then(way).then(m_copies[copy]);
}

std::vector<Cell> Symmetry::spread(std::span<const Cell> cells) const
{
    std::vector<Cell> all;
    all.reserve(cells.size() * m_copies.size());
    for (const Isometry& copy : m_copies)
        std::ranges::transform(cells, std::back_inserter(all), copy);
    return sortedCells(std::move(all));
}

} // namespace hexwright
