#include "render/sign_painter.h"

#include "render/colors.h"
#include "render/icons.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/tile_painter.h"
#include "render/troops_painter.h"

#include <QPainter>

#include <cmath>

namespace hexwright {
namespace {

/// Those of `sorted` whose cells have their centres in `region`.
template <typename Thing>
std::vector<Thing> thingsIn(Tiling tiling, const std::vector<Thing>& sorted, const QRectF& region)
{
    const CellBox box = cellBoxOver(tiling, region);
    std::vector<Thing> found;
    std::copy_if(std::ranges::lower_bound(sorted, box.min, {}, &Thing::at),
                 std::ranges::upper_bound(sorted, box.max, {}, &Thing::at), std::back_inserter(found),
                 [&](const Thing& thing) { return region.contains(pointOf(tiling, thing.at)); });
    return found;
}

/// Grey and hatched, under a broken rim.
void paintDormancy(QPainter& painter, Tiling tiling)
{
    painter.setPen(QPen(boardInk, 0.07, Qt::DotLine));
    painter.setBrush(withAlpha(boardInk, 45));
    painter.drawPolygon(cellShape(tiling, 0.9));
    painter.setPen(QPen(withAlpha(boardInk, 130), 0.06, Qt::SolidLine, Qt::RoundCap));
    // Each stroke ends on a circle that stays clear of the tile's badges.
    constexpr double radius = 0.56;
    for (const double off : {-0.42, -0.14, 0.14, 0.42}) {
        const double half = std::sqrt(radius * radius - off * off);
        painter.drawLine(QTransform().rotate(-60).map(QLineF(-half, off, half, off)));
    }
}

/// A wall round the tile, which no token hides, and a flag.
void paintHome(QPainter& painter, Tiling tiling, int seat, Detail detail)
{
    painter.setBrush(Qt::NoBrush);
    for (const auto& [color, width] : {std::pair(boardInk, 0.24), std::pair(seatColor(seat), 0.1)}) {
        painter.setPen(
            QPen(color, detail == Detail::Full ? width : 1.8 * width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(cellShape(tiling, 1));
    }
    paintIconAt(painter, "start", {}, 0.62, seatColor(seat));
}

/// A ring that fills clockwise.
void paintTimer(QPainter& painter, const TileSign& sign, Detail detail)
{
    const QRectF ring(-0.62, -0.62, 1.24, 1.24);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(boardInk, 0.24));
    painter.drawEllipse(ring);
    painter.setPen(QPen(Qt::white, 0.16));
    painter.drawEllipse(ring);
    painter.setPen(QPen(seatColor(sign.occupier), 0.16, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(ring, 90 * 16, -360 * 16 * sign.timer / sign.timerEnd);
    if (detail == Detail::Full)
        paintBadge(painter, QStringLiteral("%1/%2").arg(sign.timer).arg(sign.timerEnd), {0, 0.72}, 0.56, Qt::white);
}

/// A broken orange rim, and in the corner that no token covers, the updates until it falls.
void paintStrike(QPainter& painter, Tiling tiling, int updates, Detail detail)
{
    constexpr QColor color{0xf2, 0x6a, 0x0f};
    painter.setBrush(withAlpha(color, 80));
    painter.setPen(QPen(boardInk, 0.1));
    painter.drawPolygon(cellShape(tiling, 0.86));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(color, 0.1, Qt::DashLine, Qt::FlatCap));
    painter.drawPolygon(cellShape(tiling, 0.86));
    if (detail == Detail::Full)
        paintBadge(painter, QString::number(updates), {0.76, -0.06}, 0.44, color);
}

void paintClaim(QPainter& painter, const TileSign& sign)
{
    QRectF bar(-0.45, -0.87, 0.9, 0.14);
    painter.fillRect(grown(bar, 0.035), boardInk);
    bar.setWidth(bar.width() * sign.hp / sign.maxHp);
    painter.fillRect(bar, QColor(0xff, 0x6b, 0x5e));
}

void paintRulesAndLevel(QPainter& painter, const TileSign& sign)
{
    // To the sides, clear of a flag and of each other.
    if (!sign.emblem.empty())
        paintEmblem(painter, sign.emblem, sign.picture, {-0.3, -0.54}, 0.33);
    else if (sign.spawns)
        paintIconAt(painter, "rule-spawn", {-0.3, -0.56}, 0.25);
    if (sign.produces)
        paintIconAt(painter, "rule-produce", {0.3, -0.56}, 0.25);
    // It covers the smaller badge of the tile itself.
    if (sign.level > 0)
        paintBadge(painter, levelText(sign.level), {sign.level < 10 ? 0.68 : 0.54, 0}, 0.46, Qt::white);
}

} // namespace

std::vector<QRectF> SignPainter::show(const BoardView& board)
{
    std::vector<Leg> legs;
    for (const SeatPath& path : board.paths) {
        for (std::size_t i = 1; i < path.cells.size(); ++i)
            legs.push_back({path.cells[i - 1], path.cells[i], path.seat, i + 1 == path.cells.size()});
    }
    std::ranges::sort(legs);
    legs.erase(std::ranges::unique(legs).begin(), legs.end());
    std::vector<TileSign> signs = board.signs;
    std::ranges::sort(signs, {}, &TileSign::at);

    std::vector<QRectF> changed;
    std::vector<Leg> otherLegs;
    std::ranges::set_symmetric_difference(legs, m_legs, std::back_inserter(otherLegs));
    changed.reserve(otherLegs.size());
    for (const Leg& leg : otherLegs)
        changed.push_back(paintBoundsOf(board.tiling(), leg.at) | paintBoundsOf(board.tiling(), leg.to));
    const auto compare = [&](const std::vector<TileSign>& these, const std::vector<TileSign>& others) {
        for (const TileSign& sign : these) {
            const auto other = std::ranges::lower_bound(others, sign.at, {}, &TileSign::at);
            if (other == others.end() || *other != sign)
                changed.push_back(paintBoundsOf(board.tiling(), sign.at));
        }
    };
    compare(signs, m_signs);
    compare(m_signs, signs);
    Goals goals{board.goals, board.winningLine, board.poison};
    if (std::exchange(m_tiling, board.tiling()) != board.tiling() || goals != m_goals)
        changed = {everywhere};
    m_goals = std::move(goals);
    m_legs = std::move(legs);
    m_signs = std::move(signs);
    return changed;
}

bool SignPainter::paint(QPainter& painter, const QRectF& region, Detail detail) const
{
    const std::vector<Leg> legs = thingsIn(m_tiling, m_legs, grown(region, cellPitch + 1));
    const std::vector<TileSign> signs = thingsIn(m_tiling, m_signs, grown(region, paintReach));
    paintGoals(painter, m_tiling, m_goals);
    for (const bool rim : {true, false}) {
        for (const Leg& leg : legs)
            paintLeg(painter, leg, rim);
    }
    for (const TileSign& sign : signs) {
        painter.save();
        painter.translate(pointOf(m_tiling, sign.at));
        if (sign.home != wildSeat)
            paintHome(painter, m_tiling, sign.home, detail);
        if (sign.dormant)
            paintDormancy(painter, m_tiling);
        if (sign.strikeIn > 0)
            paintStrike(painter, m_tiling, sign.strikeIn, detail);
        if (sign.timer > 0)
            paintTimer(painter, sign, detail);
        if (detail == Detail::Full)
            paintRulesAndLevel(painter, sign);
        if (sign.maxHp > 0)
            paintClaim(painter, sign);
        painter.restore();
    }
    return m_goals != Goals{} || !legs.empty() || !signs.empty();
}

void SignPainter::paintLeg(QPainter& painter, const Leg& leg, bool rim) const
{
    // Each seat runs a little off the centres, so that paths on the same hexes lie side by side.
    const QPointF aside = QLineF::fromPolar(0.13, 137.5 * leg.seat).p2();
    QLineF line(pointOf(m_tiling, leg.at) + aside, pointOf(m_tiling, leg.to) + aside);
    if (leg.last)
        line.setLength(line.length() - 0.45);
    const QColor color = rim ? QColor(Qt::white) : seatColor(leg.seat);
    painter.setPen(QPen(color, rim ? 0.19 : 0.11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(line);
    if (!leg.last)
        return;
    const auto barb = [&](double turn) { return line.p2() + QLineF::fromPolar(0.36, line.angle() + turn).p2(); };
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF({line.p2(), barb(152), barb(-152)}));
}

} // namespace hexwright
