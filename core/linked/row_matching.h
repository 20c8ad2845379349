#pragma once

#include "linked/file_link.h"

namespace hexwright {

struct ParsedCardTable;

/// For each of a table's cards, with `rows` as its marks, the id under which the link knows it; empty for a new one.
/// Without an id it goes by its name, and then by its other cells, so that a row can be renamed.
std::vector<std::string> matchLinkedCards(const ParsedCardTable& table, std::span<const LinkedCard> rows,
                                          const FileLink& link);

} // namespace hexwright
