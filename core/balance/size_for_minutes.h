#pragma once

#include "balance/playtests/study.h"
#include "generate/recipe.h"

// Which size of generated map plays for so long. Neither function heeds the recipe's seed or size. `ruleOptions` are
// set on every map.

namespace hexwright::balance {

/// How long people take for a round on maps that do not exist yet.
struct MapPace {
    Pace pace;
    Message origin = Message::tr("the pace that was given");
    const char* originName = "given"; ///< for files
};

/// The first of: `given`, the rules' option among `ruleOptions`, the project's playtests of these rules, that option in
/// its scenarios, and the option's default. Throws an Error if there is none, or if the scenarios disagree, and
/// Cancelled.
MapPace paceForMaps(const generate::Recipe& recipe, const Scenario& sample, const Project& project,
                    const PlayedScenarios& played, const RunOptions& running, const Options& ruleOptions = {},
                    const std::optional<Pace>& given = {});

struct TimedSize {
    int side = 0;
    int minutes = 0;   ///< of the median game
    bool fits = false; ///< if not, it is the size that comes nearest
    Message text;      ///< says all that, and the pace
};

/// The square whose median game is nearest to the middle of `minutes`. It plays games on maps of a few sizes, and gives
/// the same answer on any number of threads. Throws an Error for maps that cannot be made or played, and Cancelled.
TimedSize sizeForMinutes(const generate::Recipe& recipe, const Scenario& sample, Band minutes, const MapPace& pace,
                         const RunOptions& running, const Options& ruleOptions = {});

} // namespace hexwright::balance
