#include "preview/thumbnail.h"

#include "render/painter.h"

#include <QPainter>

namespace hexwright {

Thumbnail::Thumbnail(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &Thumbnail::changed, this, [this] { update(); });
}

void Thumbnail::paint(QPainter* painter)
{
    if (!m_board.view || m_board.view->tiles.empty())
        return;
    const BoardView& board = *m_board.view;
    // The painter leaves out the lines between tiny cells, so a small picture is shrunk from a larger one.
    constexpr int fewestPixels = 120;
    const QSize pixels = (size() * painter->device()->devicePixelRatio()).toSize();
    if (std::min(width(), height()) >= fewestPixels || pixels.isEmpty()) {
        paintBoard(*painter, board, boundingRect(), {.dark = m_dark});
        return;
    }
    QImage large(pixels * 3, QImage::Format_ARGB32_Premultiplied);
    large.fill(Qt::transparent);
    QPainter onLarge(&large);
    paintBoard(onLarge, board, large.rect(), {.dark = m_dark});
    onLarge.end();
    painter->drawImage(boundingRect(), large.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

} // namespace hexwright
