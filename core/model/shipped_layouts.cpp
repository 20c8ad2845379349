#include "model/layout_choice.h"

namespace hexwright {
namespace {

constexpr auto shippedCream = "#fbf6e9";
constexpr auto shippedGold = "#e2c178";

LayoutBox shippedArt(const Box& place, BoxShape shape, bool flows)
{
    return {.kind = BoxKind::Picture, .field = "picture", .place = place, .flows = flows, .shape = shape};
}

LayoutBox shippedCost(const Box& place, BoxShape shape)
{
    return {.kind = BoxKind::Number,
            .field = "cost",
            .place = place,
            .shape = shape,
            .fill = "#e3f23c",
            .outline = "#1c2028",
            .size = 150,
            .bold = true,
            .across = Alignment::Middle,
            .down = Alignment::Middle};
}

LayoutBox shippedDeckName(const Box& place)
{
    return {.field = "deck",
            .place = place,
            .color = "#ffffff",
            .size = 55,
            .across = Alignment::Middle,
            .down = Alignment::Middle};
}

/// A poker card with a window for the picture, over a panel of rules.
CardLayout classicLayout()
{
    using enum Alignment;
    return {.name = "Classic",
            .paper = "kind-dark",
            .boxes = {{.place = {0, 0, 630, 130}, .fill = "kind"},
                      shippedArt({0, 130, 630, 330}, BoxShape::Rectangle, true),
                      {.field = "name", .place = {36, 26, 456, 96}, .size = 140, .bold = true, .down = Middle},
                      shippedCost({502, 28, 96, 96}, BoxShape::Ellipse),
                      {.field = "kindLine",
                       .place = {0, 460, 630, 50},
                       .flows = true,
                       .fill = "kind",
                       .size = 80,
                       .bold = true,
                       .across = Middle,
                       .down = Middle},
                      {.kind = BoxKind::Number,
                       .field = "stats",
                       .place = {30, 520, 570, 90},
                       .flows = true,
                       .shape = BoxShape::Rounded,
                       .fill = "kind-light",
                       .size = 130,
                       .bold = true,
                       .across = Middle,
                       .down = Middle},
                      {.field = "rules",
                       .place = {30, 620, 570, 210},
                       .flows = true,
                       .shape = BoxShape::Rounded,
                       .fill = shippedCream,
                       .size = 90},
                      shippedDeckName({30, 832, 570, 28})}};
}

/// The picture runs to every edge, and the words lie on it.
CardLayout fullArtLayout()
{
    using enum Alignment;
    constexpr auto smoke = "#d8141820";
    return {.name = "Full art",
            .paper = "#141820",
            .backColor = "#2a1f3d",
            .boxes = {shippedArt({0, 0, 630, 880}, BoxShape::Rectangle, false),
                      {.kind = BoxKind::Number,
                       .field = "stats",
                       .place = {30, 30, 130, 376},
                       .shape = BoxShape::Rounded,
                       .fill = smoke,
                       .size = 120,
                       .bold = true,
                       .across = Middle},
                      shippedCost({496, 30, 104, 116}, BoxShape::Hexagon),
                      {.field = "name",
                       .place = {30, 670, 570, 80},
                       .flows = true,
                       .shape = BoxShape::Hexagon,
                       .fill = "kind-dark",
                       .outline = shippedGold,
                       .font = "serif",
                       .size = 135,
                       .bold = true,
                       .across = Middle,
                       .down = Middle},
                      {.field = "rules",
                       .place = {30, 760, 570, 84},
                       .flows = true,
                       .shape = BoxShape::Rounded,
                       .fill = smoke,
                       .size = 80,
                       .across = Middle,
                       .down = Middle},
                      {.field = "kindLine",
                       .place = {170, 30, 290, 44},
                       .shape = BoxShape::Hexagon,
                       .fill = "kind",
                       .size = 70,
                       .bold = true,
                       .across = Middle,
                       .down = Middle},
                      shippedDeckName({30, 846, 570, 26})}};
}

/// A poker card on its side, light on ink: the picture at the left, and the words beside it.
CardLayout landscapeLayout()
{
    using enum Alignment;
    LayoutBox deck = shippedDeckName({330, 582, 520, 28});
    deck.color = "kind-dark";
    deck.across = End;
    return {.name = "Landscape",
            .width = 880,
            .height = 630,
            .paper = shippedCream,
            .backColor = "#173b3f",
            .boxes = {shippedArt({0, 0, 296, 630}, BoxShape::Rectangle, false),
                      {.place = {296, 0, 12, 630}, .fill = "kind"},
                      shippedCost({30, 30, 96, 96}, BoxShape::Ellipse),
                      {.field = "name",
                       .place = {334, 30, 516, 66},
                       .color = "kind-dark",
                       .font = "serif",
                       .size = 150,
                       .bold = true,
                       .down = Middle},
                      {.field = "kindLine", .place = {334, 96, 516, 34}, .color = "kind", .size = 75, .italic = true},
                      {.place = {334, 134, 516, 4}, .fill = "kind"},
                      {.field = "rules", .place = {334, 148, 516, 344}, .flows = true, .size = 85},
                      {.kind = BoxKind::Number,
                       .field = "stats",
                       .place = {330, 498, 520, 80},
                       .flows = true,
                       .shape = BoxShape::Rounded,
                       .fill = "kind-light",
                       .size = 120,
                       .bold = true,
                       .across = Middle,
                       .down = Middle},
                      deck}};
}

} // namespace

std::span<const CardLayout> shippedLayouts()
{
    static const std::vector<CardLayout> layouts{classicLayout(), fullArtLayout(), landscapeLayout()};
    return layouts;
}

} // namespace hexwright
