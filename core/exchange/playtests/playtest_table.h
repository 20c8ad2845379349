#pragma once

#include "store/history.h"

namespace hexwright {

/// What a table's rows are read against. It holds only values, so another thread can have it.
struct PlaytestContext {
    Project project;
    std::vector<Revision> revisions; ///< as listRevisions(); none for a project without a file
    std::string scenario;            ///< for rows that name none; may be empty if the project has only one
};

struct PlaytestImport {
    std::vector<Playtest> playtests; ///< for addPlaytests(): the rows that the project does not have yet
    int skipped = 0;                 ///< the rows that it has
    Notices notices;
};

// These throw an Error with the line and the cause. `encoding` is empty for UTF-8.

PlaytestImport readPlaytestTable(const QByteArray& bytes, const PlaytestContext& context, const QString& encoding = {});
/// A table, or JSON by its extension. Its Error and notices name the file.
PlaytestImport readPlaytestFile(const QString& path, const PlaytestContext& context, const QString& encoding = {});

/// Whether a table has a column of winners, and one of rounds or minutes. No table of cards has those.
bool holdsPlaytests(const QString& path);

/// CSV that reads back as the same playtests.
QByteArray playtestTableBytes(std::span<const Playtest> playtests);

} // namespace hexwright
