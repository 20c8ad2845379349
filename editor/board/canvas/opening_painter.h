#pragma once

#include "canvas/opening_sign.h"

#include <QRectF>

class QPainter;

namespace hexwright {

/// Tints, then arrows, then labels. False if there was none in the region.
bool paintOpenings(QPainter& painter, Tiling tiling, std::span<const OpeningSign> signs, const QRectF& region);

} // namespace hexwright
