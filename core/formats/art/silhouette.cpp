#include "formats/art/silhouette.h"

#include "render/cutout.h"
#include "render/shapes.h"
#include "render/swatch.h"

#include <QBuffer>

namespace hexwright {
namespace {

/// The solid pixels of one row.
struct PixelRun {
    int left = 0;
    int right = 0;
    int count = 0;
};

/// Of its full width, at a share of the way from its lowest point to its middle.
double hexWidthAt(bool pointy, double share)
{
    return pointy ? std::min(1.0, 2 * share) : 0.5 + 0.5 * std::min(1.0, share);
}

/// How far the lowest rows are from the lower half of this hex, on average and as a share of its width.
double misfitOfHex(std::span<const PixelRun> fromBelow, bool pointy, PixelRun waist, double height)
{
    const double width = waist.right - waist.left;
    const auto rows = static_cast<std::size_t>(std::lround(height / 2));
    if (rows < 2 || height > 1.06 * static_cast<double>(fromBelow.size()))
        return 1;
    double sum = 0;
    for (std::size_t row = 0; row < rows; ++row) {
        const PixelRun run = fromBelow[row];
        const double inset = width * (1 - hexWidthAt(pointy, (2 * static_cast<double>(row) + 1) / height)) / 2;
        const int holes = run.right - run.left - run.count;
        sum += run.count == 0
                   ? width - 2 * inset
                   : std::abs(run.left - waist.left - inset) + std::abs(waist.right - run.right - inset) + holes;
    }
    return sum / width / static_cast<double>(rows);
}

/// `rows` go from the lowest that has a solid pixel to the highest. `bottom` is the lower edge of the first.
std::optional<HexFoot> hexFootOf(std::span<const PixelRun> rows, int bottom)
{
    // What grows out of the upper half may be wider than the hex.
    const auto widest = static_cast<std::size_t>(std::ranges::max(rows, {}, &PixelRun::count).count);
    const PixelRun waist =
        std::ranges::max(rows.first(std::min(rows.size(), widest * 3 / 5 + 1)), {}, &PixelRun::count);
    const double width = waist.right - waist.left;
    const auto whole = static_cast<double>(rows.size());
    double least = 0.02 + 0.9 / width;
    std::optional<HexFoot> best;
    for (const bool pointy : {false, true}) {
        const double regular = width * (pointy ? 2 / cellPitch : cellPitch / 2);
        // Hexes are often squashed, to be seen from the side or to fit a square.
        for (int percent = 50; percent <= 120; ++percent) {
            const double height = regular * percent / 100;
            const double misfit = misfitOfHex(rows, pointy, waist, height);
            if (misfit >= least)
                continue;
            least = misfit;
            const auto isNear = [&](double other) { return std::abs(other - height) <= 0.06 * height + 1; };
            const double likely = isNear(regular) ? regular : height;
            const double taken = isNear(whole) ? whole : likely;
            best = HexFoot{QRectF(waist.left, bottom - taken, width, taken), pointy};
        }
    }
    return best;
}

Box boxOfPlace(const QRectF& place)
{
    const QRectF kept = place & grown({}, Sprite::farthest);
    const QRect fine = QRectF(kept.topLeft() * Sprite::fineness, kept.size() * Sprite::fineness).toRect();
    return {fine.left(), fine.top(), fine.width(), fine.height()};
}

/// Where a whole picture lies if this box of it is to lie on the cell.
QRectF placeWithBoxOn(const QRectF& cell, const QRectF& box, QSize size)
{
    return QTransform::fromTranslate(cell.left(), cell.top())
        .scale(cell.width() / box.width(), cell.height() / box.height())
        .translate(-box.left(), -box.top())
        .mapRect(QRectF({}, size));
}

/// A hex that lies the other way round is cut down to the largest cell within it.
void cutFromHex(Sprite& sprite, const HexFoot& foot, Tiling tiling)
{
    const QSizeF own = cellShape(Tiling(GridKind::Hex, foot.pointy), 1).boundingRect().size();
    const QSizeF inner = cellShape(tiling, tiling.grid == GridKind::Hex ? 0.85 : 0.72).boundingRect().size();
    QRectF part(0, 0, foot.box.width() * inner.width() / own.width(),
                foot.box.height() * inner.height() / own.height());
    part.moveCenter(foot.box.center() + QPointF(sprite.part.left, sprite.part.top));
    const QRect pixels = part.toRect();
    sprite.part = {pixels.left(), pixels.top(), pixels.width(), pixels.height()};
}

/// Of a picture that is neither a hex nor drawn on a hex's canvas.
QRectF placeOfObject(QSizeF size, const Silhouette* ground, const QRectF& cell, bool isEdge)
{
    constexpr double widestInCells = 3;
    double scale = isEdge ? std::max(cell.width() / size.width(), cell.height() / size.height())
                          : std::min(cell.width(), cell.height()) / size.width();
    if (ground != nullptr && !isEdge && size.width() <= widestInCells * ground->foot->box.width())
        scale = cell.width() / ground->foot->box.width();
    QRectF place({}, size * scale);
    place.moveCenter({});
    // What is clearly taller than wide has its foot near the cell's lower edge.
    if (!isEdge && (size.height() > 1.2 * size.width() || place.height() > 1.2 * cell.height()))
        place.moveBottom(std::min(place.bottom(), 0.7 * cell.bottom()));
    return place;
}

} // namespace

Silhouette silhouetteOf(const QImage& image, const QRect& part)
{
    constexpr int solid = 128;
    Silhouette shape{.size = part.size(), .blank = true};
    std::vector<PixelRun> rows;
    int bottom = 0;
    double mass = 0;
    qint64 solidPixels = 0;
    for (int y = part.height() - 1; y >= 0; --y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(part.top() + y)) + part.left();
        PixelRun run{.left = part.width()};
        for (int x = 0; x < part.width(); ++x) {
            const int alpha = qAlpha(line[x]);
            mass += alpha;
            shape.weight += QPointF(x + 0.5, y + 0.5) * alpha;
            if (alpha >= solid)
                run = {std::min(run.left, x), x + 1, run.count + 1};
        }
        solidPixels += run.count;
        if (rows.empty())
            bottom = y + 1;
        if (run.count > 0 || !rows.empty())
            rows.push_back(run);
    }
    if (mass == 0)
        return shape;
    while (!rows.empty() && rows.back().count == 0)
        rows.pop_back();
    shape.blank = false;
    shape.weight = shape.weight / mass - QRectF({}, shape.size).center();
    shape.opaque = solidPixels * 100 >= qint64{98} * part.width() * part.height();
    if (!shape.opaque && !rows.empty())
        shape.foot = hexFootOf(rows, bottom);
    // A pebble can have the shape of a hex too.
    if (shape.foot && shape.foot->box.width() < 0.6 * part.width())
        shape.foot.reset();
    return shape;
}

