#pragma once

#include "balance/tune/aim.h"
#include "balance/tune/allowance.h"
#include "balance/tune/inspection.h"

namespace hexwright::balance {

/// The scenario with some edits, and what the search has learnt of it.
struct Contender {
    Chain chain;
    bool inspected = false;
    std::optional<Blemishes> blemishes; ///< nothing if the edits cannot be made, or fail the checks
    double size = 0;                    ///< what its edits count against it, in the points of a Bearing
    Tally tally;                        ///< of the search's seeds, from the first
    bool raced = false;
    bool turnedDown = false; ///< fresh seeds did not show that it meets the aim
    bool waits = false;      ///< they showed it, but narrowly
};

using Contenders = std::vector<Contender*>;

/// Keeps the contenders, and plays them all on the same seeds.
class Racecourse {
public:
    /// `plan` has the search's seed. All of these must outlive it.
    Racecourse(const Scenario& scenario, const Plan& plan, const Aim& aim, Allowance& allowance, int threads);

    /// The same edits in another order are the same contender.
    Contender& contenderOf(const Chain& chain);
    Contender& original() { return *m_original; }
    /// Those with edits that have played.
    Contenders tried();
    /// It has passed inspect().
    [[nodiscard]] Scenario scenarioOf(const Contender& contender) const;

    void inspect(const Contenders& contenders, Errand errand);
    /// Brings each to so many games. False if the errand is over first.
    bool play(const Contenders& contenders, std::int64_t games, Errand errand);
    /// A few games at Detail::Full. Nothing if the search is over first.
    std::optional<Tally> observe(const Scenario& scenario);
    /// Successive halving: the better half plays twice the games. Returns the last few, the best first.
    Contenders race(Contenders contenders);
    /// The last few of a race play so many times the usual games.
    void lengthenRaces(int factor) { m_lengthening = factor; }

    [[nodiscard]] Bearing bearingOf(const Contender& contender) const;
    /// The best first. Few games and large edits count against a contender.
    void rank(Contenders& contenders) const;

private:
    void inspectOne(Contender& contender, const Progress& line) const;

    const Scenario& m_scenario;
    const Plan& m_plan;
    const Aim& m_aim;
    Allowance& m_allowance;
    int m_threads;
    int m_lengthening = 1;
    Inspection m_inspection;
    std::map<Chain, Contender> m_contenders;
    Contender* m_original;
};

} // namespace hexwright::balance
