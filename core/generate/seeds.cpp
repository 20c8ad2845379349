#include "generate/seeds.h"

#include "base/random.h"

#include <algorithm>

namespace hexwright::generate {

std::uint64_t derivedSeed(std::uint64_t seed, int index)
{
    return deriveSeed(seed, index) % 1'000'000;
}

std::vector<std::uint64_t> seedsFrom(std::uint64_t base, int count)
{
    std::vector<std::uint64_t> seeds{base};
    for (int index = 1; std::ssize(seeds) < count; ++index) {
        if (const std::uint64_t seed = derivedSeed(base, index); std::ranges::count(seeds, seed) == 0)
            seeds.push_back(seed);
    }
    return seeds;
}

} // namespace hexwright::generate
