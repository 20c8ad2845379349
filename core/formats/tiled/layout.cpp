#include "formats/tiled/layout.h"

#include "grid/geometry.h"

#include <QLineF>
#include <QtMath>

namespace hexwright::tiled {
namespace {

/// Past any map, and still far from overflow.
double tamed(double index)
{
    constexpr double farthest = 1e8;
    return std::clamp(index, -farthest, farthest);
}

} // namespace

int Layout::columnStep() const
{
    const int width = flat(tileSize).width();
    return grid == GridKind::Square ? width : std::max(1, (width - hexSide) / 2 + hexSide);
}

int Layout::rowStep() const
{
    const int height = flat(tileSize).height();
    return grid == GridKind::Square ? height : height & ~1;
}

QPointF Layout::flatCentre(QPoint place) const
{
    const QSize size = flat(tileSize);
    const bool hex = grid == GridKind::Hex;
    const bool shifted = hex && ((place.x() & 1) == 0) == staggerEven;
    return {static_cast<double>(place.x()) * columnStep() + size.width() / 2.0,
            (place.y() + (shifted ? 1 : 0.5)) * rowStep()};
}

double Layout::columnAt(double x) const
{
    return tamed((x - flatCentre({}).x()) / columnStep());
}

double Layout::rowAt(int column, double y) const
{
    const double first = flatCentre({column, 0}).y();
    return tamed((y - first) / (flatCentre({column, 1}).y() - first));
}

Cell Layout::cellOf(QPoint place) const
{
    if (grid == GridKind::Square)
        return origin + Cell{place.x(), place.y()};
    const QPoint at = flat(place);
    const Cell hex{at.x(), at.y() - ((at.x() + (staggerEven ? 1 : 0)) >> 1)};
    return origin + (pointy ? Cell{hex.r, hex.q} : hex);
}

QPoint Layout::placeOf(Cell cell) const
{
    const Cell from = cell - origin;
    if (grid == GridKind::Square)
        return {from.q, from.r};
    const QPoint hex = flat(QPoint(from.q, from.r));
    return flat(QPoint(hex.x(), hex.y() + ((hex.x() + (staggerEven ? 1 : 0)) >> 1)));
}

QSizeF Layout::unit() const
{
    return flat(QSizeF(columnStep() / (grid == GridKind::Square ? cellPitch : 1.5), rowStep() / cellPitch));
}

QPointF Layout::centreOf(QPoint place) const
{
    return flat(flatCentre(flat(place)));
}

QPoint Layout::placeAt(QPointF pixel) const
{
    const QPointF point = flat(pixel);
    const auto inColumn = [&](int column) { return QPoint(column, qFloor(rowAt(column, point.y()) + 0.5)); };
    const auto away = [&](QPoint place) { return QLineF(point, flatCentre(place)).length(); };
    const QPoint left = inColumn(qFloor(columnAt(point.x())));
    const QPoint right = inColumn(left.x() + 1);
    return flat(away(left) < away(right) ? left : right);
}

std::vector<QPoint> Layout::placesIn(const QPolygonF& outline, const QRect& bounds) const
{
    const QRect box(flat(bounds.topLeft()), flat(bounds.size()));
    // Where the outline crosses the middle of each column, as the first row below it.
    std::vector<std::pair<int, int>> crossings;
    for (qsizetype i = 0; i < outline.size(); ++i) {
        QPointF from = flat(outline[i]);
        QPointF to = flat(outline[(i + 1) % outline.size()]);
        if (from.x() > to.x())
            std::swap(from, to);
        const int end = std::min(qCeil(columnAt(to.x())), box.right() + 1);
        for (int column = std::max(qCeil(columnAt(from.x())), box.left()); column < end; ++column) {
            const double share = (flatCentre({column, 0}).x() - from.x()) / (to.x() - from.x());
            crossings.emplace_back(column, qCeil(rowAt(column, from.y() + share * (to.y() - from.y()))));
        }
    }
    std::ranges::sort(crossings);

    std::vector<QPoint> places;
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
        const int end = std::min(crossings[i + 1].second, box.bottom() + 1);
        for (int row = std::max(crossings[i].second, box.top()); row < end; ++row)
            places.push_back(flat(QPoint(crossings[i].first, row)));
    }
    return places;
}

} // namespace hexwright::tiled
