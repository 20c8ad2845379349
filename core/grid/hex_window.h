#pragma once

#include "grid/column_bits.h"
#include "grid/hex.h"

#include <bit>
#include <cstring>
#include <limits>

namespace hexwright {

// Hexes as bits, so that a few operations take a step from all of them at once. Even and odd columns are kept apart,
// since half of the sideways steps then need no shift.

/// Some of the hexes of a HexWindow. A hex's spot is its column times 16, plus its row.
struct HexBits {
    static constexpr unsigned side = 16;
    using Words = std::array<std::uint64_t, 2>;
    using Columns = std::array<std::uint16_t, side>; ///< a HexBits as it lies in memory

    ColumnBits even{};
    ColumnBits odd{};

    static constexpr unsigned slotOf(unsigned column) { return column % 2 * (side / 2) + column / 2; }

    static constexpr std::array<Columns, side> linesWhere(auto bitsOf)
    {
        std::array<Columns, side> lines{};
        for (unsigned line = 0; line < side; ++line) {
            for (unsigned column = 0; column < side; ++column)
                lines[line][slotOf(column)] = static_cast<std::uint16_t>(bitsOf(line, column));
        }
        return lines;
    }

    static HexBits column(unsigned index)
    {
        static constexpr auto columns =
            linesWhere([](unsigned line, unsigned column) { return line == column ? ~0U : 0; });
        return std::bit_cast<HexBits>(columns[index]);
    }

    static HexBits row(unsigned index)
    {
        static constexpr auto rows = linesWhere([](unsigned line, unsigned /*column*/) { return 1U << line; });
        return std::bit_cast<HexBits>(rows[index]);
    }

    static HexBits only(unsigned spot) { return column(spot / side) & row(spot % side); }

    [[nodiscard]] bool any() const
    {
        const auto words = std::bit_cast<Words>(even | odd);
        return (words[0] | words[1]) != 0;
    }

    void add(unsigned spot) { *this = *this | only(spot); }

    /// The lowest. There is one.
    [[nodiscard]] unsigned firstSpot() const
    {
        const auto first = [](ColumnBits columns) {
            const auto words = std::bit_cast<Words>(columns);
            const unsigned bit = words[0] != 0 ? std::countr_zero(words[0]) : 64 + std::countr_zero(words[1]);
            return bit + bit / side * side;
        };
        return std::min(first(even), first(odd) + side);
    }

    template <typename Visit>
    void forEachSpot(Visit visit) const
    {
        for (HexBits left = *this; left.any();) {
            const unsigned spot = left.firstSpot();
            visit(spot);
            left = left.without(only(spot));
        }
    }

    /// As bits by direction. All of these hexes are neighbours of the spot.
    [[nodiscard]] unsigned directionsFrom(unsigned spot) const
    {
        const auto columns = std::bit_cast<Columns>(*this);
        // Bit 0 is the row before the spot's.
        const auto near = [&](unsigned column) {
            return static_cast<unsigned>(columns[slotOf(column % side)]) << 1U >> (spot % side);
        };
        const unsigned own = near(spot / side);
        const unsigned east = near(spot / side + 1);
        const unsigned west = near(spot / side - 1);
        return (own & 1U) | (east | (own & 4U)) << 1U | (west & 4U) << 2U | (west & 2U) << 4U;
    }

    [[nodiscard]] HexBits without(const HexBits& other) const { return {even & ~other.even, odd & ~other.odd}; }

    /// With their neighbours.
    [[nodiscard]] HexBits grown() const
    {
        const HexBits north{even | even >> 1, odd | odd >> 1};
        const HexBits south{even | even << 1, odd | odd << 1};
        return north | south | HexBits{movedEast(north.odd) | south.odd, north.even | movedWest(south.even)};
    }

    friend HexBits operator&(const HexBits& a, const HexBits& b) { return {a.even & b.even, a.odd & b.odd}; }
    friend HexBits operator|(const HexBits& a, const HexBits& b) { return {a.even | b.even, a.odd | b.odd}; }
};

/// One bit for each hex of a map's box, to be read through a HexWindow.
class HexBitmap {
public:
    HexBitmap() = default;
    explicit HexBitmap(const CellBox& box)
        : m_corner(box.min), m_stride(box.width() / 2 + HexBits::side / 2),
          m_columns(std::size_t{m_stride} * 2 * (box.height() / HexBits::side + 2))
    {
    }

