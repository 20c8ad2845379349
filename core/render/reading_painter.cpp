#include "render/reading_painter.h"

#include "render/colors.h"
#include "render/labels.h"
#include "render/sampling.h"

#include <QHash>

namespace hexwright {
namespace {

/// From pale yellow at 0 to dark purple at 1. It darkens all the way, so that it reads without colour vision.
QColor rampColor(double strength)
{
    constexpr std::array<QColor, 4> stops{
        {{0xff, 0xf3, 0xb0}, {0xf5, 0xa2, 0x4a}, {0xc2, 0x3b, 0x62}, {0x3f, 0x14, 0x63}}};
    const double along = std::clamp(strength, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    return blend(stops[below], stops[below + 1], static_cast<float>(along - static_cast<double>(below)));
}

QColor tintOf(const MapReading& reading, int figure)
{
    // A seat's own pieces wear its colour, and must stand out from its area.
    return withAlpha(colorOfFigure(reading, figure), reading.scale == MapReading::Scale::Seats ? 105 : readingAlpha);
}

void sampleReading(QPainter& painter, Tiling tiling, const MapReading& reading, const QRectF& region)
{
    QHash<int, QRgb> colors{{MapReading::none, 0}};
    paintSampled(painter, tiling, region, 2 / painter.transform().m11(), [&](Cell cell) {
        const int figure = reading.at(cell);
        if (!colors.contains(figure))
            colors[figure] = tintOf(reading, figure).rgba();
        return colors[figure];
    });
}

} // namespace

QColor colorOfFigure(const MapReading& reading, int figure)
{
    if (reading.scale == MapReading::Scale::Seats)
        return seatColor(figure);
    const double share = static_cast<double>(figure - reading.least) / std::max(1, reading.most - reading.least);
    // What a falling scale leaves out has no colour, so its weakest must still stand out from the ground.
    return rampColor(reading.scale == MapReading::Scale::Rising ? share : 1 - share * 0.45);
}

bool paintReading(QPainter& painter, Tiling tiling, const MapReading& reading, const QRectF& region, Detail detail)
{
    if (reading.empty() || !paintBoundsOf(tiling, reading.box).intersects(region))
        return false;
    if (detail == Detail::Far) {
        sampleReading(painter, tiling, reading, region);
        return true;
    }
    const QPolygonF shape = cellShape(tiling, 0.95);
    forEachCellIn(tiling, grown(region, 1), [&](Cell cell, QPointF centre) {
        const int figure = reading.at(cell);
        if (figure == MapReading::none)
            return;
        const QColor tint = tintOf(reading, figure);
        painter.setPen(Qt::NoPen);
        painter.setBrush(tint);
        painter.drawConvexPolygon(shape.translated(centre));
        if (detail == Detail::Full) {
            // A figure that is cut short would read as another.
            const QString digits = QString::number(figure);
            paintText(painter, digits, centre, std::min(0.7, 2.1 / static_cast<double>(digits.size())),
                      reading.scale == MapReading::Scale::Seats ? boardInk : inkOn(tint));
        }
    });
    return true;
}

} // namespace hexwright
