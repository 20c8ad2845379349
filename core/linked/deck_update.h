#pragma once

#include "formats/cards/card_import.h"
#include "linked/file_link.h"

namespace hexwright {

struct DeckUpdates {
    std::vector<FileLink> links; ///< as they are now
    Notices remarks;
    Notices overruled; ///< edits of the project that a table has replaced
};

/// Gives the project what has changed in each table since its link was made, so that an edit in the project lasts until
/// the table's same cell changes. There is a link for each import. Throws an Error that names the table.
DeckUpdates updateDecks(Project& project, std::vector<DeckImport> imports, std::span<const FileLink> links);

} // namespace hexwright
