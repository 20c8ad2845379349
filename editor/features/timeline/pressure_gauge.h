#pragma once

#include "balance/pressure.h"
#include "file_menu/file_actions.h"

namespace hexwright {

/// The pressure of the scenario on view: by the meter's games, or by a longer batch of the lab for as long as that is
/// of the same games.
class PressureGauge : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The timeline owns it")
    Q_PROPERTY(bool stale READ stale NOTIFY changed)
    Q_PROPERTY(bool known READ known NOTIFY changed)
    Q_PROPERTY(QString basis READ basis NOTIFY changed)

public:
    using Games = std::shared_ptr<const balance::BatchResult>;

    PressureGauge(Document& document, FileActions& files);

    [[nodiscard]] const balance::Pressure& pressure() const { return m_pressure; }
    [[nodiscard]] bool known() const { return !m_pressure.rounds.empty(); }
    /// What it has is from before the last edit.
    [[nodiscard]] bool stale() const { return m_stale; }
    /// Null while it is stale.
    [[nodiscard]] Games games() const { return m_stale ? nullptr : m_games; }
    /// Why the scenario cannot be played.
    [[nodiscard]] const QString& problem() const { return m_problem; }
    /// What it goes by, or why there is nothing.
    [[nodiscard]] QString basis() const;
    Job* job() { return &m_job; }

    /// `games` is null from an edit until there are new ones.
    void takeFromMeter(Games games, const QString& problem);
    void takeFromLab(Games games);

signals:
    void changed();

private:
    void readKeptBatch();
    void show(Games games);

    Document& m_document;
    FileActions& m_files;
    Games m_games;
    Games m_ofLab;
    balance::Pressure m_pressure;
    bool m_stale = true;
    QString m_problem;
    Job m_job;
};

} // namespace hexwright
