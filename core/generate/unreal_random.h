#pragma once

#include <cstdint>

namespace hexwright::generate {

/// Random draws with the arithmetic of Unreal's FRandomStream, so that a game client can repeat them.
class UnrealRandom {
public:
    explicit constexpr UnrealRandom(std::uint32_t seed) : m_state(seed) {}

    /// From 0 up to, but without, 1.
    constexpr float fraction()
    {
        m_state = m_state * 196'314'165U + 907'633'515U;
        return static_cast<float>(m_state >> 9U) / 8'388'608.0F;
    }

    /// RandRange: both ends included.
    constexpr int between(int low, int high)
    {
        return low + static_cast<int>(fraction() * static_cast<float>(high - low + 1));
    }

    constexpr bool chance(int percent) { return between(0, 99) < percent; }

private:
    std::uint32_t m_state;
};

enum class Step { Layout, Starts, Rings, Specials };

/// Each step has a stream of its own, so that it draws the same whether or not the others ran before it.
constexpr UnrealRandom streamOf(std::uint64_t seed, Step step)
{
    return UnrealRandom(static_cast<std::uint32_t>(seed ^ (seed >> 32U)) +
                        static_cast<std::uint32_t>(step) * 0x9e3779b9U);
}

} // namespace hexwright::generate
