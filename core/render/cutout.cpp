#include "render/cutout.h"

#include "base/hash.h"
#include "model/limits.h"
#include "render/kept_images.h"
#include "render/pictures.h"
#include "render/premultiplied.h"
#include "render/shapes.h"

#include <QBuffer>
#include <QImageReader>
#include <QtEndian>
#include <QtMath>

namespace hexwright {
namespace {

// In pixels to a board unit.
constexpr double finestPixelArt = 40;
constexpr double finestCutout = 400; ///< the closest zoom, on a screen of double density

QImage halved(const QImage& image)
{
    return image.scaled((image.width() + 1) / 2, (image.height() + 1) / 2, Qt::IgnoreAspectRatio,
                        Qt::SmoothTransformation);
}

/// Finds `fills`, `solid`, `stands` and `mean`.
void surveyCutout(Cutout& cutout)
{
    // Hexes that were drawn for another program have their corners a little elsewhere.
    constexpr double slack = 0.2;
    const std::size_t level = cutout.levelFor(12);
    const QImage& image = cutout.levels[level];
    const QSizeF pixel(cutout.place.width() / image.width(), cutout.place.height() / image.height());
    const double blur = std::min(1 / cutout.resolution(level), slack);
    int faintest = 255;
    ColorSum sum;
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QPointF point((x + 0.5) * pixel.width(), (y + 0.5) * pixel.height());
            const double away = distanceFromCell(cutout.tiling, cutout.place.topLeft() + point);
            if (cutout.cut && away > 0)
                continue;
            const QRgb color = line[x];
            faintest = away < -slack ? std::min(faintest, qAlpha(color)) : faintest;
            cutout.stands |= away > slack / 2 + blur && qAlpha(color) >= 64;
            sum.add(color);
        }
    }
    cutout.fills = faintest > 8 && cutout.place.contains(cellShape(cutout.tiling, 1 - slack).boundingRect());
    cutout.solid = cutout.fills && faintest >= 250;

    const double cellArea = cutout.tiling.grid == GridKind::Hex ? 1.5 * cellPitch : cellPitch * cellPitch;
    const double cellPixels = cellArea / pixel.width() / pixel.height();
    const double count = cutout.solid ? sum.cover() : std::max(sum.cover(), cellPixels);
    if (count > 0)
        cutout.mean = sum.over(count);
}

Cutout cutOut(Tiling tiling, const Sprite& sprite, const QColor& color, qint64 mostPixels)
{
    Cutout cutout{.tiling = tiling, .place = placeOf(tiling, sprite), .cut = sprite.place.empty()};
    QImage image = imageOf(sprite.picture, limits::pictureSide);
    QRect part = image.rect();
    if (!sprite.part.empty())
        part &=
            QRectF(sprite.part.left, sprite.part.top, sprite.part.width, sprite.part.height).intersected(part).toRect();
    if (part.isEmpty() || cutout.place.isEmpty()) {
        image = QImage(16, 16, QImage::Format_ARGB32_Premultiplied);
        image.fill(color);
        part = image.rect();
        cutout.place = placeOf(tiling, {});
        cutout.cut = true;
    }
    if (cutout.cut) {
        const double resolution = std::min(part.width() / cutout.place.width(), part.height() / cutout.place.height());
        const QSizeF spare = (QSizeF(part.size()) - cutout.place.size() * resolution) / 2;
        const QPoint margin(static_cast<int>(spare.width()), static_cast<int>(spare.height()));
        part = QRect(part.topLeft() + margin, part.bottomRight() - margin);
        cutout.place.setSize(QSizeF(part.size()) / resolution);
        cutout.place.moveCenter({});
    }
    cutout.levels = {image.copy(part)};
    cutout.crisp = cutout.resolution(0) <= finestPixelArt;
    const auto isTooLarge = [&](const QImage& first) {
        const qint64 pixels = qint64{first.width()} * first.height();
        return pixels > 1 && (cutout.resolution(0) >= 2 * finestCutout || (mostPixels > 0 && pixels > mostPixels));
    };
    while (isTooLarge(cutout.levels[0]))
        cutout.levels[0] = halved(cutout.levels[0]);
    return cutout;
}

} // namespace

double Cutout::resolution(std::size_t level) const
{
    return std::min(levels[level].width() / place.width(), levels[level].height() / place.height());
}

std::size_t Cutout::levelFor(double wanted) const
{
    std::size_t level = 0;
    while (level + 1 < levels.size() && resolution(level + 1) >= wanted)
        ++level;
    return level;
}

QRectF placeOf(Tiling tiling, const Sprite& sprite)
{
    const Box& box = sprite.place;
    if (box.empty())
        return cellShape(tiling, 1).boundingRect();
    const QRectF place(QPointF(box.left, box.top) / Sprite::fineness, QSizeF(box.width, box.height) / Sprite::fineness);
    return place & grown({}, Sprite::farthest);
}

qint64 pixelsOf(const Sprite& sprite)
{
    QSize size(sprite.part.width, sprite.part.height);
    const std::string_view bytes = sprite.picture.bytes();
    if (size.isEmpty() && sprite.picture.extension() == "png" && bytes.size() >= 24) {
        // From its header, since QImageReader would unpack its texts too.
        size = {qFromBigEndian<qint32>(&bytes[16]), qFromBigEndian<qint32>(&bytes[20])};
    } else if (size.isEmpty() && sprite.picture.extension() == "jpg") {
        QBuffer buffer;
        buffer.setData(QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size())));
        size = QImageReader(&buffer, "jpg").size();
    }
    size = size.expandedTo({0, 0}).boundedTo({limits::pictureSide, limits::pictureSide});
    return qint64{size.width()} * size.height();
}

CutoutPointer cutoutOf(Tiling tiling, const Sprite& sprite, const QColor& color, qint64 mostPixels)
{
    Hasher id;
    id.add(std::hash<std::string_view>()(sprite.picture.key()), tiling.grid, tiling.pointy, color.rgb(), mostPixels);
    for (const Box& box : {sprite.part, sprite.place})
        id.add(box.left, box.top, box.width, box.height);
    return keptCutout(id.value(), [&] { return cutOut(tiling, sprite, color, mostPixels); });
}

CutoutPointer keptCutout(quint64 id, const std::function<Cutout()>& make)
{
    static KeptImages<CutoutPointer> kept(128 << 20);
    return kept.get(id, [&] {
        Cutout cutout = make();
        cutout.id = id;
        const qsizetype bytes = cutout.levels[0].sizeInBytes() * 4 / 3 + 1024;
        while (cutout.levels.back().size() != QSize(1, 1) && cutout.resolution(cutout.levels.size() - 1) > 6)
            cutout.levels.push_back(halved(cutout.levels.back()));
        surveyCutout(cutout);
        return std::pair(std::make_shared<const Cutout>(std::move(cutout)), bytes);
    });
}

double distanceFromCell(Tiling tiling, QPointF point)
{
    constexpr double half = cellPitch / 2;
    const double x = std::abs(tiling.pointy ? point.y() : point.x());
    const double y = std::abs(tiling.pointy ? point.x() : point.y());
    const bool hex = tiling.grid == GridKind::Hex;
    // Towards the nearest edge, and along it.
    const double out = std::max(y, hex ? x * half + y / 2 : x);
    if (out <= half)
        return out - half;
    const double along = std::sqrt(std::max(0.0, x * x + y * y - out * out));
    const double past = std::max(0.0, along - (hex ? 0.5 : half));
    return std::sqrt((out - half) * (out - half) + past * past);
}

} // namespace hexwright
