#pragma once

#include "model/own_kind.h"
#include "model/tile_art.h"

namespace hexwright {

enum class BoxKind { Text, Number, Icon, Picture };

constexpr auto namesOf(BoxKind /*tag*/)
{
    return std::to_array<std::string_view>({"text", "number", "icon", "picture"});
}

enum class Alignment { Start, Middle, End };

constexpr auto namesOf(Alignment /*tag*/)
{
    return std::to_array<std::string_view>({"start", "middle", "end"});
}

enum class BoxShape { Rectangle, Rounded, Ellipse, Hexagon };

constexpr auto namesOf(BoxShape /*tag*/)
{
    return std::to_array<std::string_view>({"rectangle", "rounded", "ellipse", "hexagon"});
}

/// A part of a card's face. Lengths are tenths of a millimetre. A colour is "#rrggbb" or "#aarrggbb"; "kind",
/// "kind-light" or "kind-dark" for a shade of the card's kind; or empty for the usual.
struct LayoutBox {
    static constexpr int smallestSize = 30;
    static constexpr int largestSize = 1440;

    BoxKind kind = BoxKind::Text;
    std::string field; ///< of the card, a composed one such as "rules", or "properties.NAME"
    std::string text;  ///< what it shows without a field
    std::string icon;  ///< that goes with a number
    Picture picture;   ///< what it shows without a field, or if the card has none
    Box place;
    bool flows = false; ///< those that do share their height: long text and boxes that vanish move the ones above
    BoxShape shape = BoxShape::Rectangle;
    std::string fill;
    std::string outline;
    std::string color;
    std::string font; ///< a family: one of the layout's own, or an installed one. Empty for CardLayout::font
    int size = 90;    ///< in tenths of a point. Text that does not fit is set smaller
    bool bold = false;
    bool italic = false;
    Alignment across = Alignment::Start;
    Alignment down = Alignment::Start;
    UnknownKeys unknown;

    bool operator==(const LayoutBox&) const = default;
};

/// A font or an icon that a layout brings along.
struct LayoutFile {
    std::string name; ///< the font's family, or what a text has in braces for the icon
    Asset file;
    UnknownKeys unknown;

    bool operator==(const LayoutFile&) const = default;
};

/// How cards are printed. Lengths and colours are as in its boxes.
struct CardLayout {
    static constexpr int shortestSide = 200;
    static constexpr int longestSide = 2000;
    static constexpr int mostBoxes = 100;

    std::string name;
    std::vector<AnyKind> kinds; ///< whose cards have it, unless they name another
    int width = 630;
    int height = 880;
    std::string paper; ///< a colour
    Picture frame;     ///< over the box of the card's picture, and under the later ones
    Picture back;
    std::string backColor;
    std::string font;              ///< of the boxes that name none
    std::vector<LayoutFile> fonts; ///< a family may have a file for each style
    std::vector<LayoutFile> icons;
    std::vector<LayoutBox> boxes; ///< from the bottom up
    UnknownKeys unknown;

    bool operator==(const CardLayout&) const = default;
};

} // namespace hexwright
