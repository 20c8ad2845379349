#include "canvas/motion_painter.h"

#include "render/colors.h"
#include "render/shapes.h"

#include <QEasingCurve>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace hexwright {
namespace {

/// From 0 up to 1 and back, as `progress` goes from 0 to 1.
double swell(double progress)
{
    return std::sin(progress * std::numbers::pi);
}

QPointF partWay(QPointF from, QPointF to, double share)
{
    return from + (to - from) * share;
}

} // namespace

std::vector<QRectF> MotionPainter::show(Tiling tiling, std::vector<Motion> motions)
{
    std::vector<QRectF> changed;
    addReaches(changed);
    m_tiling = tiling;
    m_motions = std::move(motions);
    m_progress = 0;
    addReaches(changed);
    return changed;
}

std::vector<QRectF> MotionPainter::setProgress(double progress)
{
    std::vector<QRectF> changed;
    addReaches(changed);
    m_progress = progress;
    addReaches(changed);
    return changed;
}

QPointF MotionPainter::centreOf(const Motion& motion) const
{
    const std::size_t last = motion.path.size() - 1;
    const double along = m_progress * static_cast<double>(last);
    const auto passed = static_cast<std::size_t>(along);
    const QPointF centre =
        motion.course ? motion.course->pointAt(m_progress)
                      : partWay(pointOf(m_tiling, motion.path[passed]),
                                pointOf(m_tiling, motion.path[std::min(passed + 1, last)]), along - std::floor(along));
    if (!motion.strikes)
        return centre;
    QLineF lunge(centre, pointOf(m_tiling, *motion.strikes));
    lunge.setLength(0.6);
    return lunge.pointAt(swell(m_progress));
}

QRectF MotionPainter::reach(const Motion& motion) const
{
    return grown(QRectF(centreOf(motion), QSizeF(0, 0)), paintReach);
}

void MotionPainter::addReaches(std::vector<QRectF>& regions) const
{
    for (const Motion& motion : m_motions)
        regions.push_back(reach(motion));
}

bool MotionPainter::paint(QPainter& painter, const QRectF& region, Detail detail, TokenPart part) const
{
    bool painted = false;
    for (const Motion& motion : m_motions) {
        if (!reach(motion).intersects(region))
            continue;
        painter.save();
        paintMotion(painter, motion, detail, part);
        painter.restore();
        painted = true;
    }
    return painted;
}

void MotionPainter::paintMotion(QPainter& painter, const Motion& motion, Detail detail, TokenPart part) const
{
    const Pose& to = motion.last();
    const Pose& from = motion.before ? *motion.before : to;
    const Pose& shown = m_progress < 0.5 ? from : to;

    double size = std::lerp(from.place.size, to.place.size, m_progress);
    double width = 1;
    if (!motion.before) {
        size *= QEasingCurve(QEasingCurve::OutBack).valueForProgress(m_progress);
    } else if (!motion.after) {
        size *= 1 - 0.6 * m_progress * m_progress;
        painter.setOpacity(1 - m_progress * m_progress);
    } else if (motion.turnsOver() || to.token.count > from.token.count) {
        size *= 1 + 0.25 * swell(m_progress);
        width = motion.turnsOver() ? std::abs(std::cos(m_progress * std::numbers::pi)) : 1;
    }

    painter.translate(centreOf(motion));
    if (motion.invokes && part == TokenPart::Body) {
        const double radius = 0.6 + 0.8 * m_progress;
        painter.setPen(QPen(withAlpha(plannedMark, static_cast<int>(255 * (1 - m_progress))), 0.18));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), radius, radius);
    }
    if (shown.onTop && part == TokenPart::Body)
        paintFacing(painter, m_tiling, shown.token, detail);
    if (size * width < 0.02)
        return;
    painter.translate(partWay(from.place.offset, to.place.offset, m_progress));
    painter.scale(size * width, size);
    paintToken(painter, shown.token, detail, part);
}

} // namespace hexwright
