#pragma once

#include "generate/spot.h"

namespace hexwright::generate {

/// A run of columns or of half rows, both ends included.
struct Span {
    int low = 0;
    int high = 0;

    [[nodiscard]] constexpr int length() const { return high - low + 1; }
};

/// The rectangle that a layout is cut from. Its top left hex is 0,0.
class Land {
public:
    Land(int columns, int rows);

    [[nodiscard]] bool has(Spot spot) const { return isInside(spot) && m_tiles[slotOf(spot)] != Patch::Gone; }
    [[nodiscard]] TileMap tiles() const;

    /// Does nothing to a hex that is kept, or outside.
    void cut(Spot spot);
    /// Brings a hex back, and guards it from cuts.
    void keep(Spot spot) { m_tiles[slotOf(spot)] = Patch::Kept; }
    void cutEllipse(Spot centre, Spot radii);

    /// Copies the upper half over the lower, or the left over the right if only x flips.
    void makeSymmetric(const Fold& fold);
    /// Cuts hexes with fewer than three neighbours, and then all that have no way to a kept one.
    void tidy();

    /// Calls visit(Spot) for the rectangle's hexes within the spans, column by column.
    template <typename Visit>
    void forEachIn(Span xs, Span ys, Visit visit) const
    {
        const int top = std::max(ys.low, 0);
        for (int x = std::max(xs.low, 0); x <= std::min(xs.high, m_columns - 1); ++x) {
            for (int y = top + (x + top) % 2; y <= std::min(ys.high, 2 * m_rows - 1); y += 2)
                visit(Spot{x, y});
        }
    }

private:
    enum class Patch : std::uint8_t { Gone, There, Kept };

    template <typename Visit>
    void forEach(Visit visit) const
    {
        forEachIn({0, m_columns}, {0, 2 * m_rows}, visit);
    }
    [[nodiscard]] bool isInside(Spot spot) const
    {
        return spot.x >= 0 && spot.x < m_columns && spot.y >= 0 && spot.y < 2 * m_rows;
    }
    [[nodiscard]] int slotOf(Spot spot) const { return spot.x * m_rows + spot.y / 2; }
    void cutSpurs();
    void cutIslands();

    int m_columns;
    int m_rows;
    std::vector<Patch> m_tiles;
};

} // namespace hexwright::generate
