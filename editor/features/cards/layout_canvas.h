#pragma once

#include "cards/layout_editor.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace hexwright {

/// A card in the layout on view, on which boxes are selected, dragged and resized.
class LayoutCanvas : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexwright::LayoutEditor* editor READ editor WRITE setEditor NOTIFY editorChanged)

public:
    LayoutCanvas();

    [[nodiscard]] LayoutEditor* editor() const { return m_editor; }
    void setEditor(LayoutEditor* editor);
    /// From the layout's units to the item's.
    [[nodiscard]] QTransform cardToItem() const;
    void paint(QPainter* painter) override;

signals:
    void editorChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void hoverMoveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;

private:
    [[nodiscard]] bool isEditing() const;
    [[nodiscard]] QRectF target() const;
    /// Where the selected box was designed, in the item. Null without one.
    [[nodiscard]] QRectF selectedRect() const;
    [[nodiscard]] std::optional<BoxGrip> handleAt(QPointF point) const;
    /// -1 for none.
    [[nodiscard]] int boxAt(QPointF point) const;
    /// Null for a key that is not the canvas's.
    [[nodiscard]] std::function<void()> actionOf(const QKeyEvent& key) const;
    void paintSelection(QPainter& painter) const;

    QPointer<LayoutEditor> m_editor;
    QPointF m_pressedAt;
    bool m_moved = false; ///< far enough for a drag, since the press
};

} // namespace hexwright
