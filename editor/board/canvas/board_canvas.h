#pragma once

#include "canvas/animator.h"
#include "canvas/board_controller.h"
#include "canvas/board_scene.h"
#include "jobs/job.h"
#include "project/layers.h"

#include <QPointer>
#include <QQuickItem>

#include <optional>

namespace hexwright {

/// Shows a controller's board, pans and zooms it, and tells the controller which cell the pointer is on.
class BoardCanvas : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexwright::BoardController* controller READ controller WRITE setController NOTIFY controllerChanged)
    Q_PROPERTY(hexwright::Layers* layers READ layers WRITE setLayers NOTIFY layersChanged)
    Q_PROPERTY(QRectF view READ view NOTIFY viewChanged)
    Q_PROPERTY(QColor background MEMBER m_background NOTIFY styleChanged)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY styleChanged)
    Q_PROPERTY(bool showEmptyGrid MEMBER m_showEmptyGrid NOTIFY styleChanged)
    Q_PROPERTY(bool showCoordinates MEMBER m_showCoordinates NOTIFY styleChanged)
    Q_PROPERTY(bool showArt MEMBER m_showArt NOTIFY styleChanged)
    Q_PROPERTY(bool showGridOverArt MEMBER m_showGridOverArt NOTIFY styleChanged)
    Q_PROPERTY(qreal zoom READ zoom NOTIFY zoomChanged)
    Q_PROPERTY(QString hoverText READ hoverText NOTIFY hoverTextChanged)

public:
    explicit BoardCanvas(QQuickItem* parent = nullptr);

    [[nodiscard]] BoardController* controller() const { return m_controller; }
    /// Keeps the camera, unless this is the first controller.
    void setController(BoardController* controller);

    [[nodiscard]] Layers* layers() const { return m_layers; }
    /// Without any, all is shown.
    void setLayers(Layers* layers);

    /// The part of the board on view, in board units.
    [[nodiscard]] QRectF view() const;
    void centreOn(QPointF onBoard);
    [[nodiscard]] qreal zoom() const { return m_camera.zoom(); }
    [[nodiscard]] bool showsArt() const { return m_showArt; }
    /// False while a stretched picture stands in after a zoom, or a large one is still being painted.
    [[nodiscard]] bool isSharp() const { return m_sharp; }
    [[nodiscard]] QString hoverText() const;
    [[nodiscard]] Animator& animator() { return m_animator; }
    /// A cell's centre, in this item's coordinates.
    [[nodiscard]] QPointF positionOf(Cell cell) const;

    /// Where the pointer last was, in the same.
    Q_INVOKABLE QPointF pointerPosition() const { return m_camera.toView({m_point.x, m_point.y}); }

    Q_INVOKABLE void fit();
    Q_INVOKABLE void zoomIn();
    Q_INVOKABLE void zoomOut();

signals:
    void controllerChanged();
    void layersChanged();
    void boardChanged();
    void viewChanged();
    void fitted();
    void styleChanged();
    void zoomChanged();
    void hoverTextChanged();

protected:
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* root, UpdatePaintNodeData* data) override;
    void geometryChange(const QRectF& geometry, const QRectF& old) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

    bool eventFilter(QObject* watched, QEvent* event) override;
    void hoverEnterEvent(QHoverEvent* event) override { hoverMoveEvent(event); }
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void wheelEvent(QWheelEvent* event) override;

private:
    /// A press that moves the view, or will if it turns into a drag.
    struct Pan {
        Qt::MouseButton button;
        QPointF last;
        bool moving;
    };

    [[nodiscard]] Tiling tiling() const;
    [[nodiscard]] Cell cellUnder(QPointF position) const;
    void onBoardChanged();
    void borrow();
    void reveal(Cell cell);
    void zoomBy(double factor, QPointF anchor);
    void panBy(QPointF pixels);
    void trackPointer(const QSinglePointEvent& event);
    void press(Qt::MouseButton button, const QSinglePointEvent& event);
    void release(Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    void updateCursor();
    void followTiling();
    void cutOutArt(const BoardView& board);

    QPointer<BoardController> m_controller;
    QPointer<Layers> m_layers;
    BoardScene m_scene;
    Animator m_animator;
    bool m_boardStale = true;
    bool m_sharp = true;
    QColor m_background = Qt::white;
    bool m_dark = false;
    bool m_showEmptyGrid = false;
    bool m_showCoordinates = false;
    bool m_showArt = true;
    bool m_showGridOverArt = true;

    Camera m_camera;
    Tiling m_cameraTiling;          ///< of the board that it looks at
    std::optional<QRectF> m_fitted; ///< what a resize keeps on view, until the user moves the camera
    std::optional<std::pair<Camera, std::optional<QRectF>>> m_keptView; ///< those two, while a board is borrowed

    std::optional<Cell> m_hovered;
    Point m_point;           ///< where the pointer last was, on the board
    Qt::MouseButtons m_held; ///< those whose press the controller has heard
    std::optional<Pan> m_pan;
    bool m_spaceHeld = false;

    BoardView m_cutFor; ///< only its tiling and tile types
    Job m_cutting;
};

} // namespace hexwright
