#include "grid/isometry.h"

namespace hexwright {
namespace {

int withinCircle(GridKind grid, int turns)
{
    const int circle = static_cast<int>(directions(grid).size());
    return (turns % circle + circle) % circle;
}

} // namespace

Cell Isometry::operator()(Cell cell) const
{
    const bool hex = grid == GridKind::Hex;
    if (flipped)
        cell = {-cell.q, hex ? cell.q + cell.r : cell.r};
    for (int left = withinCircle(grid, turns); left > 0; --left)
        cell = {-cell.r, hex ? cell.q + cell.r : cell.q};
    return cell + shift;
}

int Isometry::facing(int direction) const
{
    return withinCircle(grid, (flipped ? -direction : direction) + turns);
}

Isometry Isometry::then(const Isometry& next) const
{
    return {grid, flipped != next.flipped, next.facing(turns), next(shift)};
}

Isometry Isometry::inverse() const
{
    return Isometry{grid, flipped, withinCircle(grid, flipped ? turns : -turns)}.shiftedToSend(shift, {});
}

Isometry Isometry::shiftedToSend(Cell from, Cell to) const
{
    return {grid, flipped, turns, shift + to - (*this)(from)};
}

int Isometry::turnsOnScreen(Tiling tiling) const
{
    return withinCircle(grid, flipped ? turns - mirrorOnScreen(tiling, 0).turns : turns);
}

Isometry mirrorOnScreen(Tiling tiling, int axis)
{
    return {tiling.grid, true, withinCircle(tiling.grid, axis + (tiling.pointy ? 1 : 0))};
}

} // namespace hexwright
