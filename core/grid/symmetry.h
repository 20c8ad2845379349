#pragma once

#include "grid/geometry.h"
#include "grid/isometry.h"

namespace hexwright {

enum class SymmetryKind { None, Mirror, TwoMirrors, Turn2, Turn3, Turn4, Turn6 };

constexpr auto namesOf(SymmetryKind /*tag*/)
{
    return std::to_array<std::string_view>({"none", "mirror", "twoMirrors", "turn2", "turn3", "turn4", "turn6"});
}

/// Hexes have no 4-fold turn, and squares no 3- or 6-fold one.
bool gridAllows(GridKind grid, SymmetryKind kind);

/// How an edit is repeated round a centre: a cell, the middle of an edge, or a corner.
class Symmetry {
public:
    /// None: there is only the original.
    explicit Symmetry(GridKind grid = GridKind::Hex);
    /// The centre is the nearest to `near` that the grid allows for this kind. For `axis`, see mirrorOnScreen().
    Symmetry(Tiling tiling, SymmetryKind kind, Point near, int axis = 0);

    [[nodiscard]] SymmetryKind kind() const { return m_kind; }
    [[nodiscard]] int axis() const { return m_axis; }
    [[nodiscard]] Point centre() const { return m_centre; }

    /// Where each copy lies. The first is the original, which stays where it is.
    [[nodiscard]] const std::vector<Isometry>& copies() const { return m_copies; }
    [[nodiscard]] int count() const { return static_cast<int>(m_copies.size()); }
    /// Whose a copy of something of this seat's is. Seats go in groups of count(), and seat 0 is nobody's.
    [[nodiscard]] int seatIn(int copy, int seat) const;
    /// How a copy moves when the original moves by `way`.
    [[nodiscard]] Isometry motionOfCopy(int copy, const Isometry& way) const;
    /// The cells and all their copies, sorted.
    [[nodiscard]] std::vector<Cell> spread(std::span<const Cell> cells) const;

private:
    SymmetryKind m_kind = SymmetryKind::None;
    int m_axis = 0;
    Point m_centre;
    std::vector<Isometry> m_copies;
};

} // namespace hexwright
