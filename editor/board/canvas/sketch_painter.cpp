#include "canvas/sketch_painter.h"

#include "model/limits.h"
#include "render/pictures.h"

#include <QPainter>

namespace hexwright {

QRectF frameOf(const Sketch& sketch)
{
    return {QPointF(sketch.left, sketch.top) / Sketch::fineness,
            QSizeF(sketch.width, sketch.height) / Sketch::fineness};
}

std::vector<QRectF> SketchPainter::show(const Sketch& sketch)
{
    if (sketch == m_sketch)
        return {};
    return {frameOf(std::exchange(m_sketch, sketch)), frameOf(sketch)};
}

bool SketchPainter::paint(QPainter& painter, const QRectF& region, Detail /*detail*/) const
{
    const QRectF frame = frameOf(m_sketch);
    if (m_sketch.picture.empty() || !frame.intersects(region))
        return false;
    const double pixels = std::max(frame.width(), frame.height()) * painter.transform().m11();
    const QImage image = imageOf(m_sketch.picture, static_cast<int>(std::min<double>(pixels, limits::pictureSide)));
    painter.setOpacity(m_sketch.opacity / 100.0);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(frame, image);
    return !image.isNull();
}

} // namespace hexwright
