#pragma once

#include "lab/games_tab.h"
#include "lab/playtests_tab.h"
#include "lab/results_tab.h"
#include "lab/suggestions_tab.h"
#include "lab/sweep_tab.h"
#include "lab/targets_tab.h"

namespace hexwright {

/// The balance lab's page: its tabs, of which only the one on view follows the project.
class Lab : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns the lab")
    Q_PROPERTY(QStringList titles READ titles CONSTANT)
    Q_PROPERTY(int current READ current NOTIFY tabChanged)
    Q_PROPERTY(hexwright::LabTab* tab READ tab NOTIFY tabChanged)
    Q_PROPERTY(hexwright::SuggestionsTab* suggestions READ suggestions CONSTANT)

public:
    enum Tab { Games, Sweep, Targets, Suggestions, Playtests, Results };
    Q_ENUM(Tab)

    Lab(Document& document, FileActions& files, Meter& meter, Replays& recordings);

    [[nodiscard]] QStringList titles() const;
    [[nodiscard]] int current() const { return m_current; }
    LabTab* tab() { return m_tabs.at(m_current); }
    SuggestionsTab* suggestions() { return &m_suggestions; }

    Q_INVOKABLE void choose(int tab);
    /// Blocks until the tab on view has what it is working on.
    void wait();

signals:
    void tabChanged();
    void playtestTableChosen(const QString& path);

private:
    void follow();

    LabBench m_bench;
    GamesTab m_games{m_bench};
    SweepTab m_sweep{m_bench};
    TargetsTab m_targets{m_bench};
    SuggestionsTab m_suggestions{m_bench};
    PlaytestsTab m_playtests{m_bench};
    ResultsTab m_results{m_bench};
    std::array<LabTab*, 6> m_tabs{&m_games, &m_sweep, &m_targets, &m_suggestions, &m_playtests, &m_results};
    int m_current = Games;
    LabTab* m_onView = nullptr;
};

} // namespace hexwright
