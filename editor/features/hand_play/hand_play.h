#pragma once

#include "hand_play/ability_choice.h"
#include "hand_play/countdown.h"
#include "hand_play/turn_offers.h"
#include "lists/row_list.h"
#include "playback/play_controller.h"

#include <QColor>

namespace hexwright {

/// A person's turn: what they may do, and what their clicks mean.
class HandPlay : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(bool anyPerson READ anyPerson NOTIFY changed)
    Q_PROPERTY(bool awaited READ awaited NOTIFY changed)
    Q_PROPERTY(QColor tint READ tint NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QString points READ points NOTIFY changed)
    Q_PROPERTY(QString clickPreview READ clickPreview NOTIFY clickPreviewChanged)
    Q_PROPERTY(bool canTakeBack READ canTakeBack NOTIFY changed)
    Q_PROPERTY(bool canLetGo READ canLetGo NOTIFY changed)
    Q_PROPERTY(QString pickerTitle READ pickerTitle NOTIFY changed)
    Q_PROPERTY(int secondsLeft READ secondsLeft NOTIFY secondsLeftChanged)
    Q_PROPERTY(hexwright::RowList* buttons READ buttons CONSTANT)
    Q_PROPERTY(hexwright::KeyedList* abilities READ abilities CONSTANT)
    Q_PROPERTY(hexwright::RowList* picker READ picker CONSTANT)

public:
    explicit HandPlay(PlayController& play);

    [[nodiscard]] bool anyPerson() const;
    /// The game waits for a person.
    [[nodiscard]] bool awaited() const { return !m_choice.offers.empty(); }
    [[nodiscard]] QColor tint() const;
    /// Whose turn it is.
    [[nodiscard]] QString prompt() const;
    /// What the awaited seat has left to spend.
    [[nodiscard]] QString points() const;
    /// What a click on the hex under the pointer would do, and its cost.
    [[nodiscard]] QString clickPreview() const;

    /// Items, the end of the turn, and the orders for what is chosen.
    RowList* buttons() { return &m_buttons; }
    /// The choices on one hex.
    RowList* picker() { return &m_picker; }
    /// Empty while the picker is closed.
    [[nodiscard]] QString pickerTitle() const;
    Q_INVOKABLE void closePicker();
    /// A row of buttons() or picker().
    Q_INVOKABLE void choose(const QString& key);

    /// Those of the unit that is to act.
    KeyedList* abilities() { return m_abilities.entries(); }
    /// Begins to aim a row of them, or stops.
    Q_INVOKABLE void chooseAbility(int row);

    /// The person has chosen an ability or what is to act, and may choose again.
    [[nodiscard]] bool canLetGo() const
    {
        return aiming() || (!m_choice.choosable.empty() && m_choice.actor && !m_pickerAt);
    }
    Q_INVOKABLE void letGo();

    /// Moves the pointer so many of the marked hexes on, or back.
    Q_INVOKABLE void pointAtNext(int steps);
    Q_INVOKABLE void clickAtPointer();

    Countdown& countdown() { return m_countdown; }
    [[nodiscard]] int secondsLeft() const { return m_countdown.secondsLeft(); }

    [[nodiscard]] bool canTakeBack() const;
    Q_INVOKABLE void takeBack();

signals:
    void changed();
    void clickPreviewChanged();
    void secondsLeftChanged();
    void refused(const QString& cause);

private:
    [[nodiscard]] int seatToAct() const { return m_play.active() ? m_play.game()->nextSeat() : 0; }
    [[nodiscard]] const Presenter& presenter() const { return m_play.rules()->presenter(); }
    [[nodiscard]] const Match& match() const { return m_play.game()->match(); }
    /// At secret choices that have been shown. They stand, or a person could answer one that they know.
    [[nodiscard]] bool looksBack() const;
    [[nodiscard]] Row rowOf(const OfferedAction& offer) const;
    [[nodiscard]] std::optional<Action> unlistedAt(Cell cell) const;
    [[nodiscard]] bool aiming() const { return m_abilities.chosen() != nullptr; }
    /// Of the one action or walk that a click there plays at once.
    [[nodiscard]] std::optional<OfferedAction> playedAt(Cell cell) const;
    [[nodiscard]] std::vector<CellMark> marks() const;
    void preview(Cell cell, BoardOverlay& overlay) const;
    [[nodiscard]] bool canPick(Cell cell) const { return m_choice.choosable.contains(cell); }

    void followGame();
    void show();
    bool click(const Pointer& pointer);
    bool clickBesideOffers(const Pointer& pointer);
    void aimAt(Cell cell);
    void finishAt(Cell cell);
    void setActor(std::optional<Cell> actor);
    void explain(Cell cell);
    void play(Action action) { play(std::vector{action}); }
    void play(const std::vector<Action>& actions);
    void runOn();
    void timeOut();

    PlayController& m_play;
    TurnChoice m_choice;
    std::vector<OfferedAction> m_walks; ///< those of m_choice, each by its last action
    TurnWords m_words;
    std::optional<Cell> m_pickerAt;
    std::optional<Cell> m_halfway; ///< the target of actions that take one more click
    Action m_timed;                ///< one of those that the countdown is for
    AbilityChoice m_abilities;
    Countdown m_countdown;
    RowList m_buttons;
    RowList m_picker;
};

} // namespace hexwright
