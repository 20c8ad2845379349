#pragma once

#include "grid/cell.h"

#include <vector>

namespace hexwright {

/// A value for each cell of a box.
template <typename Value>
class CellTable {
public:
    explicit CellTable(const CellBox& box, const Value& initial = {})
        : m_box(box), m_values(static_cast<std::size_t>(box.width()) * box.height(), initial)
    {
    }

    [[nodiscard]] bool covers(Cell cell) const { return m_box.contains(cell); }
    // `cell` is covered.
    const Value& operator[](Cell cell) const { return m_values[slotOf(cell)]; }
    Value& operator[](Cell cell) { return m_values[slotOf(cell)]; }

private:
    [[nodiscard]] int slotOf(Cell cell) const { return (cell.q - m_box.min.q) * m_box.height() + cell.r - m_box.min.r; }

    CellBox m_box;
    std::vector<Value> m_values;
};

} // namespace hexwright
