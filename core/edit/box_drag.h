#pragma once

#include "model/card_layout.h"

#include <optional>

namespace hexwright {

/// A cut may be so far off, so words should keep inside it.
constexpr int cardSafeMargin = 30;

/// Which edges of a box are held: -1 for the left or the top one, and 1 for the other. With neither, all of it is.
struct BoxGrip {
    int across = 0;
    int down = 0;

    bool operator==(const BoxGrip&) const = default;
};

struct DraggedBox {
    Box place;
    // The lines that it has snapped to.
    std::optional<int> x;
    std::optional<int> y;
};

/// Where a box comes to lie, which is always on the card. Within `reach` it snaps to the edges and middles of the card
/// and the other boxes, and to the safe margin, and else to half millimetres. With a reach of 0 it does neither.
DraggedBox dragBox(const CardLayout& layout, std::size_t box, BoxGrip grip, int right, int down, int reach);

} // namespace hexwright
