#include "render/height_painter.h"

#include "render/colors.h"
#include "render/icons.h"
#include "render/labels.h"
#include "render/shapes.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr QColor stoneColor{0xb4, 0xae, 0xa6};

/// It is foreshortened as it rises, to stay in its cell.
QPolygonF slabShape(Tiling tiling, double rise)
{
    return QTransform(0.89, 0, 0, 0.83 - 0.38 * rise, 0, 0.08 - 0.67 * rise).map(cellShape(tiling, 1));
}

} // namespace

QColor heightColor(int level, int topLevel)
{
    if (level >= topLevel)
        return {0xff, 0xd2, 0x3c};
    // Evenly spaced in lightness, and far from the hues of the first two seats.
    constexpr auto ramp = std::to_array<QRgb>({0xf4efe2, 0xe8cfa9, 0xd2a390, 0xad7b83, 0x80556f, 0x4e3755});
    const int along = 500 * std::max(level - 1, 0) / std::max(topLevel - 2, 1);
    const int step = std::min(along / 100, 4);
    return blend(ramp[step], ramp[step + 1], static_cast<float>(along - 100 * step) / 100);
}

void paintHeight(QPainter& painter, Tiling tiling, int level, int topLevel, Detail detail)
{
    const int shown = std::min(level, topLevel);
    const double course = towerRise / (topLevel - 1);
    // The ground is paled, to be the lightest.
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::white, 140));
    painter.drawPolygon(cellShape(tiling, 0.94));

    painter.setPen(QPen(boardInk, 0.022, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const QColor color = heightColor(shown, topLevel);
    for (int slab = 1; slab <= shown && shown > 1; ++slab) {
        painter.setBrush(slab == shown ? color : blend(stoneColor, color, slab % 2 == 0 ? 0.12F : 0.42F));
        painter.drawPolygon(slabShape(tiling, course * (slab - 1)));
    }
    const QRectF top = slabShape(tiling, course * (shown - 1)).boundingRect();
    if (shown == topLevel)
        paintIconAt(painter, "summit", top.center() + QPointF(-0.06, 0.04), 0.48);
    if (detail == Detail::Full)
        paintText(painter, QString::number(level), {0.55, top.top() + 0.26}, level < 10 ? 0.48 : 0.33,
                  shown > 1 ? inkOn(color) : withAlpha(boardInk, 128));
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
