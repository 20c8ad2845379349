#include "catalog/review.h"

#include "catalog/catalog.h"
#include "catalog/expectations.h"
#include "edit/scenario_edits.h"
#include "sim/bots.h"
#include "sim/editions.h"
#include "validate/checks.h"
#include "validate/fixes.h"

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

/// Options that the scenario's rules do not have, and values that they refuse.
void checkOptions(const Scenario& scenario, std::vector<Finding>& findings)
{
    const checks::Report refused{{.check = "option.refused", .stopsPlay = true}, findings};
    const checks::Report ignored{{.check = "field.ignored", .severity = Severity::Warning}, findings};
    for (const auto& option : scenario.options) {
        const std::string& id = option.first;
        if (const std::optional<Diagnostic> fault = faultOfOption(scenario, id)) {
            const bool known = std::ranges::count(scenario.rules->options, id, &OptionSpec::id) > 0;
            (known ? refused : ignored)(fault->message(), {}, checks::removalOfOption(scenario, id))
                .isAbout({"option", id});
        }
    }
}

/// Targets that no batch can meet or play.
void checkTargetSeatsAndBots(const RuleSet& rules, std::vector<Finding>& findings)
{
    const checks::Report report{{.check = "target.unusable"}, findings};
    const Scenario& scenario = rules.scenario();
    for (const auto& target : scenario.targets.seatWinRates) {
        const int seat = target.first;
        if (std::ranges::count(rules.seats(), seat, &SeatInfo::seat) == 0) {
            report(Message::tr("seat %1 has a target, but no start").arg(seat), {},
                   changeScenario(scenario.name, Message::tr("Remove the target"),
                                  [seat](ProjectScenario& edited) { edited.targets.seatWinRates.erase(seat); }))
                .isAbout({"seat", std::to_string(seat)});
        }
    }
    if (scenario.targets.winRate && rules.seats().empty())
        report(Message::tr("the seats have a target, but there is no start"), {}).isAbout({"seats"});
    for (const std::string& bot : scenario.targets.bots) {
        try {
            makeBot(rules, bot, 0);
        } catch (const Error& error) {
            report(Message::tr("the games for the targets cannot be played: %1").arg(error.message()), {})
                .isAbout({"bot", bot});
        }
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
    for (const Check& check : scenario.rules->checksOfPlayable)
        runCheck(check, scenario, findings);
    checkTargetSeatsAndBots(*rules, findings);
}

} // namespace

std::vector<Finding> review(const Scenario& scenario)
{
    std::vector<Finding> findings = validate(scenario);
    checkOptions(scenario, findings);
    const auto stopped = [&] { return std::ranges::any_of(findings, &Finding::stopsPlay); };
    if (scenario.rules->isPlayable() && !stopped())
        askTheRules(scenario, findings);
    if (!stopped())
        playSavedChecks(scenario, findings);
    return findings;
}

} // namespace hexwright
