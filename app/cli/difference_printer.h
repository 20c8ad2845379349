#pragma once

#include "edit/difference.h"

namespace hexwright::cli {

/// Under a heading for the project, and one for each scenario.
void printDifferences(const std::vector<Difference>& found);

/// A JSON list.
std::string differencesJson(const std::vector<Difference>& found);

} // namespace hexwright::cli
