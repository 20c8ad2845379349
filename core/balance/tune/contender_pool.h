#pragma once

#include "balance/tune/aim.h"
#include "balance/tune/finding_comparer.h"
#include "balance/tune/tune_budget.h"

#include <deque>

namespace hexwright::balance {

struct Contender;
using Contenders = std::vector<Contender*>;

/// The scenario with some edits, and what the search has learnt of it.
struct Contender {
    Chain chain;
    Contender* parent = nullptr; ///< without the last edit
    Contenders children;
    bool inspected = false;
    /// Nothing if the edits cannot be made, fail the checks, or make a game run away.
    std::optional<RemainingFindings> remaining;
    Tweak last;                   ///< what its last edit came to
    Tally tally;                  ///< of the search's seeds, and of its confirmations
    std::optional<Tally> opening; ///< its first few games alone, to tell idle children by
    bool idle = false;            ///< its last edit changed nothing in those
    bool turnedDown = false;      ///< fresh seeds did not show that it meets the aim, or experts contradict it

    [[nodiscard]] bool hasEditOverlapping(const Proposal& edit) const
    {
        return std::ranges::any_of(chain, [&](const Proposal& made) { return overlap(made, edit); });
    }
};

/// Keeps the contenders, and plays them all on the same seeds.
class ContenderPool {
public:
    /// `plan` has the search's seed. All of these must outlive it.
    ContenderPool(const Scenario& scenario, const Plan& plan, const Aim& aim, TuneBudget& budget,
                  const TuneRequest& request);

    Contender& original() { return m_contenders.front(); }
    Contender& childOf(Contender& parent, const Proposal& edit);
    /// Those with edits that have played.
    Contenders tried();
    /// It has passed inspect().
    [[nodiscard]] Scenario scenarioOf(const Contender& contender) const;

    void inspect(const Contenders& contenders, TunePhase phase);
    /// Brings each to so many games. False if the phase is over first. Throws if a game of the original runs away.
    bool play(const Contenders& contenders, std::int64_t games, TunePhase phase);
    /// Plays their first games, and drops those that turn out idle.
    bool open(Contenders& contenders, std::int64_t games);
    /// A few games at TallyDetail::Full. Nothing if the search is over first.
    std::optional<Tally> observe(const Scenario& scenario);

    [[nodiscard]] DistanceFromAim distanceFromAim(const Contender& contender) const;
    /// The less, the better. Few games and large edits count against a contender, whose figures may be a guess.
    [[nodiscard]] static double scoreOf(const Contender& contender, const DistanceFromAim& figures);
    /// The best first.
    void rank(Contenders& contenders) const;

private:
    void inspectOne(Contender& contender, const Progress& progress) const;

    const Scenario& m_scenario;
    const Plan& m_plan;
    const Aim& m_aim;
    TuneBudget& m_budget;
    const TuneRequest& m_request;
    FindingComparer m_comparer;
    std::deque<Contender> m_contenders;
};

} // namespace hexwright::balance
