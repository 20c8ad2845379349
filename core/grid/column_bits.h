#pragma once

#include <array>
#include <cstdint>

namespace hexwright {

// ColumnBits is eight columns of 16 bits. Its operators work on each column.

#if defined(__clang__) || __GNUC__ >= 12

/// One vector register.
using ColumnBits [[gnu::vector_size(16)]] = std::uint16_t;

inline ColumnBits movedEast(ColumnBits columns)
{
    return __builtin_shufflevector(ColumnBits{}, columns, 7, 8, 9, 10, 11, 12, 13, 14);
}

inline ColumnBits movedWest(ColumnBits columns)
{
    return __builtin_shufflevector(columns, ColumnBits{}, 1, 2, 3, 4, 5, 6, 7, 8);
}

#else

struct ColumnBits : std::array<std::uint16_t, 8> {
    static ColumnBits byColumn(auto make)
    {
        ColumnBits bits{};
        for (std::size_t i = 0; i < bits.size(); ++i)
            bits[i] = static_cast<std::uint16_t>(make(i));
        return bits;
    }

    ColumnBits operator&(ColumnBits other) const
    {
        return byColumn([&](auto i) { return at(i) & other[i]; });
    }
    ColumnBits operator|(ColumnBits other) const
    {
        return byColumn([&](auto i) { return at(i) | other[i]; });
    }
    ColumnBits operator~() const
    {
        return byColumn([&](auto i) { return ~at(i); });
    }
    ColumnBits operator<<(int rows) const
    {
        return byColumn([&](auto i) { return at(i) << rows; });
    }
    ColumnBits operator>>(int rows) const
    {
        return byColumn([&](auto i) { return at(i) >> rows; });
    }
};

inline ColumnBits movedEast(ColumnBits columns)
{
    return ColumnBits::byColumn([&](auto i) { return i > 0 ? columns[i - 1] : 0; });
}

inline ColumnBits movedWest(ColumnBits columns)
{
    return ColumnBits::byColumn([&](auto i) { return i < 7 ? columns[i + 1] : 0; });
}

#endif

} // namespace hexwright
