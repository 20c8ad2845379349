#pragma once

#include "model/picture.h"

#include <QImage>

class QPainter;
class QPainterPath;

namespace hexwright {

/// Null if it is damaged. `checkSize` may throw, before any pixel is decoded.
QImage decodeImage(const QByteArray& bytes, void (*checkSize)(QSize), bool upright = false);

/// Throws an Error that names the file, if it is no PNG or JPEG, is damaged or is past a limit.
Picture readPictureFile(const QString& path);

/// The picture, upright, and shrunk if that leaves its longer side at least `pixels`. Null if it cannot be decoded.
/// Recent ones are kept, and any thread may ask.
QImage imageOf(const Picture& picture, int pixels);

/// Where all of a picture of this size lies, when it fills `frame` as `framing` says.
QRectF placeOfPicture(QSizeF size, const Framing& framing, const QRectF& frame);

/// The framing after the picture has been dragged so far in a frame, and zoomed by so many notches of a wheel.
Framing reframed(const Picture& picture, QSizeF frame, QPointF drag, double notches = 0);

/// As imageOf(), fine enough to fill `frame` on the painter's device.
QImage imageToFill(const QPainter& painter, const Picture& picture, const QRectF& frame);

/// Fills a shape with the picture, as it is framed. False, with nothing painted, if there is none to show.
bool paintPicture(QPainter& painter, const Picture& picture, const QPainterPath& shape);

} // namespace hexwright
