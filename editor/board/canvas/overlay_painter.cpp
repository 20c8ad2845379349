#include "canvas/overlay_painter.h"

#include "canvas/edit_marks_painter.h"
#include "canvas/opening_painter.h"
#include "render/colors.h"
#include "render/labels.h"
#include "render/shapes.h"
#include "render/token_painter.h"

#include <QPainter>

namespace hexwright {
namespace {

constexpr double ghostOpacity = 0.7;

/// Paints round the centres of those cells that reach into a region.
struct RegionPainter {
    template <typename Paint>
    void at(Cell cell, Paint paint)
    {
        if (!paintBoundsOf(tiling, cell).intersects(region))
            return;
        painter.save();
        painter.translate(pointOf(tiling, cell));
        paint();
        painter.restore();
        painted = true;
    }

    QPainter& painter;
    Tiling tiling;
    QRectF region;
    bool painted = false;
};

struct MarkLook {
    QColor color;
    int fillAlpha = 0;
    double line = 0;
};

MarkLook lookOf(MarkKind kind)
{
    switch (kind) {
    case MarkKind::Hover: return {Qt::white, 60, 0.06};
    case MarkKind::Selected: return {friendlyMark, 24, 0.12};
    case MarkKind::Preview: return {friendlyMark, 70, 0.05};
    case MarkKind::Erase: return {hostileMark, 100, 0.05};
    case MarkKind::Problem: return {problemMark, 60, 0.12};
    case MarkKind::Healed:
    case MarkKind::Reachable: return {{0x1f, 0xa8, 0x5a}, 60, 0.05};
    case MarkKind::Aim: return {plannedMark, 70, 0.1};
    case MarkKind::Harmed:
    case MarkKind::Target: return {hostileMark, 70, 0.1};
    case MarkKind::Changed:
    case MarkKind::Path: return {{0xff, 0xd2, 0x3e}, 16, 0.1};
    }
    return {};
}

void paintMark(QPainter& painter, Tiling tiling, const CellMark& mark, Detail detail, bool onHeights)
{
    MarkLook look = lookOf(mark.kind);
    // A tint would falsify the colour that tells a height.
    if (onHeights && detail != Detail::Far)
        look = {look.color, 0, std::max(look.line, 0.1)};
    // What is pointed out must catch the eye on a small board too.
    if (mark.kind == MarkKind::Aim)
        look.line = std::clamp(3.5 / painter.transform().m11(), look.line, 0.45);
    const QPolygonF shape = cellShape(tiling, 0.97);
    if (detail == Detail::Far) {
        painter.setPen(QPen(look.color, 0));
    } else {
        // A rim keeps the line visible on tiles of its own colour.
        painter.setPen(
            QPen(withAlpha(inkOn(look.color), 150), look.line + 0.05, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(shape);
        painter.setPen(QPen(look.color, look.line, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    painter.setBrush(withAlpha(look.color, look.fillAlpha));
    painter.drawPolygon(shape);
}

/// Damage and healing sit in a corner, since the blow's arrow crosses an edge. All else stays within its cell.
void paintMarkLabel(QPainter& painter, const CellMark& mark)
{
    const QColor color = lookOf(mark.kind).color;
    if (mark.kind == MarkKind::Harmed || mark.kind == MarkKind::Healed)
        paintBadge(painter, mark.label, {0.68, -0.04}, 0.5, color);
    else
        paintBadge(painter, mark.label, {0, -0.6}, 0.4, color);
}

/// It runs between the tokens at its ends. A blow is told from a move by its barbs as well as its colour.
void paintArrow(QPainter& painter, Tiling tiling, const BoardArrow& arrow)
{
    const QLineF line(pointOf(tiling, arrow.to), pointOf(tiling, arrow.from));
    const bool blow = arrow.kind == BoardArrow::Kind::Blow;
    const double tip = 0.52;
    const double tail = line.length() - (blow ? 0.5 : 0.1);
    const double barb = tip + (blow ? 0.52 : 0.4);
    painter.save();
    painter.translate(line.p1());
    painter.rotate(-line.angle());
    painter.setPen(QPen(Qt::white, 0.045, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(std::array{friendlyMark, hostileMark, plannedMark}.at(static_cast<std::size_t>(arrow.kind)));
    painter.drawPolygon(QPolygonF(
        {{tip, 0}, {barb, -0.27}, {tip + 0.38, -0.1}, {tail, -0.06}, {tail, 0.06}, {tip + 0.38, 0.1}, {barb, 0.27}}));
    painter.restore();
}

/// A walk that is over is a thin line from a dot. One to come is dashed, and ends in a ring.
void paintTrail(QPainter& painter, Tiling tiling, const BoardTrail& trail)
{
    QPolygonF line;
    for (const Cell cell : trail.cells)
        line << pointOf(tiling, cell);
    const QColor color = trail.planned ? plannedMark : friendlyMark;
    const double width = trail.planned ? 0.13 : 0.075;
    painter.setPen(QPen(withAlpha(Qt::white, 170), width + 0.07, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(QPen(color, width, trail.planned ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(QPen(color, width));
    painter.setBrush(Qt::white);
    const double radius = trail.planned ? 0.28 : 0.12;
    painter.drawEllipse(trail.planned ? line.back() : line.front(), radius, radius);
}

QRectF reachOfTrail(Tiling tiling, const BoardTrail& trail)
{
    QRectF reach;
    for (const Cell cell : trail.cells)
        reach |= paintBoundsOf(tiling, cell);
    return reach;
}

} // namespace

std::vector<QRectF> OverlayPainter::show(const BoardView& board, const BoardOverlay& overlay)
{
    std::vector<QRectF> changed;
    if (board.tiling() == m_tiling && overlay == m_overlay && m_topLevel == board.topLevel)
        return changed;
    m_topLevel = board.topLevel;
    addReaches(changed);
    addEditMarksChanges(board.tiling(), m_overlay.editMarks, overlay.editMarks, changed);
    if (overlay.openings != m_overlay.openings)
        changed.push_back(everywhere);
    if (std::exchange(m_tiling, board.tiling()) != board.tiling())
        m_stamper.clear();
    m_overlay = overlay;
    addReaches(changed);
    return changed;
}

QRectF OverlayPainter::reach(const BoardArrow& arrow) const
{
    return paintBoundsOf(m_tiling, arrow.from) | paintBoundsOf(m_tiling, arrow.to);
}

void OverlayPainter::addReaches(std::vector<QRectF>& regions) const
{
    for (const CellMark& mark : m_overlay.marks)
        regions.push_back(paintBoundsOf(m_tiling, mark.at));
    for (const Token& token : m_overlay.ghostTokens)
        regions.push_back(paintBoundsOf(m_tiling, token.at));
    for (const BoardArrow& arrow : m_overlay.arrows)
        regions.push_back(reach(arrow));
    for (const BoardTrail& trail : m_overlay.trails)
        regions.push_back(reachOfTrail(m_tiling, trail));
}

bool OverlayPainter::paintUnderTokens(QPainter& painter, const QRectF& region, Detail detail)
{
    RegionPainter cells{painter, m_tiling, region};
    cells.painted =
        paintSheets(painter, m_stamper, m_tiling, m_overlay.editMarks, region, detail, m_showsArt, m_topLevel);
    // The pointer's mark goes first, so that it hides no other.
    for (const bool hover : {true, false}) {
        for (const CellMark& mark : m_overlay.marks) {
            if ((mark.kind == MarkKind::Hover) == hover)
                cells.at(mark.at, [&] { paintMark(painter, m_tiling, mark, detail, m_topLevel > 0); });
        }
    }
    for (const BoardTrail& trail : m_overlay.trails) {
        if (reachOfTrail(m_tiling, trail).intersects(region)) {
            paintTrail(painter, m_tiling, trail);
            cells.painted = true;
        }
    }
    return paintArrows(painter, region, true) || cells.painted;
}

bool OverlayPainter::paintArrows(QPainter& painter, const QRectF& region, bool ofAbilities) const
{
    bool painted = false;
    for (const BoardArrow& arrow : m_overlay.arrows) {
        if ((arrow.kind == BoardArrow::Kind::Ability) == ofAbilities && arrow.from != arrow.to &&
            reach(arrow).intersects(region)) {
            paintArrow(painter, m_tiling, arrow);
            painted = true;
        }
    }
    return painted;
}

bool OverlayPainter::paintOverTokens(QPainter& painter, const QRectF& region, Detail detail) const
{
    RegionPainter cells{painter, m_tiling, region};
    cells.painted = paintGuides(painter, m_overlay.editMarks, region);
    cells.painted |= paintOpenings(painter, m_tiling, m_overlay.openings, region);
    painter.setOpacity(ghostOpacity);
    for (const Token& token : m_overlay.ghostTokens)
        cells.at(token.at, [&] { paintToken(painter, token, detail); });
    painter.setOpacity(1);
    cells.painted |= paintArrows(painter, region, false);
    for (const CellMark& mark : m_overlay.marks) {
        if (detail == Detail::Full && !mark.label.isEmpty())
            cells.at(mark.at, [&] { paintMarkLabel(painter, mark); });
    }
    return cells.painted;
}

} // namespace hexwright
