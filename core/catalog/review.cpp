#include "catalog/review.h"

#include "catalog/catalog.h"
#include "catalog/rule_checks.h"
#include "model/editions.h"
#include "sim/expectations.h"

namespace hexwright {
namespace {

void playSavedCheck(std::size_t index, const std::shared_ptr<const RuleSet>& rules, const Scenario& scenario,
                    std::vector<Finding>& findings)
{
    const SavedCheck& check = scenario.checks[index];
    std::vector<Message> failures;
    try {
        failures = failuresOf(check, rules);
    } catch (const Error& error) {
        failures = {error.message()};
    }
    for (const Message& failure : failures)
        findings.push_back({.check = "check.failed",
                            .message = Message::tr("the saved check “%1” fails: %2").arg(check.name).arg(failure),
                            .savedCheck = index});
}

void playSavedChecks(const Scenario& scenario, std::vector<Finding>& findings)
{
    try {
        std::map<int, std::shared_ptr<const RuleSet>> rulesOfEdition;
        for (std::size_t index = 0; index < scenario.checks.size(); ++index) {
            const int edition = scenario.checks[index].game.edition;
            if (!rulesOfEdition.contains(edition))
                rulesOfEdition.emplace(edition, makeRuleSet(asRecorded(scenario, edition)));
            playSavedCheck(index, rulesOfEdition.at(edition), scenario, findings);
        }
    } catch (const Error& error) {
        findings.push_back({"check.failed", Severity::Error,
                            Message::tr("the saved checks cannot be played: %1").arg(error.message())});
    }
}

/// The rules themselves have the last word, so nothing passes here that they would refuse.
void askTheRules(const Scenario& scenario, std::vector<Finding>& findings)
{
    std::shared_ptr<const RuleSet> rules;
    try {
        rules = makeRuleSet(scenario);
    } catch (const Error& error) {
        findings.push_back({.check = "rules.refused", .message = error.message(), .stopsPlay = true});
        return;
    }
    if (scenario.rules == Rules::Arena)
        checkArenaGoal(scenario, findings);
    checkTargetSeatsAndBots(*rules, findings);
}

} // namespace

std::vector<Finding> review(const Scenario& scenario)
{
    std::vector<Finding> findings = validate(scenario);
    checkOptions(scenario, findings);
    const auto stopped = [&] { return std::ranges::any_of(findings, &Finding::stopsPlay); };
    if (isPlayable(scenario.rules) && !stopped())
        askTheRules(scenario, findings);
    if (!stopped())
        playSavedChecks(scenario, findings);
    return findings;
}

} // namespace hexwright
