#pragma once

#include "render/art_extent.h"
#include "render/art_set.h"

namespace hexwright {

/// A board as one colour a cell.
class FarView {
public:
    /// Both must outlive it. Without `art` it is the rules view.
    FarView(const BoardView& board, ArtSet* art);

    /// Its cost follows the cells in the region.
    void paint(QPainter& painter, const QRectF& region);
    /// Premultiplied. Plain tiles are a little lighter than paint() has them, which counts their outlines.
    QRgb colorAt(QPointF point);

private:
    /// What the tile adds to its cell.
    QRgb colorOf(Tile tile, const Stratum& stratum, bool outlined);
    /// What its owner adds, over all the strata.
    [[nodiscard]] QRgb tintOf(Tile tile) const;

    const BoardView& m_board;
    ArtSet* m_art;
    std::vector<Stratum> m_strata;
    std::array<std::pair<quint64, QRgb>, 512> m_recent{};
};

} // namespace hexwright
