#include "render/border_cutouts.h"

#include "base/hash.h"
#include "render/premultiplied.h"
#include "render/shapes.h"
#include "render/swatch.h"

#include <QPainterPath>
#include <QtMath>

namespace hexwright {
namespace {

double eased(double share)
{
    share = std::clamp(share, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// Smooth hills between 0 and 1, about a unit apart.
double hillsAt(QPointF point, quint64 seed)
{
    const int x = qFloor(point.x());
    const int y = qFloor(point.y());
    const auto heightAt = [&](int across, int down) {
        const quint64 bits = scramble(seed + static_cast<quint64>(across * 4099 + down));
        return static_cast<double>(bits >> 48U) / 0xffff;
    };
    const auto alongRow = [&](int row) {
        return std::lerp(heightAt(x, row), heightAt(x + 1, row), eased(point.x() - x));
    };
    return std::lerp(alongRow(y), alongRow(y + 1), eased(point.y() - y));
}

/// How much of a fringe shows at a point that is `out` of the way across it.
double fringeShare(QPointF point, double out, quint64 seed)
{
    if (out <= 0 || out >= 1)
        return out <= 0 ? 1 : 0;
    const double line = 0.14 + 0.5 * hillsAt(point * 1.9, seed) + 0.22 * hillsAt(point * 7, seed + goldenGamma);
    const double softness = std::min({0.26, line, 1 - line});
    return eased((line + softness - out) / (2 * softness));
}

/// A square cutout with about the resolution of `like`, as `paint` fills it.
template <typename Paint>
Cutout cutoutLike(const Cutout& like, double radius, Paint paint)
{
    const int pixels = qCeil(2 * radius * std::clamp(like.resolution(0), 48.0, 80.0));
    return {.tiling = like.tiling,
            .levels = {swatchImage(pixels, radius, paint)},
            .place = grown({}, radius),
            .crisp = like.crisp};
}

void paintRepeated(QPainter& painter, const Cutout& cell, double width)
{
    QPainterPath shape;
    shape.addPolygon(cellShape(cell.tiling, 1.02));
    const auto paintAt = [&](Cell step) {
        painter.save();
        painter.translate(pointOf(cell.tiling, step));
        painter.setClipPath(shape);
        paintCutout(painter, cell, 1);
        painter.restore();
    };
    paintAt({});
    std::ranges::for_each(stepsWithin(cell.tiling.grid, width), paintAt);
}

} // namespace

double blendWidthOf(const TileArt& art)
{
    return std::clamp(art.blend, 0, 100) * cellPitch / 100;
}

std::span<const Cell> stepsWithin(GridKind grid, double width)
{
    static constexpr std::array<Cell, 8> square{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}}};
    static constexpr std::array<Cell, 12> hex{
        {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {1, -2}, {2, -1}, {1, 1}, {-1, 2}, {-2, 1}, {-1, -1}}};
    if (grid == GridKind::Square)
        return square;
    return std::span(hex).first(width > 1 ? 12 : 6);
}

CutoutPointer fringeOf(const Cutout& cell, QRgb under, double width, quint64 shape)
{
    Hasher id;
    id.add(cell.id, under, qRound(width * 1000), shape);
    return keptCutout(id.value(), [&] {
        const double radius = 1 + width;
        Cutout fringe = cutoutLike(cell, radius, [&](QPainter& painter) { paintRepeated(painter, cell, width); });
        QImage& image = fringe.levels.front();
        const double pixel = 2 * radius / image.width();
        for (int y = 0; y < image.height(); ++y) {
            auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
            for (int x = 0, end = image.width(); x < end; ++x) {
                const QPointF point((x + 0.5) * pixel - radius, (y + 0.5) * pixel - radius);
                const double share = fringeShare(point, distanceFromCell(cell.tiling, point) / width, scramble(shape));
                line[x] = fadedColor(colorOver(line[x], under), static_cast<unsigned>(share * 256));
            }
        }
        return fringe;
    });
}

QTransform turnOf(const LaidEdge& edge)
{
    return QTransform().rotate(edge.turn * (edge.cutout->tiling.grid == GridKind::Hex ? 60 : 90));
}

CutoutPointer cornerOf(const LaidEdge& one, const LaidEdge& other)
{
    Hasher id;
    id.add(one.cutout->id, one.turn, other.cutout->id, other.turn, goldenGamma);
    return keptCutout(id.value(), [&] {
        const auto laid = [&](const LaidEdge& edge) {
            return cutoutLike(*one.cutout, 1, [&](QPainter& painter) {
                painter.setTransform(turnOf(edge), true);
                paintCutout(painter, *edge.cutout);
            });
        };
        Cutout corner = laid(one);
        QPainter painter(&corner.levels.front());
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.drawImage(QPoint(), laid(other).levels.front());
        painter.end();
        return corner;
    });
}

} // namespace hexwright
