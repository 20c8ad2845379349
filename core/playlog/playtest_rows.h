#pragma once

#include "playlog/known_rows.h"
#include "playlog/playtest_table.h"

#include <set>

namespace hexwright {

/// The games of a table, whether the project has them or not. Adds to the notices of `import`, and says there whether
/// it is whole. Throws an Error with the line and the cause.
PlaytestRows playtestRowsOf(const MappedTable& table, const PlaytestContext& context, PlaytestImport& import);

/// Those that a row may name: the project's, and deleted ones that have playtests.
std::set<std::string, std::less<>> playtestScenarios(const Project& project);

} // namespace hexwright