    /// `cell` is in the box.
    void set(Cell cell, bool value)
    {
        const auto row = static_cast<unsigned>(cell.r - m_corner.r);
        const unsigned bit = row % HexBits::side;
        std::uint16_t& bits = m_columns[slotOf(cell.q - m_corner.q, row)];
        bits = static_cast<std::uint16_t>((bits & ~(1U << bit)) | static_cast<unsigned>(value) << bit);
    }

private:
    friend class HexWindow;

    /// Each band of 16 rows has its even columns, and then its odd ones.
    [[nodiscard]] unsigned slotOf(unsigned column, unsigned row) const
    {
        return (row / HexBits::side * 2 + column % 2) * m_stride + column / 2;
    }

    /// From an even column, in the band of the row.
    [[nodiscard]] HexBits bandAt(unsigned column, unsigned row) const
    {
        const std::uint16_t* first = &m_columns[row / HexBits::side * 2 * m_stride + column / 2];
        HexBits bits;
        std::memcpy(&bits.even, first, sizeof bits.even);
        std::memcpy(&bits.odd, first + m_stride, sizeof bits.odd);
        return bits;
    }

    Cell m_corner;
    unsigned m_stride = 0;
    std::vector<std::uint16_t> m_columns;
};

/// The 16 columns of 16 rows round a hex, moved as far as need be to stay on the map.
class HexWindow {
public:
    /// The rim is at least so many steps from the hex.
    static constexpr int margin = 7;

    HexWindow(const CellBox& box, Cell centre) : m_width(box.width()), m_height(box.height()), m_corner(box.min)
    {
        if (showsWholeMap())
            return;
        m_column = std::max(std::min(centre.q - box.min.q - margin, m_width - side + 1), 0) / 2 * 2;
        m_row = std::max(std::min(centre.r - box.min.r - margin, m_height - side), 0);
        m_corner = box.min + Cell{m_column, m_row};
    }

    [[nodiscard]] bool showsWholeMap() const { return m_width <= side && m_height <= side; }

    [[nodiscard]] bool contains(Cell cell) const
    {
        return static_cast<unsigned>((cell.q - m_corner.q) | (cell.r - m_corner.r)) < side;
    }

    [[nodiscard]] unsigned spotOf(Cell cell) const { return (cell.q - m_corner.q) * side + cell.r - m_corner.r; }

    [[nodiscard]] Cell cellAt(unsigned spot) const
    {
        return m_corner + Cell{static_cast<int>(spot / side), static_cast<int>(spot % side)};
    }

    /// The fewest steps that lead from the cell out of the window and onto the map; 0 or less if it lies out there.
    [[nodiscard]] int depthOf(Cell cell) const
    {
        constexpr int never = std::numeric_limits<short>::max();
        const Cell inner = cell - m_corner;
        return std::min({m_column > 0 ? inner.q + 1 : never, m_column + side < m_width ? side - inner.q : never,
                         m_row > 0 ? inner.r + 1 : never, m_row + side < m_height ? side - inner.r : never});
    }

    /// Its outermost hexes, on the sides where the map goes on.
    [[nodiscard]] HexBits rim() const
    {
        if (showsWholeMap())
            return {};
        return (m_row > 0 ? HexBits::row(0) : HexBits{}) | (m_column > 0 ? HexBits::column(0) : HexBits{}) |
               (m_row + side < m_height ? HexBits::row(side - 1) : HexBits{}) |
               (m_column + side < m_width ? HexBits::column(side - 1) : HexBits{});
    }

    /// `bitmap` has the window's box.
    [[nodiscard]] HexBits read(const HexBitmap& bitmap) const
    {
        const HexBits upper = bitmap.bandAt(m_column, m_row);
        const int shift = m_row & (side - 1);
        if (shift == 0)
            return upper;
        const HexBits lower = bitmap.bandAt(m_column, m_row + side);
        return {upper.even >> shift | lower.even << (side - shift), upper.odd >> shift | lower.odd << (side - shift)};
    }

private:
    static constexpr int side = HexBits::side;

    int m_width; ///< of the map's box
    int m_height;
    int m_column = 0; ///< of its corner in the box; even
    int m_row = 0;
    Cell m_corner;
};

} // namespace hexwright
