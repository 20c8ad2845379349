#include "canvas/edit_marks_painter.h"

#include "edit/tile_turner.h"
#include "render/colors.h"
#include "render/height_painter.h"
#include "render/sampling.h"
#include "render/shapes.h"
#include "render/sprite_painter.h"
#include "render/tile_painter.h"
#include "view/art.h"

#include <QPainter>
#include <QtMath>

namespace hexwright {
namespace {

constexpr QColor axisGold{0xff, 0xc4, 0x1f};
constexpr double handleRadius = 0.3;
/// In pixels. Farther out than this a sheet is sampled, since cell by cell would be too slow to follow the pointer.
constexpr double smallestDrawnScale = 8;
constexpr double sampleSize = 3;
constexpr double smallestHandle = 3;

/// How much farther than a plain tile the pictures of a ghost can go.
double overhangOf(const PlacedSheet& placed)
{
    double reach = 1;
    for (const TileType& type : placed.sheet->tileTypes)
        reach = std::max(reach, reachOfArt(type.art));
    return reach - 1;
}

QRectF reachOfSheet(Tiling tiling, const PlacedSheet& placed)
{
    const CellBox& box = placed.sheet->bounds;
    QRectF reach;
    for (const Cell corner : {box.min, box.max, Cell{box.min.q, box.max.r}, Cell{box.max.q, box.min.r}})
        reach |= paintBoundsOf(tiling, placed.way(corner));
    return box.empty() ? QRectF() : grown(reach, overhangOf(placed));
}

QPolygonF lineOf(const BoardGuide& guide)
{
    QPolygonF line;
    for (const Point point : guide.points)
        line << QPointF(point.x, point.y);
    if (guide.kind == BoardGuide::Kind::Band && !line.isEmpty())
        line << QPointF(line.front());
    return line;
}

QPen pixelPen(const QColor& color, double width)
{
    QPen pen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

QColor colorOfLook(PlacedSheet::Look look)
{
    if (look == PlacedSheet::Look::Locked)
        return boardInk;
    if (look == PlacedSheet::Look::Warning)
        return problemMark;
    return look == PlacedSheet::Look::Erase || look == PlacedSheet::Look::Error ? hostileMark : friendlyMark;
}

/// In the cell's left corner, where a token leaves it in sight.
void paintPadlock(QPainter& painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-0.66, 0);
    painter.setPen(QPen(Qt::white, 0.06));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(0, -0.08), 0.1, 0.13);
    painter.fillRect(QRectF(-0.16, -0.06, 0.32, 0.25), Qt::white);
}

class SheetPainter {
public:
    SheetPainter(QPainter& painter, Tiling tiling, const PlacedSheet& placed, bool art, int topLevel)
        : m_painter(painter), m_tiling(tiling), m_showsArt(art), m_topLevel(topLevel), m_placed(placed),
          m_back(placed.way.inverse()), m_color(colorOfLook(placed.look))
    {
    }

    bool sample(const QRectF& region, const QRectF& reach, double step) const
    {
        // A small sheet is sampled more finely, or it could fall between the samples.
        step = std::min(step, std::max(reach.width(), reach.height()) / 32);
        std::map<TileTypeIndex, QRgb> colors{{noTile, 0}};
        paintSampled(m_painter, m_tiling, region & reach, step, [&](Cell cell) {
            const auto [color, isNew] = colors.try_emplace(tileAt(cell).type);
            if (isNew)
                color->second = sampleColor(color->first).rgba();
            return color->second;
        });
        return colors.size() > 1;
    }

    bool draw(Stamper& stamper, const QRectF& region, Detail detail) const
    {
        std::vector<std::pair<double, Cell>> backToFront;
        forEachCellIn(m_tiling, grown(region, paintReach + overhangOf(m_placed)), [&](Cell cell, QPointF centre) {
            if (tileAt(cell).exists())
                backToFront.emplace_back(centre.y(), cell);
        });
        std::ranges::sort(backToFront);
        for (const auto& [y, cell] : backToFront)
            drawCell(cell, tileAt(cell), detail);
        if (m_placed.look != PlacedSheet::Look::Decoration) {
            stamper.begin(m_painter, detail, QDeadlineTimer::Forever);
            for (const bool casing : {true, false}) {
                for (const auto& [y, cell] : backToFront)
                    stampBorder(stamper, cell, casing);
            }
            stamper.end();
        }
        return !backToFront.empty();
    }

private:
    [[nodiscard]] Tile tileAt(Cell cell) const { return m_placed.sheet->at(m_back(cell)); }

