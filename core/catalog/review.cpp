#include "catalog/review.h"

#include "catalog/catalog.h"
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

} // namespace

std::vector<Finding> review(const Scenario& scenario)
{
    std::vector<Finding> findings = validate(scenario);
    if (scenario.checks.empty() || std::ranges::any_of(findings, &Finding::stopsPlay))
        return findings;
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
    return findings;
}

} // namespace hexwright
