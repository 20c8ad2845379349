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

} // namespace

bool GoalPainter::show(const BoardView& board)
{
    const auto now = std::tie(board.goals, board.winningLine, board.poison);
    auto shown = std::tie(m_edges, m_winningLine, m_poison);
    const bool changed = now != shown;
    shown = now;
    m_grid = board.grid;
    return changed;
}

bool GoalPainter::paint(QPainter& painter) const
{
    paintWinningLine(painter);
    paintEdges(painter);
    if (m_poison) {
        painter.save();
        painter.translate(pointOf(m_grid, *m_poison));
        paintIcon(painter, "poison");
        painter.restore();
    }
    return m_poison || !m_edges.empty() || !m_winningLine.empty();
}

void GoalPainter::paintEdges(QPainter& painter) const
{
    const QPolygonF corners = cellShape(m_grid, 1);
    const auto sides = static_cast<qsizetype>(directions(m_grid).size());
    const auto lineOf = [&](const GoalEdge& edge) {
        return QLineF(corners[edge.direction], corners[(edge.direction + 1) % sides])
            .translated(pointOf(m_grid, edge.at));
    };
    for (const GoalEdge& edge : m_edges) {
        painter.setPen(QPen(goalColor(edge.owner), 0.24, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(lineOf(edge));
    }
    // Dots tell the second player's edges apart without their colour.
    painter.setPen(QPen(Qt::white, 0.11, Qt::SolidLine, Qt::RoundCap));
    for (const GoalEdge& edge : m_edges) {
        if (edge.owner == GoalOwner::Blue || edge.owner == GoalOwner::SeatTwo)
            painter.drawPoint(lineOf(edge).center());
    }
}

void GoalPainter::paintWinningLine(QPainter& painter) const
{
    constexpr QColor gold{0xff, 0xd2, 0x3c};
    QPolygonF centres;
    painter.setPen(Qt::NoPen);
    painter.setBrush(gold);
    for (const Cell cell : m_winningLine) {
        centres << pointOf(m_grid, cell);
        painter.drawPolygon(cellShape(m_grid, 0.96).translated(centres.back()));
    }
    painter.setPen(QPen(boardInk, 0.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(centres);
}

} // namespace hexwright
