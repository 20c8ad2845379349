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
        QRectF part;
        for (const QRectF& region : regions) {
            if (region.intersects(covered))
                part |= grown(region, margin) & covered;
        }
        const auto queued = std::ranges::find(m_current.stale, slot, &std::pair<Slot, QRectF>::first);
        if (queued != m_current.stale.end())
            queued->second |= part;
        else if (!part.isNull())
            m_current.stale.emplace_back(slot, part);
    }
}

void ImageLayer::clear()
{
    m_current = {};
    m_standIn = {};
}

bool ImageLayer::prepare(const Viewport& viewport, QDeadlineTimer sharpenBy, QDeadlineTimer paintBy)
{
    const double scale = viewport.camera.scale() * viewport.pixelRatio;
    if (scale != m_current.scale) {
        if (m_standIn.images.empty())
            m_standIn = std::move(m_current);
        m_current = {scale};
    }

    follow(slotsOnView(viewport));

    const bool standsIn = !m_standIn.images.empty();
    m_deadline = standsIn ? sharpenBy : paintBy;
    for (bool due = !standsIn; !m_current.stale.empty(); due = false) {
        const auto& [slot, region] = m_current.stale.front();
        if ((!due && m_deadline.hasExpired()) || !retouch(slot, region, detailAt(viewport.camera.scale())))
            return false;
        m_current.stale.pop_front();
    }
    m_standIn = {};
    return true;
}

void ImageLayer::follow(const QRect& onView)
{
    std::erase_if(m_current.stale, [&](const auto& entry) {
        return !onView.contains(entry.first.first, entry.first.second) && m_current.images.erase(entry.first) > 0;
    });
    const QRect kept = onView.adjusted(-1, -1, 1, 1);
    std::erase_if(m_current.images,
                  [&](const auto& entry) { return !kept.contains(entry.first.first, entry.first.second); });
    // A hole is worse than an old picture, so these go first.
    for (int row = onView.bottom(); row >= onView.top(); --row) {
        for (int column = onView.right(); column >= onView.left(); --column) {
            if (const Slot slot(column, row); m_current.images.try_emplace(slot).second)
                m_current.stale.emplace_front(slot, m_current.regionOf(slot));
        }
    }
}

void ImageLayer::paintAhead(const Viewport& viewport, QDeadlineTimer deadline)
{
    const QPointF corner = viewport.camera.toBoard({});
    const QPointF moved = corner - std::exchange(m_current.corner, corner).value_or(corner);
    const QRect ahead = slotsOnView(viewport).adjusted(moved.x() < 0 ? -1 : 0, moved.y() < 0 ? -1 : 0,
                                                       moved.x() > 0 ? 1 : 0, moved.y() > 0 ? 1 : 0);
    m_deadline = deadline;
    for (int column = ahead.left(); column <= ahead.right(); ++column) {
        for (int row = ahead.top(); row <= ahead.bottom(); ++row) {
            if (const Slot slot(column, row); !m_current.images.contains(slot) && !deadline.hasExpired())
                retouch(slot, m_current.regionOf(slot), detailAt(viewport.camera.scale()));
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

bool ImageLayer::retouch(Slot slot, const QRectF& region, Detail detail)
{
    const QPointF origin = m_current.regionOf(slot).topLeft();
    const QRect whole(0, 0, imageSide, imageSide);
    const QRect pixels =
        QRectF((region.topLeft() - origin) * m_current.scale, region.size() * m_current.scale).toAlignedRect() & whole;
    const auto held = m_current.images.find(slot);
    const bool afresh = held == m_current.images.end() || held->second.isNull() || pixels == whole;
    QImage image = afresh ? QImage(whole.size(), m_format) : held->second;
    if (afresh)
        image.fill(Qt::transparent);

    QPainter painter(&image);
    if (!afresh && image.hasAlphaChannel()) {
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(pixels, Qt::transparent);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(pixels);
    painter.scale(m_current.scale, m_current.scale);
    painter.translate(-origin);
    const bool painted = m_paint(painter, painter.transform().inverted().mapRect(QRectF(pixels)), detail);
    painter.end();
    if (!painted && !image.hasAlphaChannel())
        return false;
    // An image with nothing left on it would still be blended into every frame.
    m_current.images[slot] = !painted && (afresh || isAllClear(image)) ? QImage() : image;
    return true;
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
