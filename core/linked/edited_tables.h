#pragma once

#include "files/files.h"

namespace hexwright {

// An export must not wipe out a designer's work in a spreadsheet or a map editor. So the user's settings keep a hash
// of each card table, and of each map of Tiled or Wesnoth, as it was last written or imported.

void noteKnownTable(const QString& path, std::string_view hash);
/// Does nothing for any other kind of file.
void noteImportedMap(const QString& path);

/// Throws an Error if one of the files is a table or a map that would replace one that has been edited since, or a
/// designer's own table that was never imported.
void refuseToOverwriteEdits(std::span<const NamedBytes> files);
/// For files that have been written.
void noteWrittenTables(std::span<const NamedBytes> files);

} // namespace hexwright
