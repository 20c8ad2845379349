#include "canvas/board_canvas.h"

#include "qtbase/text.h"
#include "render/art_extent.h"
#include "render/painter.h"
#include "render/shapes.h"
#include "view/art.h"

#include <QCursor>
#include <QGuiApplication>
#include <QPainter>
#include <QQuickWindow>
#include <QStyleHints>

#include <cmath>

namespace hexwright {
namespace {

constexpr double zoomStep = 1.25;
constexpr QRectF emptyBoardPatch(-12, -9, 24, 18);

/// Platforms disagree on whether the event of a modifier's own key counts that key.
Qt::KeyboardModifiers modifiersAfter(const QKeyEvent& event)
{
    Qt::KeyboardModifiers modifiers = event.modifiers();
    if (event.key() == Qt::Key_Shift || event.key() == Qt::Key_Control)
        modifiers.setFlag(event.key() == Qt::Key_Shift ? Qt::ShiftModifier : Qt::ControlModifier,
                          event.type() == QEvent::KeyPress);
    return modifiers;
}

} // namespace

BoardCanvas::BoardCanvas(QQuickItem* parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
    setClip(true);
    setAcceptHoverEvents(true);
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton | Qt::MiddleButton);
    connect(this, &BoardCanvas::styleChanged, this, &QQuickItem::polish);
    connect(&m_animator, &Animator::advanced, this, &QQuickItem::polish);
    connect(&m_animator, &Animator::finished, this, &BoardCanvas::onBoardChanged);
    connect(&m_cutting, &Job::changed, this, &QQuickItem::polish, Qt::QueuedConnection);
    connect(this, &BoardCanvas::zoomChanged, this, &BoardCanvas::viewChanged);
    if (window() != nullptr)
        window()->installEventFilter(this);
}

void BoardCanvas::setController(BoardController* controller)
{
    if (controller == m_controller)
        return;
    const bool first = m_controller.isNull();
    if (!first) {
        mouseUngrabEvent();
        m_controller->pointerLeft();
        m_controller->disconnect(this);
        m_controller->disconnect(&m_animator);
    }
    m_controller = controller;
    m_hovered.reset();
    if (controller != nullptr) {
        connect(controller, &BoardController::boardChanged, this, &BoardCanvas::onBoardChanged);
        connect(controller, &BoardController::animationReady, &m_animator, &Animator::play);
        connect(controller, &BoardController::overlayChanged, this, &QQuickItem::polish);
        connect(controller, &BoardController::boardReplaced, this, &BoardCanvas::fit);
        connect(controller, &BoardController::boardBorrowed, this, &BoardCanvas::borrow);
        connect(controller, &BoardController::revealRequested, this, &BoardCanvas::reveal);
    }
    onBoardChanged();
    if (first)
        fit();
    if (const auto kept = std::exchange(m_keptView, std::nullopt)) {
        std::tie(m_camera, m_fitted) = *kept;
        if (m_fitted)
            m_camera.fit(*m_fitted, size());
        m_scene.clear();
        emit zoomChanged();
    }
    emit controllerChanged();
    emit hoverTextChanged();
}

void BoardCanvas::setLayers(Layers* layers)
{
    if (m_layers)
        m_layers->disconnect(this);
    m_layers = layers;
    if (layers != nullptr)
        connect(layers, &Layers::changed, this, &BoardCanvas::onBoardChanged);
    onBoardChanged();
    emit layersChanged();
}

QRectF BoardCanvas::view() const
{
    return {m_camera.toBoard({}), m_camera.toBoard(boundingRect().bottomRight())};
}

void BoardCanvas::centreOn(QPointF onBoard)
{
    panBy(boundingRect().center() - m_camera.toView(onBoard));
}

QString BoardCanvas::hoverText() const
{
    return m_hovered ? qstring(cellText(*m_hovered)) : QString();
}

QPointF BoardCanvas::positionOf(Cell cell) const
{
    return m_camera.toView(pointOf(tiling(), cell));
}

Tiling BoardCanvas::tiling() const
{
    return m_controller ? m_controller->board().tiling() : Tiling();
}

Cell BoardCanvas::cellUnder(QPointF position) const
{
    const QPointF point = m_camera.toBoard(position);
    return cellAt(tiling(), {point.x(), point.y()});
}

