#pragma once

#include "model/project.h"
#include "store/database.h"

namespace hexwright {

// Records only name their pictures, fonts and source files. The bytes are stored once, however many things and
// revisions have them.

void insertPictures(Database& database, const Project& project);
/// Fills in the pictures of a project that was just read from its records.
void selectPictures(Database& database, Project& project);

} // namespace hexwright
