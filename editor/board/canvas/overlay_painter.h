#pragma once

#include "canvas/board_controller.h"
#include "render/stamper.h"

#include <QRectF>

class QPainter;

namespace hexwright {

/// Paints marks, ghosts and arrows over a board.
class OverlayPainter {
public:
    /// Returns the regions that now look different.
    std::vector<QRectF> show(const BoardView& board, const BoardOverlay& overlay);
    void setShowsArt(bool art) { m_showsArt = art; }
    // False if there was nothing in the region.
    bool paintUnderTokens(QPainter& painter, const QRectF& region, Detail detail);
    bool paintOverTokens(QPainter& painter, const QRectF& region, Detail detail) const;

private:
    [[nodiscard]] QRectF reach(const BoardArrow& arrow) const;
    /// Those of abilities lie under the tokens, whose new statuses they would hide.
    bool paintArrows(QPainter& painter, const QRectF& region, bool ofAbilities) const;
    void addReaches(std::vector<QRectF>& regions) const;

    Tiling m_tiling;
    BoardOverlay m_overlay;
    bool m_showsArt = true;
    int m_topLevel = 0;
    Stamper m_stamper;
};

} // namespace hexwright
