#pragma once

#include "grid/tiling.h"

#include <QPolygonF>
#include <QRect>

#include <vector>

namespace hexwright::tiled {

/// Where Tiled draws each place of a map, and which of our cells that is. A place is Tiled's column and row.
struct Layout {
    GridKind grid = GridKind::Hex;
    QSize tileSize;
    int hexSide = 0;
    bool pointy = false;      ///< rows are staggered, not columns
    bool staggerEven = false; ///< the even ones are shifted
    Cell origin;              ///< the cell of place 0, 0

    [[nodiscard]] Tiling tiling() const { return {grid, pointy}; }
    [[nodiscard]] Cell cellOf(QPoint place) const;
    [[nodiscard]] QPoint placeOf(Cell cell) const;
    /// How many pixels a board unit has across and down.
    [[nodiscard]] QSizeF unit() const;
    [[nodiscard]] QPointF centreOf(QPoint place) const;
    [[nodiscard]] QPoint placeAt(QPointF pixel) const;
    /// The places in `bounds` whose centres an outline encloses an odd number of times.
    [[nodiscard]] std::vector<QPoint> placesIn(const QPolygonF& outline, const QRect& bounds) const;

private:
    // A pointy map is a flat one with x and y swapped. These speak of the flat one.
    [[nodiscard]] auto flat(auto value) const { return pointy ? value.transposed() : value; }
    [[nodiscard]] int columnStep() const;
    [[nodiscard]] int rowStep() const;
    [[nodiscard]] QPointF flatCentre(QPoint place) const;
    [[nodiscard]] double columnAt(double x) const;
    [[nodiscard]] double rowAt(int column, double y) const;
};

} // namespace hexwright::tiled
