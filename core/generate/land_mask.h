#pragma once

#include "generate/screen_spot.h"

namespace hexwright::generate {

/// A run of columns or of half rows, both ends included.
struct Span {
    int low = 0;
    int high = 0;

    [[nodiscard]] constexpr int length() const { return high - low + 1; }
};

/// The rectangle that a layout is cut from. Its top left hex is 0,0.
class LandMask {
public:
    LandMask(int columns, int rows);

    [[nodiscard]] bool has(ScreenSpot spot) const { return isInside(spot) && m_tiles[slotOf(spot)] != HexState::Gone; }
    [[nodiscard]] TileMap tiles(bool pointy) const;

    /// Does nothing to a hex that is kept, or outside.
    void cut(ScreenSpot spot);
    /// Brings a hex back, and guards it from cuts.
    void keep(ScreenSpot spot) { m_tiles[slotOf(spot)] = HexState::Kept; }
    void cutEllipse(ScreenSpot centre, ScreenSpot radii);

    /// Copies the upper half over the lower, or the left over the right if only x flips.
    void makeSymmetric(const SeatSymmetry& fold);
    /// Cuts hexes with fewer than three neighbours, and then all that have no way to a kept one.
    void tidy();

    /// Calls visit(Spot) for the rectangle's hexes within the spans, column by column.
    template <typename Visit>
    void forEachIn(Span xs, Span ys, Visit visit) const
    {
        const int top = std::max(ys.low, 0);
        for (int x = std::max(xs.low, 0); x <= std::min(xs.high, m_columns - 1); ++x) {
            for (int y = top + (x + top) % 2; y <= std::min(ys.high, 2 * m_rows - 1); y += 2)
                visit(ScreenSpot{x, y});
        }
    }

private:
    enum class HexState : std::uint8_t { Gone, There, Kept };

    template <typename Visit>
    void forEach(Visit visit) const
    {
        forEachIn({0, m_columns}, {0, 2 * m_rows}, visit);
    }
    [[nodiscard]] bool isInside(ScreenSpot spot) const
    {
        return spot.x >= 0 && spot.x < m_columns && spot.y >= 0 && spot.y < 2 * m_rows;
    }
    [[nodiscard]] int slotOf(ScreenSpot spot) const { return spot.x * m_rows + spot.y / 2; }
    void cutSpurs();
    void cutIslands();

    int m_columns;
    int m_rows;
    std::vector<HexState> m_tiles;
};

} // namespace hexwright::generate
