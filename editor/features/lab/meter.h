#pragma once

#include "file_menu/file_actions.h"
#include "lab/lab_subject.h"
#include "lab/meter_face.h"

namespace hexwright {

/// Plays the scenario on view in the background, a slice at a time, its saved version on the same seeds, and the
/// other skills.
class Meter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab owns it")
    Q_PROPERTY(bool wanted READ wanted WRITE setWanted NOTIFY wantedChanged)
    /// Has it play also while its panel is hidden, but then only as much as the timeline needs.
    Q_PROPERTY(bool pressureWanted READ pressureWanted WRITE setPressureWanted NOTIFY wantedChanged)
    Q_PROPERTY(hexwright::MeterFace* face READ face CONSTANT)
    Q_PROPERTY(bool outdated READ outdated NOTIFY measured)
    Q_PROPERTY(QString problem READ problem NOTIFY measured)
    Q_PROPERTY(QList<QString> botTitles READ botTitles NOTIFY botsChanged)
    Q_PROPERTY(int botChoice READ botChoice NOTIFY botsChanged)

public:
    Meter(Document& document, FileActions& files);

    [[nodiscard]] bool wanted() const { return m_wanted; }
    void setWanted(bool wanted);
    /// Has it count what happens on each hex, and play also while its panel is hidden.
    void setHeatWanted(bool wanted);
    [[nodiscard]] bool pressureWanted() const { return m_pressureWanted; }
    void setPressureWanted(bool wanted);

    MeterFace* face() { return &m_face; }
    /// The face still shows the scenario before the last edit.
    [[nodiscard]] bool outdated() const { return !m_now.hasFigure(); }
    [[nodiscard]] const QString& problem() const { return m_problem; }
    [[nodiscard]] const MeterGames& games() const { return m_now; }
    /// Of its own bots. Null from an edit until they are set up.
    [[nodiscard]] std::shared_ptr<const balance::GrowingBatch> growingBatch() const { return m_now.own.batch; }
    /// What that has come to. Null while it is outdated().
    [[nodiscard]] std::shared_ptr<const balance::BatchResult> result() const;
    [[nodiscard]] bool playing() const { return m_job.running(); }
    Job* job() { return &m_job; }
    /// Blocks until it has enough games to show.
    void wait();

    /// The scenario's own bots, and then each that its rules have.
    [[nodiscard]] QStringList botTitles() const;
    [[nodiscard]] int botChoice() const { return static_cast<int>(m_botNames.indexOf(m_bot)) + 1; }
    Q_INVOKABLE void chooseBot(int choice);
    /// As Lineup::bots.
    [[nodiscard]] std::vector<std::string> bots() const;

signals:
    void wantedChanged();
    void botsChanged();
    /// After each slice, and when an edit outdates it.
    void measured();
    /// It has played all that it will. See MeterFace::wantsSuggestions().
    void cameToRest(bool wantsSuggestions);

private:
    void noteEdit();
    void halt();
    void forgetGames();
    void begin();
    void fail(const QString& cause);
    void arrive(MeterGames games);
    void goOn();
    void playForPressure();
    void study();
    void beginSaved();
    void extend(MeterSeries& series, const balance::Lineup& lineup);
    void show();

    Document& m_document;
    FileActions& m_files;
    bool m_wanted = false;
    bool m_heatWanted = false;
    bool m_pressureWanted = false;
    QString m_bot; ///< empty for the scenario's own
    QStringList m_botNames;
    Project m_baseline;  ///< as it was last saved or, without a file, opened
    Scenario m_measured; ///< what m_now and the job are for
    PeoplesGames m_peoplesGames;
    bool m_begun = false;
    MeterGames m_now;
    MeterGames m_beforeEdit;           ///< serves again if the edit changed no game
    std::optional<MeterGames> m_saved; ///< without games if there is no such version, or it cannot be played
    std::optional<MeterFacts> m_facts; ///< from before the edit, until they are found anew
    bool m_factsAreFresh = false;
    QTimer m_patience; ///< ends the games of another skill that outlast its time
    QString m_problem;
    MeterFace m_face;
    Job m_job;
};

} // namespace hexwright
