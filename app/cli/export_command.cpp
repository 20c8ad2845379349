#include "cli/console.h"
#include "cli/source.h"
#include "exchange/formats.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"

namespace hexwright::cli {
namespace {

Parameter formatOption()
{
    QStringList ids;
    for (const Format& format : formats()) {
        if (format.write != nullptr)
            ids += format.id;
    }
    return {"--format", Parameter::Optional, "FORMAT",
            Message::tr("One of %1; without it, the extension decides").arg(ids.join(", ").toStdString())};
}

ExitStatus runExport(const Arguments& arguments)
{
    const Scenario scenario = readOneScenario(arguments);
    const QString output = arguments.path(outputOption);
    refuseToOverwrite(output, arguments.path(sourceArgument));
    const Notices leftOut = writeScenarioFile(scenario, output, qstring(arguments.text(formatOption())));
    printNotices(leftOut);
    if (arguments.has(jsonFlag)) {
        const auto causeJson = [](const Diagnostic& notice) { return jsonText(notice.cause.english()); };
        printJson(JsonLine()
                      .add("scenario", scenario.name)
                      .add("file", output.toStdString())
                      .raw("leftOut", jsonList(leftOut, causeJson))
                      .json() +
                  '\n');
    } else {
        printLine(Message::tr("Wrote “%1” to %2").arg(scenario.name).arg(output.toStdString()));
    }
    return ExitStatus::Done;
}

} // namespace

Command exportCommand()
{
    return {"export",
            Message::tr("Write a scenario to a file"),
            "game.hexw --scenario M0 -o m0.json",
            {sourceArgument, outputOption, formatOption(), scenarioOption, setOptions},
            runExport};
}

} // namespace hexwright::cli
