#pragma once

#include "balance/growing_batch.h"
#include "balance/pace.h"
#include "lab/report_model.h"
#include "legend/badge.h"

namespace hexwright {

/// One team's win rate. Shares are from 0 to 1.
struct MeterBar {
    Q_GADGET
    QML_VALUE_TYPE(meterBar)

public:
    GADGET_PROPERTY(QString, key);
    GADGET_PROPERTY(hexwright::Badge, seats);
    // As parts of the bar's length.
    GADGET_PROPERTY(double, rate) = 0;
    GADGET_PROPERTY(double, low) = 0;
    GADGET_PROPERTY(double, high) = 0;
    GADGET_PROPERTY(double, even) = 0; ///< 0 for a lone team
    GADGET_PROPERTY(QString, figure);
    GADGET_PROPERTY(QString, change); ///< empty while the scenario is as it was saved
    GADGET_PROPERTY(bool, changeIsReal) = false;
    GADGET_PROPERTY(QString, help);
};

/// What the meter shows: a bar for each team, and a few lines.
class MeterFace : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The meter owns it")
    Q_PROPERTY(hexwright::TonedText verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(QString length MEMBER m_length NOTIFY changed)
    Q_PROPERTY(QString basis MEMBER m_basis NOTIFY changed)

public:
    struct Measures {
        const balance::GrowingBatch& now;
        const balance::GrowingBatch* earlier = nullptr;
        bool earlierIsSaved = false; ///< or else it is the scenario as it was opened
        const Targets& targets;
        std::optional<balance::Pace> pace;
    };

    void show(const Measures& measures);
    void showNothing();
    /// A target is missed or, without any, a seat is favoured by more than ten points and more than noise.
    [[nodiscard]] bool offAim() const { return m_offAim; }

signals:
    void changed();

private:
    TonedText m_verdict;
    QString m_length;
    QString m_basis;
    bool m_offAim = false;
};

} // namespace hexwright
