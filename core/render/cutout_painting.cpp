#include "base/hash.h"
#include "render/cutout.h"
#include "render/kept_images.h"
#include "render/premultiplied.h"
#include "render/shapes.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace hexwright {
namespace {

/// One level of a cutout, enlarged, cut and sealed, so that a single drawImage() paints it.
struct SpritePlate {
    QImage image;
    QTransform toBoard;
};

struct PlateRecipe {
    std::size_t level = 0;
    int enlarged = 1;
    int spread = 0; ///< in its own pixels
    bool forDrawing = false;
};

QTransform pixelsToBoard(QSize pixels, const QRectF& place)
{
    return QTransform::fromTranslate(place.left(), place.top())
        .scale(place.width() / pixels.width(), place.height() / pixels.height());
}

/// Makes each pixel near the cell that has at least `leastAlpha` as opaque as the strongest of its four neighbours.
/// A shadow grows wider by that, but no darker.
void spreadPlate(SpritePlate& plate, Tiling tiling, int leastAlpha)
{
    const QImage before = plate.image;
    const int width = before.width();
    const int height = before.height();
    const auto* const from = reinterpret_cast<const QRgb*>(before.constBits());
    auto* const to = reinterpret_cast<QRgb*>(plate.image.bits());
    const double near = 0.25 + 3 * plate.toBoard.m11();
    const auto strongestBeside = [&](int x, int y) {
        const int at = y * width + x;
        return std::max({x > 0 ? from[at - 1] : 0, x + 1 < width ? from[at + 1] : 0, y > 0 ? from[at - width] : 0,
                         y + 1 < height ? from[at + width] : 0});
    };
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int at = y * width + x;
            if (qAlpha(from[at]) == 255 || qAlpha(from[at]) < leastAlpha)
                continue;
            const QRgb strongest = strongestBeside(x, y);
            if (qAlpha(strongest) > qAlpha(from[at]) &&
                distanceFromCell(tiling, plate.toBoard.map(QPointF(x + 0.5, y + 0.5))) < near)
                to[at] = qAlpha(strongest) >= 128 ? colorOver(from[at], strongest) : strongest;
        }
    }
}

void cutPlate(SpritePlate& plate, Tiling tiling)
{
    QPainterPath outside;
    outside.addRect(plate.image.rect());
    outside.addPolygon(plate.toBoard.inverted().map(cellShape(tiling, 1)));
    QPainter painter(&plate.image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillPath(outside, Qt::black);
}

/// A PDF's reader smooths colours and their mask apart, so clear pixels that are black would leave a dark fringe.
QImage withColorsUnderClearPixels(const QImage& image)
{
    const QImage blurred =
        image.scaled((image.size() / 12).expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .scaled(image.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
            .convertToFormat(QImage::Format_ARGB32);
    QImage plain = image.convertToFormat(QImage::Format_ARGB32);
    const auto* near = reinterpret_cast<const QRgb*>(blurred.constBits());
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(plain.bits()), plain.sizeInBytes() / sizeof(QRgb))) {
        if (qAlpha(pixel) == 0)
            pixel = *near & RGB_MASK;
        ++near;
    }
    return plain;
}

SpritePlate makePlate(const Cutout& cutout, const PlateRecipe& recipe)
{
    SpritePlate plate{cutout.levels[recipe.level]};
    plate.toBoard = pixelsToBoard(plate.image.size(), cutout.place);
    // A picture of a hex has a soft edge of its own. Pixel art that is placed must still interlock.
    if (recipe.spread > 0 && cutout.cut) {
        spreadPlate(plate, cutout.tiling, 0);
        spreadPlate(plate, cutout.tiling, 0);
    } else if (recipe.spread > 0 && recipe.level == 0) {
        spreadPlate(plate, cutout.tiling, 8);
    }

    const QSize size = plate.image.size() * recipe.enlarged;
    const int margin = recipe.spread + 1;
    plate.image = plate.image.scaled(size).copy(QRect({}, size).adjusted(-margin, -margin, margin, margin));
    plate.toBoard = pixelsToBoard(size, cutout.place).translate(-margin, -margin);
    if (cutout.cut)
        cutPlate(plate, cutout.tiling);
    for (int pass = 0; pass < recipe.spread; ++pass)
        spreadPlate(plate, cutout.tiling, 0);
    if (recipe.forDrawing)
        plate.image = withColorsUnderClearPixels(plate.image);
    return plate;
}

} // namespace

void paintCutout(QPainter& painter, const Cutout& cutout, double seal)
{
    // In pixels to a board unit. A drawing can be shown at any size, so it is made for fine print and sealed for a
    // small view.
    constexpr double finestEnlarged = 96;
    constexpr double drawingResolution = 150;
    constexpr double smallView = 36;
    constexpr int longestEnlarged = 2048;
    static KeptImages<SpritePlate> kept(96 << 20);

    PlateRecipe recipe{.forDrawing = painter.paintEngine()->type() != QPaintEngine::Raster};
    const double scale = recipe.forDrawing ? drawingResolution : qSqrt(qAbs(painter.deviceTransform().determinant()));
    recipe.level = cutout.levelFor(scale);
    const QImage& level = cutout.levels[recipe.level];
    double resolution = cutout.resolution(recipe.level);
    while (cutout.crisp && resolution < std::min(scale, finestEnlarged) &&
           2 * recipe.enlarged * std::max(level.width(), level.height()) <= longestEnlarged) {
        recipe.enlarged *= 2;
        resolution *= 2;
    }
    if (cutout.solid && (recipe.forDrawing ? painter.opacity() == 1 : seal > 0)) {
        const double pixels = recipe.forDrawing ? resolution / smallView : seal * resolution / scale;
        recipe.spread = qRound(std::clamp(pixels, 1.0, 8.0));
    }

    Hasher key;
    key.add(cutout.id, recipe.level, recipe.enlarged, recipe.spread, recipe.forDrawing);
    const SpritePlate plate = kept.get(key.value(), [&] {
        const SpritePlate made = makePlate(cutout, recipe);
        return std::pair(made, made.image.sizeInBytes() + 256);
    });
    painter.save();
    painter.setTransform(plate.toBoard, true);
    painter.setRenderHint(QPainter::Antialiasing, false); // its margin is clear
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.setRenderHint(QPainter::SmoothPixmapTransform, recipe.forDrawing || !cutout.crisp || resolution >= scale);
    painter.setBrush(Qt::black); // Qt's PDFs give an image the opacity of the last brush
    painter.drawImage(QPointF(), plate.image);
    painter.restore();
}

} // namespace hexwright
