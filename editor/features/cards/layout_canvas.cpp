#include "cards/layout_canvas.h"

#include "render/card_painter.h"
#include "render/colors.h"
#include "render/shapes.h"

#include <QCursor>
#include <QPainter>

namespace hexwright {
namespace {

// In pixels.
constexpr double boxHandleRadius = 4;
constexpr double boxSnapReach = 6;

constexpr auto boxHandles =
    std::to_array<BoxGrip>({{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}});

/// Those of a thin box stand off, so that it can still be moved.
QPointF handleOf(const QRectF& box, BoxGrip grip)
{
    const QSizeF half = (box.size() / 2).expandedTo(QSizeF(3, 3) * boxHandleRadius);
    return box.center() + QPointF(grip.across * half.width(), grip.down * half.height());
}

Qt::CursorShape cursorOf(BoxGrip grip)
{
    if (grip.across == 0 || grip.down == 0)
        return grip.across == 0 ? Qt::SizeVerCursor : Qt::SizeHorCursor;
    return grip.across == grip.down ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

/// On white, so that it shows on any card.
void strokeBoxRect(QPainter& painter, const QRectF& rect, const QPen& pen)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(withAlpha(Qt::white, 170), pen.widthF() + 1));
    painter.drawRect(rect);
    painter.setPen(pen);
    painter.drawRect(rect);
}

} // namespace

LayoutCanvas::LayoutCanvas()
{
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
    setActiveFocusOnTab(true);
    setKeepMouseGrab(true);
}

void LayoutCanvas::setEditor(LayoutEditor* editor)
{
    if (m_editor != nullptr)
        m_editor->disconnect(this);
    m_editor = editor;
    if (editor != nullptr)
        connect(editor, &LayoutEditor::lookChanged, this, [this] { update(); });
    emit editorChanged();
}

QTransform LayoutCanvas::cardToItem() const
{
    return cardTransform(m_editor->layout(), target());
}

void LayoutCanvas::paint(QPainter* painter)
{
    if (m_editor == nullptr || !m_editor->onView() || target().isEmpty())
        return;
    if (m_editor->showsBack()) {
        paintCardBack(*painter, m_editor->layout(), m_editor->deckName(), target());
        return;
    }
    paintCard(*painter, m_editor->card(), m_editor->layout(), m_editor->glossary(), target(), 0, m_editor->deckName());
    if (!selectedRect().isNull())
        paintSelection(*painter);
}

void LayoutCanvas::paintSelection(QPainter& painter) const
{
    const CardLayout& layout = m_editor->layout();
    const QTransform toItem = cardToItem();
    painter.setRenderHint(QPainter::Antialiasing);
    if (const DraggedBox& dragged = m_editor->dragged(); !dragged.place.empty()) {
        const QRectF safe = grown(rectOf({0, 0, layout.width, layout.height}), -cardSafeMargin);
        strokeBoxRect(painter, toItem.mapRect(safe), QPen(Qt::gray, 1, Qt::DotLine));
        const QPointF snapped = toItem.map(QPointF(dragged.x.value_or(0), dragged.y.value_or(0)));
        painter.setPen(QPen(problemMark, 1.5));
        if (dragged.x)
            painter.drawLine(QLineF(snapped.x(), 0, snapped.x(), height()));
        if (dragged.y)
            painter.drawLine(QLineF(0, snapped.y(), width(), snapped.y()));
    }
    // On this card, a box that flows may lie elsewhere.
    const CardFace face(m_editor->card(), layout, m_editor->glossary(), m_editor->deckName());
    if (const QRectF shown = face.places()[m_editor->selected()]; !shown.isNull())
        strokeBoxRect(painter, toItem.mapRect(shown), QPen(friendlyMark, 1, Qt::DashLine));
    strokeBoxRect(painter, selectedRect(), QPen(friendlyMark, 2));
    painter.setBrush(Qt::white);
    for (const BoxGrip grip : boxHandles)
        painter.drawEllipse(handleOf(selectedRect(), grip), boxHandleRadius, boxHandleRadius);
}

bool LayoutCanvas::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QQuickPaintedItem::event(event);
    event->setAccepted(actionOf(*static_cast<QKeyEvent*>(event)) != nullptr);
    return true;
}

