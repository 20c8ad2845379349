#pragma once

#include "grid/cell.h"

#include <vector>

namespace hexwright {

/// Where a board's columns, or its rows, go when their number changes. Both ends are treated alike.
class LineScale {
public:
    /// The old lines that a new one is made from.
    struct Source {
        int first = 0;
        int last = 0;
        bool between = false; ///< it is put in between these two, or else they and all between become it

        /// A line that is put in has what both its neighbours have, and any other what one of its old lines has.
        template <typename Test>
        [[nodiscard]] bool has(const Test& test) const
        {
            if (between)
                return test(first) && test(last);
            for (int line = first; line <= last; ++line) {
                if (test(line))
                    return true;
            }
            return false;
        }
    };

    /// Lines count from `origin`. The first `head` and the last `tail` keep their distance from their edge, as far as
    /// there is room, and those between are spread in proportion.
    LineScale(int origin, int before, int after, int head = 1, int tail = 1);

    [[nodiscard]] int operator()(int line) const;
    [[nodiscard]] const Source& sourceOf(int line) const { return m_sources[line - m_origin]; }

private:
    int m_origin;
    int m_before;
    int m_after;
    int m_head;
    int m_tail;
    std::vector<Source> m_sources;
};

struct BoardScale {
    LineScale columns;
    LineScale rows;

    [[nodiscard]] Cell operator()(Cell cell) const { return {columns(cell.q), rows(cell.r)}; }

    /// Whether a new cell takes on what `test` finds in old ones. So a lone hole stays one, and a wall stays whole.
    template <typename Test>
    [[nodiscard]] bool inherits(Cell cell, const Test& test) const
    {
        return columns.sourceOf(cell.q).has(
            [&](int q) { return rows.sourceOf(cell.r).has([&](int r) { return test(Cell{q, r}); }); });
    }
};

} // namespace hexwright
