#pragma once

#include "model/picture.h"
#include "model/properties.h"

namespace hexwright {

/// A picture that lies over the tiles while editing, to trace. The rules never read it.
struct Sketch {
    /// To a board unit of grid/geometry.h.
    static constexpr int fineness = 100;
    static constexpr int farthest = 500'000'000;

    Picture picture; ///< without one there is no sketch
    int left = 0;
    int top = 0;
    int width = 10 * fineness;
    int height = 10 * fineness;
    int opacity = 50; ///< per cent
    UnknownKeys unknown;

    bool operator==(const Sketch&) const = default;
};

} // namespace hexwright
