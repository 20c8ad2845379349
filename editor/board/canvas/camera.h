#pragma once

#include <QRectF>

namespace hexwright {

/// Which part of the board a view shows. View coordinates are device-independent pixels.
class Camera {
public:
    /// Pixels to a board unit.
    [[nodiscard]] double scale() const { return m_scale; }
    /// 1 is 100%.
    [[nodiscard]] double zoom() const { return m_scale / normalScale; }

    [[nodiscard]] QPointF toView(QPointF onBoard) const { return m_origin + onBoard * m_scale; }
    [[nodiscard]] QPointF toBoard(QPointF inView) const { return (inView - m_origin) / m_scale; }

    void pan(QPointF pixels) { placeOrigin(m_origin + pixels); }
    /// What is at `anchor` stays there.
    void zoomBy(double factor, QPointF anchor);
    void fit(const QRectF& onBoard, QSizeF view);

private:
    static constexpr double normalScale = 40;

    void placeOrigin(QPointF origin);

    double m_scale = normalScale;
    QPointF m_origin;
};

} // namespace hexwright
