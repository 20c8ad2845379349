#include "timeline/timeline_grid.h"

#include "render/colors.h"
#include "timeline/timeline_keys.h"
#include "timeline/timeline_words.h"

#include <QCursor>
#include <QGuiApplication>
#include <QPainter>

namespace hexwright {
namespace {

constexpr double narrowestUsualRound = 31;
constexpr double widestUsualRound = 52;
constexpr double widestRound = 120;
/// So that the end can be taken, and the last line is clear of the scroll bar.
constexpr QSizeF timelineMargin(36, 8);

Qt::CursorShape shapeOf(TimelineGrip grip)
{
    switch (grip) {
    case TimelineGrip::End:
    case TimelineGrip::Tail: return Qt::SizeHorCursor;
    case TimelineGrip::Repeat: return Qt::SizeAllCursor;
    case TimelineGrip::First: return Qt::OpenHandCursor;
    case TimelineGrip::Ruler: return Qt::PointingHandCursor;
    default: return Qt::ArrowCursor;
    }
}

} // namespace

TimelineGrid::TimelineGrid(QQuickItem* parent) : QQuickPaintedItem(parent)
{
    setAntialiasing(true);
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    connect(this, &TimelineGrid::styleChanged, this, &TimelineGrid::followPointer);
    connect(this, &QQuickItem::activeFocusChanged, this, &TimelineGrid::followPointer);
    connect(this, &QQuickItem::visibleChanged, this, [this] { hoverLeaveEvent(nullptr); });
}

void TimelineGrid::setTimeline(Timeline* timeline)
{
    if (m_timeline || timeline == nullptr)
        return;
    m_timeline = timeline;
    connect(timeline, &Timeline::changed, this, &TimelineGrid::arrange);
    connect(timeline, &Timeline::cursorMoved, this, [this] { reveal(m_timeline->cursor()); });
    connect(timeline, &Timeline::replaced, this, [this] {
        m_zoom = Zoom::Usual;
        m_frame.scroll = {};
    });
    connect(&timeline->gauge, &PressureGauge::changed, this, &TimelineGrid::followPointer);
    connect(&timeline->document(), &Document::changed, this, [this] {
        m_gesture.reset(); // what it holds may be gone
        m_images.clear();
    });
    arrange();
}

QColor TimelineGrid::pressureColor()
{
    return problemMark;
}

QColor TimelineGrid::lossColor()
{
    return hostileMark;
}

int TimelineGrid::columns() const
{
    return std::max(m_timeline ? m_timeline->layout().latest : 0, 1);
}

QSizeF TimelineGrid::extent() const
{
    const int rounds =
        std::max(columns(), dragging() && m_gesture->hit().grip == TimelineGrip::End ? m_gesture->preview().rounds : 0);
    const auto lines = static_cast<double>(m_timeline ? m_timeline->layout().lines.size() : 0);
    const QSizeF whole(rounds * m_frame.roundWidth, lines * TimelineFrame::lineHeight);
    const bool scrollsDown = whole.height() > body().height();
    return (whole + QSizeF(timelineMargin.width(), scrollsDown ? timelineMargin.height() : 0))
        .expandedTo(body().size())
        .expandedTo({1, 1});
}

QRectF TimelineGrid::view() const
{
    const QSizeF whole = extent();
    return {m_frame.scroll.x() / whole.width(), m_frame.scroll.y() / whole.height(), body().width() / whole.width(),
            body().height() / whole.height()};
}

void TimelineGrid::scrollTo(double across, double down)
{
    m_frame.scroll = {across * extent().width(), down * extent().height()};
    arrange();
}

void TimelineGrid::fit()
{
    m_zoom = m_zoom == Zoom::Whole ? Zoom::Usual : Zoom::Whole;
    arrange();
}

void TimelineGrid::zoomBy(double factor, double anchor)
{
    const double rounds = (anchor - m_frame.xOf(1)) / m_frame.roundWidth;
    m_zoom = Zoom::Chosen;
    m_frame.roundWidth *= factor;
    arrange();
    m_frame.scroll.setX(rounds * m_frame.roundWidth - (anchor - body().left()));
    arrange();
}

void TimelineGrid::reveal(TimelineCell cell)
{
    const QRectF box = m_frame.boxOf(cell);
    const auto beyond = [](double first, double last, double from, double to) {
        return std::min(first - from, std::max(last - to, 0.0));
    };
    m_frame.scroll.rx() += beyond(box.left(), box.right(), body().left(), body().right());
    if (cell.line != TimelineCell::ruler)
        m_frame.scroll.ry() += beyond(box.top(), box.bottom(), body().top(), body().bottom());
    arrange();
}

void TimelineGrid::arrange()
{
    m_frame.size = size();
    const double whole = std::max(body().width() - timelineMargin.width(), 1.0) / columns();
    if (m_zoom == Zoom::Chosen)
        m_frame.roundWidth = std::clamp(m_frame.roundWidth, std::min(whole, narrowestUsualRound), widestRound);
    else
        m_frame.roundWidth = std::clamp(whole, m_zoom == Zoom::Usual ? narrowestUsualRound : 0, widestUsualRound);
    const QSizeF spare = extent() - body().size();
    m_frame.scroll = {std::clamp(m_frame.scroll.x(), 0.0, spare.width()),
                      std::round(std::clamp(m_frame.scroll.y(), 0.0, spare.height()))};
    followPointer();
    emit viewChanged();
}

std::optional<TimelineHit> TimelineGrid::hover() const
{
    if (!m_timeline || !m_pointer || dragging())
        return std::nullopt;
    return TimelineHit(*m_timeline, m_frame, *m_pointer);
}

void TimelineGrid::followPointer()
{
    if (!m_timeline)
        return;
    const std::optional<TimelineHit> hit = m_gesture ? m_gesture->hit() : hover();
    setCursor(shapeOf(hit ? hit->grip : TimelineGrip::None));
    m_timeline->setPointer(hit && body().contains(tipAt()) ? std::optional(hit->cell) : std::nullopt);
    m_timeline->setHint(hit ? hintOf(*hit) : hasActiveFocus() ? hintOfKeys(*m_timeline) : QString());
    update();
    emit tipChanged();
}

QString TimelineGrid::tip() const
{
    if (dragging())
        return tipOf(*m_timeline, m_gesture->hit(), m_gesture->preview());
    const std::optional<TimelineHit> hit = hover();
    return hit && !m_gesture ? tipOf(*m_timeline, *hit, m_showsPressure) : QString();
}

void TimelineGrid::paint(QPainter* painter)
{
    if (!m_timeline || !m_timeline->hasRows())
        return;
    painter->setFont(QGuiApplication::font());
    TimelinePainter{.painter = *painter,
                    .timeline = *m_timeline,
                    .frame = m_frame,
                    .images = m_images,
                    .preview = m_gesture ? m_gesture->preview() : TimelinePreview(),
                    .hover = hover(),
                    .showsCursor = hasActiveFocus() || m_timeline->maker.isNew(),
                    .showsPressure = m_showsPressure,
                    .ink = m_ink,
                    .muted = m_muted,
                    .accent = m_accent,
                    .ground = m_ground}
        .paint();
}

void TimelineGrid::geometryChange(const QRectF& geometry, const QRectF& old)
{
    QQuickPaintedItem::geometryChange(geometry, old);
    arrange();
}

void TimelineGrid::hoverMoveEvent(QHoverEvent* event)
{
    if (std::exchange(m_pointer, event->position()) != m_pointer)
        followPointer();
}

void TimelineGrid::hoverLeaveEvent(QHoverEvent* /*event*/)
{
    if (!m_gesture)
        m_pointer.reset();
    followPointer();
}

void TimelineGrid::mousePressEvent(QMouseEvent* event)
{
    if (!m_timeline)
        return;
    m_timeline->maker.close();
    m_timeline->document().interrupt();
    forceActiveFocus(Qt::MouseFocusReason);
    m_pointer = event->position();
    m_gesture.reset();
    if (event->button() == Qt::LeftButton)
        m_gesture.emplace(*m_timeline, m_frame, event->position(), event->modifiers());
    followPointer();
}

void TimelineGrid::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    const QPointF before = std::exchange(m_pointer, point).value_or(point);
    if (event->buttons().testFlag(Qt::MiddleButton)) {
        m_frame.scroll -= point - before;
    } else if (m_gesture) {
        // Pushing against an edge scrolls.
        const QPointF inside(std::min(std::max(point.x(), body().left()), body().right() - timelineMargin.width() / 2),
                             std::min(std::max(point.y(), body().top()), body().bottom()));
        const bool changesRow = m_gesture->hit().grip == TimelineGrip::First;
        if (m_gesture->drags())
            m_frame.scroll += QPointF(point.x() - inside.x(), changesRow ? point.y() - inside.y() : 0) / 2;
        m_gesture->moveTo(point, event->modifiers());
    }
    arrange();
}

