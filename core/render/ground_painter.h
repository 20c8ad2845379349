#pragma once

#include "render/art_set.h"
#include "render/cell_set.h"
#include "render/stamper.h"
#include "view/lane_signs.h"

class QPainter;

namespace hexwright {

struct GroundStyle {
    bool dark = false;      ///< of the background
    bool emptyGrid = false; ///< faint outlines of the cells without a tile
    bool coordinates = false;
    bool art = true;  ///< or else the plain rules view
    bool grid = true; ///< faint outlines of the cells over their art

    bool operator==(const GroundStyle&) const = default;
};

/// Paints what tokens stand on: tiles, lanes and areas. Its cost follows the region painted, not the board's size.
class GroundPainter {
public:
    /// Returns the regions that now look different.
    std::vector<QRectF> show(const BoardView& board);
    void setStyle(const GroundStyle& style);
    [[nodiscard]] const GroundStyle& style() const { return m_style; }
    void setPaintReuse(PaintReuse reuse) { m_stamper.setReuse(std::move(reuse)); }

    /// The painter is scaled evenly and not turned. Clip it to `region`: what lands outside is unfinished.
    /// False if it gave up after `deadline`. Each further try gets farther.
    bool paint(QPainter& painter, const QRectF& region, Detail detail,
               QDeadlineTimer deadline = QDeadlineTimer::Forever);

private:
    [[nodiscard]] bool showsArt() const { return m_style.art && m_hasArt; }
    bool paintCells(QPainter& painter, const QRectF& region, Detail detail, QDeadlineTimer deadline);
    void paintRegions(QPainter& painter, const QRectF& region, Detail detail) const;
    void paintNames(QPainter& painter, const QRectF& region) const;

    GroundStyle m_style;
    BoardView m_board; ///< without tokens
    std::vector<CellSet> m_lanes;
    std::vector<CellSet> m_areas;
    LaneSigner m_signer;
    std::vector<LaneSigns> m_laneSigns; ///< for each of m_lanes
    ArtSet m_art;                       ///< of m_board
    bool m_hasArt = false;
    Stamper m_stamper;
};

} // namespace hexwright
