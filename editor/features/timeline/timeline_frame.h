#pragma once

#include "timeline/timeline.h"

#include <QRectF>
#include <QtMath>

namespace hexwright {

/// Where the rounds and lines of a timeline lie in an item.
struct TimelineFrame {
    static constexpr double namesWidth = 128;
    static constexpr double rulerHeight = 20;
    static constexpr double lineHeight = 24;

    QSizeF size;
    double roundWidth = 32;
    QPointF scroll;

    [[nodiscard]] QRectF body() const
    {
        return {QPointF(namesWidth, rulerHeight), QPointF(size.width(), size.height())};
    }
    /// Where it begins.
    [[nodiscard]] double xOf(int round) const { return namesWidth + (round - 1) * roundWidth - scroll.x(); }
    [[nodiscard]] double yOf(int line) const { return rulerHeight + line * lineHeight - scroll.y(); }
    [[nodiscard]] int roundAt(double x) const { return qFloor((x - xOf(1)) / roundWidth) + 1; }
    [[nodiscard]] int lineAt(double y) const { return qFloor((y - yOf(0)) / lineHeight); }

    [[nodiscard]] TimelineCell cellAt(QPointF point) const
    {
        return {point.y() < rulerHeight ? TimelineCell::ruler : lineAt(point.y()), roundAt(point.x())};
    }

    [[nodiscard]] QRectF boxOf(TimelineCell cell) const
    {
        return cell.line == TimelineCell::ruler ? QRectF(xOf(cell.round), 0, roundWidth, rulerHeight)
                                                : QRectF(xOf(cell.round), yOf(cell.line), roundWidth, lineHeight);
    }
};

} // namespace hexwright
