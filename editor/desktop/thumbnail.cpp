#include "desktop/thumbnail.h"

#include "render/painter.h"

namespace hexwright {

QVariant Thumbnail::boardOf(const Scenario& scenario)
{
    return QVariant::fromValue(viewOf(scenario));
}

Thumbnail::Thumbnail(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    connect(this, &Thumbnail::changed, this, [this] { update(); });
}

void Thumbnail::paint(QPainter* painter)
{
    if (const auto board = m_board.value<BoardView>(); !board.tiles.empty())
        paintBoard(*painter, board, boundingRect(), {.dark = m_dark});
}

} // namespace hexwright
