#include "cli/lab/tune_output.h"

#include "balance/tune/tuning_json.h"
#include "cli/console.h"
#include "cli/lab/output.h"
#include "formats/formats.h"
#include "report/sweep_forms.h"

namespace hexwright::cli {

void checkTuneFile(const Arguments& arguments, const QStringList& inputs)
{
    if (!arguments.has(outputOption))
        return;
    const QString output = arguments.path(outputOption);
    for (const QString& input : inputs)
        refuseToOverwrite(output, input);
    if (!arguments.has(shardOption))
        formatToWrite(output, {});
    else if (!output.endsWith(".json", Qt::CaseInsensitive))
        throw Error(Message::tr("a shard of “tune” is written as .json, for “merge”"), {}, output.toStdString());
    checkWritable(output);
}

std::string writeTunedScenario(const balance::TuneRun& run, const Arguments& arguments)
{
    if (!arguments.has(outputOption) || run.verdict == balance::TuneVerdict::NothingHelps)
        return {};
    printNotices(writeScenarioFile(run.changedScenario(), arguments.path(outputOption)));
    return arguments.path(outputOption).toStdString();
}

ExitStatus statusOfTuning(const balance::TuneRun& run)
{
    if (!run.complete())
        return ExitStatus::Stopped;
    return run.fallsShort() ? ExitStatus::AnswerIsNo : ExitStatus::Done;
}

ExitStatus outputTuning(const balance::TuneRun& run, const Arguments& arguments)
{
    if (arguments.has(shardOption)) {
        outputResult(formsOf(run, {}), arguments);
        return run.complete() ? ExitStatus::Done : ExitStatus::Stopped;
    }
    const std::string file = writeTunedScenario(run, arguments);
    if (arguments.has(jsonFlag)) {
        printJson(tuningJson(*run.tuning, run.scenario->name, file));
        return statusOfTuning(run);
    }
    printReport(run.tuning->report);
    printLine();
    if (file.empty())
        printLine(Message::tr("No file was written"));
    else if (run.shortlist.nominees.empty())
        printLine(Message::tr("Wrote the scenario to %1, unchanged").arg(file));
    else
        printLine(Message::tr("Wrote the changed scenario to %1").arg(file));
    return statusOfTuning(run);
}

} // namespace hexwright::cli
