#pragma once

#include "store/history.h"
#include "table/columns.h"

namespace hexwright {

/// What a table's rows are read against. It holds only values, so another thread can have it.
struct PlaytestContext {
    Project project;
    std::vector<Revision> revisions; ///< as listRevisions(); none for a project without a file
    std::string scenario;            ///< for rows that name none; may be empty if the project has only one
};

struct PlaytestCorrection {
    std::size_t index = 0; ///< in the project's playtests
    Playtest was;
    Playtest now;
    int line = 0;

    /// Names the line, and what the game was.
    [[nodiscard]] Message text() const;
};

struct PlaytestImport {
    std::vector<Playtest> playtests; ///< the rows that the project does not have yet
    int skipped = 0;                 ///< the rows that it has
    Notices notices;
    std::vector<PlaytestCorrection> corrections;
    bool isWhole = true;     ///< the table holds nothing but these games
    bool isUnchanged = true; ///< the project has each of them, just as it is
    ColumnMap columns;
    std::optional<Patch> remember; ///< where the games came from
    std::vector<Playtest> fuller;  ///< games that the project has, with more in their replays
};

// These throw an Error that names the file, the line and the cause.

/// Those of `all` that `sheets` names or, without names, that have games.
std::vector<TableSource> choosePlaytestTables(std::span<const TableSource> all, std::span<const std::string> sheets,
                                              const Project& project, Notices& notices);
/// Finds what its columns hold, which may be in doubt.
MappedTable openPlaytestTable(const TableSource& source, const Project& project,
                              const std::map<std::string, std::string>& chosen = {});
/// Refuses a table with doubts.
PlaytestImport readPlaytestTable(MappedTable table, const QString& path, const PlaytestContext& context);
/// Both steps for a text file or, for isPlaytestJsonPath(), the reading of JSON.
PlaytestImport readPlaytestFile(const QString& path, const PlaytestContext& context);
bool isPlaytestJsonPath(const QString& path);

/// Adds and corrects the games, and remembers the choice of columns.
Patch importPlaytests(PlaytestImport import);

/// Whether a table has winners, and a column that no table of cards has beside them.
bool holdsPlaytests(TableSource source);

/// CSV that reads back as the same playtests.
QByteArray playtestTableBytes(std::span<const Playtest> playtests);
bool isExportedPlaytestTable(const Table& table);

/// Throws an Error, and writes nothing, if a file at `path` holds anything that the project has not been given.
/// `projectPath` is empty for a project without a file.
void writePlaytestTable(const QString& path, std::span<const Playtest> playtests, PlaytestContext context,
                        const QString& projectPath);

} // namespace hexwright
