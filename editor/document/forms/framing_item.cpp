#include "forms/framing_item.h"

#include "project/document.h"
#include "render/pictures.h"

#include <QCursor>

namespace hexwright {

FramingItem::FramingItem()
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
    setKeepMouseGrab(true);
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(&m_pause, &QTimer::timeout, this, &FramingItem::endGesture);
}

void FramingItem::zoomTo(int percent)
{
    Framing framing = picture().framing;
    framing.zoom = std::clamp(percent, 100, Framing::mostZoom);
    setInRun(framing);
}

void FramingItem::resetFraming()
{
    endGesture();
    if (!picture().empty())
        setFraming({});
}

void FramingItem::hoverMoveEvent(QHoverEvent* event)
{
    setCursor(hasPictureAt(event->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
    event->ignore();
}

void FramingItem::mousePressEvent(QMouseEvent* event)
{
    event->setAccepted(hasPictureAt(event->position()));
    if (!event->isAccepted())
        return;
    endGesture();
    beginGesture();
    m_grabbed = picture();
    m_grabbedAt = event->position();
}

void FramingItem::mouseMoveEvent(QMouseEvent* event)
{
    if (m_inGesture && !m_grabbed.empty())
        setFraming(reframed(m_grabbed, frame().size(), event->position() - m_grabbedAt));
}

void FramingItem::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    endGesture();
}

void FramingItem::mouseUngrabEvent()
{
    endGesture();
}

void FramingItem::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    resetFraming();
}

void FramingItem::wheelEvent(QWheelEvent* event)
{
    event->setAccepted(hasPictureAt(event->position()) && m_grabbed.empty());
    if (event->isAccepted())
        setInRun(reframed(picture(), frame().size(), {}, event->angleDelta().y() / 120.0));
}

void FramingItem::keyPressEvent(QKeyEvent* event)
{
    const auto sign = [&](Qt::Key less, Qt::Key more) {
        return (event->key() == more ? 1 : 0) - (event->key() == less ? 1 : 0);
    };
    const QPointF way(sign(Qt::Key_Left, Qt::Key_Right), sign(Qt::Key_Up, Qt::Key_Down));
    event->setAccepted(!way.isNull());
    if (event->isAccepted())
        setInRun(reframed(picture(), frame().size(), way * frame().width() / 25));
}

bool FramingItem::hasPictureAt(QPointF point) const
{
    return !picture().empty() && frame().contains(point);
}

void FramingItem::beginGesture()
{
    if (m_inGesture)
        return;
    document()->interrupt();
    document()->beginGesture();
    m_inGesture = true;
    // Undo ends it too.
    connect(document(), &Document::gestureEnded, this, [this] { m_inGesture = false; }, Qt::SingleShotConnection);
}

void FramingItem::endGesture()
{
    m_pause.stop();
    m_grabbed = {};
    if (m_inGesture && document() != nullptr)
        document()->endGesture();
}

void FramingItem::setInRun(const Framing& framing)
{
    if (picture().empty())
        return;
    beginGesture();
    setFraming(framing);
    m_pause.start();
}

} // namespace hexwright
