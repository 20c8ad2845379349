#pragma once

#include "grid/hex.h"

#include <bit>
#include <cstdint>

namespace hexwright {

// Hexes as bits, so that a few operations on words take a step from all of them at once. A word holds four columns
// of 16 rows.

/// Some of the hexes of a HexWindow. A hex's spot is its column times 16, plus its row.
struct HexBits {
    std::array<std::uint64_t, 4> words{};

    static HexBits only(unsigned spot)
    {
        return byWord([spot](unsigned word) { return static_cast<std::uint64_t>(word == spot / 64) << (spot % 64); });
    }

    /// Written out, so that the words stay in registers.
    static HexBits byWord(auto make) { return {{make(0U), make(1U), make(2U), make(3U)}}; }

    [[nodiscard]] bool any() const { return (words[0] | words[1] | words[2] | words[3]) != 0; }
    [[nodiscard]] bool has(unsigned spot) const { return ((words[spot / 64 % 4] >> (spot % 64)) & 1U) != 0; }

    void add(unsigned spot) { words[spot / 64] |= std::uint64_t{1} << (spot % 64); }

    /// There is one.
    [[nodiscard]] unsigned firstSpot() const
    {
        const unsigned half = (words[0] | words[1]) == 0 ? 2 : 0;
        const unsigned word = half + (words[half] == 0 ? 1 : 0);
        return word * 64 + std::countr_zero(words[word]);
    }

    template <typename Visit>
    void forEachSpot(Visit visit) const
    {
        for (unsigned word = 0; word < words.size(); ++word) {
            for (std::uint64_t bits = words[word]; bits != 0; bits &= bits - 1)
                visit(word * 64 + std::countr_zero(bits));
        }
    }

    [[nodiscard]] HexBits without(const HexBits& other) const
    {
        return byWord([&](unsigned word) { return words[word] & ~other.words[word]; });
    }

    /// With their neighbours. What leaves a column's end lands in row 15, which no window uses.
    [[nodiscard]] HexBits grown() const
    {
        const HexBits north = byWord([&](unsigned word) { return words[word] | words[word] >> 1U; });
        const HexBits south = byWord([&](unsigned word) { return words[word] | words[word] << 1U; });
        return north | south | byWord([&](unsigned word) {
                   const std::uint64_t east = north.words[word] << 16U | (word > 0 ? north.words[word - 1] >> 48U : 0);
                   const std::uint64_t west = south.words[word] >> 16U | (word < 3 ? south.words[word + 1] << 48U : 0);
                   return east | west;
               });
    }

    friend HexBits operator&(const HexBits& a, const HexBits& b)
    {
        return byWord([&](unsigned word) { return a.words[word] & b.words[word]; });
    }

    friend HexBits operator|(const HexBits& a, const HexBits& b)
    {
        return byWord([&](unsigned word) { return a.words[word] | b.words[word]; });
    }
};

/// One bit for each hex of a map's box, to be read through a HexWindow.
class HexBitmap {
public:
    HexBitmap() = default;
    explicit HexBitmap(const CellBox& box)
        : m_corner(box.min), m_stride(box.height() / 16 + 2), m_words((box.width() / 4 + 4) * m_stride)
    {
    }

    /// `cell` is in the box.
    void set(Cell cell, bool value)
    {
        const auto column = static_cast<unsigned>(cell.q - m_corner.q);
        const auto row = static_cast<unsigned>(cell.r - m_corner.r);
        const unsigned bit = column % 4 * 16 + row % 16;
        std::uint64_t& word = m_words[column / 4 * m_stride + row / 16];
        word = (word & ~(std::uint64_t{1} << bit)) | static_cast<std::uint64_t>(value) << bit;
    }

private:
    friend class HexWindow;

    Cell m_corner;
    std::size_t m_stride = 0; ///< words from one four columns to the next
    std::vector<std::uint64_t> m_words;
};

/// The 16 columns of 15 rows round a hex, moved as far as need be to stay on the map.
class HexWindow {
public:
    /// The rim is at least so many steps from the hex.
    static constexpr int margin = 6;

    HexWindow(const CellBox& box, Cell centre)
        : m_box(box), m_column(std::max(std::min(centre.q - box.min.q - margin, box.width() - columns + 3), 0) / 4 * 4),
          m_row(std::max(std::min(centre.r - box.min.r - rows / 2, box.height() - rows), 0)),
          m_corner(box.min + Cell{m_column, m_row})
    {
    }

    [[nodiscard]] bool showsWholeMap() const { return m_box.width() <= columns && m_box.height() <= rows; }

    [[nodiscard]] bool contains(Cell cell) const
    {
        return static_cast<unsigned>(cell.q - m_corner.q) < columns &&
               static_cast<unsigned>(cell.r - m_corner.r) < rows;
    }

    [[nodiscard]] unsigned spotOf(Cell cell) const { return (cell.q - m_corner.q) * 16 + cell.r - m_corner.r; }

    [[nodiscard]] Cell cellAt(unsigned spot) const
    {
        return m_corner + Cell{static_cast<int>(spot / 16), static_cast<int>(spot % 16)};
    }

    /// Its outermost hexes, on the sides where the map goes on.
    [[nodiscard]] HexBits rim() const
    {
        if (showsWholeMap())
            return {};
        const std::uint64_t ends =
            (m_row > 0 ? firstRow : 0) | (m_row + rows < m_box.height() ? firstRow << (rows - 1U) : 0);
        const std::uint64_t west = m_column > 0 ? wholeColumn : 0;
        const std::uint64_t east = m_column + columns < m_box.width() ? wholeColumn << 48U : 0;
        return {{ends | west, ends, ends, ends | east}};
    }

    /// `bitmap` has the window's box.
    [[nodiscard]] HexBits read(const HexBitmap& bitmap) const
    {
        const std::uint64_t* first = &bitmap.m_words[m_column / 4U * bitmap.m_stride + m_row / 16U];
        const unsigned shift = static_cast<unsigned>(m_row) % 16;
        if (shift == 0)
            return HexBits::byWord([&](unsigned word) { return first[word * bitmap.m_stride] & allRows; });
        const std::uint64_t upperPart = (0xffffU >> shift) * firstRow;
        return HexBits::byWord([&](unsigned word) {
            const std::uint64_t* pair = first + word * bitmap.m_stride;
            return ((pair[0] >> shift & upperPart) | (pair[1] << (16 - shift) & ~upperPart)) & allRows;
        });
    }

private:
    static constexpr int columns = 16;
    static constexpr int rows = 15;
    static constexpr std::uint64_t firstRow = 0x0001'0001'0001'0001;
    static constexpr std::uint64_t wholeColumn = 0x7fff;
    static constexpr std::uint64_t allRows = wholeColumn * firstRow;

    CellBox m_box;
    int m_column; ///< of its corner in the box; a multiple of 4
    int m_row;
    Cell m_corner;
};

} // namespace hexwright
