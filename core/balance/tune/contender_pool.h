#pragma once

#include "balance/tune/aim.h"
#include "balance/tune/finding_comparer.h"
#include "balance/tune/tune_budget.h"

namespace hexwright::balance {

/// The scenario with some edits, and what the search has learnt of it.
struct Contender {
    Chain chain;
    bool inspected = false;
    std::optional<RemainingFindings>
        remaining;   ///< nothing if the edits cannot be made, fail the checks, or make a game run away
    double size = 0; ///< what its edits count against it, in the points of a DistanceFromAim
    Tally tally;     ///< of the search's seeds, from the first
    bool raced = false;
    bool turnedDown = false;  ///< fresh seeds did not show that it meets the aim
    bool metNarrowly = false; ///< they showed it, but narrowly
};

using Contenders = std::vector<Contender*>;

/// Keeps the contenders, and plays them all on the same seeds.
class ContenderPool {
public:
    /// `plan` has the search's seed. All of these must outlive it.
    ContenderPool(const Scenario& scenario, const Plan& plan, const Aim& aim, TuneBudget& budget, int threads);

    /// The same edits in another order are the same contender.
    Contender& contenderOf(const Chain& chain);
    Contender& original() { return *m_original; }
    /// Those with edits that have played.
    Contenders tried();
    /// It has passed inspect().
    [[nodiscard]] Scenario scenarioOf(const Contender& contender) const;

    void inspect(const Contenders& contenders, TunePhase phase);
    /// Brings each to so many games. False if the phase is over first. Throws if a game of the original runs away.
    bool play(const Contenders& contenders, std::int64_t games, TunePhase phase);
    /// A few games at TallyDetail::Full. Nothing if the search is over first.
    std::optional<Tally> observe(const Scenario& scenario);
    /// Successive halving: the better half plays twice the games. Returns the last few, the best first.
    Contenders race(Contenders contenders);
    /// The last few of a race play so many times the usual games.
    void lengthenRaces(int factor) { m_lengthening = factor; }

    [[nodiscard]] DistanceFromAim distanceFromAim(const Contender& contender) const;
    /// The best first. Few games and large edits count against a contender.
    void rank(Contenders& contenders) const;

private:
    void inspectOne(Contender& contender, const Progress& progress) const;

    const Scenario& m_scenario;
    const Plan& m_plan;
    const Aim& m_aim;
    TuneBudget& m_budget;
    int m_threads;
    int m_lengthening = 1;
    FindingComparer m_comparer;
    std::map<Chain, Contender> m_contenders;
    Contender* m_original;
};

} // namespace hexwright::balance
