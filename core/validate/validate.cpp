#include "validate/validate.h"

#include "model/known_properties.h"
#include "validate/checks.h"

namespace hexwright {
namespace {

namespace suits {

bool any(const ScenarioBody& /*scenario*/)
{
    return true;
}

/// It may be meant for any rules.
bool isOpenLayout(const ScenarioBody& scenario)
{
    return !scenario.rules->isPlayable() && !isEngineLayout(scenario);
}

bool playedFromStarts(const ScenarioBody& scenario)
{
    return scenario.rules->reads(PieceKind::Start);
}

bool isBoardWithStarts(const ScenarioBody& scenario)
{
    return playedFromStarts(scenario) && scenario.rules->board;
}

bool isMapWithStarts(const ScenarioBody& scenario)
{
    return playedFromStarts(scenario) && !scenario.rules->board;
}

bool withStarts(const ScenarioBody& scenario)
{
    return isMapWithStarts(scenario) || isOpenLayout(scenario);
}

/// On the other boards, the pieces are a position, which need not be even.
bool isDrawnFreely(const ScenarioBody& scenario)
{
    return !scenario.rules->board || playedFromStarts(scenario);
}

bool isBoardWithCards(const ScenarioBody& scenario)
{
    return scenario.rules->board && scenario.rules->reads(PieceKind::Unit, PieceField::Card);
}

bool withSpawners(const ScenarioBody& scenario)
{
    return scenario.rules->reads(PieceKind::Breeder) || isOpenLayout(scenario);
}

bool withWalks(const ScenarioBody& scenario)
{
    return scenario.rules->walkUnit != WalkUnit::Steps;
}

} // namespace suits

std::vector<Check> checksOf(const ScenarioBody& scenario)
{
    std::vector<Check> all;
    const auto addOwnBefore = [&](std::string_view id) {
        std::ranges::copy_if(scenario.rules->checks, std::back_inserter(all),
                             [id](const Check& own) { return own.before == id; });
    };
    const auto add = [&](const Check& check, bool suits) {
        addOwnBefore(check.id);
        if (suits)
            all.push_back(check);
    };
#define HEXWRIGHT_CHECK(function, id, weight, suit)                                                                    \
    add({id, CheckWeight::weight, checks::function}, suits::suit(scenario));
#include "validate/check_list.h"
    addOwnBefore({});
    return all;
}

} // namespace

void runCheck(const Check& check, const Scenario& scenario, std::vector<Finding>& findings)
{
    const Finding blank{.check = check.id,
                        .severity = check.weight == CheckWeight::Warning ? Severity::Warning : Severity::Error,
                        .stopsPlay = check.weight == CheckWeight::StopsPlay};
    check.run(scenario, {blank, findings});
}

std::vector<Finding> validate(const Scenario& scenario)
{
    std::vector<Finding> findings;
    for (const Check& check : checksOf(scenario))
        runCheck(check, scenario, findings);
    return findings;
}

std::optional<Finding> obstacleToPlay(const Scenario& scenario)
{
    std::vector<Finding> findings;
    for (const Check& check : checksOf(scenario)) {
        if (check.weight == CheckWeight::StopsPlay)
            runCheck(check, scenario, findings);
        if (!findings.empty())
            return std::move(findings.front());
    }
    return std::nullopt;
}

} // namespace hexwright
