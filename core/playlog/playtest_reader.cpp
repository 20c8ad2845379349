#include "files/files.h"
#include "playlog/played_games.h"
#include "playlog/playtest_cells.h"
#include "playlog/playtest_columns.h"
#include "playlog/playtest_json.h"
#include "playlog/playtest_rows.h"
#include "playlog/row_memory.h"
#include "qtbase/paths.h"
#include "table/column_memory.h"

namespace hexwright {
namespace {

bool hasWinners(const ColumnMap& map)
{
    return map.placeOf("winner") || map.placeOf("win1") || (map.placeOf("rank") && map.placeOf("player1"));
}

void tellOfRevisions(std::span<const PlaytestRow> rows, std::span<const Revision> revisions, Notices& notices)
{
    if (const auto assumed = std::ranges::count_if(rows, &PlaytestRow::revisionAssumed); assumed > 0) {
        notices.push_back(
            {revisions.empty()
                 ? Message::tr("games tied to no revision, as the project has never been saved: %1").arg(assumed)
                 : Message::tr("no revision is named for %1 of the games, so they are tied to the newest, revision %2")
                       .arg(assumed)
                       .arg(revisions.back().number)});
    }
    std::map<std::string, std::int64_t> gamesOfStamp;
    for (const PlaytestRow& row : rows)
        ++gamesOfStamp[row.playtest.revision];
    std::int64_t foreign = 0;
    for (const auto& [stamp, games] : gamesOfStamp)
        foreign += stamp.empty() || revisionStamped(revisions, stamp) != nullptr ? 0 : games;
    if (foreign > 0)
        notices.push_back({Message::tr("games of a revision that this project does not have: %1").arg(foreign)});
}

void sortRows(PlaytestRows& table, const PlaytestContext& context, PlaytestImport& import)
{
    const RowMatches matches = matchRows(table, context.project);
    import.isUnchanged = matches.allAlike;
    Patch remember = rememberRows(table);
    std::vector<PlaytestRow> added;
    std::int64_t withBots = 0;
    for (std::size_t place = 0; place < table.rows.size(); ++place) {
        PlaytestRow& row = table.rows[place];
        const RowMatch& match = matches.rows[place];
        if (!match.game && row.withBots) {
            ++withBots;
        } else if (!match.game) {
            added.push_back(std::move(row));
        } else if (match.corrects) {
            const Playtest& was = (*context.project.playtests)[*match.game];
            if (row.revisionAssumed)
                row.playtest.revision = was.revision;
            import.corrections.push_back({*match.game, was, std::move(row.playtest), row.line});
        } else {
            ++import.skipped;
        }
    }
    if (import.skipped > 0)
        import.notices.push_back({Message::tr("rows skipped, since the project has them: %1").arg(import.skipped)});
    if (withBots > 0)
        import.notices.push_back({Message::tr("rows skipped, since bots played in them: %1").arg(withBots)});
    if (matches.withoutRow > 0) {
        import.notices.push_back(
            {Message::tr("games that no longer have a row, and stay in the project: %1").arg(matches.withoutRow)});
    }
    checkPlaytestCount(context.project.playtests->size() + added.size());
    tellOfRevisions(added, context.revisions, import.notices);
    for (PlaytestRow& row : added)
        import.playtests.push_back(std::move(row.playtest));
    if (!import.playtests.empty() || !import.corrections.empty())
        import.remember = std::move(remember);
}

void checkHasResults(const MappedTable& mapped)
{
    if (!hasWinners(mapped.map) && !mapped.map.placeOf("rounds") && !mapped.map.placeOf("minutes")) {
        throw Error(Message::tr("no column holds “winner”, “rounds” or “minutes”, so this is no table of playtests"),
                    mapped.table.header.place());
    }
}

PlaytestImport importOfTable(MappedTable mapped, const QString& path, const PlaytestContext& context)
{
    const Message header = mapped.table.header.place();
    refuseDoubts(mapped.map);
    checkHasResults(mapped);
    checkCellFaults(mapped.table, mapped.map);
    PlaytestImport import;
    PlaytestRows table = playtestRowsOf(mapped, context, import);
    if (table.rows.empty())
        throw Error(Message::tr("the table has no games below its header"), header);
    table.source = sourceOfTable(path, mapped.table.sheet);
    import.columns = std::move(mapped.map);
    mapped.table = {};
    sortRows(table, context, import);
    return import;
}

std::string changedFields(const Playtest& was, const Playtest& now)
{
    const auto countCell = [](int count) { return count > 0 ? std::to_string(count) : std::string(); };
    std::string text;
    const auto compare = [&](std::string_view field, const std::string& before, const std::string& after) {
        if (before != after)
            text.append(text.empty() ? "" : ", ").append(field).append(" “" + before + "” → “" + after + "”");
    };
    compare("date", was.date, now.date);
    compare("scenario", was.scenario, now.scenario);
    compare("revision", was.revision, now.revision);
    compare("seats", countCell(was.seats), countCell(now.seats));
    compare("winner", winnerCell(was), winnerCell(now));
    compare("rounds", countCell(was.rounds.value_or(0)), countCell(now.rounds.value_or(0)));
    compare("minutes", minutesCell(was.seconds), minutesCell(now.seconds));
    compare("notes", was.notes, now.notes);
    return text;
}

} // namespace

Message PlaytestCorrection::text() const
{
    return Message::tr("line %1 corrects a game: %2").arg(line).arg(changedFields(was, now));
}

std::vector<TableSource> choosePlaytestTables(std::span<const TableSource> all, std::span<const std::string> sheets,
                                              const Project& project, Notices& notices)
{
    const auto check = [&](const TableSource& source) {
        const MappedTable mapped = openPlaytestTable(source, project);
        checkHasResults(mapped);
        if (mapped.table.rows.empty())
            throw Error(Message::tr("the table has no games below its header"));
    };
    return chooseTables(all, sheets, check, notices);
}

MappedTable openPlaytestTable(const TableSource& source, const Project& project,
                              const std::map<std::string, std::string>& chosen)
{
    return mapTable(source, playtestTableKind(playtestScenarios(project)), {chosen, project.settings});
}

PlaytestImport readPlaytestTable(MappedTable table, const QString& path, const PlaytestContext& context)
{
    const QString label = labelOfTable(path, table.table.sheet);
    PlaytestImport import = namingFile(label, [&] { return importOfTable(std::move(table), path, context); });
    for (Diagnostic& notice : import.notices)
        notice.file = label.toStdString();
    return import;
}

PlaytestImport readPlaytestFile(const QString& path, const PlaytestContext& context)
{
    if (!isPlaytestJsonPath(path))
        return readPlaytestTable(openPlaytestTable(tablesIn(path).front(), context.project), path, context);
    PlaytestImport import;
    readFileWith(path, import.notices,
                 [&](const QByteArray& bytes) { import = readPlaytestJson(stringView(bytes), context.project); });
    return import;
}

bool isPlaytestJsonPath(const QString& path)
{
    return path.endsWith(".json", Qt::CaseInsensitive);
}

Patch importPlaytests(PlaytestImport import)
{
    const auto change = [import = std::make_shared<const PlaytestImport>(std::move(import))](Project& project) {
        for (const PlaytestCorrection& correction : import->corrections) {
            if (correction.index >= project.playtests->size() ||
                (*project.playtests)[correction.index] != correction.was)
                throw Error(Message::tr("that playtest is no longer there"));
            replacePlaytest(correction.index, correction.now).change(project);
        }
        addPlaytests(import->playtests).change(project);
        keepPlayedGames(project, import->fuller);
        rememberColumns(project, import->columns);
        if (import->remember)
            import->remember->change(project);
    };
    return {Message::tr("Import playtests"), change};
}

bool holdsPlaytests(TableSource source)
{
    try {
        // Another encoding spells the headings that matter alike.
        source.encoding = "ISO-8859-1";
        const ColumnMap map = mapTable(source, playtestTableKind({}), {}).map;
        const auto has = [&](std::string_view field) { return map.placeOf(field).has_value(); };
        return hasWinners(map) && std::ranges::any_of(std::array{"rounds", "minutes", "date", "player2"}, has);
    } catch (const Error&) {
        return false;
    }
}

} // namespace hexwright