/// Another tiling swings the board round cell 0,0, which could take it out of view.
void BoardCanvas::followTiling()
{
    const Tiling old = std::exchange(m_cameraTiling, tiling());
    if (old == m_cameraTiling)
        return;
    m_scene.clear();
    const QPointF middle = view().center();
    if (m_fitted)
        fit();
    else
        centreOn(pointOf(tiling(), cellAt(old, {middle.x(), middle.y()})));
}

void BoardCanvas::onBoardChanged()
{
    followTiling();
    m_animator.stop();
    m_boardStale = true;
    polish();
    emit boardChanged();
}

void BoardCanvas::fit()
{
    QRectF extent;
    if (m_controller) {
        extent = m_showArt ? drawnExtentOf(m_controller->board()) : extentOf(tiling(), m_controller->board().tiles);
        // A comparison shows tiles that are gone.
        for (const CellMark& mark : m_controller->overlay().marks) {
            if (mark.kind == MarkKind::Erase)
                extent |= cellShape(tiling(), 1).boundingRect().translated(pointOf(tiling(), mark.at));
        }
    }
    m_fitted = extent.isNull() ? emptyBoardPatch : extent;
    m_camera.fit(*m_fitted, size());
    m_scene.clear();
    onBoardChanged();
    emit fitted();
    emit zoomChanged();
}

void BoardCanvas::borrow()
{
    if (!m_keptView)
        m_keptView = {m_camera, m_fitted};
    fit();
}

void BoardCanvas::zoomIn()
{
    zoomBy(zoomStep, boundingRect().center());
}

void BoardCanvas::zoomOut()
{
    zoomBy(1 / zoomStep, boundingRect().center());
}

void BoardCanvas::zoomBy(double factor, QPointF anchor)
{
    m_camera.zoomBy(factor, anchor);
    m_fitted.reset();
    polish();
    emit zoomChanged();
}

void BoardCanvas::panBy(QPointF pixels)
{
    m_camera.pan(pixels);
    m_fitted.reset();
    polish();
    emit viewChanged();
}

void BoardCanvas::reveal(Cell cell)
{
    // One that has no size yet keeps its fit.
    if (!size().isEmpty() && !grown(boundingRect(), -m_camera.scale() / 2).contains(positionOf(cell)))
        centreOn(pointOf(tiling(), cell));
}

/// Decoding a sheet can take a quarter of a second. Whoever paints first leaves the cutouts for all other painters.
void BoardCanvas::cutOutArt(const BoardView& board)
{
    if (board.tiling() == m_cutFor.tiling() && board.tileTypes == m_cutFor.tileTypes)
        return;
    m_cutFor = {.grid = board.grid, .tileTypes = board.tileTypes, .pointy = board.pointy};
    m_cutting.cancel();
    if (board.tiles.size() < cellsOfLargePicture || !hasArt(board))
        return;
    const auto paintOnce = [](const BoardView& dressed, const Progress& /*progress*/) {
        QImage dot(1, 1, QImage::Format_ARGB32_Premultiplied);
        dot.fill(Qt::transparent);
        QPainter painter(&dot);
        paintBoard(painter, dressed, dot.rect());
        return true;
    };
    m_cutting.start({}, paintOnce, std::tuple(board), [](bool /*painted*/) {});
}

void BoardCanvas::updatePolish()
{
    if (window() == nullptr || size().isEmpty())
        return;
    const BoardView nothing;
    const BoardOverlay noOverlay;
    const BoardView& board = m_controller ? m_controller->board() : nothing;
    if (m_boardStale)
        cutOutArt(board);
    if (m_cutting.running()) {
        m_sharp = false;
        return;
    }
    if (std::exchange(m_boardStale, false))
        m_scene.showBoard(m_layers && !m_layers->hidden().empty() ? withoutLayers(board, m_layers->hidden()) : board);
    m_animator.applyTo(m_scene, board, m_controller ? m_controller->overlay() : noOverlay);
    m_scene.setStyle({m_dark, m_showEmptyGrid, m_showCoordinates, m_showArt, m_showGridOverArt}, m_background);
    m_sharp = m_scene.prepare({m_camera, size(), window()->effectiveDevicePixelRatio()});
    // Queued, since a polish asked for during a polish would run in this same frame.
    if (!m_sharp)
        QMetaObject::invokeMethod(this, &QQuickItem::polish, Qt::QueuedConnection);
    update();
}

QSGNode* BoardCanvas::updatePaintNode(QSGNode* root, UpdatePaintNodeData* /*data*/)
{
    return m_scene.updateNode(root, *window());
}

