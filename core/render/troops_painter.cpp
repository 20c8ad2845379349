#include "render/troops_painter.h"

#include "qtbase/text.h"
#include "render/colors.h"
#include "render/icons.h"
#include "render/labels.h"
#include "render/pictures.h"

#include <QPainter>
#include <QPainterPath>

namespace hexwright {
namespace {

/// At most four characters: 999, 12k, 340M.
QString shortCount(int count)
{
    if (count < 1000)
        return QString::number(count);
    return count < 1'000'000 ? QStringLiteral("%1k").arg(count / 1000) : QStringLiteral("%1M").arg(count / 1'000'000);
}

QPainterPath columnShape(int facing)
{
    constexpr double radius = 0.42;
    const QRectF disc(-radius, -radius, 2 * radius, 2 * radius);
    QPainterPath shape;
    if (facing < 0) {
        shape.addEllipse(disc);
        return shape;
    }
    shape.moveTo(0, -0.7);
    shape.arcTo(disc, 140, 260);
    shape.closeSubpath();
    return QTransform().rotate(60.0 * facing).map(shape);
}

QPainterPath garrisonShape()
{
    QPainterPath shape;
    shape.addPolygon(QPolygonF({{-0.42, 0.25},
                                {-0.42, -0.35},
                                {-0.24, -0.35},
                                {-0.24, -0.24},
                                {-0.09, -0.24},
                                {-0.09, -0.35},
                                {0.09, -0.35},
                                {0.09, -0.24},
                                {0.24, -0.24},
                                {0.24, -0.35},
                                {0.42, -0.35},
                                {0.42, 0.25}}));
    shape.closeSubpath();
    return shape;
}

} // namespace

void paintTroops(QPainter& painter, const Token& token, Detail detail)
{
    const bool column = token.kind == TokenKind::Column;
    // A garrison is pale, so that it stands apart from a column on its tile.
    const QColor fill = blend(seatColor(token.seat), Qt::white, column ? 0 : 0.72F);
    painter.setPen(QPen(boardInk, 0.06, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(fill);
    painter.drawPath(column ? columnShape(token.facing) : garrisonShape());
    if (detail != Detail::Full)
        return;
    const QString count = shortCount(token.count);
    paintText(painter, count, {0, 0}, std::min(0.5, 1.1 / static_cast<double>(count.size())), inkOn(fill));
    if (!token.label.empty())
        paintBadge(painter, qstring(token.label), {-0.62, 0}, 0.4, fill);
    if (!token.emblem.empty())
        paintEmblem(painter, token.emblem, token.picture, column ? QPointF(0.48, 0.32) : QPointF(0.62, -0.1), 0.28);
}

void paintEmblem(QPainter& painter, std::string_view emblem, const Picture& picture, QPointF centre, double radius)
{
    if (imageOf(picture, 1).isNull()) {
        paintIconAt(painter, emblem, centre, radius);
        return;
    }
    QPainterPath disc;
    disc.addEllipse(centre, radius, radius);
    painter.fillPath(disc, Qt::white);
    paintPicture(painter, picture, disc);
    painter.strokePath(disc, QPen(boardInk, radius / 8));
}

} // namespace hexwright
