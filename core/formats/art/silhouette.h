#pragma once

#include "grid/tiling.h"
#include "model/tile_art.h"

#include <QImage>

#include <optional>

namespace hexwright {

/// A hex that is a picture's whole outline, or the foot of it.
struct HexFoot {
    QRectF box; ///< in pixels
    bool pointy = false;
};

/// What a picture's transparency says of its shape.
struct Silhouette {
    QSize size;
    bool blank = false;
    bool opaque = false; ///< out to its corners
    std::optional<HexFoot> foot;
    QPointF weight; ///< where its pixels lie on average, from its middle
};

/// Of a part of an image with 32 bits a pixel. Lengths count from that part's corner.
Silhouette silhouetteOf(const QImage& image, const QRect& part);

/// Sets the place of a sprite whose `part` is what the silhouette is of. A hex fits the cell and what is above it
/// rises; an opaque picture is cut to the cell. Any other has the scale of `ground`, a hex of its set, if there is one.
void fitSprite(Sprite& sprite, const Silhouette& shape, const Silhouette* ground, Tiling tiling, bool isEdge);

/// The direction in which most of it lies.
int sideOf(const Silhouette& shape, Tiling tiling);

/// A sprite of a new picture, which shows this one turned about its cell's centre by so many directions.
Sprite turnedSprite(const Sprite& sprite, Tiling tiling, int turns);

} // namespace hexwright
