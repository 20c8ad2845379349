#include "catalog/review.h"
#include "cli/console.h"
#include "cli/source.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"

#include <QStringList>

namespace hexwright::cli {
namespace {

std::string findingJson(const Scenario& scenario, const Finding& finding)
{
    return JsonLine()
        .add("check", finding.check)
        .add("severity", finding.severity)
        .add("message", finding.message.english())
        .add("at", finding.at)
        .add("scenario", scenario.name)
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
        rows.push_back({translated(finding.severity == Severity::Error ? Message::tr("error") : Message::tr("warning")),
                        qstring(finding.check), sentence(finding.message)});
    }
    printTable(rows, 1);
}

ExitStatus runValidate(const Arguments& arguments)
{
    const std::vector<Scenario> scenarios = readScenarios(arguments.path(sourceArgument), arguments);
    ExitStatus status = ExitStatus::Done;
    std::vector<std::string> json;
    for (const Scenario& scenario : scenarios) {
        const std::vector<Finding> findings = review(scenario);
        if (std::ranges::find(findings, Severity::Error, &Finding::severity) != findings.end())
            status = ExitStatus::AnswerIsNo;
        if (!arguments.has(jsonFlag)) {
            printFindings(scenario, findings);
            continue;
        }
        for (const Finding& finding : findings)
            json.push_back(findingJson(scenario, finding));
    }
    if (arguments.has(jsonFlag))
        printJson(JsonLine().raw("findings", jsonList(json, std::identity())).json() + '\n');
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
            {sourceArgument, scenarioOption, setOptions},
            runValidate};
}

} // namespace hexwright::cli
