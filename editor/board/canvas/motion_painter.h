#pragma once

#include "canvas/animation.h"

namespace hexwright {

/// Paints the tokens that a beat moves, at one moment of it.
class MotionPainter {
public:
    // Both return the regions that now look different.
    std::vector<QRectF> show(Tiling tiling, std::vector<Motion> motions);
    std::vector<QRectF> setProgress(double progress);

    /// False if there was nothing in the region.
    bool paint(QPainter& painter, const QRectF& region, Detail detail, TokenPart part) const;

private:
    [[nodiscard]] QPointF centreOf(const Motion& motion) const;
    [[nodiscard]] QRectF reach(const Motion& motion) const;
    void addReaches(std::vector<QRectF>& regions) const;
    void paintMotion(QPainter& painter, const Motion& motion, Detail detail, TokenPart part) const;

    Tiling m_tiling;
    std::vector<Motion> m_motions;
    double m_progress = 0;
};

} // namespace hexwright
