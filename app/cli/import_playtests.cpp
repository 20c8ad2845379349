#include "cli/import_playtests.h"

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
    const QString path = arguments.path(projectArgument);
    const std::vector<Revision> revisions = listRevisions(path);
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
    const bool isDryRun = arguments.has(dryRunFlag);
    if (isDryRun) {
        Project draft = loadProject(path);
        change(draft);
    } else {
        updateProject(path, {Message::tr("Import"), change});
    }

    printNotices(notices);
    if (arguments.has(jsonFlag)) {
        JsonLine json;
        json.add("added", added).add("corrected", corrected).add("skipped", skipped).add("dryRun", isDryRun);
        printJson(json.raw("columns", columns.json()).json() + '\n');
        return ExitStatus::Done;
    }
    printLine(Message::tr("Playtests added: %1").arg(added));
    if (corrected > 0)
        printLine(Message::tr("Playtests corrected: %1").arg(corrected));
    if (isDryRun)
        printLine(Message::tr("Nothing was written."));
    return ExitStatus::Done;
}

} // namespace hexwright::cli
