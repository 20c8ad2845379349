#include "edit/playtest_edits.h"
#include "files/files.h"
#include "playlog/playtest_cells.h"
#include "playlog/playtest_table.h"
#include "serial/kept_replay.h"
#include "store/past_playtests.h"
#include "table/csv_writer.h"

#include <QFileInfo>

namespace hexwright {
namespace {

CsvRow playtestHeader(bool withBots)
{
    CsvRow header{"date", "scenario", "revision", "seats", "winner", "rounds", "minutes", "notes"};
    if (withBots)
        header.emplace_back("with bots");
    return header;
}

bool hadBots(const Playtest& game)
{
    return !game.replay.empty() && accountOf(game.replay).botSeats() != 0;
}

bool isAllImported(const QString& path, const PlaytestContext& context)
{
    try {
        const PlaytestImport import = readPlaytestFile(path, context);
        return import.isWhole && import.isUnchanged;
    } catch (const Error&) {
        return false;
    }
}

void refuseToLoseRows(const QString& path, bool writesNone, PlaytestContext context, const QString& projectPath)
{
    if (!QFileInfo(path).isFile())
        return;
    if (const QByteArray bytes = utf8Text(readFile(path)).trimmed();
        bytes.isEmpty() || bytes == playtestTableBytes({}).trimmed())
        return;
    if (writesNone)
        throw Error(Message::tr("there are no playtests to write, so this table stays as it is"), {},
                    path.toStdString());
    // An earlier export may have games that have since been corrected or removed. The history keeps those.
    if (!projectPath.isEmpty()) {
        std::ranges::move(
            playtestsWithout(withoutReplays(pastPlaytests(projectPath)), withoutReplays(*context.project.playtests)),
            std::back_inserter(context.project.playtests.edit()));
    }
    if (!isAllImported(path, context)) {
        throw Error(Message::tr("this file holds something that the project does not, so it stays as it is; import it "
                                "first, or choose another name"),
                    {}, path.toStdString());
    }
}

} // namespace

bool isExportedPlaytestTable(const Table& table)
{
    return table.header.cells == playtestHeader(false) || table.header.cells == playtestHeader(true);
}

void writePlaytestTable(const QString& path, std::span<const Playtest> playtests, PlaytestContext context,
                        const QString& projectPath)
{
    refuseToLoseRows(path, playtests.empty(), std::move(context), projectPath);
    const NamedBytes file{path, playtestTableBytes(playtests)};
    writeFiles(std::span(&file, 1));
}

QByteArray playtestTableBytes(std::span<const Playtest> playtests)
{
    const auto countCell = [](int count) { return count > 0 ? std::to_string(count) : std::string(); };
    const bool withBots = std::ranges::any_of(playtests, hadBots);
    std::vector<CsvRow> rows{playtestHeader(withBots)};
    for (const Playtest& game : playtests) {
        // An empty revision would be read as the newest.
        rows.push_back({game.date, game.scenario, game.revision.empty() ? "unknown" : game.revision,
                        countCell(game.seats), winnerCell(game), countCell(game.rounds.value_or(0)),
                        minutesCell(game.seconds), game.notes});
        if (withBots)
            rows.back().emplace_back(hadBots(game) ? "yes" : "");
    }
    return csvBytes(rows);
}

} // namespace hexwright
