#include "cli/console.h"
#include "cli/even_json.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "formats/formats.h"
#include "qtbase/paths.h"

namespace hexwright::cli {
namespace {

ExitStatus runEvenOut(const Arguments& arguments)
{
    const QString source = arguments.path(sourceArgument);
    const QString output = arguments.path(outputOption);
    const std::uint64_t seed = seedFrom(arguments);
    const int threads = threadsFrom(arguments);
    const Scenario map = readOneScenario(arguments);
    refuseToOverwrite(output, source);
    formatToWrite(output, {});
    checkWritable(output);
    const balance::EvenedMap evened = namingFile(source, [&] {
        const LongRun longRun(LongRun::KeepsNothing);
        return balance::evenOut(map, seed, {threads, longRun.progress()});
    });

    const bool changed = !evened.changedCells.empty();
    const std::string file = changed || evened.isFair() ? output.toStdString() : std::string();
    if (!file.empty())
        printNotices(writeScenarioFile(evened.map, output));
    if (arguments.has(jsonFlag)) {
        JsonLine json;
        printJson(addEvening(json.add("scenario", map.name).add("file", file), evened));
    } else {
        printReport(reportOf(evened));
        printLine();
        if (file.empty())
            printLine(Message::tr("No file was written"));
        else if (changed)
            printLine(Message::tr("Wrote the changed scenario to %1").arg(file));
        else
            printLine(Message::tr("Wrote the scenario to %1, with its map as it was").arg(file));
    }
    return evened.isFair() ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

} // namespace

Command evenOutCommand()
{
    return {"even-out",
            Message::tr("Play a map, and bring its sides’ chances together with small changes"),
            "map.json -o fair.json",
            {sourceArgument, scenarioOption, seedOption, setOptions, threadsOption, outputOption},
            runEvenOut,
            true};
}

} // namespace hexwright::cli
