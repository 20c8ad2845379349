#pragma once

#include "grid/symmetry.h"
#include "model/scenario.h"

namespace hexwright {

/// The shape of a lane, while it is being drawn or changed.
class LaneCourse {
public:
    LaneCourse(Cell first, int width) : m_waypoints{first}, m_width(width) {}
    /// A lane without waypoints gets some that follow its hexes. Where the lane is its own copy under the symmetry, as
    /// one through the centre is, each change is made to both of its halves.
    LaneCourse(GridKind grid, const Lane& lane, const Symmetry& symmetry);

    [[nodiscard]] const std::vector<Cell>& waypoints() const { return m_waypoints; }
    [[nodiscard]] int width() const { return m_width; }
    [[nodiscard]] std::optional<int> waypointAt(Cell cell) const;
    /// The index that a waypoint added on this cell of the lane should have.
    [[nodiscard]] int placeFor(GridKind grid, Cell cell) const;

    void setWidth(int width) { m_width = width; }
    void move(int index, Cell to);
    void insert(int index, Cell cell);
    void remove(int index);

private:
    void dropRepeats();

    std::vector<Cell> m_waypoints;
    int m_width = 1;
    std::optional<Isometry> m_fold; ///< takes each waypoint to the one that is as far from the other end
};

} // namespace hexwright
