#pragma once

#include "model/sketch.h"
#include "render/detail.h"

#include <QRectF>

#include <vector>

class QPainter;

namespace hexwright {

/// In board units.
QRectF frameOf(const Sketch& sketch);

class SketchPainter {
public:
    /// Returns the regions that now look different.
    std::vector<QRectF> show(const Sketch& sketch);
    /// False if there was nothing in the region.
    bool paint(QPainter& painter, const QRectF& region, Detail detail) const;

private:
    Sketch m_sketch;
};

} // namespace hexwright
