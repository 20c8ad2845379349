#pragma once

#include "formats/formats.h"
#include "support/scratch.h"
#include "support/test.h"

#include <QBuffer>
#include <QImage>

/// For the tests of the formats that draw.
namespace hexwright::drawn {

inline Scenario scenarioAt(const QString& path)
{
    return readScenarioFile(sourcePath(path)).scenario;
}

inline QString causesOf(const WrittenScenario& written)
{
    QString causes;
    for (const Diagnostic& notice : written.leftOut)
        causes += QString::fromStdString(notice.cause.english()) + '\n';
    return causes;
}

/// Red on the left, and blue on the right.
inline Picture twoColorPicture()
{
    QImage image(64, 64, QImage::Format_RGB32);
    for (int i = 0; i < 64 * 64; ++i)
        image.setPixelColor(i % 64, i / 64, i % 64 < 32 ? Qt::red : Qt::blue);
    QBuffer png;
    image.save(&png, "png");
    return Picture::fromBytes(png.data().toStdString());
}

/// The smallest rectangle round the pixels of a colour.
inline QRect boundsOf(const QImage& image, QRgb color)
{
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) == color)
                bounds |= QRect(x, y, 1, 1);
        }
    }
    return bounds;
}

/// The share of pixels that differ clearly.
inline double shareUnlike(const QImage& a, const QImage& b)
{
    int unlike = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            unlike += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 64 ? 1 : 0;
    }
    return static_cast<double>(unlike) / (a.width() * a.height());
}

} // namespace hexwright::drawn