void LayoutCanvas::keyPressEvent(QKeyEvent* event)
{
    const std::function<void()> action = actionOf(*event);
    event->setAccepted(action != nullptr);
    if (action)
        action();
}

std::function<void()> LayoutCanvas::actionOf(const QKeyEvent& key) const
{
    if (selectedRect().isNull())
        return nullptr;
    LayoutEditor* editor = m_editor;
    const bool control = key.modifiers().testFlag(Qt::ControlModifier);
    const auto nudging = [&](QPoint way) -> std::function<void()> {
        const BoxGrip grip = control ? BoxGrip{1, 1} : BoxGrip();
        const int step = key.modifiers().testFlag(Qt::ShiftModifier) ? 1 : 5;
        return [editor, grip, by = way * step] { editor->nudge(grip, by); };
    };
    switch (key.key()) {
    case Qt::Key_Left: return nudging({-1, 0});
    case Qt::Key_Right: return nudging({1, 0});
    case Qt::Key_Up: return nudging({0, -1});
    case Qt::Key_Down: return nudging({0, 1});
    case Qt::Key_PageUp: return [editor] { editor->restack(1); };
    case Qt::Key_PageDown: return [editor] { editor->restack(-1); };
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return [editor] { editor->deleteBox(); };
    case Qt::Key_Escape: return [editor] { editor->select(-1); };
    default: break;
    }
    if (control && key.key() == Qt::Key_D)
        return [editor] { editor->duplicateBox(); };
    return nullptr;
}

void LayoutCanvas::hoverMoveEvent(QHoverEvent* event)
{
    const std::optional<BoxGrip> handle = handleAt(event->position());
    setCursor(handle ? cursorOf(*handle) : Qt::ArrowCursor);
}

void LayoutCanvas::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    if (!isEditing())
        return;
    const std::optional<BoxGrip> handle = handleAt(event->position());
    if (!handle)
        m_editor->select(boxAt(event->position()));
    m_editor->beginDrag(handle.value_or(BoxGrip()));
    m_pressedAt = event->position();
    m_moved = false;
}

void LayoutCanvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF way = event->position() - m_pressedAt;
    m_moved = m_moved || way.manhattanLength() > boxHandleRadius;
    if (!m_moved || !isEditing())
        return;
    const double scale = cardToItem().m11();
    const bool snaps = !event->modifiers().testFlag(Qt::ShiftModifier);
    m_editor->dragBy((way / scale).toPoint(), snaps ? std::max(1, qRound(boxSnapReach / scale)) : 0);
}

void LayoutCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    mouseUngrabEvent();
}

void LayoutCanvas::mouseUngrabEvent()
{
    if (m_editor != nullptr)
        m_editor->endDrag();
}

bool LayoutCanvas::isEditing() const
{
    return m_editor != nullptr && m_editor->onView() && m_editor->editable() && !m_editor->showsBack() &&
           !target().isEmpty();
}

QRectF LayoutCanvas::target() const
{
    return grown(boundingRect(), -5 * boxHandleRadius);
}

QRectF LayoutCanvas::selectedRect() const
{
    if (!isEditing() || m_editor->selected() < 0 || m_editor->selected() >= std::ssize(m_editor->layout().boxes))
        return {};
    return cardToItem().mapRect(rectOf(m_editor->layout().boxes[m_editor->selected()].place));
}

std::optional<BoxGrip> LayoutCanvas::handleAt(QPointF point) const
{
    const QRectF box = selectedRect();
    for (const BoxGrip grip : boxHandles) {
        if (!box.isNull() && QLineF(point, handleOf(box, grip)).length() <= 2 * boxHandleRadius)
            return grip;
    }
    return std::nullopt;
}

int LayoutCanvas::boxAt(QPointF point) const
{
    const CardFace face(m_editor->card(), m_editor->layout(), m_editor->glossary(), m_editor->deckName());
    const std::vector<QRectF>& places = face.places();
    const QTransform toItem = cardToItem();
    const auto isAt = [&](int box) {
        return !places[box].isNull() && grown(toItem.mapRect(places[box]), 2).contains(point);
    };
    // Where it has vanished or flowed away, the selected box is still held by its outline.
    if (selectedRect().contains(point) && !isAt(m_editor->selected()))
        return m_editor->selected();
    int box = static_cast<int>(places.size()) - 1;
    while (box >= 0 && !isAt(box))
        --box;
    return box;
}

} // namespace hexwright
