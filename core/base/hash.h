#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hexwright {

/// SplitMix64's finaliser: neighbouring inputs give unrelated outputs.
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31U);
}

constexpr std::uint64_t goldenGamma = 0x9e3779b97f4a7c15U;

/// Fingerprints a game. It takes values, not bytes, so the result is the same on every compiler and machine.
class Hasher {
public:
    template <typename... Integers>
    constexpr void add(Integers... values)
    {
        ((m_state = scramble(m_state + goldenGamma + static_cast<std::uint64_t>(values))), ...);
    }

    [[nodiscard]] constexpr std::uint64_t value() const { return m_state; }

private:
    std::uint64_t m_state = 0;
};

/// Sixteen hexadecimal digits.
inline std::string hashText(std::uint64_t hash)
{
    std::string text(16, '0');
    for (auto digit = text.rbegin(); hash != 0; ++digit, hash >>= 4U)
        *digit = "0123456789abcdef"[hash & 15U];
    return text;
}

} // namespace hexwright
