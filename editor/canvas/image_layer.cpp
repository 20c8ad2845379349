#include "canvas/image_layer.h"

#include "render/shapes.h"

#include <QPainter>
#include <QtMath>

namespace hexwright {

QRectF ImageLayer::Sheet::regionOf(Slot slot) const
{
    const double side = imageSide / scale;
    return {slot.first * side, slot.second * side, side, side};
}

void ImageLayer::invalidate(std::span<const QRectF> regions)
{
    // Far out, spots and lines keep a size in pixels, and so outgrow their cells.
    constexpr double spill = 4;
    std::erase_if(m_current.images, [&](const auto& entry) {
        const QRectF covered = grown(m_current.regionOf(entry.first), spill / m_current.scale);
        return std::ranges::any_of(regions, [&](const QRectF& region) { return region.intersects(covered); });
    });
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

    const auto slotAt = [&](QPointF inView) {
        const QPointF slot = viewport.camera.toBoard(inView) * scale / imageSide;
        return QPoint(qFloor(slot.x()), qFloor(slot.y()));
    };
    const QRectF view = grown(QRectF({}, viewport.size), 1);
    const QRect onView(slotAt(view.topLeft()), slotAt(view.bottomRight()));
    const QRect kept = onView.adjusted(-1, -1, 1, 1);
    std::erase_if(m_current.images,
                  [&](const auto& entry) { return !kept.contains(entry.first.first, entry.first.second); });

    for (int column = onView.left(); column <= onView.right(); ++column) {
        for (int row = onView.top(); row <= onView.bottom(); ++row) {
            const Slot slot(column, row);
            if (m_current.images.contains(slot))
                continue;
            m_current.images[slot] = paintImage(m_current.regionOf(slot), viewport);
            if (!m_standIn.images.empty() && deadline.hasExpired())
                return false;
        }
    }
    m_standIn = {};
    return true;
}

QImage ImageLayer::paintImage(const QRectF& region, const Viewport& viewport) const
{
    QImage image(imageSide, imageSide, m_format);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_current.scale, m_current.scale);
    painter.translate(-region.topLeft());
    const bool painted = m_paint(painter, region, detailAt(viewport.camera.scale()));
    painter.end();
    return painted ? image : QImage();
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
