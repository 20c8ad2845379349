#pragma once

#include "edit/patch.h"
#include "model/card_fields.h"
#include "sentences/glossary.h"

namespace hexwright {

// Cards as a table: a row for each card, and a column for the id and for each field that fits in a cell.

/// Those that any of these kinds uses. The id comes first, as a field that cardFields() does not list.
std::vector<const CardField*> cardColumns(std::span<const AnyKind> kinds = builtInKinds());
const CardField& idColumn();

/// As files spell it. A field that the card's kind has no use for is empty, unless it has been set.
std::string cellOf(const Card& card, const CardField& column);
/// The same for any column, the abilities too.
std::string cellOf(const Card& card, const CardField& column, const Glossary& glossary);

/// The other way. Throws an Error with the cause if the cell does not fit, or names a kind that is not among `kinds`.
void writeCell(Card& card, const CardField& column, const std::string& cell, std::span<const AnyKind> kinds);

struct CardRow {
    std::string card;               ///< its id; empty adds a card, unless there are no cells either
    std::vector<std::string> cells; ///< may stop short of the last column. An empty one is the field's default
};

struct CardCells {
    std::vector<const CardField*> columns;
    std::vector<CardRow> rows;
    int firstRow = 1;                                ///< what an error calls the first of them
    std::string scenario;                            ///< uses the cards that are added
    bool asOverrides = false;                        ///< only that scenario sees the changes to the other cards' fields
    AnyKind newKind;                                 ///< of an added card, unless a cell says otherwise
    std::span<const AnyKind> kinds = builtInKinds(); ///< that a cell may name
};

/// A changed id renames its card, and a card may be named by its id or its name. Abilities bring the statuses that they
/// name. Refuses the whole block with the row, the column and the cause of its first bad cell.
Patch setCardCells(Message title, CardCells block);

} // namespace hexwright
