#pragma once

#include "balance/playtests/study.h"

namespace hexwright::balance {

/// In how many games a card or an ability was used, of those whose version had it.
struct UseCount {
    std::int64_t games = 0;
    std::int64_t used = 0;
};

struct ComparedUse {
    std::string title;
    bool isAbility = false;
    UseCount people;
    UseCount bots;
    bool differs = false; ///< by more than chance, among all that are compared
};

/// What people did in their finished replays, and what bots do in their place: on the same versions, with the same
/// heroes, and counting the same seats.
struct Footprints {
    static constexpr int mostGames = 100; ///< of people; the latest

    // Only their games and cells.
    Tally people;
    Tally bots;
    std::map<std::string, ComparedUse> uses; ///< by a card's id, or its holder's and its place for an ability
    std::vector<Statement> remarks;          ///< on the games that are left out
};

/// Throws Cancelled.
Footprints footprintsOf(const PlaytestStudy& study, const RunOptions& options);

ReportSection footprintUsesSection(const Footprints& footprints);
ReportSection footprintHexesSection(const Footprints& footprints, const Scenario& board);
/// In pairs, people first, and each pair on one scale.
std::vector<Heatmap> footprintHeatmaps(const Footprints& footprints, const std::shared_ptr<const Scenario>& board);
/// "null" without games.
std::string footprintsJson(const Footprints& footprints);

} // namespace hexwright::balance
