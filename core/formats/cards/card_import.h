#pragma once

#include "base/error.h"
#include "edit/patch.h"
#include "table/columns.h"

#include <QString>

#include <memory>

namespace hexwright {

struct ParsedCardTable;

/// By its extension. Workbooks count too.
bool isCardTablePath(const QString& path);

/// A card table that has been read. Copies share it.
struct CardRows {
    std::shared_ptr<const ParsedCardTable> table;
    Notices notices;
};

// These throw an Error that names the file, the line and the cause.

/// Finds what its columns hold, which may be in doubt.
MappedTable openCardTable(const TableSource& source, const ColumnChoices& choices = {});
/// A CheckTable: its headings are those of cards, and it has some.
void checkHoldsCards(const TableSource& source, const ColumnChoices& choices);
/// Refuses a table with doubts. Pictures are found from `path`.
CardRows readCardTable(MappedTable table, const QString& path);

/// Adds or updates the deck and its cards. A row finds its card by id or, without one, by name. Fields without a column
/// and cards without a row stay as they are. If `scenario` is given, it uses the deck afterwards. Refuses a cell that
/// does not fit a field with which its card plays.
Patch importCardTable(CardRows table, std::string deck, std::string scenario = {});

/// A table, and the deck that it is for.
struct DeckImport {
    TableSource source;
    CardRows rows;
    std::string deck;
};

/// The sheet's name. It is the file's for a text file, and for a sheet such as “Sheet1” that is imported `alone`.
std::string deckNameFor(const TableSource& source, bool alone);

/// Hears of one of several imports once it is done: its place, the project before it, and idsOfRows().
using DeckImported = std::function<void(std::size_t, const Project& before, const std::vector<std::string>& ids)>;

/// Imports them in turn, and adds remarksOnImport() to their notices. A card may name one of a later table.
void importDecks(Project& project, std::span<DeckImport> imports, const std::string& scenario = {},
                 const DeckImported& done = nullptr);

/// Hears which columns a table was found to have.
using ColumnsFound = std::function<void(const TableSource&, const ColumnMap&)>;

/// With the cards and a deck for each table that one file has, and named after the file.
Scenario scenarioOfCardTables(std::span<const TableSource> all, const ColumnChoices& choices, Notices& notices,
                              const ColumnsFound& found);

/// Tells of abilities that cannot be read, of the deck's entries that have no row, and of cards from outside the deck
/// that the import has changed.
Notices remarksOnImport(const CardRows& table, const Project& before, const Project& after, const std::string& deck);

} // namespace hexwright