void fitSprite(Sprite& sprite, const Silhouette& shape, const Silhouette* ground, Tiling tiling, bool isEdge)
{
    const QRectF cell = cellShape(tiling, 1).boundingRect();
    const bool onItsCanvas = ground != nullptr && ground->size == shape.size;
    const auto fits = [&](const HexFoot& foot) { return Tiling(GridKind::Hex, foot.pointy) == tiling; };
    sprite.place = {};
    if (shape.opaque)
        return;
    std::optional<HexFoot> foot = isEdge ? std::nullopt : shape.foot;
    // The height of a hex whose top is hidden is a guess, and the rest of its set know better.
    if (foot && onItsCanvas && foot->pointy == ground->foot->pointy &&
        QLineF(foot->box.bottomLeft(), ground->foot->box.bottomLeft()).length() <= 1 + 0.03 * foot->box.width())
        foot = ground->foot;
    if (foot && !fits(*foot))
        cutFromHex(sprite, *foot, tiling);
    else if (foot)
        sprite.place = boxOfPlace(placeWithBoxOn(cell, foot->box, shape.size));
    else if (onItsCanvas && fits(*ground->foot))
        sprite.place = boxOfPlace(placeWithBoxOn(cell, ground->foot->box, shape.size));
    else
        sprite.place = boxOfPlace(placeOfObject(shape.size, ground, cell, isEdge));
}

int sideOf(const Silhouette& shape, Tiling tiling)
{
    const auto steps = directions(tiling.grid);
    const auto towards = [&](Cell step) { return QPointF::dotProduct(pointOf(tiling, step), shape.weight); };
    return static_cast<int>(std::ranges::max_element(steps, {}, towards) - steps.begin());
}

Sprite turnedSprite(const Sprite& sprite, Tiling tiling, int turns)
{
    if (turns == 0 || sprite.place.empty())
        return sprite;
    const CutoutPointer cutout = cutoutOf(tiling, sprite, Qt::transparent);
    const double degrees = 360.0 * turns / static_cast<double>(directions(tiling.grid).size());
    const QRectF turned = QTransform().rotate(degrees).mapRect(cutout->place);
    const double radius = std::max({-turned.left(), -turned.top(), turned.right(), turned.bottom()});
    // Twice as fine, since it is turned once more where it is shown.
    const int pixels = std::clamp(static_cast<int>(4 * radius * cutout->resolution(0)), 16, 1024);
    QBuffer png;
    swatchImage(pixels, radius, [&](QPainter& painter) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.rotate(degrees);
        painter.drawImage(cutout->place, cutout->levels.front());
    }).save(&png, "png");
    return {.picture = Picture::fromBytes(png.data().toStdString()),
            .place = boxOfPlace(grown({}, radius)),
            .origin = sprite.origin};
}

} // namespace hexwright
