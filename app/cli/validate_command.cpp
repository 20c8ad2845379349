#include "balance/any_result.h"
#include "balance/seat_verdict.h"
#include "cli/console.h"
#include "cli/source.h"
#include "edit/clash_marks.h"
#include "qtbase/shell_word.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"
#include "store/file_header.h"
#include "store/results.h"
#include "validate/acceptance.h"

#include <QStringList>

#include <ranges>

namespace hexwright::cli {
namespace {

std::string findingJson(const Scenario& scenario, const Finding& finding)
{
    const Acceptance* acceptance = acceptanceOf(scenario, finding);
    return JsonLine()
        .add("check", finding.check)
        .add("severity", finding.severity)
        .add("message", finding.message.english())
        .add("at", finding.at)
        .unlessDefault("about", finding.about)
        .unlessDefault("extent", finding.extent)
        .add("scenario", scenario.name)
        .unlessDefault("reason", acceptance == nullptr ? std::string() : acceptance->reason)
        .json();
}

void printFindings(const Scenario& scenario, const std::vector<Finding>& findings)
{
    if (findings.empty()) {
        printLine(Message::tr("“%1” passes every check.").arg(scenario.name));
        return;
    }
    printLine(Message::tr("Findings in “%1”:").arg(scenario.name));
    std::vector<QStringList> rows;
    rows.reserve(findings.size());
    for (const Finding& finding : findings) {
        Message weight = finding.severity == Severity::Error ? Message::tr("error") : Message::tr("warning");
        Message text = messageOf(scenario, finding);
        if (const Acceptance* acceptance = acceptanceOf(scenario, finding)) {
            weight = Message::tr("accepted");
            text = Message::tr("%1 (%2)").arg(text).arg(acceptance->reason);
        }
        rows.push_back({translated(weight), qstring(finding.check), sentence(text)});
    }
    printTable(rows, 1);
}

/// That of the latest batch in the project that played the scenario as it is, and has one.
std::optional<balance::SeatVerdict> keptSeatVerdict(const Scenario& scenario, const QString& project,
                                                    const std::vector<KeptResult>& results)
{
    for (const KeptResult& kept : std::views::reverse(results)) {
        if (kept.kind != "balance" || kept.scenario != scenario.name || kept.otherRules)
            continue;
        try {
            const balance::AnyResult read = balance::readResultJson(loadResultJson(project, kept.number)).result;
            const auto* batch = std::get_if<balance::BatchResult>(&read);
            if (batch == nullptr || batch->fingerprint != balance::fingerprintOf(scenario))
                continue;
            if (auto verdict = seatVerdictOf(*batch, balance::Fairness(*batch), scenario.targets))
                return verdict;
        } catch (const Error& error) {
            printNotices({error.diagnostic()}, project);
        }
    }
    return std::nullopt;
}

ExitStatus runValidate(const Arguments& arguments)
{
    const QString path = arguments.path(sourceArgument);
    const std::vector<Scenario> scenarios = readScenarios(path, arguments);
    const std::vector<KeptResult> results = isProjectPath(path) ? listResults(path) : std::vector<KeptResult>();
    ExitStatus status = ExitStatus::Done;
    std::vector<std::string> json;
    std::vector<std::string> acceptedJson;
    for (const Scenario& scenario : scenarios) {
        std::vector<Finding> findings = balance::reviewHeedingMark(scenario);
        if (const auto verdict = keptSeatVerdict(scenario, path, results))
            findings = withSeatVerdict(std::move(findings), scenario, *verdict);
        for (const Finding& finding : findings) {
            const bool accepted = acceptanceOf(scenario, finding) != nullptr;
            if (finding.severity == Severity::Error && !accepted)
                status = ExitStatus::AnswerIsNo;
            (accepted ? acceptedJson : json).push_back(findingJson(scenario, finding));
        }
        if (!arguments.has(jsonFlag))
            printFindings(scenario, findings);
    }
    JsonLine result;
    result.raw("findings", jsonList(json, std::identity()));
    if (!acceptedJson.empty())
        result.raw("accepted", jsonList(acceptedJson, std::identity()));
    if (const std::int64_t clashes = isProjectPath(path) ? openClashCount(loadProject(path)) : 0; clashes > 0) {
        status = ExitStatus::AnswerIsNo;
        result.add("openClashes", clashes);
        printError(
            Message::tr("clashes that a merge has left open: %1. See them in the editor, or run: hexwright clashes %2")
                .arg(clashes)
                .arg(shellWord(path).toStdString()));
    }
    if (arguments.has(jsonFlag))
        printJson(result);
    else if (scenarios.empty())
        printLine(Message::tr("The project has no scenarios."));
    return status;
}

} // namespace

Command validateCommand()
{
    return {"validate",
            Message::tr("Check a scenario, or all of a project's"),
            "game.hexw",
            {sourceArgument, scenarioOption, setOptions, encodingOption, sourceColumnOptions},
            runValidate};
}

} // namespace hexwright::cli
