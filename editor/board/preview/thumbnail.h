#pragma once

#include "lists/gadget.h"
#include "view/board_view.h"

#include <QQuickPaintedItem>

namespace hexwright {

/// What a Thumbnail shows. Copies are cheap.
struct BoardSnapshot {
    Q_GADGET
    QML_VALUE_TYPE(boardSnapshot)

public:
    std::shared_ptr<const BoardView> view;

    static BoardSnapshot of(const Scenario& scenario) { return {std::make_shared<const BoardView>(viewOf(scenario))}; }
    bool operator==(const BoardSnapshot&) const = default;
};

/// An entry of a list of boards to pick from.
struct BoardEntry {
    Q_GADGET
    QML_VALUE_TYPE(boardEntry)

public:
    GADGET_PROPERTY(QString, key);
    GADGET_PROPERTY(QString, title);
    GADGET_PROPERTY(QString, detail);
    GADGET_PROPERTY(QString, text); ///< more than fits beside the title
    GADGET_PROPERTY(hexwright::BoardSnapshot, board);
};

/// A whole board, painted to fit at the screen's own resolution.
class Thumbnail : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hexwright::BoardSnapshot board MEMBER m_board NOTIFY changed)
    Q_PROPERTY(bool dark MEMBER m_dark NOTIFY changed)

public:
    explicit Thumbnail(QQuickItem* parent = nullptr);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    BoardSnapshot m_board;
    bool m_dark = false;
};

} // namespace hexwright
