#pragma once

#include "formats/picture/legend.h"
#include "measure/readings.h"
#include "render/ground_painter.h"

namespace hexwright {

struct PictureStyle {
    int longerSide = 0; ///< in pixels
    bool coordinates = false;
    bool legend = false;
    Overlay overlay = Overlay::None;
    bool art = true;
    bool grid = true; ///< over the art
};

/// A whole map on white, with its legend under it.
class MapPicture {
public:
    MapPicture(const Scenario& scenario, const PictureStyle& style);
    /// Without a legend or an overlay.
    MapPicture(BoardView board, int longerSide, bool coordinates);
    ~MapPicture() = default;
    Q_DISABLE_COPY_MOVE(MapPicture) // the legend points into it

    [[nodiscard]] QSize size() const { return m_size; }
    [[nodiscard]] Detail detail() const { return detailAt(m_scale); }
    [[nodiscard]] bool overlayIsBlank() const { return m_reading && m_reading->empty(); }

    void paint(QPainter& painter, const PaintReuse& reuse = {}) const;
    [[nodiscard]] QImage image() const;

private:
    void layOut(int longerSide);

    BoardView m_board;
    GroundStyle m_style;
    std::optional<MapReading> m_reading;
    Legend m_legend;

    QRectF m_frame;     ///< in board units
    double m_scale = 1; ///< pixels to a board unit
    double m_rowHeight = 0;
    QSize m_size;
};

} // namespace hexwright
