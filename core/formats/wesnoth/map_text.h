#pragma once

#include "base/message.h"
#include "model/limits.h"

#include <vector>

namespace hexwright::wesnoth {

/// A map of the largest size may be a rhombus, and has a border.
constexpr int mostSide = 2 * limits::mapSide;
constexpr std::size_t longestHex = 1000;

// These point into a map's text, and have no blanks round them.

/// Any names of locations come first, each with a space after it.
struct HexText {
    std::string_view text;

    [[nodiscard]] std::string_view code() const { return text.substr(text.find_last_of(" \t") + 1); }
    /// A seat's number is spelt plainly.
    [[nodiscard]] std::vector<std::string> names() const;
};

struct RowText {
    int line = 0;
    std::string_view text;

    [[nodiscard]] std::vector<HexText> hexes() const;
};

struct MapText {
    std::vector<RowText> rows; ///< at least one, and all as wide
    int width = 0;
    int border = 1; ///< 0 or 1

    /// Of the columns and rows within the border, which count from 0.
    [[nodiscard]] CellBox inside() const;
};

/// Throws an Error with the line and the cause.
MapText splitMap(std::string_view text);

} // namespace hexwright::wesnoth
