#pragma once

#include "balance/growing_batch.h"
#include "balance/pace.h"
#include "file_menu/file_actions.h"
#include "lab/meter_face.h"

namespace hexwright {

/// Plays the scenario on view in the background, a slice at a time, and its saved version on the same seeds.
class Meter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lab owns it")
    Q_PROPERTY(bool wanted READ wanted WRITE setWanted NOTIFY wantedChanged)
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

    MeterFace* face() { return &m_face; }
    /// The face still shows the scenario before the last edit.
    [[nodiscard]] bool outdated() const { return !m_now.growingBatch; }
    [[nodiscard]] const QString& problem() const { return m_problem; }
    /// Null while it is outdated.
    [[nodiscard]] std::shared_ptr<const balance::GrowingBatch> growingBatch() const { return m_now.growingBatch; }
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
    /// It has played all that it will. `offAim`: a target is missed or, without any, a seat is clearly favoured.
    void cameToRest(bool offAim);

private:
    struct Series {
        std::shared_ptr<const balance::GrowingBatch> growingBatch;
        double seconds = 0; ///< spent on it so far

        [[nodiscard]] bool wantsMore() const;
        [[nodiscard]] Series extended(const balance::RunOptions& running) const;
    };
    struct Beginning {
        Series now;
        std::optional<balance::Pace> pace;
    };

    /// The edit comes before the saved version until then.
    [[nodiscard]] bool hasEnoughToShow() const;
    void noteEdit();
    void halt();
    void forgetGames();
    void begin();
    void fail(const QString& cause);
    void arrive(const Beginning& beginning);
    void goOn();
    void beginSaved();
    void extend(Series& series);
    void show();

    Document& m_document;
    FileActions& m_files;
    bool m_wanted = false;
    bool m_heatWanted = false;
    QString m_bot; ///< empty for the scenario's own
    QStringList m_botNames;
    Project m_baseline;  ///< as it was last saved or, without a file, opened
    Scenario m_measured; ///< what m_now and the job are for
    Shared<std::vector<Playtest>> m_playtests;
    bool m_begun = false;
    Series m_now;
    Series m_beforeEdit;           ///< serves again if the edit changed no game
    std::optional<Series> m_saved; ///< without games if there is no such version, or it cannot be played
    std::optional<balance::Pace> m_pace;
    QString m_problem;
    MeterFace m_face;
    Job m_job;
};

} // namespace hexwright
