#pragma once

#include <cstdint>
#include <vector>

namespace hexwright::generate {

/// Another seed of at most six digits. It is a hash, because neighbouring seeds begin with like draws.
std::uint64_t derivedSeed(std::uint64_t seed, int index = 0);
/// `base`, and others hashed from it. All differ.
std::vector<std::uint64_t> seedsFrom(std::uint64_t base, int count);

} // namespace hexwright::generate
