#pragma once

#include "store/database.h"

#include <functional>

namespace hexwright {

// Each names the file in any Error. Those for a file that exists check that it is a project of a version that we know.

using DatabaseWork = std::function<void(Database&)>;

/// Runs `work` on one unchanging state of the file.
void readFrom(const QString& path, const DatabaseWork& work);

/// The same, and returns what `select` does.
auto selectFrom(const QString& path, const auto& select)
{
    std::invoke_result_t<decltype(select), Database&> result;
    readFrom(path, [&](Database& database) { result = select(database); });
    return result;
}

/// Runs `work` while other writers wait, and commits all of it or nothing.
void writeInto(const QString& path, const DatabaseWork& work);

// These have `work` fill a new project file, which appears at `path` whole or not at all.

/// Never over an existing file.
void writeNew(const QString& path, const DatabaseWork& work);
void writeOver(const QString& path, const DatabaseWork& work);

} // namespace hexwright
