#pragma once

#include "model/scenario.h"
#include "render/detail.h"
#include "view/map_reading.h"

#include <QImage>
#include <QTransform>

#include <span>

namespace hexwright {

/// Lays readings over one board. The board is a pale grey, so that all colour is the reading's.
class HeatPictures {
public:
    /// A small board is to be shown `narrow` pixels wide, and another at most `wide` pixels both ways.
    /// Without a `frame`, in board units, they show all of it.
    HeatPictures(const Scenario& scenario, int narrow, int wide, const QRectF& frame = {});

    /// At which to show an image(), which has more pixels.
    [[nodiscard]] QSize size() const { return m_size; }
    /// In its own colours.
    [[nodiscard]] const QImage& board() const { return m_board; }
    [[nodiscard]] QImage image(const MapReading& reading) const;
    /// These cells keep their colours, and are ringed.
    [[nodiscard]] QImage imageWith(std::span<const Cell> cells) const;

    /// It picks out hexes, and its figures say nothing.
    static bool onlyMarks(const MapReading& reading) { return reading.most == 0; }
    /// A figure's colour as it comes out over plain ground.
    static QColor asShown(const QColor& color);

private:
    void paintSpots(QPainter& painter, const MapReading& reading) const;

    Tiling m_tiling;
    QRectF m_frame; ///< in board units
    QSize m_size;
    QTransform m_toImage;
    Detail m_detail = Detail::Far;
    QImage m_board;
    QImage m_ground;
};

} // namespace hexwright
