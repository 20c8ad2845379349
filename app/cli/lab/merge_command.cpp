#include "balance/merge.h"
#include "cli/console.h"
#include "cli/lab/output.h"
#include "exchange/report/sweep_forms.h"

#include <QDir>

namespace hexwright::cli {
namespace {

const Parameter shardFiles{
    "FILE", Parameter::OneOrMore, {}, Message::tr("The .json file of a shard, or a folder of them")};
const Parameter intoOption{"--into", Parameter::Optional, "PROJECT",
                           Message::tr("Keeps the result in the project whose revision was played")};
const Parameter mergeCheckFlag{"--check",
                               Parameter::Flag,
                               {},
                               Message::tr("Exits with 1 if a target is missed, or in a sweep if no point meets them")};

QStringList shardPathsFrom(const Arguments& arguments)
{
    QStringList paths;
    for (const std::string& typed : arguments.all(shardFiles)) {
        const QString path = QString::fromStdString(typed);
        if (!QFileInfo(path).isDir()) {
            paths << path;
            continue;
        }
        const QStringList names = QDir(path).entryList({"*.json"}, QDir::Files, QDir::Name);
        if (names.empty())
            throw Error(Message::tr("this folder holds no .json file"), {}, typed);
        for (const QString& name : names)
            paths << QDir(path).filePath(name);
    }
    return paths;
}

ExitStatus runMerge(const Arguments& arguments)
{
    const QStringList paths = shardPathsFrom(arguments);
    checkResultFile(arguments, paths);
    const std::optional<balance::Pace> assumed = assumedPace(arguments);
    balance::ShardMerger merger;
    for (const QString& path : paths)
        merger.add(readResultFile(path), path.toStdString());
    const auto [result, shardsPace] = std::move(merger).finish();
    const std::optional<balance::Pace> pace = assumed ? assumed : shardsPace;
    const ResultForms forms = formsOf(result, pace);

    if (arguments.has(intoOption)) {
        if (revisionOf(result).empty()) {
            throw Error(Message::tr("the shards did not play a project’s scenario as it was saved, so there is no "
                                    "revision to keep them with"),
                        {}, arguments.text(intoOption));
        }
        keepResult(arguments.path(intoOption), revisionOf(result), labelOf(result), forms.json);
    }
    deliver(forms, arguments);
    if (!arguments.has(mergeCheckFlag))
        return ExitStatus::Done;
    if (scenarioOf(result).targets.empty())
        printNotices({{Message::tr("no target is set, so none can be missed")}});
    return missesTargets(result, pace) ? ExitStatus::AnswerIsNo : ExitStatus::Done;
}

} // namespace

Command mergeCommand()
{
    return {"merge",
            Message::tr("Join the shards of a batch or a sweep into one result"),
            "part-0.json part-1.json -o report.html",
            {shardFiles, intoOption, mergeCheckFlag, paceOption, resultOption},
            runMerge,
            true};
}

} // namespace hexwright::cli
