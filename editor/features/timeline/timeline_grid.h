#pragma once

#include "timeline/timeline_painter.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace hexwright {

/// Shows a Timeline, scrolls and zooms it, and takes the pointer and the keys.
class TimelineGrid : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexwright::Timeline* timeline READ timeline WRITE setTimeline NOTIFY viewChanged)
    Q_PROPERTY(bool showsPressure MEMBER m_showsPressure NOTIFY styleChanged)
    Q_PROPERTY(QColor ink MEMBER m_ink NOTIFY styleChanged)
    Q_PROPERTY(QColor muted MEMBER m_muted NOTIFY styleChanged)
    Q_PROPERTY(QColor accent MEMBER m_accent NOTIFY styleChanged)
    Q_PROPERTY(QColor ground MEMBER m_ground NOTIFY styleChanged)
    Q_PROPERTY(QColor pressureColor READ pressureColor CONSTANT)
    Q_PROPERTY(QColor lossColor READ lossColor CONSTANT)
    Q_PROPERTY(QRectF body READ body NOTIFY viewChanged)
    /// What is on view, in shares of the whole.
    Q_PROPERTY(QRectF view READ view NOTIFY viewChanged)
    Q_PROPERTY(QRectF cursorBox READ cursorBox NOTIFY viewChanged)
    Q_PROPERTY(QString tip READ tip NOTIFY tipChanged)
    Q_PROPERTY(QPointF tipAt READ tipAt NOTIFY tipChanged)
    Q_PROPERTY(bool dragging READ dragging NOTIFY tipChanged)

public:
    explicit TimelineGrid(QQuickItem* parent = nullptr);

    [[nodiscard]] Timeline* timeline() const { return m_timeline; }
    void setTimeline(Timeline* timeline);

    [[nodiscard]] const TimelineFrame& frame() const { return m_frame; }
    [[nodiscard]] static QColor pressureColor();
    [[nodiscard]] static QColor lossColor();
    [[nodiscard]] QRectF body() const { return m_frame.body(); }
    [[nodiscard]] QRectF view() const;
    [[nodiscard]] QRectF cursorBox() const { return m_timeline ? m_frame.boxOf(m_timeline->cursor()) : QRectF(); }
    /// What the pointer is on, or what the drag would come to.
    [[nodiscard]] QString tip() const;
    [[nodiscard]] QPointF tipAt() const { return m_pointer.value_or(QPointF()); }
    [[nodiscard]] bool dragging() const { return m_gesture && m_gesture->drags(); }

    /// As view() has it.
    Q_INVOKABLE void scrollTo(double across, double down);
    Q_INVOKABLE void zoomIn() { zoomBy(1.4, body().left()); }
    Q_INVOKABLE void zoomOut() { zoomBy(1 / 1.4, body().left()); }
    /// Shows all rounds or, if it does, goes back to the usual zoom.
    Q_INVOKABLE void fit();
    void reveal(TimelineCell cell);

    void paint(QPainter* painter) override;

signals:
    void styleChanged();
    void viewChanged();
    void tipChanged();

protected:
    bool event(QEvent* event) override;
    void geometryChange(const QRectF& geometry, const QRectF& old) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Zoom { Usual, Whole, Chosen };

    [[nodiscard]] int columns() const;
    [[nodiscard]] QSizeF extent() const;
    [[nodiscard]] std::optional<TimelineHit> hover() const;
    /// Null for keys that are not its own.
    [[nodiscard]] std::function<void()> commandFor(const QKeyEvent& event);
    void zoomBy(double factor, double anchor);
    /// Keeps the zoom and the scrolling within bounds.
    void arrange();
    void followPointer();

    QPointer<Timeline> m_timeline;
    bool m_showsPressure = false;
    QColor m_ink;
    QColor m_muted;
    QColor m_accent;
    QColor m_ground;

    TimelineFrame m_frame;
    Zoom m_zoom = Zoom::Usual;
    TokenImages m_images;
    std::optional<QPointF> m_pointer;
    std::optional<TimelineGesture> m_gesture;
};

} // namespace hexwright
