#pragma once

#include "measure/fairness.h"

namespace hexwright {

/// What makes a seat win, under rules where tiles are claimed at a price.
enum class Advantage {
    Land,    ///< cheap tiles round its start, in per cent of the seats' mean
    Nexuses, ///< 100 for each that it holds, and less for one that is dearer to reach and take
    Safety,  ///< −100 for each enemy that would go for it alone; 0 between two teams
};

constexpr auto namesOf(Advantage /*tag*/)
{
    return std::to_array<std::string_view>({"land", "nexuses", "safety"});
}

using ByAdvantage = std::array<int, namesOf(Advantage{}).size()>;

/// How many plain tiles of its level a tile costs.
struct PriceFactors {
    int special = 1;
    int nexus = 1;
};

/// What the advantages are worth under some rules, as bench/fit_unfairness finds it from games.
struct SeatWeights {
    struct Fit {
        ByAdvantage weights{}; ///< in ten thousandths of the logarithm of a team's odds
        int unfairLead = 0;    ///< of the best team's weighted sum over the worst's
    };

    PriceFactors (*pricesIn)(const Options& options) = nullptr;
    Fit ofTwoTeams;
    Fit ofMoreTeams;
};

/// The mean over a team's seats.
struct TeamAdvantages {
    std::vector<SeatStanding> seats;
    ByAdvantage figures{};
    std::optional<Cell> cheapestNexus; ///< of those that count
};

/// In the order of their first seats. `seats` are those of measureFairness(). With more than two teams it walks from
/// each start to a little beyond the nearest enemy; all else stays near the starts.
std::vector<TeamAdvantages> measureAdvantages(const ScenarioBody& scenario, std::span<const SeatStanding> seats,
                                              PriceFactors prices);

} // namespace hexwright
