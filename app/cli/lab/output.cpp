#include "cli/lab/output.h"

#include "cli/console.h"
#include "qtbase/text.h"

namespace hexwright::cli {
namespace {

void printReportTable(const ReportTable& table)
{
    if (table.rows.empty())
        return;
    std::vector<QStringList> rows;
    for (const std::vector<Statement>& row : table.rows) {
        rows.emplace_back();
        for (const Statement& cell : row)
            rows.back() << translated(cell.text);
    }
    printTable(table.headings, rows, 1);
}

void printStatement(const Statement& statement)
{
    printLine(translated(statement.text), 1);
    if (!statement.evidence || !statement.evidence->game)
        return;
    if (const Message command = howToPlay(*statement.evidence->game); !command.empty())
        printLine(translated(command), 2);
}

} // namespace

void printSection(const ReportSection& section)
{
    printLine();
    printLine(translated(section.title));
    printReportTable(section.table);
    for (const Statement& statement : section.statements)
        printStatement(statement);
}

void printReport(const Report& report)
{
    printLine(translated(report.title));
    if (!report.basis.empty())
        printLine(translated(report.basis));
    for (const ReportSection& section : report.sections) {
        if (!section.chartOnly)
            printSection(section);
    }
}

void checkResultFile(const Arguments& arguments, const QStringList& inputs)
{
    if (!arguments.has(resultOption))
        return;
    const QString path = arguments.path(resultOption);
    resultFormatOf(path);
    for (const QString& input : inputs)
        refuseToOverwrite(path, input);
    checkWritable(path);
}

void outputResult(const ResultForms& result, const Arguments& arguments)
{
    if (arguments.has(resultOption))
        writeResultFile(result, arguments.path(resultOption));
    if (arguments.has(jsonFlag))
        printJson(result.json);
    else
        printReport(result.report);
}

void noteIfNoTargets(bool hasTargets, const Arguments& arguments)
{
    if (!hasTargets && arguments.has(checkFlag))
        printNotices({{Message::tr("no target is set, so none can be missed")}});
}

void noteIfNoPace(const Scenario& scenario, const std::optional<balance::Pace>& pace, const Arguments& arguments)
{
    if (scenario.targets.minutes && !pace && arguments.has(checkFlag)) {
        printNotices({{Message::tr("the target in minutes of “%1” was not checked: that takes three playtests with "
                                   "minutes, or --minutes-per-round")
                           .arg(scenario.name)}});
    }
}

ExitStatus statusOf(const balance::PacedResult& played, const Arguments& arguments)
{
    if (!isComplete(played.result))
        return ExitStatus::Stopped;
    noteIfNoTargets(!scenarioOf(played.result).targets.empty(), arguments);
    noteIfNoPace(scenarioOf(played.result), played.pace, arguments);
    return arguments.has(checkFlag) && missesTargets(played.result, played.pace) ? ExitStatus::AnswerIsNo
                                                                                 : ExitStatus::Done;
}

} // namespace hexwright::cli
