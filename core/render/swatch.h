#pragma once

#include <QImage>
#include <QPainter>

namespace hexwright {

/// A square picture on a clear background, which shows the board from -radius to radius both ways.
template <typename Paint>
QImage swatchImage(int pixels, double radius, Paint paint)
{
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels / (2 * radius), pixels / (2 * radius));
    painter.translate(radius, radius);
    paint(painter);
    painter.end();
    return image;
}

} // namespace hexwright
