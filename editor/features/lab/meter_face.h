#pragma once

#include "balance/pace.h"
#include "balance/seat_verdict.h"
#include "lab/meter_games.h"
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

/// What the meter knows of a scenario without its games.
struct MeterFacts {
    std::optional<balance::Pace> pace;
    std::optional<Skill> peoplesSkill;
    std::optional<int> solvedWinner;
};

/// What the meter shows: a bar for each team, and a few lines.
class MeterFace : public hexwright::KeyedList {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The meter owns it")
    Q_PROPERTY(hexwright::TonedText verdict MEMBER m_verdict NOTIFY changed)
    Q_PROPERTY(hexwright::TonedText warning MEMBER m_warning NOTIFY changed)
    Q_PROPERTY(QString skills MEMBER m_skills NOTIFY changed)
    Q_PROPERTY(bool asksWhy MEMBER m_asksWhy NOTIFY changed)
    Q_PROPERTY(bool offAim READ offAim NOTIFY changed)
    Q_PROPERTY(hexwright::TonedText works MEMBER m_works NOTIFY changed)
    Q_PROPERTY(hexwright::TonedText isFair MEMBER m_isFair NOTIFY changed)
    Q_PROPERTY(hexwright::TonedText lasts MEMBER m_lasts NOTIFY changed)
    Q_PROPERTY(QString minutes MEMBER m_minutes NOTIFY changed)
    Q_PROPERTY(QString minutesHelp MEMBER m_minutesHelp NOTIFY changed)
    Q_PROPERTY(QString length MEMBER m_length NOTIFY changed)
    Q_PROPERTY(QString basis MEMBER m_basis NOTIFY changed)

public:
    struct Measures {
        const MeterGames& now;
        const balance::GrowingBatch* earlier = nullptr;
        bool earlierIsSaved = false; ///< or else it is the scenario as it was opened
        const Targets& targets;
        std::optional<MeterFacts> facts; ///< nothing while they are not known
    };

    void show(const Measures& measures);
    void showNothing();
    /// For its own bots, and by more than noise: a target is missed or, without any, a seat is favoured by more than
    /// ten points.
    [[nodiscard]] bool offAim() const { return m_offAim; }
    /// That, or the sides are uneven for novices, which a search for regular players also mends.
    [[nodiscard]] bool wantsSuggestions() const { return m_offAim || m_unevenForNovices; }

    [[nodiscard]] const std::optional<balance::SeatVerdict>& seatVerdict() const { return m_seatVerdict; }

signals:
    void changed();

private:
    void judgeGames(const Measures& measures);

    TonedText m_verdict;
    TonedText m_warning; ///< the skills disagree, or the board is solved
    QString m_skills;    ///< a line for each of the others
    TonedText m_works;
    TonedText m_isFair;
    TonedText m_lasts;
    QString m_minutes; ///< empty without a pace
    QString m_minutesHelp;
    QString m_length;
    QString m_basis;
    std::optional<balance::SeatVerdict> m_seatVerdict;
    bool m_offAim = false;
    bool m_unevenForNovices = false;
    bool m_asksWhy = false; ///< it is off its aim or, without targets, a seat is favoured at all
};

} // namespace hexwright
