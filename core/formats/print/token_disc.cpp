#include "formats/print/token_disc.h"

#include "formats/picture/legend.h"
#include "formats/print/pages.h"
#include "qtbase/text.h"
#include "render/colors.h"
#include "render/icons.h"
#include "render/labels.h"
#include "render/marks_painter.h"
#include "render/token_painter.h"
#include "render/troops_painter.h"

#include <cmath>

namespace hexwright {
namespace {

void paintMarker(QPainter& painter, const Token& token)
{
    constexpr double size = 1.3;
    if (token.kind == TokenKind::Column || token.kind == TokenKind::Garrison) {
        painter.save();
        painter.translate(0, token.kind == TokenKind::Column ? 0.14 : 0.08);
        painter.scale(1.2, 1.2);
        paintTroops(painter, token, Detail::Full);
        painter.restore();
    } else if (!token.card.empty()) {
        paintEmblem(painter, token.emblem, token.picture, {}, size * 0.42);
    } else if (!token.emblem.empty()) {
        paintIconAt(painter, token.emblem, {}, size * 0.42, seatColor(token.seat));
    } else if (!token.statuses.empty()) {
        paintStatus(painter, token.statuses.front(), {}, size);
    } else if (!token.counters.empty()) {
        paintCounter(painter, QString::number(token.counters.front().value), {}, size);
    } else if (!token.label.empty()) {
        paintBadge(painter, qstring(token.label), {}, size * 0.8, seatColor(token.seat));
    } else {
        painter.setPen(QPen(boardInk, 0.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(QList<QLineF>{{-0.4, -0.4, 0.4, 0.4}, {-0.4, 0.4, 0.4, -0.4}});
    }
    if (token.seat != wildSeat)
        paintBadge(painter, QString::number(token.seat), {-0.84, 0.1}, 0.42, seatColor(token.seat));
}

} // namespace

Message nameOf(const TokenSort& sort, bool back)
{
    const Message& word = back && !sort.markerOfBack.empty() ? sort.markerOfBack : sort.marker;
    return word.empty() ? titleOf(back ? sort.back : sort.front) : word;
}

QColor discColor(const Token& side)
{
    return side.flipped ? QColor(0xff, 0xe9, 0xa8) : blend(seatColor(side.seat), Qt::white, 0.84F);
}

void paintDisc(QPainter& painter, const TokenSort& sort, bool back, QPointF centre, double radius)
{
    const Token& token = back ? sort.back : sort.front;
    painter.save();
    painter.translate(centre);
    painter.scale(radius / 200, radius / 200);
    const QString name = translated(nameOf(sort, back));
    const QRectF box(-142, 88, 284, 48);
    const double fit = box.width() / (QFontMetricsF(printFont(40, true)).horizontalAdvance(name) + 1);
    writeLine(painter, name, box, Qt::AlignHCenter, printFont(std::clamp(std::floor(40 * fit), 26.0, 40.0), true),
              boardInk);
    painter.translate(0, -36);
    painter.scale(158, 158);
    if (sort.marker.empty())
        paintToken(painter, token, Detail::Full);
    else
        paintMarker(painter, token);
    painter.restore();
}

} // namespace hexwright
