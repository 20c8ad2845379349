#include "edit/box_drag.h"

#include <algorithm>
#include <cmath>

namespace hexwright {
namespace {

/// A drag along the width or the height of a card.
struct AxisDrag {
    int Box::* start;
    int Box::* length;
    int side; ///< of the card
    int held; ///< as in BoxGrip
    int by;
};

std::vector<int> guidesAlong(const AxisDrag& axis, const CardLayout& layout, std::size_t dragged)
{
    std::vector<int> guides{0, cardSafeMargin, axis.side / 2, axis.side - cardSafeMargin, axis.side};
    for (std::size_t index = 0; index < layout.boxes.size(); ++index) {
        const int start = layout.boxes[index].place.*axis.start;
        const int length = layout.boxes[index].place.*axis.length;
        if (index != dragged)
            guides.insert(guides.end(), {start, start + length / 2, start + length});
    }
    return guides;
}

/// Returns the guide that it snaps to.
std::optional<int> dragAlong(const AxisDrag& axis, Box& place, std::span<const int> guides, int reach)
{
    constexpr int thinnest = 2;
    constexpr int step = 5;
    const int start = place.*axis.start;
    const int end = start + place.*axis.length;
    const std::vector<int> edges =
        axis.held == 0 ? std::vector{start, (start + end) / 2, end} : std::vector{axis.held < 0 ? start : end};

    int by =
        reach == 0 ? axis.by : step * static_cast<int>(std::lround((edges[0] + axis.by) / double{step})) - edges[0];
    std::optional<int> snapped;
    for (const int edge : edges) {
        for (const int guide : guides) {
            if (const int away = std::abs(edge + axis.by - guide); away < reach) {
                reach = away;
                by = guide - edge;
                snapped = guide;
            }
        }
    }
    const int least = std::min(0, axis.held > 0 ? start + thinnest - end : -start);
    const int most = std::max(0, axis.held < 0 ? end - thinnest - start : axis.side - end);
    const int allowed = std::clamp(by, least, most);
    place.*axis.start += axis.held > 0 ? 0 : allowed;
    place.*axis.length += axis.held * allowed;
    return allowed == by ? snapped : std::nullopt;
}

} // namespace

DraggedBox dragBox(const CardLayout& layout, std::size_t box, BoxGrip grip, int right, int down, int reach)
{
    DraggedBox dragged{layout.boxes.at(box).place};
    const auto along = [&](const AxisDrag& axis) -> std::optional<int> {
        if (axis.held == 0 && grip != BoxGrip())
            return std::nullopt;
        return dragAlong(axis, dragged.place, guidesAlong(axis, layout, box), reach);
    };
    dragged.x = along({&Box::left, &Box::width, layout.width, grip.across, right});
    dragged.y = along({&Box::top, &Box::height, layout.height, grip.down, down});
    return dragged;
}

} // namespace hexwright
