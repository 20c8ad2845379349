#include "render/far_view.h"

#include "base/hash.h"
#include "render/colors.h"
#include "render/height_painter.h"
#include "render/premultiplied.h"
#include "render/shapes.h"
#include "render/tile_painter.h"

#include <QPainter>
#include <QtMath>

namespace hexwright {
namespace {

/// A pixel to each half of a cell, since every other column of hexes sits half a cell lower. For pointy hexes it is
/// every other row, and so x and y change places.
class HalfCellPicture {
public:
    HalfCellPicture(Tiling tiling, const QRectF& region)
        : m_tiling(tiling), m_region(region), m_pixel(tiling.grid == GridKind::Hex ? 1.5 : cellPitch, cellPitch / 2)
    {
        if (tiling.pointy)
            m_toBoard = {0, 1, 1, 0, 0, 0};
        const QRectF box = m_toBoard.mapRect(region);
        m_frame = {QPoint(qFloor(box.left() / m_pixel.width()) - 1, qFloor(box.top() / m_pixel.height()) - 1),
                   QPoint(qCeil(box.right() / m_pixel.width()) + 1, qCeil(box.bottom() / m_pixel.height()) + 1)};
        m_image = QImage(m_frame.size(), QImage::Format_ARGB32_Premultiplied);
        m_image.fill(Qt::transparent);
    }

    /// Lays colorOf(Tile) over each cell of `tiles`.
    template <typename ColorOf>
    void lay(const TileMap& tiles, QPointF shift, ColorOf colorOf)
    {
        const Cell moved = cellAt(m_tiling, {shift.x(), shift.y()});
        const CellBox cells = cellBoxOver(m_tiling, grown(m_region, 2));
        const CellBox chunks{TileMap::chunkOf(cells.min - moved), TileMap::chunkOf(cells.max - moved)};
        const int slant = m_tiling.grid == GridKind::Hex ? 1 : 0;
        const bool pointy = m_tiling.pointy;
        const QPoint corner = m_frame.topLeft();
        const QSize size = m_frame.size();
        auto* const pixels = reinterpret_cast<QRgb*>(m_image.bits());
        const auto layTile = [&](Cell own, Tile tile) {
            const Cell cell = own + moved;
            const auto [column, row] = pointy ? Cell{cell.r, cell.q} : cell;
            const QPoint lower = QPoint(column, 2 * row + slant * column) - corner;
            if (lower.x() < 0 || lower.x() >= size.width() || lower.y() < 1 || lower.y() >= size.height())
                return;
            // Both halves always have one colour.
            QRgb* const half = pixels + std::ptrdiff_t{lower.y()} * size.width() + lower.x();
            *half = *(half - size.width()) = colorOver(colorOf(tile), *half);
        };
        for (const auto& [key, chunk] : tiles.chunks()) {
            if (chunks.contains(key))
                forEachTileOf(key, *chunk, layTile);
        }
    }

    void paint(QPainter& painter) const
    {
        painter.save();
        painter.setTransform(m_toBoard, true);
        painter.drawImage(QRectF((m_frame.left() - 0.5) * m_pixel.width(), m_frame.top() * m_pixel.height(),
                                 m_frame.width() * m_pixel.width(), m_frame.height() * m_pixel.height()),
                          m_image);
        painter.restore();
    }

private:
    Tiling m_tiling;
    QRectF m_region;
    QSizeF m_pixel;
    QTransform m_toBoard;
    QRect m_frame;
    QImage m_image;
};

} // namespace

FarView::FarView(const BoardView& board, ArtSet* art)
    : m_board(board), m_art(art),
      m_strata(art == nullptr ? std::vector{Stratum{.tiles = &board.tiles, .isGround = true}} : strataOf(board))
{
}

void FarView::paint(QPainter& painter, const QRectF& region)
{
    HalfCellPicture picture(m_board.tiling(), region);
    bool owned = false;
    for (const Stratum& stratum : m_strata) {
        picture.lay(*stratum.tiles, stratum.shift, [&](Tile tile) {
            owned |= tile.owner != 0;
            return colorOf(tile, stratum, true);
        });
    }
    if (owned && m_art != nullptr)
        picture.lay(m_board.tiles, {}, [&](Tile tile) { return tintOf(tile); });
    picture.paint(painter);
}

QRgb FarView::colorAt(QPointF point)
{
    const auto tileAt = [&](const TileMap& tiles, QPointF at) {
        return tiles.at(cellAt(m_board.tiling(), {at.x(), at.y()}));
    };
    QRgb color = 0;
    QRgb tint = 0;
    for (const Stratum& stratum : m_strata) {
        if (const Tile tile = tileAt(*stratum.tiles, point - stratum.shift); tile.exists()) {
            color = colorOver(colorOf(tile, stratum, false), color);
            tint = stratum.isGround ? tintOf(tile) : tint;
        }
    }
    return colorOver(tint, color);
}

QRgb FarView::colorOf(Tile tile, const Stratum& stratum, bool outlined)
{
    if (m_board.topLevel > 0 && tile.level > 1 && stratum.isGround)
        return heightColor(tile.level, m_board.topLevel).rgb();
    const auto depth = static_cast<quint64>(&stratum - m_strata.data());
    const quint64 key = depth << 36U | quint64{tile.type} << 20U | quint64{tile.look.variant} << 10U |
                        quint64{tile.owner} << 2U | quint64{tile.look.bare} << 1U | (outlined ? 1U : 0U);
    auto& [known, color] = m_recent[key * goldenGamma >> 55U];
    if (known == key)
        return color;
    known = key;
    const ArtSet::Dress* dress = m_art == nullptr ? nullptr : m_art->dressOf(tile.type);
    if (m_art != nullptr && tile.look.bare != 0)
        color = 0;
    else if (dress != nullptr)
        color = m_art->meanOf(*dress, tile.look, stratum.isBottom);
    else
        color = blend(tileFill(m_board.tileTypes, tile), boardInk, outlined ? 0.08F : 0).rgb();
    color = fadedColor(color, static_cast<unsigned>(stratum.opacity * 256 / 100));
    return color;
}

QRgb FarView::tintOf(Tile tile) const
{
    if (tile.owner == 0 || m_art == nullptr || (tile.look.bare == 0 && m_art->dressOf(tile.type) == nullptr))
        return 0;
    static const auto tints = [] {
        std::array<QRgb, 256> all{};
        for (int seat = 0; seat < std::ssize(all); ++seat)
            all[seat] = fadedColor(seatColor(seat).rgb(), 110);
        return all;
    }();
    return tints[tile.owner];
}

} // namespace hexwright
