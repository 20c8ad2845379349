#pragma once

#include "view/board_view.h"

#include <QQuickPaintedItem>

namespace hexwright {

/// A whole board, painted to fit at the screen's own resolution.
class Thumbnail : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant board MEMBER m_board NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY changed)

public:
    /// What `board` takes.
    static QVariant boardOf(const Scenario& scenario);

    explicit Thumbnail(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QVariant m_board;
    bool m_dark = false;
};

} // namespace hexwright
