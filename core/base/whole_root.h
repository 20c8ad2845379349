#pragma once

#include <cmath>
#include <cstdint>

namespace hexwright {

/// The same everywhere, since IEEE 754 fixes the square root of a double.
inline std::int64_t wholeRoot(std::int64_t value)
{
    return static_cast<std::int64_t>(std::sqrt(static_cast<double>(value)));
}

} // namespace hexwright
