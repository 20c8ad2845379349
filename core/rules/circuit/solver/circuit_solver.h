#pragma once

#include "sim/solver.h"

namespace hexwright::circuit {

/// For games of CircuitMatch<64>.
std::shared_ptr<Solver> makeCircuitSolver();

} // namespace hexwright::circuit
