#include "render/pictures.h"

#include "model/limits.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"

#include <QBuffer>
#include <QCache>
#include <QImageReader>
#include <QMutex>
#include <QPainter>
#include <QPainterPath>
#include <QtEndian>

#include <bit>
#include <cmath>

namespace hexwright {
namespace {

/// Smaller sizes are made from this one, so that zooming does not decode a large picture again and again.
constexpr int commonSide = 512;

/// A PNG's packed texts are not drawn, and a small file's can fill gigabytes.
QByteArray withoutPackedTexts(const QByteArray& bytes)
{
    constexpr qsizetype signature = 8;
    constexpr qsizetype frame = 12; // a chunk's length, type and checksum
    if (!bytes.startsWith("\x89PNG"))
        return bytes;
    QByteArray kept = bytes.left(signature);
    for (qsizetype at = signature; at + frame <= bytes.size();) {
        const qsizetype size = std::min(frame + qFromBigEndian<quint32>(bytes.constData() + at), bytes.size() - at);
        if (const QByteArray type = bytes.mid(at + 4, 4); type != "zTXt" && type != "iTXt")
            kept.append(bytes.constData() + at, size);
        at += size;
    }
    return kept;
}

void checkPictureSides(QSize size)
{
    if (std::max(size.width(), size.height()) > limits::pictureSide) {
        throw Error(Message::tr("the picture has %1 × %2 pixels, and the limit is %3 × %3")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(limits::pictureSide));
    }
}

QImage decodedPicture(const Picture& picture)
{
    return decodeImage(QByteArrayView(picture.bytes()).toByteArray(), checkPictureSides, true);
}

QImage showablePicture(const Picture& picture)
{
    try {
        return decodedPicture(picture).convertToFormat(QImage::Format_ARGB32_Premultiplied);
    } catch (const Error&) {
        return {};
    }
}

QImage shrunkTo(const QImage& image, int side)
{
    if (std::max(image.width(), image.height()) <= side)
        return image;
    const QSize size = image.size().scaled(side, side, Qt::KeepAspectRatio).expandedTo({1, 1});
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

QImage decodeImage(const QByteArray& bytes, void (*checkSize)(QSize), bool upright)
{
    QBuffer buffer;
    buffer.setData(withoutPackedTexts(bytes));
    QImageReader reader(&buffer);
    reader.setAutoTransform(upright);
    checkSize(reader.size());
    return reader.read();
}

Picture readPictureFile(const QString& path)
{
    return namingFile(path, [&] {
        QFile file(path);
        openForReading(file);
        checkPictureSize(file.size());
        Picture picture = Picture::fromBytes(file.read(limits::pictureBytes + 1).toStdString());
        if (decodedPicture(picture).isNull())
            throw Error(Message::tr("the picture is damaged"));
        return picture;
    });
}

QImage imageOf(const Picture& picture, int pixels)
{
    constexpr int keptBytes = 96 << 20;
    static QCache<std::pair<QString, int>, QImage> kept(keptBytes);
    static QMutex mutex;

    if (picture.empty())
        return {};
    const auto side =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::clamp(pixels, 1, limits::pictureSide))));
    const std::pair key(qstring(picture.key()), side);
    if (const QMutexLocker lock(&mutex); kept.contains(key))
        return *kept[key];

    QImage image = shrunkTo(side < commonSide ? imageOf(picture, commonSide) : showablePicture(picture), side);
    const QMutexLocker lock(&mutex);
    kept.insert(key, new QImage(image), image.sizeInBytes() + 1);
    return image;
}

QRectF placeOfPicture(QSizeF size, const Framing& framing, const QRectF& frame)
{
    const QSizeF whole = size.scaled(frame.size(), Qt::KeepAspectRatioByExpanding) * (framing.zoom / 100.0);
    const QSizeF cut = whole - frame.size();
    return {frame.topLeft() - QPointF(cut.width() * framing.x, cut.height() * framing.y) / 100, whole};
}

Framing reframed(const Picture& picture, QSizeF frame, QPointF drag, double notches)
{
    Framing framing = picture.framing;
    const QSizeF cut = placeOfPicture(imageOf(picture, commonSide).size(), framing, {{}, frame}).size() - frame;
    const auto moved = [](int share, double by, double room) {
        return room < 0.5 ? share : qRound(std::clamp(share - 100 * by / room, 0.0, 100.0));
    };
    framing.x = moved(framing.x, drag.x(), cut.width());
    framing.y = moved(framing.y, drag.y(), cut.height());
    framing.zoom = qRound(std::clamp<double>(framing.zoom * std::pow(1.1, notches), 100, Framing::mostZoom));
    return framing;
}

QImage imageToFill(const QPainter& painter, const Picture& picture, const QRectF& frame)
{
    const QImage common = imageOf(picture, commonSide);
    if (common.isNull())
        return {};
    const QSizeF onDevice =
        painter.deviceTransform().mapRect(placeOfPicture(common.size(), picture.framing, frame)).size();
    const double side = std::max(onDevice.width(), onDevice.height());
    return imageOf(picture, static_cast<int>(std::min<double>(side, limits::pictureSide)));
}

bool paintPicture(QPainter& painter, const Picture& picture, const QPainterPath& shape)
{
    if (picture.empty())
        return false;
    const QImage image = imageToFill(painter, picture, shape.boundingRect());
    if (image.isNull())
        return false;

    const QRectF place = placeOfPicture(image.size(), picture.framing, shape.boundingRect());
    QBrush brush(image);
    brush.setTransform(QTransform::fromTranslate(place.left(), place.top())
                           .scale(place.width() / image.width(), place.height() / image.height()));
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillPath(shape, brush);
    painter.restore();
    return true;
}

} // namespace hexwright
