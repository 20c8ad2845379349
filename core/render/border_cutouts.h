#pragma once

#include "render/cutout.h"

#include <QTransform>

namespace hexwright {

/// How far a type's picture fades out beyond its cell, in board units.
double blendWidthOf(const TileArt& art);

/// The steps to the cells that come nearer to a cell than `width`. Those that touch it are first.
std::span<const Cell> stepsWithin(GridKind grid, double width);

/// A cell's picture, repeated over its neighbours and fading out within `width` along a ragged line, which `shape`
/// chooses. Where several overlap they round off the corners between cells. `under` shows where the picture is clear.
CutoutPointer fringeOf(const Cutout& cell, QRgb under, double width, quint64 shape);

/// An edge's picture as it lies on a cell.
struct LaidEdge {
    const Cutout* cutout;
    int turn; ///< about the cell's centre
};

QTransform turnOf(const LaidEdge& edge);

/// What two edges have in common: the border of a square that touches another only at a corner.
CutoutPointer cornerOf(const LaidEdge& one, const LaidEdge& other);

} // namespace hexwright
