#pragma once

#include "render/cell_set.h"

#include <QColor>

class QPainter;

namespace hexwright {

constexpr QColor laneColor{0x2c, 0x47, 0x70};
constexpr QColor areaColor{0xa3, 0x1f, 0x62};

/// A translucent road.
void paintLane(QPainter& painter, Tiling tiling, const CellSet& lane);
/// Where lanes meet.
void paintCrossing(QPainter& painter, Tiling tiling, Cell cell);
void paintArea(QPainter& painter, Tiling tiling, const CellSet& area);

} // namespace hexwright
