#pragma once

#include "cli/command.h"
#include "model/scenario.h"

namespace hexwright::cli {

/// One board of each board game, drawn by the seed from `own` or, where that has none, from the catalogue. Each --set
/// goes to the boards that have its option. Throws an Error for an option that none has.
std::vector<Scenario> mixedBoards(const std::vector<Scenario>& own, const Arguments& arguments);

} // namespace hexwright::cli
