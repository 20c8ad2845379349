#pragma once

#include "render/cell_set.h"
#include "render/detail.h"
#include "view/board_view.h"

#include <QCache>
#include <QImage>

class QPainter;

namespace hexwright {

struct GroundStyle {
    bool dark = false;      ///< of the background
    bool emptyGrid = false; ///< faint outlines of the cells without a tile
    bool coordinates = false;
    bool art = true; ///< or else the plain rules view

    bool operator==(const GroundStyle&) const = default;
};

/// Lets a device keep one copy of what is painted again and again. Paintings with the same key differ only in place.
using PaintReuse = std::function<void(quint64 key, const std::function<void()>& paint)>;

/// Paints what tokens stand on: tiles, lanes and areas. Its cost follows the region painted, not the board's size.
class GroundPainter {
public:
    /// Returns the regions that now look different.
    std::vector<QRectF> show(const BoardView& board);
    void setStyle(const GroundStyle& style);
    [[nodiscard]] const GroundStyle& style() const { return m_style; }
    void setPaintReuse(PaintReuse reuse) { m_reuse = std::move(reuse); }

    /// The painter is scaled evenly and not turned. Clip it to `region`: what lands outside is unfinished.
    void paint(QPainter& painter, const QRectF& region, Detail detail);

private:
    void paintFromAfar(QPainter& painter, const QRectF& region) const;
    void paintCells(QPainter& painter, const QRectF& region, Detail detail);
    void paintCell(QPainter& painter, Tile tile, Detail detail) const;
    void stampCell(QPainter& painter, QPointF centre, Tile tile, Detail detail);
    void paintRegions(QPainter& painter, const QRectF& region, Detail detail) const;
    void paintNames(QPainter& painter, const QRectF& region) const;

    GroundStyle m_style;
    PaintReuse m_reuse = [](quint64 /*key*/, const std::function<void()>& paint) { paint(); };
    BoardView m_board; ///< without tokens
    std::vector<CellSet> m_lanes;
    std::vector<CellSet> m_areas;

    QCache<quint64, QImage> m_stamps{24 << 20}; ///< costed in bytes
    std::pair<double, Detail> m_stampsMadeFor;
};

} // namespace hexwright
