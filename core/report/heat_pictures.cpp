#include "report/heat_pictures.h"

#include "render/painter.h"
#include "render/reading_painter.h"
#include "render/shapes.h"

#include <QPainter>

namespace hexwright {

HeatPictures::HeatPictures(const Scenario& scenario, int narrow, int wide, const QRectF& frame)
    : m_tiling(scenario.tiling())
{
    // Pixels to a board unit, at which a hex's figure can still be read.
    constexpr double legible = 12;
    const BoardView board = viewOf(scenario);
    m_frame = frame.isEmpty() ? frameOf(board) : frame;
    const double width = m_frame.width() * legible <= narrow ? narrow : wide;
    const double scale = std::min({width / m_frame.width(), wide / m_frame.height(), 20.0});
    m_size = (m_frame.size() * scale).toSize().expandedTo({1, 1});
    m_detail = scale >= legible ? Detail::Full : std::min(detailAt(2 * scale), Detail::Shapes);

    const double sharpness = m_detail == Detail::Far ? 1.5 : 2;
    m_toImage = QTransform::fromScale(scale * sharpness, scale * sharpness).translate(-m_frame.left(), -m_frame.top());
    m_board = QImage(m_size * sharpness, QImage::Format_RGB32);
    m_board.fill(Qt::white);
    QPainter painter(&m_board);
    BoardPainter(board, {}).paint(painter, m_frame, m_toImage.mapRect(m_frame), m_detail);
    painter.end();
    m_ground = m_board;
    QPainter(&m_ground).fillRect(m_ground.rect(), withAlpha(Qt::white, 130));
    m_ground = m_ground.convertToFormat(QImage::Format_Grayscale8).convertToFormat(QImage::Format_RGB32);
}

QColor HeatPictures::asShown(const QColor& color)
{
    return blend({0xea, 0xea, 0xea}, color, readingAlpha / 255.0F);
}

QImage HeatPictures::image(const MapReading& reading) const
{
    QImage image = m_ground;
    QPainter painter(&image);
    painter.setTransform(m_toImage);
    if (m_detail == Detail::Far) {
        paintSpots(painter, reading);
    } else {
        painter.setRenderHint(QPainter::Antialiasing);
        paintReading(painter, m_tiling, reading, m_frame, onlyMarks(reading) ? Detail::Shapes : m_detail);
    }
    painter.end();
    return image;
}

QImage HeatPictures::imageWith(std::span<const Cell> cells) const
{
    constexpr QColor ring(0xd6, 0x28, 0x39);
    constexpr double leastSpot = 9;
    QImage image = m_ground;
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ring, std::clamp(m_toImage.m11() / 6, 2.0, 5.0)));
    painter.setBrush(m_board);
    const QPolygonF shape = cellShape(m_tiling, 1);
    for (const Cell cell : cells) {
        const QPointF centre = pointOf(m_tiling, cell);
        if (m_detail == Detail::Far)
            painter.fillRect(
                QRectF(m_toImage.map(centre) - QPointF(leastSpot, leastSpot) / 2, QSizeF(leastSpot, leastSpot)), ring);
        else
            painter.drawPolygon(m_toImage.map(shape.translated(centre)));
    }
    painter.end();
    return image;
}

/// Sampling, as the canvas does from afar, would miss a lone hex. Here each has a spot, with the strongest on top.
void HeatPictures::paintSpots(QPainter& painter, const MapReading& reading) const
{
    std::map<int, std::vector<QPointF>> byStrength;
    const int sign = reading.scale == MapReading::Scale::Falling ? -1 : 1;
    forEachCellIn(m_tiling, m_frame, [&](Cell cell, QPointF centre) {
        if (const int figure = reading.at(cell); figure != MapReading::none)
            byStrength[sign * figure].push_back(centre);
    });
    const double side = std::max(1.75, (onlyMarks(reading) ? 1 : 4) / m_toImage.m11());
    for (const auto& [strength, centres] : byStrength) {
        const QColor color = asShown(colorOfFigure(reading, sign * strength));
        for (const QPointF centre : centres)
            painter.fillRect(QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side), color);
    }
}

} // namespace hexwright
