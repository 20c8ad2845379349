#pragma once

#include "base/hash.h"

#include <cstdint>
#include <utility>

namespace hexwright {

/// A SplitMix64 stream with its own bounded draw, since the standard library's differs between compilers.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed = 0) : m_state(scramble(seed)) {}

    constexpr std::uint64_t next() { return scramble(m_state += goldenGamma); }

    /// 0 to bound - 1. The bias is under bound / 2^32, far below what any batch of games can see.
    constexpr int below(int bound)
    {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    /// Both ends included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    template <typename Iterator>
    constexpr void shuffle(Iterator first, Iterator last)
    {
        for (auto left = static_cast<int>(last - first); left > 1; --left)
            std::swap(first[left - 1], first[below(left)]);
    }

    [[nodiscard]] constexpr std::uint64_t state() const { return m_state; }

private:
    std::uint64_t m_state;
};

/// The seed of an independent stream, such as one seat's or one game's of a batch.
constexpr std::uint64_t deriveSeed(std::uint64_t seed, std::uint64_t index)
{
    return scramble(scramble(seed) + (index + 1) * goldenGamma);
}

} // namespace hexwright
