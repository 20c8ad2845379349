#pragma once

#include <bit>
#include <cstdint>

namespace hexwright {

/// A set of the cells of a small board, by their numbers from 0 to 63.
using Bits = std::uint64_t;

constexpr Bits bitAt(int index)
{
    return Bits{1} << static_cast<unsigned>(index);
}

constexpr bool hasBit(Bits bits, int index)
{
    return (bits & bitAt(index)) != 0;
}

constexpr bool isWithin(Bits part, Bits whole)
{
    return (part & ~whole) == 0;
}

constexpr Bits withoutLowest(Bits bits)
{
    return bits & (bits - 1);
}

/// The numbers in a set, for a range-based loop.
class EachBit {
public:
    constexpr explicit EachBit(Bits bits) : m_left(bits) {}

    [[nodiscard]] constexpr EachBit begin() const { return *this; }
    [[nodiscard]] static constexpr EachBit end() { return EachBit(0); }
    constexpr int operator*() const { return std::countr_zero(m_left); }
    constexpr void operator++() { m_left = withoutLowest(m_left); }
    constexpr bool operator==(const EachBit&) const = default;

private:
    Bits m_left;
};

} // namespace hexwright
