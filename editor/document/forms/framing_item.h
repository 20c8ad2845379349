#pragma once

#include "model/picture.h"

#include <QQuickPaintedItem>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

namespace hexwright {

class Document;

/// Shows a picture in a frame, where dragging and the arrow keys move it, the wheel zooms it, and a double click resets
/// it. A drag or a run of the wheel is one undo step.
class FramingItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    FramingItem();

    /// For a slider, whose drag is one undo step too.
    Q_INVOKABLE void zoomTo(int percent);
    Q_INVOKABLE void resetFraming();

protected:
    /// Null while there is nothing to show.
    [[nodiscard]] virtual Document* document() const = 0;
    [[nodiscard]] virtual Picture picture() const = 0;
    /// In the item.
    [[nodiscard]] virtual QRectF frame() const = 0;
    virtual void setFraming(const Framing& framing) = 0;

    void hoverMoveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool hasPictureAt(QPointF point) const;
    void beginGesture();
    void endGesture();
    /// As part of a gesture that a pause ends.
    void setInRun(const Framing& framing);

    bool m_inGesture = false;
    Picture m_grabbed;
    QPointF m_grabbedAt;
    QTimer m_pause;
};

} // namespace hexwright
