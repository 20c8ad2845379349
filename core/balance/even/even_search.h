#pragma once

#include "balance/even/even_budget.h"
#include "balance/even/ladder.h"

namespace hexwright::balance {

/// Shifts the starts, and then moves all seats along their Ladders at once, by what some games show and in shrinking
/// steps. The symmetry and the budget must outlive it.
class EvenSearch {
public:
    EvenSearch(const Scenario& map, const MapImages& symmetry, const EvenBudget& budget, std::uint64_t seed,
               int threads);
    EvenSearch(const EvenSearch&) = delete;
    EvenSearch& operator=(const EvenSearch&) = delete;

    /// Spends the budget, and gives the map at which that ends, unproven. Another call goes on from there. Throws
    /// Cancelled.
    Scenario searchOn(const Progress& progress);

private:
    /// By team: about the logarithm of its share over an equal one, in parts of a wholePush, but finite without a win.
    using Leads = std::map<int, int>;

    /// A seat on its ladder. It stands for its twins too.
    struct Climber {
        Ladder ladder;
        int team = 0;
        int push = 0;
        int lastLead = 0;
        int turns = 0; ///< steps shrink when its lead changes sign, and grow again while a clear one lasts
    };

    void shiftStarts(const Progress& progress);
    void setUpLadders(const Progress& progress);
    void climbBy(const Leads& leads);
    [[nodiscard]] Scenario climbedMap() const;
    /// With itself.
    [[nodiscard]] std::set<int> twinsOf(int seat) const;
    /// Spends so many parts of the budget.
    Leads leadsOn(const Scenario& map, int parts, const Progress& progress);

    Scenario m_map; ///< at the foot of the ladders
    generate::LayoutFacts m_site;
    const MapImages& m_symmetry;
    const EvenBudget& m_budget;
    Random m_seeds;
    int m_threads;
    std::map<int, int> m_teams; ///< by seat
    std::vector<Climber> m_climbers;
    std::int64_t m_roundsOfAGame;
    int m_partsDone = 0;
};

} // namespace hexwright::balance
