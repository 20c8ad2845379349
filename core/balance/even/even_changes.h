#pragma once

#include "balance/even/even_out.h"

namespace hexwright::balance {

/// Fills `changedCells` and `changes`.
void listChanges(const Scenario& original, EvenedMap& evened);

} // namespace hexwright::balance
