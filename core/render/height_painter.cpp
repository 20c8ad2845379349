#include "render/height_painter.h"

#include "render/colors.h"
#include "render/icons.h"
#include "render/labels.h"
#include "render/shapes.h"

#include <QPainter>

namespace hexwright {

QColor heightColor(int level, int topLevel)
{
    if (level >= topLevel)
        return {0xff, 0xd2, 0x3c};
    // Evenly spaced in lightness, and far from the hues of the first two seats.
    constexpr auto ramp = std::to_array<QRgb>({0xf4efe2, 0xe6d2b8, 0xd0a898, 0xad7b83, 0x80556f, 0x4e3755});
    const int along = 500 * std::max(level - 1, 0) / std::max(topLevel - 2, 1);
    const int step = std::min(along / 100, 4);
    return blend(ramp[step], ramp[step + 1], static_cast<float>(along - 100 * step) / 100);
}

void paintHeight(QPainter& painter, Tiling tiling, int level, int topLevel, Detail detail)
{
    const int shown = std::min(level, topLevel);
    const double course = towerRise / (topLevel - 1);
    painter.setPen(QPen(boardInk, 0.025, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (int slab = 2; slab <= shown; ++slab) {
        const double rise = course * (slab - 1);
        const QPolygonF top =
            QTransform(0.965 - 0.2 * rise, 0, 0, 0.965 - 0.58 * rise, 0, -rise / 2).map(cellShape(tiling, 1));
        painter.setBrush(blend(heightColor(slab, topLevel), boardInk, 0.31F));
        painter.drawPolygon(top.translated(0, course));
        painter.setBrush(heightColor(slab, topLevel));
        painter.drawPolygon(top);
    }
    const double rise = course * (shown - 1);
    if (shown == topLevel)
        paintIconAt(painter, "summit", {0, -rise / 2}, 0.5);
    if (detail == Detail::Full)
        paintText(painter, QString::number(level), {0.6 - 0.15 * rise, -0.54}, level < 10 ? 0.52 : 0.36,
                  shown > 1 ? inkOn(heightColor(shown, topLevel)) : withAlpha(boardInk, 128));
}

void stampHeights(Stamper& stamper, const BoardView& board, const QRectF& region)
{
    constexpr quint64 heightKeys = quint64{0xf} << 52U;
    forEachCellIn(board.tiling(), grown(region, 1.1), [&](Cell cell, QPointF centre) {
        const Tile tile = board.tiles.at(cell);
        if (!tile.exists() || behaviourOf(board.tileTypes, tile.type).blocksWalking)
            return;
        stamper.stamp(stamper.cellMotif(heightKeys | tile.level), centre, [&](QPainter& painter) {
            paintHeight(painter, board.tiling(), tile.level, board.topLevel, stamper.detail());
        });
    });
}

} // namespace hexwright
