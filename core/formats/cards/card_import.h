#pragma once

#include "base/error.h"
#include "edit/patch.h"
#include "table/columns.h"

#include <QString>

#include <memory>

namespace hexwright {

struct ParsedCardTable;

/// By its extension. Workbooks count too, so that they get their message.
bool isCardTablePath(const QString& path);

/// A card table that has been read. Copies share it.
struct CardRows {
    std::shared_ptr<const ParsedCardTable> table;
    Notices notices;
};

// These throw an Error that names the file, the line and the cause.

/// Finds what its columns hold, which may be in doubt.
MappedTable openCardTable(const QString& path, const QString& encoding = {}, const ColumnChoices& choices = {});
/// Refuses a table with doubts. Pictures are found from `path`.
CardRows readCardTable(MappedTable table, const QString& path);

/// Adds or updates the deck and its cards. A row finds its card by id or, without one, by name. Fields without a column
/// and cards without a row stay as they are. If `scenario` is given, it uses the deck afterwards. Refuses a cell that
/// does not fit a field with which its card plays.
Patch importCardTable(CardRows table, std::string deck, std::string scenario = {});

/// With its cards and one deck, both named after the file.
Scenario scenarioOfCardTable(const CardRows& table, const QString& path, Notices& notices);

/// Tells of abilities that cannot be read, of the deck's entries that have no row, and of cards from outside the deck
/// that the import has changed.
Notices remarksOnImport(const CardRows& table, const Project& before, const Project& after, const std::string& deck);

} // namespace hexwright
