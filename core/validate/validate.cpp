#include "validate/validate.h"

#include "model/board_facts.h"
#include "model/board_games.h"
#include "validate/checks.h"

namespace hexwright {
namespace {

enum class Weight { Warning, Error, StopsPlay };

/// The rules that a check suits. Walks are any rules in which things walk from place to place. The last two
/// leave out layouts without rules.
enum class Suits { All, Walks, Arena, Territory, ArenaAndTerritory, BoardGames, PlayedInArena, PlayedFromStarts };

bool applies(Suits suits, const ScenarioBody& scenario)
{
    if (suits == Suits::PlayedInArena || suits == Suits::PlayedFromStarts)
        return scenario.rules == Rules::Arena ||
               (scenario.rules == Rules::Territory && suits == Suits::PlayedFromStarts);
    if (suits == Suits::BoardGames || isBoardGame(scenario.rules))
        return isBoardGame(scenario.rules) && (suits == Suits::BoardGames || suits == Suits::All);
    if (isEngineLayout(scenario))
        return suits == Suits::All || suits == Suits::Walks;
    switch (scenario.rules) {
    case Rules::Arena: return suits != Suits::Territory;
    case Rules::Territory: return suits != Suits::Arena;
    default: return true; // any other layout may be meant for either
    }
}

struct Check {
    std::string_view id;
    Weight weight;
    void (*run)(const Scenario&, const checks::Report&);
    Suits suits;
};

constexpr auto allChecks = std::to_array<Check>({
#define HEXWRIGHT_CHECK(function, id, weight, suits) {id, Weight::weight, checks::function, Suits::suits},
#include "validate/check_list.h"
});

void runCheck(const Check& check, const Scenario& scenario, std::vector<Finding>& findings)
{
    const Finding blank{.check = check.id,
                        .severity = check.weight == Weight::Warning ? Severity::Warning : Severity::Error,
                        .stopsPlay = check.weight == Weight::StopsPlay};
    if (applies(check.suits, scenario))
        check.run(scenario, {blank, findings});
}

} // namespace

std::vector<Finding> validate(const Scenario& scenario)
{
    std::vector<Finding> findings;
    for (const Check& check : allChecks)
        runCheck(check, scenario, findings);
    return findings;
}

std::optional<Finding> obstacleToPlay(const Scenario& scenario)
{
    std::vector<Finding> findings;
    for (const Check& check : allChecks) {
        if (check.weight == Weight::StopsPlay)
            runCheck(check, scenario, findings);
        if (!findings.empty())
            return std::move(findings.front());
    }
    return std::nullopt;
}

} // namespace hexwright
