#pragma once

#include "balance/gauge.h"
#include "balance/pace.h"
#include "lab/report_model.h"

#include <QColor>

namespace hexwright {

/// One team's win rate. Shares are from 0 to 1.
struct MeterBar {
    Q_GADGET
    QML_VALUE_TYPE(meterBar)
    Q_PROPERTY(QString key MEMBER key CONSTANT)
    Q_PROPERTY(QString seats MEMBER seats CONSTANT)
    Q_PROPERTY(QColor tint MEMBER tint CONSTANT)
    Q_PROPERTY(QColor ink MEMBER ink CONSTANT)
    Q_PROPERTY(double rate MEMBER rate CONSTANT)
    Q_PROPERTY(double low MEMBER low CONSTANT)
    Q_PROPERTY(double high MEMBER high CONSTANT)
    Q_PROPERTY(double even MEMBER even CONSTANT)
    Q_PROPERTY(QString figure MEMBER figure CONSTANT)
    Q_PROPERTY(QString change MEMBER change CONSTANT)
    Q_PROPERTY(bool changeIsReal MEMBER changeIsReal CONSTANT)
    Q_PROPERTY(QString help MEMBER help CONSTANT)

public:
    QString key;
    QString seats;
    QColor tint;
    QColor ink;
    // As parts of the bar's length.
    double rate = 0;
    double low = 0;
    double high = 0;
    double even = 0; ///< 0 for a lone team
    QString figure;
    QString change; ///< empty while the scenario is as it was saved
    bool changeIsReal = false;
    QString help;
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
        const balance::Gauge& now;
        const balance::Gauge* earlier = nullptr;
        bool earlierIsSaved = false; ///< or else it is the scenario as it was opened
        const Targets& targets;
        std::optional<balance::Pace> pace;
    };

    void show(const Measures& measures);
    void clear();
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
