#pragma once

#include "grid/tiling.h"
#include "model/tile_art.h"

#include <QColor>
#include <QImage>

#include <functional>
#include <memory>

class QPainter;

namespace hexwright {

/// A sprite's pixels, taken out of its sheet, and what they do to its cell.
struct Cutout {
    quint64 id = 0; ///< a hash of all that it is made from
    Tiling tiling;
    std::vector<QImage> levels; ///< each is half as wide and high as the last
    QRectF place;               ///< from the cell's centre, in board units
    bool cut = false;           ///< to the cell's shape
    bool crisp = false;         ///< pixel art, which is not smoothed when it is enlarged
    bool fills = false;         ///< it leaves no gap in the cell
    bool solid = false;         ///< nor does anything shine through
    bool stands = false;        ///< it reaches well beyond the cell
    QRgb mean = 0;              ///< premultiplied: what it adds to its cell from afar

    /// Pixels to a board unit.
    [[nodiscard]] double resolution(std::size_t level) const;
    /// The smallest level that has at least so many pixels to a board unit, or else the first.
    [[nodiscard]] std::size_t levelFor(double wanted) const;
};

using CutoutPointer = std::shared_ptr<const Cutout>;

/// Where a sprite lies before it is flipped or turned.
QRectF placeOf(Tiling tiling, const Sprite& sprite);

/// How many pixels it has in its picture.
qint64 pixelsOf(const Sprite& sprite);

/// `color` fills the cell if there is no picture to show. It is shrunk to `mostPixels`, unless that is 0.
/// Recent ones are kept, and any thread may ask.
CutoutPointer cutoutOf(Tiling tiling, const Sprite& sprite, const QColor& color, qint64 mostPixels = 0);

/// The same for a picture that is made from others. `make` gives its tiling, first level, place, `cut` and `crisp`.
CutoutPointer keptCutout(quint64 id, const std::function<Cutout()>& make);

/// Paints it round the origin, on any device. Smoothed edges let the background through between neighbours, so a
/// solid one is spread by `seal` pixels. A drawing gets the same image every time, and so can hold it once.
void paintCutout(QPainter& painter, const Cutout& cutout, double seal = 0);

/// How far a point is from the cell round the origin. Inside, it is negative.
double distanceFromCell(Tiling tiling, QPointF point);

} // namespace hexwright
