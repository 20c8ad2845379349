#pragma once

#include <QByteArray>

#include <span>
#include <string>
#include <vector>

namespace hexwright {

using CsvRow = std::vector<std::string>;

/// With an apostrophe before text that a spreadsheet would take for a formula. A plain number such as -3 gets none.
std::string guardedCell(std::string_view text);
/// Undoes guardedCell(), whatever the text was.
std::string unguardedCell(std::string_view cell);

/// In quotes, with each of its own doubled.
std::string quotedCell(std::string_view text);

/// UTF-8 without a byte order mark, with CRLF after each row. It guards every cell, and quotes those that need it.
QByteArray csvBytes(std::span<const CsvRow> rows, char separator = ',');

} // namespace hexwright
