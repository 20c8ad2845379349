#pragma once

#include "render/cell_set.h"
#include "render/shapes.h"
#include "view/lane_signs.h"

#include <QColor>

class QPainter;

namespace hexwright {

constexpr QColor laneColor{0x2c, 0x47, 0x70};
constexpr QColor areaColor{0xa3, 0x1f, 0x62};

// Over art, which may have any colour, their lines have a light casing.

/// A translucent road, with an arrow for each of the sorted `steps` and dashes where nobody walks. What lies outside
/// `region` may be left out.
void paintLane(QPainter& painter, Tiling tiling, const CellSet& lane, std::span<const LaneStep> steps = {},
               bool overArt = false, const QRectF& region = everywhere);
/// Where lanes meet.
void paintCrossing(QPainter& painter, Tiling tiling, Cell cell);
void paintArea(QPainter& painter, Tiling tiling, const CellSet& area, bool overArt = false);

} // namespace hexwright
