#include "canvas/opening_painter.h"

#include "render/colors.h"
#include "render/labels.h"
#include "render/shapes.h"

#include <QPainter>

namespace hexwright {
namespace {

/// In a crowded cell, a straight step's label lies further in than those of the diagonals on either side of it.
QPointF labelPointOf(Tiling tiling, const OpeningSign& sign)
{
    const QPointF centre = pointOf(tiling, sign.at);
    if (!sign.crowded)
        return centre;
    const QPointF back = pointOf(tiling, sign.from) - centre;
    return centre + back * (sign.from.q == sign.at.q ? -0.2 : 0.25);
}

double labelHeightOf(const OpeningSign& sign)
{
    if (sign.label.size() > 1)
        return sign.crowded ? 0.36 : 0.56;
    return (sign.crowded ? 0.62 : 0.9) * (sign.strong ? 1 : 0.7);
}

void paintOpeningTint(QPainter& painter, Tiling tiling, const OpeningSign& sign)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(sign.color, 110));
    painter.drawPolygon(cellShape(tiling, 0.95).translated(pointOf(tiling, sign.at)));
}

void paintOpeningArrow(QPainter& painter, Tiling tiling, const OpeningSign& sign)
{
    const QLineF line(labelPointOf(tiling, sign), pointOf(tiling, sign.from));
    const double tip = labelHeightOf(sign) / 2 + 0.04;
    const double width = sign.strong ? 0.075 : 0.03;
    const double barb = 0.1 + 1.6 * width;
    const double neck = tip + 1.5 * barb;
    const double tail = line.length() - 0.6;
    painter.save();
    painter.translate(line.p1());
    painter.rotate(-line.angle());
    painter.setPen(QPen(Qt::white, 0.025, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(sign.color);
    painter.drawPolygon(QPolygonF(
        {{tip, 0}, {neck, -barb}, {neck, -width}, {tail, -width}, {tail, width}, {neck, width}, {neck, barb}}));
    painter.restore();
}

} // namespace

bool paintOpenings(QPainter& painter, Tiling tiling, std::span<const OpeningSign> signs, const QRectF& region)
{
    std::vector<OpeningSign> near;
    std::ranges::copy_if(signs, std::back_inserter(near), [&](const OpeningSign& sign) {
        return (paintBoundsOf(tiling, sign.from) | paintBoundsOf(tiling, sign.at)).intersects(region);
    });
    for (const OpeningSign& sign : near) {
        if (sign.strong && !sign.crowded)
            paintOpeningTint(painter, tiling, sign);
    }
    for (const OpeningSign& sign : near) {
        if (sign.from != sign.at)
            paintOpeningArrow(painter, tiling, sign);
    }
    for (const OpeningSign& sign : near)
        paintBadge(painter, sign.label, labelPointOf(tiling, sign), labelHeightOf(sign), sign.color);
    return !near.empty();
}

} // namespace hexwright
