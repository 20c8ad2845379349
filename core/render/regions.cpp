#include "render/regions.h"

#include "render/colors.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace hexwright {
namespace {

/// A kerb passes this share of the way from a cell's centre to that of its neighbour off the road.
constexpr double kerbShare = 0.34;

struct RoadShape {
    QPainterPath surface;
    QPainterPath kerbs; ///< only those near the region, since a line costs many times what a fill does
};

/// As a curve, or else as so many `chords`.
void addBend(QPainterPath& path, QPointF bend, QPointF to, int chords)
{
    const QPointF from = path.currentPosition();
    if (chords == 0)
        path.quadTo(bend, to);
    for (int chord = 1; chord <= chords; ++chord) {
        const double t = static_cast<double>(chord) / chords;
        path.lineTo((1 - t) * (1 - t) * from + 2 * t * (1 - t) * bend + t * t * to);
    }
}

RoadShape roadShape(Tiling tiling, const CellSet& lane, const QRectF& near, int chords)
{
    RoadShape road;
    for (const auto& border : lane.borders(tiling.grid)) {
        const auto kerb = [&](std::size_t index) {
            const CellEdge edge = border[index % border.size()];
            return pointOf(tiling, edge.cell) + pointOf(tiling, directions(tiling.grid)[edge.direction]) * kerbShare;
        };
        road.surface.moveTo((kerb(0) + kerb(1)) / 2);
        bool joined = false;
        for (std::size_t i = 1; i <= border.size(); ++i) {
            const QPointF from = road.surface.currentPosition();
            const QPointF bend = kerb(i);
            const QPointF to = (bend + kerb(i + 1)) / 2;
            addBend(road.surface, bend, to, chords);
            const bool shows = near.contains(bend);
            if (shows && !joined)
                road.kerbs.moveTo(from);
            if (shows)
                addBend(road.kerbs, bend, to, chords);
            joined = shows;
        }
        road.surface.closeSubpath();
    }
    return road;
}

/// A dash from each cell to the next, where the road is one cell wide and has no arrow.
QList<QLineF> roadMarkings(Tiling tiling, const CellSet& lane, std::span<const LaneStep> walked, const QRectF& near)
{
    const auto steps = directions(tiling.grid);
    QList<QLineF> dashes;
    for (const Cell cell : lane.cells()) {
        for (std::size_t i = 0; i < steps.size() / 2; ++i) {
            const Cell next = cell + steps[i];
            const auto widens = [&](Cell side) {
                return lane.contains(cell + side) && (tiling.grid == GridKind::Hex || lane.contains(next + side));
            };
            if (!lane.contains(next) || widens(steps[i + 1]) || widens(steps[(i + steps.size() - 1) % steps.size()]))
                continue;
            const QLineF link(pointOf(tiling, cell), pointOf(tiling, next));
            if (near.contains(link.center()) && !std::ranges::binary_search(walked, LaneStep(cell, next)) &&
                !std::ranges::binary_search(walked, LaneStep(next, cell)))
                dashes << QLineF(link.pointAt(0.32), link.pointAt(0.68));
        }
    }
    return dashes;
}

/// On the edge between two cells, where no token covers it. Those of a step and its reverse stand back to back.
void paintLaneArrows(QPainter& painter, Tiling tiling, std::span<const LaneStep> steps, const QRectF& near)
{
    painter.setPen(QPen(withAlpha(Qt::white, 235), 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(laneColor);
    for (const auto& [from, to] : steps) {
        const QLineF link(pointOf(tiling, from), pointOf(tiling, to));
        if (!near.contains(link.center()))
            continue;
        const QPointF ahead = (link.p2() - link.p1()) / cellPitch;
        const QPointF aside(-ahead.y(), ahead.x());
        const bool bothWays = std::ranges::binary_search(steps, LaneStep(to, from));
        const QPointF tail = link.center() + ahead * (bothWays ? 0.07 : -0.24);
        const double size = bothWays ? 0.8 : 1;
        painter.drawPolygon(QPolygonF({tail + ahead * 0.5 * size, tail + aside * 0.28 * size,
                                       tail + ahead * 0.13 * size, tail - aside * 0.28 * size}));
    }
}

} // namespace

void paintLane(QPainter& painter, Tiling tiling, const CellSet& lane, std::span<const LaneStep> steps, bool overArt,
               const QRectF& region)
{
    // Qt cuts the outline of a curve far finer than pixels show. These chords stray by less than a fifth of one.
    const bool onPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    const int chords = onPixels ? qCeil(std::sqrt(std::abs(painter.deviceTransform().m11()) / 2)) : 0;
    const QRectF near = grown(region, 1.1);
    const RoadShape road = roadShape(tiling, lane, near, chords);
    if (overArt)
        painter.strokePath(road.kerbs, QPen(withAlpha(Qt::white, 130), 0.12, Qt::SolidLine, Qt::FlatCap));
    painter.fillPath(road.surface, withAlpha(laneColor, 62));
    painter.strokePath(road.kerbs, QPen(withAlpha(laneColor, 170), 0.05, Qt::SolidLine, Qt::FlatCap));
    painter.setPen(QPen(withAlpha(Qt::white, 225), 0.09, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(roadMarkings(tiling, lane, steps, near));
    paintLaneArrows(painter, tiling, steps, near);
}

void paintCrossing(QPainter& painter, Tiling tiling, Cell cell)
{
    painter.setPen(QPen(withAlpha(Qt::white, 225), 0.08));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(pointOf(tiling, cell), 0.34, 0.34);
}

void paintArea(QPainter& painter, Tiling tiling, const CellSet& area, bool overArt)
{
    const QPolygonF corners = cellShape(tiling, 1);
    QPainterPath outline;
    QList<QLineF> dashes;
    for (const auto& border : area.borders(tiling.grid)) {
        QPolygonF loop;
        for (const auto& [cell, direction] : border) {
            // Dashes are placed by the edge, so that they match wherever a painted region begins.
            const QLineF side =
                QLineF(corners[direction], corners[(direction + 1) % corners.size()]).translated(pointOf(tiling, cell));
            loop << side.p1();
            dashes << QLineF(side.pointAt(0.3), side.pointAt(0.7));
        }
        outline.addPolygon(loop);
        outline.closeSubpath();
    }
    if (overArt)
        painter.strokePath(outline, QPen(withAlpha(Qt::white, 170), 0.19, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setPen(QPen(areaColor, 0.12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(withAlpha(areaColor, 24));
    painter.drawPath(outline);
    painter.setPen(QPen(QColor(0xff, 0xd9, 0xec), 0.05, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(dashes);
}

} // namespace hexwright