    [[nodiscard]] QColor sampleColor(TileTypeIndex type) const
    {
        if (m_placed.look != PlacedSheet::Look::Ghost)
            return withAlpha(m_color, 120);
        return withAlpha(blend(tileColor(m_placed.sheet->tileTypes, type), m_color, 0.2F), 210);
    }

    void drawGhost(Cell cell, Tile tile, Detail detail) const
    {
        const std::vector<TileType>& types = m_placed.sheet->tileTypes;
        tile = m_turner(tile);
        const bool isHeight = m_topLevel > 0 && !behaviourOf(types, tile.type).blocksWalking;
        const int height = isHeight ? std::exchange(tile.level, 1) : 0;
        if (isHeight) // or two numerals would lie on one another
            m_painter.setOpacity(1);
        if (const auto shown = m_showsArt ? shownSprite(types, m_tiling.grid, cell, tile) : std::nullopt) {
            paintSprite(m_painter, m_tiling, *shown->sprite, shown->look, tileColor(types, shown->type));
            paintTileMarks(m_painter, m_tiling, tile, detail);
        } else {
            paintTile(m_painter, m_tiling, types, tile, detail);
        }
        if (isHeight)
            paintHeight(m_painter, m_tiling, height, m_topLevel, detail);
    }

    void drawCell(Cell cell, Tile tile, Detail detail) const
    {
        const QPointF centre = pointOf(m_tiling, cell);
        m_painter.save();
        m_painter.translate(centre);
        if (m_placed.look == PlacedSheet::Look::Ghost || m_placed.look == PlacedSheet::Look::Decoration) {
            m_painter.setOpacity(0.75);
            drawGhost(cell, tile, detail);
        } else {
            // Smoothed edges would show as seams between neighbours.
            m_painter.setRenderHint(QPainter::Antialiasing, false);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(withAlpha(m_color, m_placed.look == PlacedSheet::Look::Selected ? 56 : 84));
            m_painter.drawConvexPolygon(m_shape);
            if (m_placed.look == PlacedSheet::Look::Locked)
                paintPadlock(m_painter);
        }
        m_painter.restore();
    }

    [[nodiscard]] QPen borderPen(bool casing) const
    {
        const double width = m_placed.look == PlacedSheet::Look::Selected ? 0.12 : 0.06;
        if (casing)
            return {withAlpha(Qt::white, 190), width + 0.06, Qt::SolidLine, Qt::RoundCap};
        // Dotted, so that a finding is not taken for a selection or an owner.
        const bool finding = m_placed.look == PlacedSheet::Look::Warning || m_placed.look == PlacedSheet::Look::Error;
        return {m_color, finding ? 0.16 : width, finding ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap};
    }

    void stampBorder(Stamper& stamper, Cell cell, bool casing) const
    {
        const auto steps = directions(m_tiling.grid);
        for (qsizetype side = 0; side < m_shape.size(); ++side) {
            if (tileAt(cell + steps[side]).exists())
                continue;
            const QLineF line(m_shape[side], m_shape[(side + 1) % m_shape.size()]);
            const quint64 key =
                static_cast<quint64>(m_placed.look) * 16 + static_cast<quint64>(side) * 2 + (casing ? 1 : 0);
            const Motif motif{key, grown(QRectF(line.p1(), line.p2()).normalized(), 0.1), 2};
            stamper.stamp(motif, pointOf(m_tiling, cell), [&](QPainter& painter) {
                painter.setPen(borderPen(casing));
                painter.drawLine(line);
            });
        }
    }

