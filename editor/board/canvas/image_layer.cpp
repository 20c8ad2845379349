#include "canvas/image_layer.h"

#include "render/shapes.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace hexwright {
namespace {

bool isAllClear(const QImage& image)
{
    const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / sizeof(QRgb));
    return std::ranges::all_of(pixels, [](QRgb pixel) { return pixel == 0; });
}

} // namespace

QRectF ImageLayer::Sheet::regionOf(Slot slot) const
{
    const double side = imageSide / scale;
    return {slot.first * side, slot.second * side, side, side};
}

void ImageLayer::invalidate(std::span<const QRectF> regions)
{
    // Far out, spots and lines keep a size in pixels, and so outgrow their cells.
    constexpr double spill = 4;
    const double margin = spill / m_current.scale;
    for (const auto& [slot, image] : m_current.images) {
        const QRectF covered = grown(m_current.regionOf(slot), margin);
        for (const QRectF& region : regions) {
            if (region.intersects(covered))
                m_current.stale[slot] |= grown(region, margin) & covered;
        }
    }
}

void ImageLayer::clear()
{
    m_current = {};
    m_standIn = {};
}

bool ImageLayer::prepare(const Viewport& viewport, QDeadlineTimer deadline)
{
    const double scale = viewport.camera.scale() * viewport.pixelRatio;
    if (scale != m_current.scale) {
        if (m_standIn.images.empty())
            m_standIn = std::move(m_current);
        m_current = {scale};
    }

    const QRect onView = slotsOnView(viewport);
    const QRect kept = onView.adjusted(-1, -1, 1, 1);
    std::erase_if(m_current.images,
                  [&](const auto& entry) { return !kept.contains(entry.first.first, entry.first.second); });
    const Detail detail = detailAt(viewport.camera.scale());
    retouch(onView, detail);

    for (int column = onView.left(); column <= onView.right(); ++column) {
        for (int row = onView.top(); row <= onView.bottom(); ++row) {
            const Slot slot(column, row);
            if (m_current.images.contains(slot))
                continue;
            if (!m_standIn.images.empty() && deadline.hasExpired())
                return false;
            m_deadline = m_standIn.images.empty() ? QDeadlineTimer(QDeadlineTimer::Forever) : deadline;
            const QImage image = paintImage(slot, detail);
            m_deadline = QDeadlineTimer::Forever;
            if (image.isNull() && m_format == QImage::Format_RGB32)
                return false;
            m_current.images[slot] = image;
        }
    }
    m_standIn = {};
    return true;
}

void ImageLayer::paintAhead(const Viewport& viewport, QDeadlineTimer deadline)
{
    const QPointF corner = viewport.camera.toBoard({});
    const QPointF moved = corner - std::exchange(m_current.corner, corner).value_or(corner);
    const QRect ahead = slotsOnView(viewport).adjusted(moved.x() < 0 ? -1 : 0, moved.y() < 0 ? -1 : 0,
                                                       moved.x() > 0 ? 1 : 0, moved.y() > 0 ? 1 : 0);
    for (int column = ahead.left(); column <= ahead.right(); ++column) {
        for (int row = ahead.top(); row <= ahead.bottom(); ++row) {
            if (const Slot slot(column, row); !m_current.images.contains(slot) && !deadline.hasExpired())
                m_current.images[slot] = paintImage(slot, detailAt(viewport.camera.scale()));
        }
    }
}

QRect ImageLayer::slotsOnView(const Viewport& viewport) const
{
    const auto slotAt = [&](QPointF inView) {
        const QPointF slot = viewport.camera.toBoard(inView) * m_current.scale / imageSide;
        return QPoint(qFloor(slot.x()), qFloor(slot.y()));
    };
    const QRectF view = grown(QRectF({}, viewport.size), 1);
    return {slotAt(view.topLeft()), slotAt(view.bottomRight())};
}

QImage ImageLayer::blankImage() const
{
    QImage image(imageSide, imageSide, m_format);
    image.fill(Qt::transparent);
    return image;
}

QImage ImageLayer::paintImage(Slot slot, Detail detail) const
{
    QImage image = blankImage();
    return paintPart(image, slot, image.rect(), detail) ? image : QImage();
}

bool ImageLayer::paintPart(QImage& image, Slot slot, const QRect& pixels, Detail detail) const
{
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(pixels);
    painter.scale(m_current.scale, m_current.scale);
    painter.translate(-m_current.regionOf(slot).topLeft());
    return m_paint(painter, painter.transform().inverted().mapRect(QRectF(pixels)), detail);
}

void ImageLayer::retouch(const QRect& onView, Detail detail)
{
    for (const auto& [slot, region] : std::exchange(m_current.stale, {})) {
        if (!onView.contains(slot.first, slot.second))
            m_current.images.erase(slot);
        const auto held = m_current.images.find(slot);
        if (held == m_current.images.end())
            continue;
        const QPointF corner = (region.topLeft() - m_current.regionOf(slot).topLeft()) * m_current.scale;
        const QRect pixels =
            QRectF(corner, region.size() * m_current.scale).toAlignedRect() & QRect(0, 0, imageSide, imageSide);
        QImage& image = held->second;
        if (image.isNull()) {
            image = blankImage();
        } else if (image.hasAlphaChannel()) {
            QPainter eraser(&image);
            eraser.setCompositionMode(QPainter::CompositionMode_Source);
            eraser.fillRect(pixels, Qt::transparent);
        }
        // An image with nothing left on it would still be blended into every frame.
        if (!paintPart(image, slot, pixels, detail) && isAllClear(image))
            image = {};
    }
}

std::vector<PlacedImage> ImageLayer::images(const Viewport& viewport) const
{
    const bool stretched = !m_standIn.images.empty();
    const Sheet& sheet = stretched ? m_standIn : m_current;

    // Corners fall on whole device pixels, the same ones for neighbours, so nothing blurs and no seam opens.
    const QPointF origin = viewport.camera.toView({}) * viewport.pixelRatio;
    const double side = imageSide * (m_current.scale / sheet.scale);
    const auto corner = [&](int column, int row) {
        return QPointF(std::round(origin.x()) + std::round(column * side),
                       std::round(origin.y()) + std::round(row * side)) /
               viewport.pixelRatio;
    };

    std::vector<PlacedImage> placed;
    for (const auto& [slot, image] : sheet.images) {
        const QRectF rect(corner(slot.first, slot.second), corner(slot.first + 1, slot.second + 1));
        if (!image.isNull() && rect.intersects(QRectF({}, viewport.size)))
            placed.push_back({image, rect, stretched});
    }
    return placed;
}

} // namespace hexwright
