#include "cli/import_playtests.h"

#include "cli/console.h"
#include "cli/import_tables.h"
#include "cli/source.h"
#include "edit/playtest_edits.h"
#include "exchange/playtests/playtest_table.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"

namespace hexwright::cli {

ExitStatus importPlaytestTables(std::span<const std::string> files, const Arguments& arguments)
{
    const QString path = arguments.path(projectArgument);
    const std::vector<Revision> revisions = listRevisions(path);
    std::int64_t added = 0;
    std::int64_t skipped = 0;
    Notices notices;
    const auto change = [&](Project& project) {
        for (const std::string& file : files) {
            PlaytestImport table = readPlaytestFile(qstring(file), {project, revisions, arguments.text(scenarioOption)},
                                                    arguments.path(encodingOption));
            added += std::ssize(table.playtests);
            skipped += table.skipped;
            std::ranges::move(table.notices, std::back_inserter(notices));
            addPlaytests(std::move(table.playtests)).change(project);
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
        printJson(JsonLine().add("added", added).add("skipped", skipped).add("dryRun", isDryRun).json() + '\n');
        return ExitStatus::Done;
    }
    printLine(Message::tr("Playtests added: %1").arg(added));
    if (isDryRun)
        printLine(Message::tr("Nothing was written."));
    return ExitStatus::Done;
}

} // namespace hexwright::cli
