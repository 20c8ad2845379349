#pragma once

#include "cli/command.h"
#include "model/scenario.h"

namespace hexwright::cli {

/// One board of each engine of the catalogue, in an order that the seed draws: first those of `own`, and then the
/// catalogue's. Each --set goes to the boards that have its option. Throws an Error for an option that none has.
std::vector<Scenario> mixedBoards(const std::vector<Scenario>& own, const Arguments& arguments);

} // namespace hexwright::cli
