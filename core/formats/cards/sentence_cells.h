#pragma once

#include "edit/part_counter.h"
#include "formats/cards/card_table.h"

namespace hexwright {

// Cells that hold sentences are read last, since they may name any card of the table or of the project.

/// All that they may name. Of several cards with one title, one with these `ids` is meant.
Glossary glossaryForTable(const Project& project, std::span<const std::string> ids);

/// Keeps a cell that the card does not play, or that is prose, as a property. Throws an Error with the place and the
/// cause if it has to be read and cannot be.
void readSentenceCell(Card& card, const SentenceCell& cell, const ParsedCardTable& table, const Glossary& glossary,
                      PartCounter& parts);

/// Says why cells of abilities cannot be read, in a project that holds the table's cards.
Notices remarksOnSentences(const ParsedCardTable& table, const Project& project);

} // namespace hexwright
