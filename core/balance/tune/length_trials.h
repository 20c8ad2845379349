#pragma once

#include "balance/tune/contender_pool.h"

namespace hexwright::balance {

/// Fills in what sets the length, in a Diagnosis. Its games are of seeds that the search never saw.
class LengthTrials {
public:
    /// `plan` has the search's seed. All of these must outlive it.
    LengthTrials(Diagnosis& diagnosis, ContenderPool& pool, const Plan& plan, TuneBudget& budget, int threads);

    /// `probes` add an edit to `root` and have played. The boldest of them play again.
    void begin(Contender& root, Contenders probes);
    /// Adds the numbers and sizes of a change that helps, each by itself.
    void add(const Chain& suggested);

private:
    /// Nothing if the phase is over first, or a game runs away.
    std::optional<Estimate> roundsOf(const Contender& contender, TunePhase phase);
    LengthTrial* play(const Contender& contender, TunePhase phase);

    Diagnosis& m_diagnosis;
    ContenderPool& m_pool;
    const Plan& m_plan;
    TuneBudget& m_budget;
    int m_threads;
    Contender* m_root = nullptr; ///< null until the original has played
    double m_way = 1;            ///< -1 if games are to get shorter
};

/// There are trials.
ReportSection lengthSection(const Diagnosis& diagnosis, const Aim& aim);

} // namespace hexwright::balance
