#pragma once

#include "sim/script.h"

#include <array>

namespace hexwright::board {

/// The cells of such as "(1,2,3,4)", which begins with one mark. Those that it lacks are 0,0. It checks nothing, so
/// write the action out again and compare.
std::array<Cell, 3> cellsTypedIn(std::string_view text);

/// The entry's `by` or `at`. Throws an Error if it has none.
Cell neededCell(const ScriptEntry& entry, std::optional<Cell> ScriptEntry::* key, const Message& place);

} // namespace hexwright::board
