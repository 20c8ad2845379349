#pragma once

#include "model/scenario.h"

namespace hexwright {

/// A way to lay a board on itself, whatever its size, so that its two sides trade places.
struct SideSymmetry {
    bool flipsColumns = false;
    bool flipsRows = false;
    bool transposes = false;

    /// The first under which the tiles and the pieces stay as they are. The starts may have different cards.
    static std::optional<SideSymmetry> of(const ScenarioBody& board);

    [[nodiscard]] bool fits(const CellBox& box) const { return !transposes || box.width() == box.height(); }
    [[nodiscard]] Cell imageOf(const CellBox& box, Cell cell) const;
    /// The rival's like piece on its image, if there is one.
    [[nodiscard]] std::optional<std::size_t> twinOf(const ScenarioBody& board, const CellBox& box,
                                                    const Piece& piece) const;
};

/// Any but 1 and 2 stays as it is.
constexpr int otherSideOf(int seat)
{
    return seat == 1 || seat == 2 ? 3 - seat : seat;
}

} // namespace hexwright
