#pragma once

#include "balance/even/map_draft.h"
#include "measure/fairness.h"

namespace hexwright::balance {

/// How much better a seat is to fare, or below 0 how much worse. This much is about a factor of e in its odds.
constexpr int wholePush = 1000;

/// The changes that help one seat and those that harm it, each in the order in which they are made: those that do the
/// most for a hex come first. All lie on the land that is nearer to it than to any other seat.
class Ladder {
public:
    Ladder(const MapDraft& draft, const generate::LayoutFacts& site, const hexwright::Fairness& land,
           const SeatStanding& seat);

    /// As far as its changes reach.
    [[nodiscard]] int mostHelp() const { return m_help.empty() ? 0 : m_help.back().push; }
    [[nodiscard]] int mostHarm() const { return m_harm.empty() ? 0 : m_harm.back().push; }

    void climb(MapDraft& draft, int push) const;

    struct Rung {
        int push = 0; ///< with all before it
        std::function<bool(MapDraft&)> change;
    };

private:
    std::vector<Rung> m_help;
    std::vector<Rung> m_harm;
};

} // namespace hexwright::balance
