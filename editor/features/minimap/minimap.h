#pragma once

#include "canvas/board_canvas.h"

#include <QImage>
#include <QQuickPaintedItem>
#include <QTimer>

namespace hexwright {

/// The whole of a canvas's board, small. A click or a drag moves the canvas there.
class Minimap : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexwright::BoardCanvas* canvas READ canvas WRITE setCanvas NOTIFY canvasChanged)
    Q_PROPERTY(QRectF frame READ frame NOTIFY frameChanged)
    Q_PROPERTY(bool useful READ useful NOTIFY frameChanged)

public:
    explicit Minimap(QQuickItem* parent = nullptr);

    [[nodiscard]] BoardCanvas* canvas() const { return m_canvas; }
    void setCanvas(BoardCanvas* canvas);
    /// What the canvas shows, in this item's coordinates.
    [[nodiscard]] QRectF frame() const;
    /// Whether some of the board is out of the canvas's view.
    [[nodiscard]] bool useful() const;

    void paint(QPainter* painter) override;

signals:
    void canvasChanged();
    void frameChanged();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void redraw();
    [[nodiscard]] QTransform fromBoard() const;

    QPointer<BoardCanvas> m_canvas;
    QTimer m_lull;
    QRectF m_extent;
    QImage m_picture;
    Job m_job;
};

} // namespace hexwright
