#pragma once

#include "rules/gladius/ring.h"

namespace hexwright::gladius {

/// A weight for each plan.
using Mix = std::array<std::int64_t, Plans::most>;

/// A game of one secret choice each, in which the rows' player wins what the columns' player loses.
struct MatrixGame {
    struct Solution {
        Mix mix{};     ///< of the rows
        int value = 0; ///< what that mix is sure of
    };

    /// By regret matching, which comes nearer to the best mix with each pass.
    [[nodiscard]] Solution solve(int passes) const;

    int rows = 0;
    int columns = 0;
    std::array<std::array<int, Plans::most>, Plans::most> payoffs{};
};

} // namespace hexwright::gladius
