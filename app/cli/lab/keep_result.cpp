#include "cli/lab/keep_result.h"

#include "cli/console.h"

namespace hexwright::cli {

void keepInProject(const QString& project, const balance::AnyResult& result, const ResultForms& forms)
{
    if (revisionOf(result).empty()) {
        throw Error(Message::tr("the shards did not play a project’s scenario as it was saved, so there is no "
                                "revision to keep them with"),
                    {}, project.toStdString());
    }
    const qint64 number = keepResult(project, revisionOf(result), labelOf(result), forms.json);
    printNotices({{Message::tr("kept as result %1").arg(number), {}, project.toStdString()}});
}

void keepIfWanted(const balance::AnyResult& result, const ResultForms& forms, const Arguments& arguments)
{
    if (revisionOf(result).empty() || shardOf(result) != balance::Shard{} || gamesOf(result) == 0 ||
        arguments.has(noKeepFlag) || arguments.has(checkFlag))
        return;
    try {
        keepInProject(arguments.path(sourceArgument), result, forms);
    } catch (const Error& error) {
        printNotices({{Message::tr("the result was not kept: %1").arg(error.diagnostic().cause)}},
                     arguments.path(sourceArgument));
    }
}

} // namespace hexwright::cli
