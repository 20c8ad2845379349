#pragma once

namespace hexwright {

/// How much is worth painting.
enum class Detail {
    Far,    ///< spots of colour
    Shapes, ///< outlines and icons
    Full,   ///< and text
};

/// `scale` is in device-independent pixels to a board unit.
constexpr Detail detailAt(double scale)
{
    if (scale < 4.5)
        return Detail::Far;
    return scale < 15 ? Detail::Shapes : Detail::Full;
}

} // namespace hexwright
