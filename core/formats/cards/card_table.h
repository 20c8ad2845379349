#pragma once

#include "formats/cards/card_import.h"
#include "formats/format.h"
#include "model/card_fields.h"
#include "sentences/glossary.h"

#include <set>

namespace hexwright {

/// A cell that does not fit its field.
struct UnfitCell {
    const CardField* field = nullptr;
    Diagnostic cause;
};

/// One that is read once all the cards are there.
struct SentenceCell {
    const CardField* field = nullptr;
    std::string text;
    Message place;
    bool mayBeProse = false; ///< if it cannot be read, that stops nothing
    // What it is kept as if it is not played.
    std::string property;
    std::string json;
};

/// What a table says about one card.
struct TableCard {
    Card values;                       ///< the id is empty if the table gives none
    std::vector<UnfitCell> unfitCells; ///< each is kept as a property
    std::vector<SentenceCell> sentenceCells;
    int number = 0; ///< from 1, among those with neither a name nor an id
    /// Ids of fields, and keys of properties, that stay as the project has them.
    std::set<std::string> keptFields;
    std::set<std::string> keptProperties;
};

struct TableEntry {
    std::size_t card = 0; ///< its place in ParsedCardTable::cards
    int copies = 1;
};

struct ParsedCardTable {
    std::vector<const CardField*> fields; ///< that have a column, the id apart
    std::vector<std::string> properties;  ///< that have a column
    bool hasCopies = false;
    bool isStrict = false; ///< a cell that does not fit its field is a slip, not another game's value
    ColumnMap columns;
    std::vector<TableCard> cards;    ///< rows that differ only in their copies are one card
    std::vector<TableEntry> entries; ///< one for each row
    /// Asset::key() of each picture file, by its path from the table's folder. Empty if it could not be read.
    std::map<std::string, std::string> pictures;
    bool isUpdate = false; ///< the caller sees to the cards that have no row
};

/// The id of the card that each of the table's cards would update or become.
std::vector<std::string> idsOfRows(const ParsedCardTable& table, const Project& project, const std::string& deck);

WrittenScenario writeCardTable(const WriteRequest& request, char separator);

} // namespace hexwright
