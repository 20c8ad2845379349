#pragma once

#include "model/project.h"
#include "table/table.h"

#include <map>
#include <span>

namespace hexwright {

// Which column of a table holds what, for any kind of table.

/// Any column may be given this in place of a field.
constexpr std::string_view ignoredField = "ignore";
/// Stands in a choice for the heading of each column that is in doubt.
constexpr std::string_view doubtfulHeadings = "*";

/// Something that a column can hold.
struct ColumnField {
    /// What to do if no heading names the field, and the cells of other columns would fit it.
    enum class IfMissing { Nothing, Ask, TakeFirst };

    std::string id;
    Message title;
    /// Headings, as headingKey() gives them but with “number” for #, the likeliest first and with spaces between them.
    /// One that ends in “?” could mean something else, and counts only if the cells fit.
    std::string words;
    std::function<bool(const TableRow& row, std::size_t column)> fits; ///< of a filled cell; null if any does
    IfMissing ifMissing = IfMissing::Nothing;
    bool marksHeader = false;            ///< a row with its heading is the header
    bool oneFittingCellSuffices = false; ///< a column could hold it if any of its cells fits
    bool askedAboutByHeading =
        false;                ///< a column whose heading might mean so is asked about, though most cells do not fit
    bool takesValue = false;  ///< it can be chosen with one of the column's values, as “game:Chess”
    std::string offeredAfter; ///< it is on offer only once a column holds this field
};

struct Column {
    enum class Reason { Nothing, Heading, Cells, Remembered, Chosen };

    std::string label; ///< its heading, told apart from the others
    std::string field;
    std::string value; ///< see ColumnField::takesValue
    Reason reason = Reason::Nothing;
    bool named = false; ///< its heading is a word for its field

    [[nodiscard]] std::string choice() const { return value.empty() ? field : field + ':' + value; }
    [[nodiscard]] bool isSettled() const { return reason == Reason::Remembered || reason == Reason::Chosen; }
};

struct ColumnDoubt {
    std::string field;
    std::vector<std::size_t> candidates;
};

struct ColumnMap {
    std::string kind;
    std::string rest; ///< the field of every column that holds no other
    std::vector<Column> columns;
    std::vector<ColumnDoubt> doubts;
    std::vector<std::string> unmatched; ///< headings that were chosen, and that the table lacks

    [[nodiscard]] std::optional<std::size_t> placeOf(std::string_view field) const;
    [[nodiscard]] bool isInDoubt(std::size_t column) const;
};

struct TableKind {
    std::string id;
    std::vector<ColumnField> fields; ///< the last takes all columns that are left, and “its id:” before any heading
    std::string ownDataWords;        ///< a heading of only these holds something of the designer's own
    /// Whether a missing field is worth looking for.
    std::function<bool(const Table& table, const ColumnMap& map, std::string_view field)> isWorthSeeking;
    TableLimits limits;
};

/// What the designer has said about columns.
struct ColumnChoices {
    std::map<std::string, std::string> fields; ///< by heading, for this import
    std::vector<Setting> settings;             ///< the project's, which remember earlier choices
};

struct MappedTable {
    Table table;
    ColumnMap map;
    std::vector<ColumnField> offered; ///< what a column can be chosen for, besides `ignoredField`; without their tests
};

/// Throws an Error that names the source if it is no table, and for a choice that cannot be followed.
MappedTable mapTable(const TableSource& source, const TableKind& kind, const ColumnChoices& choices);

/// Throws an Error that names the candidates of each doubt, and the options that would settle it.
void refuseDoubts(const ColumnMap& map);

/// Throws an Error for a cell without a value that the import would need. Of the others, it adds a notice a column.
void checkCellFaults(Table& table, const ColumnMap& map);

/// Says which column was taken for what.
Message columnsTaken(const ColumnMap& map);

/// “line 3, column “Cost””, or “cell B3, column “Cost””
Message placeOfCell(const Table& table, const TableRow& row, std::size_t column);

} // namespace hexwright
