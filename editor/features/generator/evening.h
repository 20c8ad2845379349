#pragma once

#include "balance/even/even_out.h"
#include "canvas/board_controller.h"
#include "jobs/job.h"

namespace hexwright {

/// One run of Even out in the background, and what it came to.
class Evening : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its dialog owns it")
    Q_PROPERTY(hexwright::Job* job READ job CONSTANT)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(bool fair READ fair NOTIFY changed)
    Q_PROPERTY(QString changes READ changes NOTIFY changed)

public:
    Job* job() { return &m_job; }
    [[nodiscard]] const std::optional<balance::EvenedMap>& result() const { return m_result; }
    /// It failed or was cancelled.
    [[nodiscard]] bool gaveUp() const { return !m_problem.isEmpty(); }
    /// The rates that it reached, or else why it gave up.
    [[nodiscard]] QString verdict() const;
    [[nodiscard]] bool fair() const { return m_result && m_result->isFair(); }
    [[nodiscard]] QString changes() const;

    using Run = Work<balance::EvenedMap(const balance::EvenOptions&)>;
    void start(Run run);
    Q_INVOKABLE void cancel();
    /// Ends the work, and is as if it had never begun.
    void forget();

signals:
    void changed();
    /// With a result, or else it gave up.
    void ended();

private:
    void end(std::optional<balance::EvenedMap> result, const QString& problem);

    std::optional<balance::EvenedMap> m_result;
    QString m_problem;
    Job m_job;
};

/// Shades the map's locked hexes, and marks the changed ones, with how much their level differs from `earlier`.
BoardOverlay overlayOfMap(const ScenarioBody& map, std::span<const Cell> changed = {}, const TileMap& earlier = {});

} // namespace hexwright
