#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <vector>

namespace hexwright {

/// A Finding::extent for two seats' figures: how far they are apart, and that in per cent of the smaller one.
inline std::vector<int> extentOfGap(int larger, int smaller)
{
    const int gap = larger - smaller;
    const std::int64_t percent = std::int64_t{100} * gap / std::max(smaller, 1);
    return {gap, static_cast<int>(std::min<std::int64_t>(percent, std::numeric_limits<int>::max()))};
}

} // namespace hexwright
