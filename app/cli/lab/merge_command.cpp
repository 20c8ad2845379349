#include "balance/merge.h"
#include "balance/tune/tune_run_json.h"
#include "cli/lab/keep_result.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "cli/lab/playtest_pace.h"
#include "cli/lab/tune_output.h"
#include "files/files.h"
#include "qtbase/paths.h"
#include "sim/editions.h"

#include <QDir>

namespace hexwright::cli {
namespace {

const CliParameter shardFiles{"FILE", Message::tr("The .json file of a shard, or a folder of them"),
                              CliParameter::OneOrMore};
const CliParameter intoOption{"--into", "PROJECT",
                              Message::tr("Keeps the result in the project whose revision was played")};
const CliParameter tuningResultOption{"--result", "FILE",
                                      Message::tr("For shards of “tune”: also writes the merged result as JSON")};

QStringList shardPathsFrom(const Arguments& arguments)
{
    QStringList paths;
    for (const QString& path : arguments.paths(shardFiles)) {
        if (!QFileInfo(path).isDir()) {
            paths << path;
            continue;
        }
        const QStringList names = QDir(path).entryList({"*.json"}, QDir::Files, QDir::Name);
        if (names.empty())
            throw Error(Message::tr("this folder holds no .json file"), {}, path.toStdString());
        for (const QString& name : names)
            paths << QDir(path).filePath(name);
    }
    return paths;
}

ExitStatus mergeTuning(balance::TuneRun run, const QStringList& paths, const Arguments& arguments)
{
    for (const CliParameter* option : {&intoOption, &paceOption}) {
        if (arguments.has(*option))
            throw Error(Message::tr("%1 does not go with shards of “tune”").arg(option->names));
    }
    if (const auto remark = editionRemark(run.scenario->rules, run.plan.edition))
        throw Error(Message::tr("these shards cannot be proven; play them again. %1").arg(*remark));
    checkTuneFile(arguments, paths);
    const QString resultPath = arguments.path(tuningResultOption);
    if (arguments.has(tuningResultOption)) {
        for (const QString& other : paths + arguments.paths(resultOption))
            refuseToOverwrite(resultPath, other);
        checkWritable(resultPath);
    }
    run = namingFile(paths.front(), [&] {
        const LongRun longRun;
        return proven(std::move(run), threadsFrom(arguments), longRun.progress());
    });
    if (arguments.has(tuningResultOption))
        writeFiles(std::array{NamedBytes{resultPath, QByteArray::fromStdString(writeTuneJson(run))}});
    return outputTuning(run, arguments);
}

ExitStatus runMerge(const Arguments& arguments)
{
    const QStringList paths = shardPathsFrom(arguments);
    balance::ShardMerger merger;
    for (const QString& path : paths)
        merger.add(readResultFile(path), path.toStdString());
    balance::PacedResult merged = std::move(merger).finish();
    if (auto* const run = std::get_if<balance::TuneRun>(&merged.result))
        return mergeTuning(std::move(*run), paths, arguments);
    if (arguments.has(tuningResultOption))
        throw Error(Message::tr("%1 goes with shards of “tune”").arg(tuningResultOption.names));
    checkResultFile(arguments, paths);
    merged.pace = withAssumedMinutes(merged.pace, arguments);

    InputScenario input{scenarioOf(merged.result), arguments.path(intoOption)};
    if (arguments.has(intoOption))
        input.project = loadProject(input.path);
    const ResultForms forms = formsWithPlaytests(input, merged, threadsFrom(arguments));
    if (input.project)
        keepInProject(input.path, merged.result, forms);
    outputResult(forms, arguments);
    return statusOf(merged, arguments);
}

} // namespace

Command mergeCommand()
{
    return {"merge",
            Message::tr("Join the shards of a batch, a sweep, an explanation or a tuning into one result"),
            "part-0.json part-1.json -o report.html",
            {shardFiles, intoOption, checkFlag, paceOption, threadsOption, tuningResultOption, resultOrScenarioOption},
            runMerge,
            true};
}

} // namespace hexwright::cli
