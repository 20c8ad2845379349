#pragma once

#include "model/asset.h"

namespace hexwright {

/// Which part of a picture shows in a box or a disc that it must fill. All are in per cent.
struct Framing {
    static constexpr int mostZoom = 800;

    // Of what does not fit, so much is cut off at the left and at the top.
    int x = 50;
    int y = 25;     ///< heads are near the top
    int zoom = 100; ///< at 100 it just fills the shape

    bool operator==(const Framing&) const = default;
};

/// A designer's own PNG or JPEG, or none.
struct Picture : Asset {
    Framing framing;

    /// Throws an Error if the bytes are past the limit, or do not begin as a PNG or a JPEG does.
    static Picture fromBytes(std::string bytes);
    static Picture named(std::string key) { return {Asset::named(std::move(key))}; }

    bool operator==(const Picture&) const = default;
};

} // namespace hexwright
