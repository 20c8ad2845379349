#pragma once

#include "store/clashes.h"

#include <QString>

namespace hexwright::cli {

/// Those that a merge has left open, and how to settle them. Nothing if there are none.
void printNewClashes(const QString& project, const std::vector<MergeClash>& clashes);

/// A JSON list.
std::string clashTitlesJson(const std::vector<MergeClash>& clashes);

} // namespace hexwright::cli
