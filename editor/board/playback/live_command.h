#pragma once

#include "canvas/board_controller.h"
#include "lists/row_list.h"
#include "sim/real_time.h"

#include <QColor>
#include <QTimer>

namespace hexwright {

class PlayController;

/// A person's hand in a game in real time: which units they have selected, and what their clicks order.
class LiveCommand : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlayController has one")
    Q_PROPERTY(bool anyPerson READ anyPerson NOTIFY changed)
    Q_PROPERTY(bool commanding READ commanding NOTIFY changed)
    Q_PROPERTY(QColor tint READ tint NOTIFY changed)
    Q_PROPERTY(QString points MEMBER m_points NOTIFY changed)
    Q_PROPERTY(QString advice MEMBER m_advice NOTIFY changed)
    Q_PROPERTY(QString hint READ hint NOTIFY changed)
    Q_PROPERTY(int selected READ selected NOTIFY changed)
    Q_PROPERTY(hexwright::RowList* buttons READ buttons CONSTANT)

public:
    explicit LiveCommand(PlayController& play);

    /// The game is in real time, and a person has a seat.
    [[nodiscard]] bool anyPerson() const;
    /// That of the only person in such a game; else 0.
    [[nodiscard]] int seat() const;
    [[nodiscard]] bool commanding() const;
    [[nodiscard]] QColor tint() const;
    /// What to do next.
    [[nodiscard]] QString hint() const;
    [[nodiscard]] int selected() const { return static_cast<int>(m_selected.size()); }

    /// The orders that need no cell. Each keeps its row while it cannot be given.
    RowList* buttons() { return &m_buttons; }
    Q_INVOKABLE void press(int row);
    Q_INVOKABLE void selectAll() { select(m_troops); }
    Q_INVOKABLE void letGo() { select({}); }
    Q_INVOKABLE void stopSelected();

    // For the PlayController.

    /// Catches up with the game, and marks the selected units on its board.
    void follow(BoardView& board);
    void addTo(BoardOverlay& overlay) const;
    /// Plays the orders that had to wait.
    void playOrders();
    /// These two return whether they have used the pointer up.
    bool pointerPressed(const Pointer& pointer);
    bool pointerReleased(const Pointer& pointer);
    void pointerMoved(const Pointer& pointer);
    [[nodiscard]] bool dragging() const { return m_drag.has_value(); }

signals:
    void changed();

private:
    struct Drag {
        Point from;
        Point to;
        bool isBox = false;
    };

    void readOffers(int seat);
    /// As it is seen, which may be between two cells.
    [[nodiscard]] const Token* unitNear(Point point) const;
    void select(std::set<int> units);
    void selectIn(const Drag& box, bool adds);
    void selectUnit(int unit, bool adds);
    void sendSelected(const Pointer& pointer);
    void give(LiveOrder order);

    PlayController& m_play;
    std::set<int> m_selected;
    std::set<int> m_troops;
    std::optional<Drag> m_drag;
    std::vector<LiveOrder> m_orders; ///< not played yet
    CellMark m_target;               ///< of the last order, while m_targetShown runs
    QTimer m_targetShown;
    QString m_points;
    QString m_advice;
    std::vector<Action> m_actions; ///< of m_buttons
    RowList m_buttons;
};

} // namespace hexwright
