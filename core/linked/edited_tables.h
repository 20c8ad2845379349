#pragma once

#include "files/files.h"

namespace hexwright {

// An export must not wipe out a designer's work in a spreadsheet. So the user's settings keep a hash of each card table
// as it was last written or imported.

void noteKnownTable(const QString& path, std::string_view hash);

/// Throws an Error if one of the files is a card table, and would replace one that has been edited since, or that is a
/// designer's own and was never imported.
void refuseToOverwriteEdits(std::span<const NamedBytes> files);
/// For files that have been written.
void noteWrittenTables(std::span<const NamedBytes> files);

} // namespace hexwright
