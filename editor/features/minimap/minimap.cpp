#include "minimap/minimap.h"

#include "render/colors.h"
#include "render/far_view.h"
#include "render/regions.h"
#include "render/shapes.h"

#include <QCursor>
#include <QPainter>
#include <QQuickWindow>

namespace hexwright {
namespace {

/// Asks each pixel for its tile, so the cost hardly grows with the board.
QImage overviewOf(const BoardView& board, bool showsArt, QSize size, double ratio, const QTransform& toPixels,
                  const Progress& /*progress*/)
{
    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    ArtSet art(board.tiling(), board.tileTypes);
    FarView view(board, showsArt && hasArt(board) ? &art : nullptr);
    const QTransform toBoard = toPixels.inverted();
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            picture.setPixel(x, y, view.colorAt(toBoard.map(QPointF(x + 0.5, y + 0.5))));
    }

    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto dot = [&](Cell cell, const QColor& color, double leastPixels) {
        painter.setPen(QPen(color, std::max(toPixels.m11(), leastPixels * ratio), Qt::SolidLine, Qt::RoundCap));
        painter.drawPoint(toPixels.map(pointOf(board.tiling(), cell)));
    };
    for (const Lane& lane : board.lanes) {
        const auto stride = static_cast<std::size_t>(std::max(1.0, 0.5 / toPixels.m11()));
        for (std::size_t i = 0; i < lane.hexes.size(); i += stride)
            dot(lane.hexes[i], withAlpha(laneColor, 110), 1);
    }
    for (const Token& token : board.tokens)
        dot(token.at, seatColor(token.seat), token.seat == wildSeat ? 2 : 6);
    painter.end();
    return picture;
}

} // namespace

Minimap::Minimap(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true); // or the tool would preview a click that it will not get
    setCursor(Qt::PointingHandCursor);
    // It catches up once a stroke pauses.
    m_lull.setInterval(120);
    m_lull.setSingleShot(true);
    connect(&m_lull, &QTimer::timeout, this, &Minimap::redraw);
    for (const auto resized : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        connect(this, resized, &m_lull, qOverload<>(&QTimer::start));
}

void Minimap::setCanvas(BoardCanvas* canvas)
{
    if (m_canvas) {
        m_canvas->disconnect(this);
        m_canvas->disconnect(&m_lull);
    }
    m_canvas = canvas;
    if (canvas != nullptr) {
        connect(canvas, &BoardCanvas::boardChanged, &m_lull, qOverload<>(&QTimer::start));
        connect(canvas, &BoardCanvas::styleChanged, &m_lull, qOverload<>(&QTimer::start));
        connect(canvas, &BoardCanvas::viewChanged, this, &Minimap::frameChanged);
        connect(canvas, &BoardCanvas::fitted, this, [this] {
            m_extent = {};
            emit frameChanged();
        });
    }
    m_lull.start();
    emit canvasChanged();
}

QTransform Minimap::fromBoard() const
{
    const double scale = std::min(width() / m_extent.width(), height() / m_extent.height());
    return QTransform::fromTranslate(width() / 2, height() / 2)
        .scale(scale, scale)
        .translate(-m_extent.center().x(), -m_extent.center().y());
}

QRectF Minimap::frame() const
{
    return useful() ? fromBoard().mapRect(m_canvas->view()) & boundingRect() : QRectF();
}

bool Minimap::useful() const
{
    return m_canvas && !m_extent.isNull() && !grown(m_canvas->view(), 1).contains(m_extent);
}

void Minimap::paint(QPainter* painter)
{
    painter->drawImage(boundingRect(), m_picture);
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (m_canvas && !m_extent.isNull())
        m_canvas->centreOn(fromBoard().inverted().map(event->position()));
}

void Minimap::redraw()
{
    if (!m_canvas || m_canvas->controller() == nullptr || window() == nullptr || size().isEmpty())
        return;
    const BoardView& board = m_canvas->controller()->board();
    m_extent = extentOf(board.tiling(), board.tiles);
    emit frameChanged();
    if (m_extent.isNull())
        return;

    const double ratio = window()->effectiveDevicePixelRatio();
    const QTransform toPixels = fromBoard() * QTransform::fromScale(ratio, ratio);
    m_job.cancel();
    m_job.startIfLong(
        board.tiles.size(), {}, overviewOf,
        std::tuple(board, m_canvas->showsArt(), (size() * ratio).toSize(), ratio, toPixels),
        [this](QImage picture) {
            m_picture = std::move(picture);
            update();
        },
        [](const QString& /*cause*/) {});
}

} // namespace hexwright
