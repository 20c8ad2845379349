#pragma once

#include "navigation/navigator.h"
#include "tour/tour_steps.h"

namespace hexwright {

/// Leads from a map to its first verdict. It only watches: a step is done when the project or the game shows it, in
/// whatever order.
class Tour : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(bool offered READ offered NOTIFY changed)
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(int step MEMBER m_step NOTIFY changed)
    Q_PROPERTY(bool atVerdict READ atVerdict NOTIFY changed)
    Q_PROPERTY(bool astray READ astray NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QList<QString> controls READ controls NOTIFY changed)
    Q_PROPERTY(QString panel READ panel NOTIFY changed)

public:
    Tour(Document& document, Navigator& navigator, PlayController& play, Seating& seating);

    [[nodiscard]] bool offered() const { return m_state == State::Offered; }
    [[nodiscard]] bool running() const { return m_state == State::Running; }
    [[nodiscard]] bool atVerdict() const { return running() && current().deed == TourDeed::Read; }
    /// The designer is not where the step is done. The text and the controls then lead there.
    [[nodiscard]] bool astray() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] QStringList controls() const;
    [[nodiscard]] QString panel() const { return running() && !astray() ? current().panel : QString(); }

    /// Offers the tour, unless it ever has been.
    void meetStarter();
    /// On the scenario on view or, if there is none to play, on a starter.
    Q_INVOKABLE void begin();
    Q_INVOKABLE void end();
    /// So many steps on, or back.
    Q_INVOKABLE void move(int steps);

signals:
    void changed();
    void starterWanted();

private:
    enum class State { Off, AwaitsStarter, Offered, Running };

    [[nodiscard]] const TourStep& current() const { return m_steps.at(m_step); }
    void followScenario();
    void followEdit();
    void followGame();
    void note(TourDeed deed);

    Document& m_document;
    Navigator& m_navigator;
    PlayController& m_play;
    Seating& m_seating;
    State m_state = State::Off;
    std::vector<TourStep> m_steps{TourStep()};
    int m_step = 0;
    std::set<TourDeed> m_done;
    Scenario m_seen;                  ///< before the edit
    std::optional<int> m_roundOfTurn; ///< in which the game on view first waited for a person
};

} // namespace hexwright
