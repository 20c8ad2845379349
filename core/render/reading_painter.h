#pragma once

#include "render/detail.h"
#include "view/map_reading.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace hexwright {

/// How well a figure's colour covers the ground, up to 255.
constexpr int readingAlpha = 185;

QColor colorOfFigure(const MapReading& reading, int figure);

/// Tints the cells in `region` and, with room, writes their figures. False if there was nothing to paint.
bool paintReading(QPainter& painter, Tiling tiling, const MapReading& reading, const QRectF& region, Detail detail);

} // namespace hexwright
