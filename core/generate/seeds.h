#pragma once

#include "model/scenario.h"

namespace hexwright::generate {

/// Another seed of at most six digits. It is a hash, because neighbouring seeds begin with like draws.
std::uint64_t derivedSeed(std::uint64_t seed, int index = 0);
/// `base`, and others hashed from it. All differ.
std::vector<std::uint64_t> seedsFrom(std::uint64_t base, int count);

/// The least and the most that any seat has of something.
struct Spread {
    Message title;
    int least = 0;
    int most = 0;
};

struct Evenness {
    /// Of tiles, levels, and each walk that all seats can make. None with fewer than two seats.
    std::vector<Spread> spreads;
    /// The least as a share of the most, averaged. A walk that only some seats can make counts as 0.
    int percent = 0;
};

Evenness evennessOf(const ScenarioBody& map);

} // namespace hexwright::generate
