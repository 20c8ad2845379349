#include "render/painter.h"

#include "render/art_extent.h"
#include "render/reading_painter.h"
#include "render/regions.h"
#include "render/shapes.h"
#include "render/swatch.h"
#include "render/tile_painter.h"

#include <QPainter>
#include <QPainterPath>

namespace hexwright {

BoardPainter::BoardPainter(const BoardView& board, const GroundStyle& style, std::optional<MapReading> reading)
    : m_tiling(board.tiling()), m_reading(std::move(reading))
{
    m_ground.setStyle(style);
    m_ground.show(board);
    m_signs.show(board);
    m_tokens.show(board.tiling(), board.tokens);
}

void BoardPainter::paint(QPainter& painter, const QRectF& region, const QRectF& target, std::optional<Detail> detail)
{
    const double scale = std::min(target.width() / region.width(), target.height() / region.height());
    const Detail shown = detail.value_or(detailAt(scale));

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(target.center());
    painter.scale(scale, scale);
    painter.translate(-region.center());
    painter.setClipRect(region, Qt::IntersectClip);

    m_ground.paint(painter, region, shown);
    if (m_reading)
        paintReading(painter, m_tiling, *m_reading, region, shown);
    m_signs.paint(painter, region, shown);
    m_tokens.paint(painter, region, shown, TokenPart::Body);
    m_tokens.paint(painter, region, shown, TokenPart::Health);
    painter.restore();
}

QRectF frameOf(const BoardView& board)
{
    return grown(drawnExtentOf(board), paintReach - 1);
}

void paintBoard(QPainter& painter, const BoardView& board, const QRectF& target, const GroundStyle& style)
{
    BoardPainter(board, style).paint(painter, frameOf(board), target);
}

QImage tokenImage(const Token& token, int pixels)
{
    return swatchImage(pixels, 0.84, [&](QPainter& painter) { paintToken(painter, token, Detail::Full); });
}

QImage tileImage(Tiling tiling, std::span<const TileType> custom, Tile tile, int pixels)
{
    return swatchImage(pixels, 1, [&](QPainter& painter) {
        if (tile.exists())
            paintTile(painter, tiling, custom, tile, Detail::Full);
    });
}

QImage laneImage(int pixels)
{
    return swatchImage(pixels, 1, [](QPainter& painter) {
        paintTile(painter, Tiling(), {}, plainTile, Detail::Full);
        QPainterPath tile;
        tile.addPolygon(cellShape(Tiling(), 0.98));
        painter.setClipPath(tile);
        painter.scale(0.75, 0.75);
        paintLane(painter, Tiling(), CellSet({{-1, 1}, {0, 0}, {1, -1}, {-2, 2}, {2, -2}}));
    });
}

} // namespace hexwright
