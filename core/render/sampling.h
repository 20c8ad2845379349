#pragma once

#include "render/shapes.h"

#include <QImage>
#include <QPainter>
#include <QtMath>

namespace hexwright {

/// From afar a cell is a few pixels at most. This paints a region with one QRgb of colorOf(Cell) for each `step`.
template <typename ColorOf>
void paintSampled(QPainter& painter, Tiling tiling, const QRectF& region, double step, ColorOf colorOf)
{
    const QPoint first(qFloor(region.left() / step), qFloor(region.top() / step));
    QImage image(qCeil(region.width() / step) + 1, qCeil(region.height() / step) + 1, QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0, width = image.width(); x < width; ++x)
            line[x] = colorOf(cellAt(tiling, {(first.x() + x + 0.5) * step, (first.y() + y + 0.5) * step}));
    }
    painter.drawImage(QRectF(QPointF(first) * step, QSizeF(image.size()) * step), image);
}

} // namespace hexwright
