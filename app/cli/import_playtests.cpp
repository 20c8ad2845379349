#include "balance/batch.h"
#include "cli/column_options.h"
#include "cli/console.h"
#include "cli/import_tables.h"
#include "cli/lab/long_run.h"
#include "cli/source.h"
#include "linked/table_import.h"
#include "playlog/playtest_table.h"
#include "playlog/replay_import.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"

namespace hexwright::cli {
namespace {

/// A file of JSON has only its path.
std::vector<TableSource> playtestTablesIn(std::span<const std::string> files, const Arguments& arguments,
                                          const Project& project, Notices& notices)
{
    std::vector<TableSource> sources;
    for (const std::string& name : files) {
        const QString file = qstring(name);
        std::ranges::move(isPlaytestJsonPath(file)
                              ? std::vector{TableSource{file}}
                              : choosePlaytestTables(tablesIn(file, arguments.path(encodingOption)),
                                                     arguments.all(sheetOptions), project, notices),
                          std::back_inserter(sources));
    }
    return sources;
}

PlaytestImport readPlaytests(const TableSource& source, const PlaytestContext& context, ColumnOptions& columns,
                             bool isLast)
{
    if (isPlaytestJsonPath(source.path))
        return readPlaytestFile(source.path, context);
    MappedTable table = openPlaytestTable(source, context.project, columns.chosen());
    columns.report(source.label(), table.map);
    if (isLast)
        columns.checkHeadings();
    return readPlaytestTable(std::move(table), source.path, context);
}

/// The bots think long, so this comes before the project is locked. Throws Cancelled.
std::vector<PeoplesReplay> readReplays(std::span<const std::string> files, const Arguments& arguments, Notices& notices)
{
    std::vector<PeoplesReplay> replays;
    if (files.empty())
        return replays;
    const Project project = loadProject(arguments.path(projectArgument));
    const LongRun run;
    for (const std::string& file : files) {
        replays.push_back(readPeoplesReplay(qstring(file), project, arguments.text(scenarioOption), notices,
                                            run.progress().part(std::ssize(replays), std::ssize(files)),
                                            balance::allThreads()));
    }
    return replays;
}

struct ImportedPlaytests {
    std::int64_t added = 0;
    std::int64_t corrected = 0;
    std::int64_t skipped = 0;
    std::int64_t replays = 0;
};

void addAndCount(const PeoplesReplay& replay, Project& project, ImportedPlaytests& counts)
{
    const Project before = project;
    addReplay(replay).change(project);
    counts.replays += std::ssize(project.settings) - std::ssize(before.settings);
    if (project.playtests->size() > before.playtests->size())
        ++counts.added;
    else if (replay.playtest)
        ++(project.playtests == before.playtests ? counts.skipped : counts.corrected);
}

} // namespace

ExitStatus importPlaytestTables(std::span<const std::string> files, const Arguments& arguments)
{
    const std::vector<Revision> revisions = listRevisions(arguments.path(projectArgument));
    ImportedPlaytests counts;
    std::vector<std::string> tables;
    std::vector<std::string> replayFiles;
    for (const std::string& file : files)
        (isReplayFile(qstring(file)) ? replayFiles : tables).push_back(file);
    ColumnOptions columns(arguments.all(columnOptions));
    Notices notices;
    std::vector<PeoplesReplay> replays;
    try {
        replays = readReplays(replayFiles, arguments, notices);
    } catch (const Cancelled&) {
        printError(Message::tr("stopped before every replay was read, so nothing was imported"));
        return ExitStatus::Stopped;
    }
    const auto change = [&](Project& project) {
        for (const PeoplesReplay& replay : replays)
            addAndCount(replay, project, counts);
        const std::vector<TableSource> sources = playtestTablesIn(tables, arguments, project, notices);
        std::vector<FileLink> links;
        for (const TableSource& source : sources) {
            const PlaytestContext context{project, revisions, arguments.text(scenarioOption)};
            PlaytestImport table = readPlaytests(source, context, columns, &source == &sources.back());
            counts.added += std::ssize(table.playtests);
            counts.skipped += table.skipped;
            std::ranges::move(table.notices, std::back_inserter(notices));
            counts.corrected += std::ssize(table.corrections) + std::ssize(table.fuller);
            for (const PlaytestCorrection& correction : table.corrections)
                notices.push_back({correction.text(), Message(), source.label().toStdString()});
            importPlaytests(std::move(table)).change(project);
            if (!isPlaytestJsonPath(source.path))
                links.push_back(linkOfPlaytests(source, project, context.scenario));
        }
        return links;
    };
    importUnlessDryRun(arguments, change);
    printNotices(notices);

    const bool isDryRun = arguments.has(dryRunFlag);
    std::vector<Message> lines;
    if (!tables.empty() || counts.added + counts.corrected + counts.skipped > 0)
        lines.push_back(Message::tr("Playtests added: %1").arg(counts.added));
    if (!replays.empty())
        lines.push_back(Message::tr("Replays added: %1. “hexwright playtests” tells which skill people play like.")
                            .arg(counts.replays));
    if (counts.corrected > 0)
        lines.push_back(Message::tr("Playtests corrected: %1").arg(counts.corrected));
    if (isDryRun)
        lines.push_back(Message::tr("Nothing was written."));
    JsonLine json;
    json.add("added", counts.added)
        .add("corrected", counts.corrected)
        .add("skipped", counts.skipped)
        .add("replays", counts.replays)
        .add("dryRun", isDryRun);
    printAnswer(arguments, json.raw("columns", columns.json()), lines);
    return ExitStatus::Done;
}

} // namespace hexwright::cli