void BoardCanvas::geometryChange(const QRectF& geometry, const QRectF& old)
{
    QQuickItem::geometryChange(geometry, old);
    if (geometry.size() == old.size())
        return;
    if (m_fitted) {
        m_camera.fit(*m_fitted, size());
        if (!m_scene.isLarge()) // or it would flicker while a window or a panel is dragged
            m_scene.clear();
        emit zoomChanged();
    }
    polish();
    emit viewChanged();
}

void BoardCanvas::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange && data.window != nullptr)
        data.window->installEventFilter(this);
    if (change == ItemDevicePixelRatioHasChanged)
        polish();
}

/// Watches the window for Space, which pans whichever item has the focus.
bool BoardCanvas::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        if (m_controller)
            m_controller->modifiersChanged(modifiersAfter(*static_cast<QKeyEvent*>(event)));
        if (const auto* key = static_cast<QKeyEvent*>(event); key->key() == Qt::Key_Space && !key->isAutoRepeat()) {
            m_spaceHeld = event->type() == QEvent::KeyPress;
            updateCursor();
        }
    } else if (event->type() == QEvent::FocusOut) {
        m_spaceHeld = false;
        updateCursor();
    }
    return false;
}

void BoardCanvas::updateCursor()
{
    if (m_pan && m_pan->moving)
        setCursor(Qt::ClosedHandCursor);
    else
        setCursor(m_spaceHeld ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void BoardCanvas::trackPointer(const QSinglePointEvent& event)
{
    const Cell cell = cellUnder(event.position());
    const QPointF point = m_camera.toBoard(event.position());
    const bool moved = std::exchange(m_point, {point.x(), point.y()}) != Point{point.x(), point.y()};
    if (std::exchange(m_hovered, cell) == cell && !(moved && m_controller && m_controller->followsClosely()))
        return;
    emit hoverTextChanged();
    if (m_controller)
        m_controller->pointerMoved({cell, Qt::NoButton, m_held, event.modifiers(), m_point});
}

void BoardCanvas::press(Qt::MouseButton button, const QSinglePointEvent& event)
{
    trackPointer(event);
    m_held.setFlag(button);
    if (m_controller)
        m_controller->pointerPressed({cellUnder(event.position()), button, m_held, event.modifiers(), m_point});
}

void BoardCanvas::release(Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    if (!m_held.testFlag(button))
        return;
    m_held.setFlag(button, false);
    if (m_controller)
        m_controller->pointerReleased({m_hovered.value_or(Cell{}), button, m_held, modifiers, m_point});
}

void BoardCanvas::hoverMoveEvent(QHoverEvent* event)
{
    if (!m_held && !m_pan)
        trackPointer(*event);
}

void BoardCanvas::hoverLeaveEvent(QHoverEvent* /*event*/)
{
    if (m_held)
        return;
    m_hovered.reset();
    emit hoverTextChanged();
    if (m_controller)
        m_controller->pointerLeft();
}

void BoardCanvas::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus(Qt::MouseFocusReason);
    if (m_pan)
        return;
    const bool left = event->button() == Qt::LeftButton;
    if (event->button() == Qt::MiddleButton || (left && m_spaceHeld))
        m_pan = {event->button(), event->position(), true};
    else if (left && m_controller && m_controller->pansByDragging())
        m_pan = {event->button(), event->position(), false};
    else
        press(event->button(), *event);
    updateCursor();
}

void BoardCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pan) {
        trackPointer(*event);
        return;
    }
    const QPointF moved = event->position() - m_pan->last;
    if (m_pan->moving || moved.manhattanLength() >= QGuiApplication::styleHints()->startDragDistance()) {
        m_pan = {m_pan->button, event->position(), true};
        panBy(moved);
        updateCursor();
    }
}

void BoardCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_pan && m_pan->button == event->button()) {
        if (!std::exchange(m_pan, std::nullopt)->moving)
            press(event->button(), *event);
        updateCursor();
    }
    trackPointer(*event);
    release(event->button(), event->modifiers());
    if (!contains(event->position()))
        hoverLeaveEvent(nullptr);
}

/// A dialog or another controller has taken the mouse: no gesture may stay open.
void BoardCanvas::mouseUngrabEvent()
{
    m_pan.reset();
    updateCursor();
    release(Qt::LeftButton, {});
    release(Qt::RightButton, {});
}

void BoardCanvas::wheelEvent(QWheelEvent* event)
{
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    if (notches != 0)
        zoomBy(std::pow(zoomStep, notches), event->position());
}

} // namespace hexwright
