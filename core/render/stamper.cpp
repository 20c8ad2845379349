#include "render/stamper.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace hexwright {
namespace {

/// In pixels. A larger motif comes too seldom in a view to be worth a stamp.
constexpr double largestStamp = 220 * 220;

} // namespace

void Stamper::begin(QPainter& painter, Detail detail, QDeadlineTimer deadline)
{
    if (painter.transform().m11() != scale() || detail != m_detail)
        m_stamps.clear();
    m_painter = &painter;
    m_toDevice = painter.transform();
    m_detail = detail;
    m_deadline = deadline;
    m_late = m_gaveUp = false;
    m_onPixels = painter.paintEngine()->type() == QPaintEngine::Raster;
    painter.setTransform({});
}

bool Stamper::end()
{
    std::exchange(m_painter, nullptr)->setTransform(m_toDevice);
    return !m_gaveUp;
}

void Stamper::within(const QPainterPath& shape, const std::function<void()>& paint)
{
    m_painter->save();
    m_painter->setClipPath(m_toDevice.map(shape), Qt::IntersectClip);
    m_clipped = true;
    paint();
    m_clipped = false;
    m_painter->restore();
}

void Stamper::stampWith(const Motif& motif, QPointF centre, const std::function<void(QPainter&)>& paint)
{
    if (m_gaveUp)
        return;
    if (!m_onPixels || motif.bounds.width() * motif.bounds.height() * scale() * scale() >= largestStamp) {
        paintInPlace(motif.key, centre, paint);
        return;
    }
    // A tie must fall the same way in each image that the motif lies on, whatever their rounding errors.
    constexpr QPointF tieBreak(1e-5, 1e-5);
    const QPointF onDevice = m_toDevice.map(centre) + tieBreak;
    const QPointF placed = QPointF((onDevice * motif.phases).toPoint()) / motif.phases;
    const QPoint whole(qFloor(placed.x()), qFloor(placed.y()));
    const QPoint quarters = ((placed - whole) * 4).toPoint();
    const quint64 key = motif.key << 4U | static_cast<quint64>(quarters.x() * 4 + quarters.y());

    if (const Stamp* known = m_stamps.object(key)) {
        m_painter->drawImage(whole + known->corner, known->image);
        return;
    }
    m_gaveUp = m_late;
    if (m_gaveUp)
        return;
    const QRect pixels =
        QRectF(motif.bounds.topLeft() * scale(), motif.bounds.size() * scale()).toAlignedRect().adjusted(-2, -2, 3, 3);
    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(placed - whole - pixels.topLeft());
    painter.scale(scale(), scale());
    paint(painter);
    painter.end();
    m_painter->drawImage(whole + pixels.topLeft(), image);
    m_stamps.insert(key, new Stamp{image, pixels.topLeft()}, image.sizeInBytes() + 256);
    // Once stamps are being dropped, another try would get no farther.
    m_late = m_deadline.hasExpired() && m_stamps.totalCost() < m_stamps.maxCost() / 2;
}

void Stamper::paintInPlace(quint64 key, QPointF centre, const std::function<void(QPainter&)>& paint)
{
    m_painter->setTransform(QTransform(m_toDevice).translate(centre.x(), centre.y()));
    if (m_reuse && !m_clipped)
        m_reuse(key | static_cast<quint64>(qRound(m_painter->opacity() * 100)) << 56U, [&] { paint(*m_painter); });
    else
        paint(*m_painter);
    m_painter->setTransform({});
}

} // namespace hexwright
