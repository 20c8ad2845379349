#pragma once

#include "lab/games_tab.h"
#include "lab/playtests_tab.h"
#include "lab/results_tab.h"
#include "lab/suggestions_tab.h"
#include "lab/sweep_tab.h"
#include "lab/targets_tab.h"
#include "lab/why_tab.h"
#include "navigation/navigator.h"
#include "parts/exposed.h"

namespace hexwright {

/// The balance lab: the meter, and the tabs of its page, of which only the one on view follows the project.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the lab")
    Q_PROPERTY(hexwright::Meter* meter MEMBER meter CONSTANT)
    Q_PROPERTY(QList<QString> titles READ titles CONSTANT)
    Q_PROPERTY(int current READ current NOTIFY tabChanged)
    Q_PROPERTY(hexwright::LabTab* tab READ tab NOTIFY tabChanged)
    Q_PROPERTY(hexwright::SuggestionsTab* suggestions READ suggestions CONSTANT)
    Q_PROPERTY(QString wantedMinutes READ wantedMinutes NOTIFY wantedMinutesChanged)

public:
    enum Tab { Games, Why, Sweep, Targets, Suggestions, Playtests, Results };
    Q_ENUM(Tab)

    Lab(Document& document, FileActions& files, Navigator& navigator);

    [[nodiscard]] QStringList titles() const;
    [[nodiscard]] int current() const { return m_current; }
    LabTab* tab() { return m_tabs.at(m_current); }
    SuggestionsTab* suggestions() { return &m_suggestions; }

    Q_INVOKABLE void choose(int tab);
    /// Goes to the lab, at this tab.
    Q_INVOKABLE void open(int tab);
    /// Goes to the Why tab, and has it explain what the meter shows.
    Q_INVOKABLE void explainMeter();
    /// Goes to the Suggestions tab, and has it look for some.
    Q_INVOKABLE void suggest();
    /// The scenario's target as one would type it: "45", "30–60" or nothing.
    [[nodiscard]] QString wantedMinutes() const;
    /// It takes the place of a target in rounds. Returns why it was refused, or nothing.
    Q_INVOKABLE QString aimAtMinutes(const QString& typed);
    /// Adds a replay of people's play to the project, and goes to the Playtests tab.
    void addReplay(const QString& path) { m_playtests.importReplay(path); }
    /// Blocks until the meter and the tab on view have what they are working on.
    void wait();

    Exposed<Meter> meter;

signals:
    void tabChanged();
    void batchPlayed(const hexwright::SharedBatch& batch);
    void wantedMinutesChanged();
    void watchRequested(const hexwright::Work<hexwright::BotGame()>& make, const QString& notice);
    void replayRequested(const hexwright::Work<hexwright::Replay()>& make, const QString& notice, int round,
                         std::optional<hexwright::Cell> at);
    void playtestTableChosen(const QString& path);

private:
    void follow();

    Navigator& m_navigator;
    LabContext m_context;
    GamesTab m_games{m_context};
    WhyTab m_why{m_context};
    SweepTab m_sweep{m_context};
    TargetsTab m_targets{m_context};
    SuggestionsTab m_suggestions{m_context};
    PlaytestsTab m_playtests{m_context};
    ResultsTab m_results{m_context};
    std::array<LabTab*, 7> m_tabs{&m_games, &m_why, &m_sweep, &m_targets, &m_suggestions, &m_playtests, &m_results};
    int m_current = Games;
    LabTab* m_onView = nullptr;
};

} // namespace hexwright
