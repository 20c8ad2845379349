#pragma once

#include "model/card_fields.h"
#include "table/columns.h"
#include "table/numbers.h"

namespace hexwright {

// What the headings of a card table mean, and how the designer's own properties stand in its cells.

constexpr std::string_view copiesField = "copies";

/// Its first columns are those that an export writes.
bool isExportedCardTable(const Table& table);

/// Many games have a kind “Unit” or “Troop”, and a “Speed” or an “Attack”. Those are ours only in a table with ids or
/// HP.
bool isParticular(AnyKind kind);
/// Those of the table's rows.
std::vector<AnyKind> particularKindsIn(const Table& table, const ColumnMap& map);
/// Null unless it is a CardField::isParticular() that one of the kinds uses.
const CardField* particularFieldHeaded(std::string_view heading, std::span<const AnyKind> kinds);
/// Of cardFields(), or a stat of any kind. Null if there is none.
const CardField* findAnyCardField(std::string_view id);

/// Without the x of “4x”.
std::string_view copiesInCell(std::string_view cell);
/// Of a whole table. Throws an Error that names the limit.
void checkListEntries(std::int64_t effectsAndTempers);
/// Any field but a number, a picture or sentences. Throws an Error with the cause if the cell does not fit.
void writeWordsCell(Card& card, const CardField& field, std::string_view cell);

/// With "property:" before a key that would be read as something else, in a table with the kinds `beside`.
std::string headingOfProperty(const std::string& key, bool couldPassForAbilities, std::span<const AnyKind> beside);
std::string propertyOfHeading(const std::string& heading);

std::string cellOfProperty(const std::string& json);
/// The JSON of a cell that is not empty. Throws an Error for a number that could be two.
std::string propertyOfCell(std::string_view cell, DecimalMark mark = DecimalMark::Point, char separator = ',');

} // namespace hexwright
