#include "cli/column_options.h"
#include "cli/console.h"
#include "cli/import_tables.h"
#include "cli/source.h"
#include "playlog/playtest_table.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"

namespace hexwright::cli {
namespace {

PlaytestImport readPlaytests(const QString& file, const PlaytestContext& context, const Arguments& arguments,
                             ColumnOptions& columns)
{
    if (isPlaytestJsonPath(file))
        return readPlaytestFile(file, context);
    MappedTable table = openPlaytestTable(file, context.project, arguments.path(encodingOption), columns.chosen());
    columns.report(file, table.map);
    return readPlaytestTable(std::move(table), file, context);
}

} // namespace

ExitStatus importPlaytestTables(std::span<const std::string> files, const Arguments& arguments)
{
    const std::vector<Revision> revisions = listRevisions(arguments.path(projectArgument));
    std::int64_t added = 0;
    std::int64_t corrected = 0;
    std::int64_t skipped = 0;
    ColumnOptions columns(arguments.all(columnOptions), files.size());
    Notices notices;
    const auto change = [&](Project& project) {
        for (const std::string& file : files) {
            const PlaytestContext context{project, revisions, arguments.text(scenarioOption)};
            PlaytestImport table = readPlaytests(qstring(file), context, arguments, columns);
            added += std::ssize(table.playtests);
            skipped += table.skipped;
            std::ranges::move(table.notices, std::back_inserter(notices));
            corrected += std::ssize(table.corrections);
            for (const PlaytestCorrection& correction : table.corrections)
                notices.push_back({correction.text(), Message(), file});
            importPlaytests(std::move(table)).change(project);
        }
    };
    changeUnlessDryRun(arguments, change);
    printNotices(notices);

    const bool isDryRun = arguments.has(dryRunFlag);
    std::vector<Message> lines{Message::tr("Playtests added: %1").arg(added)};
    if (corrected > 0)
        lines.push_back(Message::tr("Playtests corrected: %1").arg(corrected));
    if (isDryRun)
        lines.push_back(Message::tr("Nothing was written."));
    JsonLine json;
    json.add("added", added).add("corrected", corrected).add("skipped", skipped).add("dryRun", isDryRun);
    printAnswer(arguments, json.raw("columns", columns.json()), lines);
    return ExitStatus::Done;
}

} // namespace hexwright::cli
