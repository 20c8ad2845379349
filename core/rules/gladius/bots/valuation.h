#pragma once

#include "rules/gladius/ring.h"

namespace hexwright::gladius {

constexpr int wonRound = 10'000;

/// A quick guess at how the round stands for a side, from -wonRound to wonRound.
int worthOf(const Ring& ring, int side);

} // namespace hexwright::gladius
