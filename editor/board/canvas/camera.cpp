#include "canvas/camera.h"

#include "model/limits.h"

#include <algorithm>

namespace hexwright {
namespace {

constexpr double smallestScale = 0.2; // the largest map is some 500 pixels high
constexpr double largestScale = 200;
constexpr double largestFittedScale = 64;
constexpr double fitMargin = 20;

} // namespace

void Camera::zoomBy(double factor, QPointF anchor)
{
    const QPointF fixed = toBoard(anchor);
    m_scale = std::clamp(m_scale * factor, smallestScale, largestScale);
    placeOrigin(anchor - fixed * m_scale);
}

void Camera::fit(const QRectF& onBoard, QSizeF view)
{
    const double scale =
        std::min((view.width() - 2 * fitMargin) / onBoard.width(), (view.height() - 2 * fitMargin) / onBoard.height());
    m_scale = std::clamp(scale, smallestScale, largestFittedScale);
    placeOrigin(QRectF({}, view).center() - onBoard.center() * m_scale);
}

void Camera::placeOrigin(QPointF origin)
{
    const double farthest = 3.0 * limits::coordinate * m_scale;
    m_origin = {std::clamp(origin.x(), -farthest, farthest), std::clamp(origin.y(), -farthest, farthest)};
}

} // namespace hexwright
