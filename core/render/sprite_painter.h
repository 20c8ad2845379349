#pragma once

#include "grid/tiling.h"
#include "model/tile_map.h"

#include <QColor>
#include <QImage>
#include <QTransform>

class QPainter;

namespace hexwright {

// Everything here is in board units, round the centre of a cell.

/// Flips a picture and then turns it clockwise about its middle, as Tiled does. On squares, one that is turned on its
/// side keeps its bottom left corner.
QTransform lookTransform(Tiling tiling, const QRectF& place, Look look);

QRectF boundsOf(Tiling tiling, const Sprite& sprite, Look look);

/// No picture or border of this art goes farther from its cell's centre either way, however it is turned.
double reachOfArt(const TileArt& art);
/// The same for its border alone. 0 if it has none.
double reachOfBorder(const TileArt& art);

/// `color` fills the cell if the sprite has no picture to show.
void paintSprite(QPainter& painter, Tiling tiling, const Sprite& sprite, Look look, const QColor& color);

/// A tile's art, shrunk to lie between -1 and 1 both ways: the variant that its look names, or else the first.
/// False, with nothing painted, if its type has none.
bool paintArtSample(QPainter& painter, Tiling tiling, std::span<const TileType> custom, Tile tile);

// Square pictures on a clear background, for palettes.
QImage spriteImage(Tiling tiling, const Sprite& sprite, Look look, const QColor& color, int pixels);
/// Null if its type has no art.
QImage artImage(Tiling tiling, std::span<const TileType> custom, Tile tile, int pixels);

} // namespace hexwright