    QPainter& m_painter;
    Tiling m_tiling;
    bool m_showsArt;
    int m_topLevel;
    const PlacedSheet& m_placed;
    Isometry m_back;
    QColor m_color;
    TileTurner m_turner{m_placed.sheet->tileTypes, m_tiling, m_placed.way};
    QPolygonF m_shape = cellShape(m_tiling, 1);
};

/// The stretch of a line that is near a circle round the region. An axis is far too long to be drawn whole.
std::optional<QLineF> stretchNear(const QLineF& line, const QRectF& region)
{
    const double length = line.length();
    if (length == 0)
        return std::nullopt;
    const double radius = QLineF(region.center(), region.topLeft()).length();
    const double nearest = QPointF::dotProduct(region.center() - line.p1(), line.p2() - line.p1()) / length;
    const auto at = [&](double along) { return line.pointAt(std::clamp(along / length, 0.0, 1.0)); };
    if (QLineF(at(nearest), region.center()).length() > radius)
        return std::nullopt;
    return QLineF(at(nearest - radius), at(nearest + radius));
}

bool paintGuide(QPainter& painter, const BoardGuide& guide, const QRectF& region)
{
    const bool ofSymmetry = guide.kind == BoardGuide::Kind::Axis || guide.kind == BoardGuide::Kind::Centre;
    const QColor color = ofSymmetry ? axisGold : friendlyMark;
    const QColor rim = ofSymmetry ? withAlpha(boardInk, 150) : withAlpha(Qt::white, 200);
    const double radius = std::max(handleRadius, smallestHandle / painter.transform().m11());
    const QRectF near = grown(region, 2 * radius);
    const QPolygonF line = lineOf(guide);
    QList<QLineF> stretches;
    for (qsizetype i = 1; i < line.size(); ++i) {
        if (const auto stretch = stretchNear({line[i - 1], line[i]}, near))
            stretches << *stretch;
    }
    painter.setPen(pixelPen(rim, 3.5));
    painter.drawLines(stretches);
    painter.setPen(pixelPen(color, 1.5));
    painter.drawLines(stretches);

    bool painted = !stretches.isEmpty();
    const bool hasHandles = guide.kind == BoardGuide::Kind::Course || guide.kind == BoardGuide::Kind::Centre;
    painter.setPen(pixelPen(ofSymmetry ? boardInk : color, 2));
    painter.setBrush(ofSymmetry ? color : Qt::white);
    for (const QPointF point : line) {
        if (hasHandles && near.contains(point)) {
            const double size =
                ofSymmetry ? std::max(0.6 * radius, smallestHandle / painter.transform().m11()) : radius;
            painter.drawEllipse(point, size, size);
            painted = true;
        }
    }
    return painted;
}

} // namespace

void addEditMarksChanges(Tiling tiling, const EditMarks& before, const EditMarks& after, std::vector<QRectF>& regions)
{
    for (const auto& [one, other] : {std::pair(&before, &after), std::pair(&after, &before)}) {
        for (const PlacedSheet& sheet : one->sheets) {
            if (std::ranges::count(other->sheets, sheet) == 0)
                regions.push_back(reachOfSheet(tiling, sheet));
        }
        for (const BoardGuide& guide : one->guides) {
            if (std::ranges::count(other->guides, guide) == 0)
                regions.push_back(grown(lineOf(guide).boundingRect(), paintReach));
        }
    }
}

bool paintSheets(QPainter& painter, Stamper& stamper, Tiling tiling, const EditMarks& editMarks, const QRectF& region,
                 Detail detail, bool art, int topLevel)
{
    const double scale = painter.transform().m11();
    bool painted = false;
    for (const PlacedSheet& placed : editMarks.sheets) {
        const QRectF reach = reachOfSheet(tiling, placed);
        const bool hidden = placed.look == PlacedSheet::Look::Decoration && (!art || scale < smallestDrawnScale);
        if (hidden || !reach.intersects(region))
            continue;
        const SheetPainter sheet(painter, tiling, placed, art, topLevel);
        painted |= scale < smallestDrawnScale ? sheet.sample(region, reach, sampleSize / scale)
                                              : sheet.draw(stamper, region & reach, detail);
    }
    return painted;
}

bool paintGuides(QPainter& painter, const EditMarks& editMarks, const QRectF& region)
{
    bool painted = false;
    for (const BoardGuide& guide : editMarks.guides)
        painted |= paintGuide(painter, guide, region);
    return painted;
}

} // namespace hexwright
