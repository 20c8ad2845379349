#pragma once

#include "formats/cards/card_import.h"
#include "linked/file_link.h"

namespace hexwright {

// What the command line and the editor both do to import tables, and to link them and pictures.

/// As chooseTables(), for cards.
std::vector<TableSource> chooseCardTables(std::span<const TableSource> all, std::span<const std::string> sheets,
                                          const ColumnChoices& choices, Notices& notices);

/// importDecks(). Returns a link for each, which the project does not have yet.
std::vector<FileLink> importLinkableDecks(Project& project, std::span<DeckImport> imports, const std::string& scenario);

/// Without what it says of cards.
FileLink linkOfDeck(const DeckImport& import);
FileLink linkOfPicture(const PictureFile& picture);
FileLink linkOfPlaytests(const TableSource& source, const Project& project, const std::string& scenario);

/// Gives the project these links or, unless they are `wanted`, takes away any that it has to the same tables.
void settleLinks(Project& project, const QString& projectPath, std::span<const FileLink> links, bool wanted);

/// Notes with the user's settings that they have imported these files: each may be read again, and a table overwritten
/// for as long as it stays as it is.
void noteImported(const QString& projectPath, std::span<const FileLink> links);

} // namespace hexwright
