#pragma once

#include "balance/batch.h"
#include "balance/statistics.h"

namespace hexwright::balance {

// The mean lengths that the program has measured last, since the same are asked for after every edit and by every
// command. Any thread may call these.

struct KnownLength {
    std::string key;
    Estimate rounds;
};

/// All that decides the length of the batch's games, but for their seed.
std::string lengthKeyOf(const Batch& batch);

std::optional<Estimate> knownLength(const std::string& key);
void rememberLength(KnownLength length);
/// The oldest first.
std::vector<KnownLength> knownLengths();

} // namespace hexwright::balance
