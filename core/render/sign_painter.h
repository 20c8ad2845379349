#pragma once

#include "render/detail.h"
#include "render/goal_painter.h"

#include <QRectF>

class QPainter;

namespace hexwright {

/// Paints what a game lays between the ground and the tokens: its goals, the seats' paths, and the signs on tiles.
class SignPainter {
public:
    /// Returns the regions that now look different.
    std::vector<QRectF> show(const BoardView& board);
    /// False if there was nothing in the region.
    bool paint(QPainter& painter, const QRectF& region, Detail detail) const;

private:
    /// From a cell to its neighbour. The paths of a seat often run together, and share these.
    struct Leg {
        Cell at;
        Cell to;
        int seat = 0;
        bool last = false;

        auto operator<=>(const Leg&) const = default;
    };

    void paintLeg(QPainter& painter, const Leg& leg, bool rim) const;

    Tiling m_tiling;
    Goals m_goals;
    std::vector<Leg> m_legs;       ///< sorted
    std::vector<TileSign> m_signs; ///< by cell
};

} // namespace hexwright
