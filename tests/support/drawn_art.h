#pragma once

#include "render/shapes.h"

#include <QDir>
#include <QImage>
#include <QPainter>

namespace hexwright {

inline QImage clearCanvas(int width, int height)
{
    QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

inline void drawHexIn(QImage& image, const QRectF& box, const QColor& color, bool pointy = false)
{
    const QPolygonF hex = cellShape({GridKind::Hex, pointy}, 1);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(box.width() / hex.boundingRect().width(), box.height() / hex.boundingRect().height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(hex);
}

inline QImage withBlock(QImage image, const QRect& block, const QColor& color)
{
    QPainter(&image).fillRect(block, color);
    return image;
}

/// 64 × 56 with flat tops, or the other way round, and `above` clear pixels over it.
inline QImage hexPicture(const QColor& color, bool pointy = false, int above = 0)
{
    const QSize size = pointy ? QSize(56, 64) : QSize(64, 56);
    QImage image = clearCanvas(size.width(), size.height() + above);
    drawHexIn(image, QRect({0, above}, size), color, pointy);
    return image;
}

/// Returns the path.
inline QString savedPicture(const QImage& image, const QString& path)
{
    if (!QDir().mkpath(QFileInfo(path).path()) || !image.save(path))
        qFatal("cannot write %s", qPrintable(path));
    return path;
}

/// Three greens of grass, water with an edge, a tall mountain, and a tree without ground. Returns the folder.
inline QString savedMeadowArt(const QString& folder)
{
    savedPicture(hexPicture(QColor(0, 200, 0)), folder + "/grass-1.png");
    savedPicture(hexPicture(QColor(0, 150, 0)), folder + "/grass_02.png");
    savedPicture(hexPicture(QColor(0, 100, 0)), folder + "/Grass 10.png");
    savedPicture(hexPicture(Qt::yellow), folder + "/desert.png");
    savedPicture(hexPicture(Qt::blue), folder + "/water.png");
    savedPicture(withBlock(clearCanvas(64, 56), {16, 0, 32, 8}, Qt::cyan), folder + "/water-edge.png");
    savedPicture(withBlock(hexPicture(Qt::gray, false, 30), {24, 0, 16, 40}, Qt::white), folder + "/mountains.png");
    savedPicture(withBlock(clearCanvas(30, 60), {8, 0, 14, 60}, Qt::magenta), folder + "/tree.png");
    return folder;
}

} // namespace hexwright
