#pragma once

#include "base/hash.h"

#include <bit>
#include <cstdint>
#include <optional>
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

    /// The number of one of the set bits.
    constexpr int oneOf(unsigned bits)
    {
        if (!std::has_single_bit(bits)) {
            for (int skipped = below(std::popcount(bits)); skipped > 0; --skipped)
                bits &= bits - 1;
        }
        return std::countr_zero(bits);
    }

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

/// Keeps the offered item with the highest score. Among equals, each has the same chance.
template <typename Item, typename Score = int>
class BestOf {
public:
    explicit BestOf(Random& random) : m_random(random) {}

    void offer(const Item& item, const Score& score = {})
    {
        if (m_equals == 0 || m_score < score) {
            m_item = item;
            m_score = score;
            m_equals = 1;
        } else if (m_score == score && m_random.below(++m_equals) == 0) {
            m_item = item;
        }
    }

    [[nodiscard]] std::optional<Item> item() const { return m_equals == 0 ? std::nullopt : std::optional(m_item); }

private:
    Random& m_random;
    Item m_item{};
    Score m_score{};
    int m_equals = 0;
};

/// The seed of an independent stream, such as one seat's or one game's of a batch.
constexpr std::uint64_t deriveSeed(std::uint64_t seed, std::uint64_t index)
{
    return scramble(scramble(seed) + (index + 1) * goldenGamma);
}

} // namespace hexwright
