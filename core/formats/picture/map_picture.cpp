#include "formats/picture/map_picture.h"

#include "render/painter.h"

#include <QPainter>

namespace hexwright {

MapPicture::MapPicture(const Scenario& scenario, const PictureStyle& style)
    : m_board(style.art ? viewOf(scenario) : withoutArt(viewOf(scenario))),
      m_style{.coordinates = style.coordinates, .grid = style.grid}
{
    if (style.overlay != Overlay::None)
        m_reading = readingOf(scenario, style.overlay);
    if (style.legend)
        m_legend = Legend(m_board);
    if (style.legend && m_reading)
        m_legend.explain(*m_reading, meaningOf(style.overlay, 0));
    layOut(style.longerSide);
}

MapPicture::MapPicture(BoardView board, int longerSide, bool coordinates)
    : m_board(std::move(board)), m_style{.coordinates = coordinates}
{
    layOut(longerSide);
}

void MapPicture::layOut(int longerSide)
{
    m_frame = frameOf(m_board);
    QSizeF whole = m_frame.size();
    const double row = std::max(whole.width(), whole.height()) / 28;
    if (!m_legend.empty()) {
        whole.setWidth(std::max(whole.width(), 16 * row));
        whole.rheight() += m_legend.height(whole.width() - row, row) + row / 2;
    }
    m_scale = longerSide / std::max(whole.width(), whole.height());
    m_rowHeight = row * m_scale;
    m_size = (whole * m_scale).toSize().expandedTo({1, 1});
}

void MapPicture::paint(QPainter& painter, const PaintReuse& reuse) const
{
    painter.fillRect(QRect({}, m_size), Qt::white);
    BoardPainter board(m_board, m_style, m_reading);
    if (reuse)
        board.setPaintReuse(reuse);
    const QSizeF map = m_frame.size() * m_scale;
    board.paint(painter, m_frame, QRectF({(m_size.width() - map.width()) / 2, 0}, map), detail());
    // Its width is not taken from the rounded size, which could give it other columns than were planned.
    m_legend.paint(painter, {m_rowHeight / 2, map.height()}, std::max(map.width(), 16 * m_rowHeight) - m_rowHeight,
                   m_rowHeight);
}

QImage MapPicture::image() const
{
    QImage image(m_size, QImage::Format_RGB32);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    return image;
}

} // namespace hexwright
