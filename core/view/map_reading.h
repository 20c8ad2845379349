#pragma once

#include "grid/cell_table.h"

namespace hexwright {

/// A figure for each of some cells, to be laid over a board as colours.
struct MapReading {
    static constexpr int none = -1;

    enum class Scale {
        Rising,  ///< the colour is strongest at `most`
        Falling, ///< it is strongest at `least`
        Seats,   ///< a figure is a seat's number
    };

    MapReading(const CellBox& cells, Scale shown) : box(cells), scale(shown), figures(cells, none) {}

    [[nodiscard]] int at(Cell cell) const { return figures.covers(cell) ? figures[cell] : none; }
    [[nodiscard]] bool empty() const { return most == none; }

    /// `figure` is not negative.
    void set(Cell cell, int figure)
    {
        figures[cell] = figure;
        least = empty() ? figure : std::min(least, figure);
        most = std::max(most, figure);
    }

    CellBox box;
    Scale scale;
    CellTable<int> figures;
    int least = none;
    int most = none;
};

} // namespace hexwright
