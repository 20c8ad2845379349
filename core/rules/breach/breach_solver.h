#pragma once

#include "rules/breach/breach_match.h"
#include "sim/solver.h"

namespace hexwright::breach {

/// For the games that begin as `opening`. Null for a board that spans more than 64 squares.
std::shared_ptr<Solver> makeBreachSolver(const BreachMatch& opening);

} // namespace hexwright::breach
