#include "render/goal_painter.h"

#include "render/colors.h"
#include "render/icons.h"
#include "render/shapes.h"

#include <QPainter>

namespace hexwright {
namespace {

QColor goalColor(GoalOwner owner)
{
    switch (owner) {
    case GoalOwner::Red: return redSideColor;
    case GoalOwner::Blue: return blueSideColor;
    case GoalOwner::SeatOne: return seatColor(1);
    case GoalOwner::SeatTwo: break;
    }
    return seatColor(2);
}

void paintGoalEdges(QPainter& painter, Tiling tiling, std::span<const GoalEdge> edges)
{
    const QPolygonF corners = cellShape(tiling, 1);
    const auto sides = static_cast<qsizetype>(directions(tiling.grid).size());
    const auto lineOf = [&](const GoalEdge& edge) {
        return QLineF(corners[edge.direction], corners[(edge.direction + 1) % sides])
            .translated(pointOf(tiling, edge.at));
    };
    for (const GoalEdge& edge : edges) {
        painter.setPen(QPen(goalColor(edge.owner), 0.24, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(lineOf(edge));
    }
    // Dots tell the second player's edges apart without their colour.
    painter.setPen(QPen(Qt::white, 0.11, Qt::SolidLine, Qt::RoundCap));
    for (const GoalEdge& edge : edges) {
        if (edge.owner == GoalOwner::Blue || edge.owner == GoalOwner::SeatTwo)
            painter.drawPoint(lineOf(edge).center());
    }
}

void paintWinningLine(QPainter& painter, Tiling tiling, std::span<const Cell> line)
{
    constexpr QColor gold{0xff, 0xd2, 0x3c};
    QPolygonF centres;
    painter.setPen(Qt::NoPen);
    painter.setBrush(gold);
    for (const Cell cell : line) {
        centres << pointOf(tiling, cell);
        painter.drawPolygon(cellShape(tiling, 0.96).translated(centres.back()));
    }
    painter.setPen(QPen(boardInk, 0.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(centres);
}

} // namespace

void paintGoals(QPainter& painter, Tiling tiling, const Goals& goals)
{
    paintWinningLine(painter, tiling, goals.winningLine);
    paintGoalEdges(painter, tiling, goals.edges);
    if (goals.poison)
        paintIconAt(painter, "poison", pointOf(tiling, *goals.poison), 1);
}

} // namespace hexwright
