#pragma once

#include "store/database.h"

#include <functional>

namespace hexwright {

// Each names the file in any Error. The first two check that it is a project of a version that we know.

using DatabaseWork = std::function<void(Database&)>;

/// Runs `work` on one unchanging state of the file.
void readFrom(const QString& path, const DatabaseWork& work);

/// Runs `work` while other writers wait, and commits all of it or nothing.
void writeInto(const QString& path, const DatabaseWork& work);

// These have `work` fill a new project file, which appears at `path` whole or not at all.

/// Never over an existing file.
void writeNew(const QString& path, const DatabaseWork& work);
void writeOver(const QString& path, const DatabaseWork& work);

} // namespace hexwright
