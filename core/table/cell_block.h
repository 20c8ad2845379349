#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hexwright {

/// Rows of cells, which may differ in length.
using CellBlock = std::vector<std::vector<std::string>>;

/// Tab-separated, as spreadsheets put a block on the clipboard. Text that one would take for a formula gets an
/// apostrophe in front.
std::string writeCellBlock(const CellBlock& block);

/// Reads the same, and takes such an apostrophe off again. Any text is some block.
CellBlock readCellBlock(std::string_view text);

} // namespace hexwright
