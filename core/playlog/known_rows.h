#pragma once

#include "edit/playtest_edits.h"

namespace hexwright {

struct PlaytestRow {
    Playtest playtest;
    bool revisionAssumed = false;
    std::string id; ///< the table's own, which its notes have too; may be empty
    int line = 0;
    bool scenarioAssumed = false;
    bool withBots = false; ///< without its replay, it would pass for a game among people
};

struct PlaytestRows {
    std::vector<PlaytestRow> rows;
    std::string source;      ///< as sourceOfTable() gives it
    std::string scenario;    ///< the one that all rows are taken to be of, if none names its own
    std::string idHeading;   ///< what stands before an id in the notes
    bool isExported = false; ///< it has the header that we write
};

struct RowMatch {
    std::optional<std::size_t> game; ///< its place in the project; nothing for a new one
    bool corrects = false;
};

struct RowMatches {
    std::vector<RowMatch> rows;
    bool allAlike = false;       ///< each row is a game of the project, in every field
    std::int64_t withoutRow = 0; ///< games that came from this table, and that it no longer has
};

/// Finds the game that each row is, or corrects. A row corrects only a game that came from its own table, and whose row
/// has gone from there; so games that are merely alike stay apart.
RowMatches matchRows(const PlaytestRows& table, const Project& project);

} // namespace hexwright
