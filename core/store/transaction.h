#pragma once

#include "store/database.h"

#include <functional>

namespace hexwright {

// Each names the file in any Error. Those for a file that exists check that it is a project of a version that we know.

using DatabaseWork = std::function<void(Database&)>;

/// Runs `work` on one unchanging state of the file.
void readFrom(const QString& path, const DatabaseWork& work);

/// Runs `work` while other writers wait, and commits all of it or nothing.
void writeInto(const QString& path, const DatabaseWork& work);

// These have `work` fill a new project file, which appears at `path` whole or not at all.

/// Never over an existing file.
void writeNew(const QString& path, const DatabaseWork& work);
void writeOver(const QString& path, const DatabaseWork& work);

/// Runs `work` in one of the above, and returns its result.
auto resultOf(void (*transaction)(const QString&, const DatabaseWork&), const QString& path, const auto& work)
{
    std::invoke_result_t<decltype(work), Database&> result{};
    transaction(path, [&](Database& database) { result = work(database); });
    return result;
}

} // namespace hexwright