void TimelineGrid::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_gesture && event->button() == Qt::LeftButton) {
        TimelineGesture gesture = *std::exchange(m_gesture, std::nullopt);
        gesture.moveTo(event->position(), event->modifiers());
        gesture.finish();
    } else if (event->button() == Qt::RightButton) {
        mouseDoubleClickEvent(event);
    }
    if (!contains(event->position()))
        m_pointer.reset();
    arrange();
}

void TimelineGrid::mouseDoubleClickEvent(QMouseEvent* event)
{
    const std::optional<TimelineHit> hit = hover();
    if (!hit || event->modifiers() != Qt::NoModifier || !(hit->entry || hit->grip == TimelineGrip::Vacant))
        return;
    m_gesture.reset();
    m_timeline->setCursor(hit->cell);
    m_timeline->openAtCursor();
}

void TimelineGrid::mouseUngrabEvent()
{
    m_gesture.reset();
    followPointer();
}

void TimelineGrid::wheelEvent(QWheelEvent* event)
{
    QPointF notches = QPointF(event->angleDelta()) / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.25, notches.y()), std::max(event->position().x(), body().left()));
        return;
    }
    if (notches.x() == 0 && (event->modifiers().testFlag(Qt::ShiftModifier) || view().height() >= 1))
        notches = notches.transposed();
    m_frame.scroll -= QPointF(notches.x() * body().width() / 6, notches.y() * TimelineFrame::lineHeight);
    arrange();
}

std::function<void()> TimelineGrid::commandFor(const QKeyEvent& event)
{
    if (!m_timeline || !m_timeline->hasRows())
        return nullptr;
    if (m_gesture && event.key() == Qt::Key_Escape)
        return [this] { mouseUngrabEvent(); };
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        switch (event.key()) {
        case Qt::Key_Plus:
        case Qt::Key_Equal: return [this] { zoomIn(); };
        case Qt::Key_Minus: return [this] { zoomOut(); };
        case Qt::Key_0: return [this] { fit(); };
        default: break;
        }
    }
    return timelineCommandFor(*m_timeline, event);
}

bool TimelineGrid::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QQuickPaintedItem::event(event);
    event->setAccepted(commandFor(*static_cast<QKeyEvent*>(event)) != nullptr);
    return true;
}

void TimelineGrid::keyPressEvent(QKeyEvent* event)
{
    const std::function<void()> command = commandFor(*event);
    event->setAccepted(command != nullptr);
    if (!command)
        return;
    m_pointer.reset(); // so that Paste and the hint go by the keys
    command();
    followPointer();
}

} // namespace hexwright
