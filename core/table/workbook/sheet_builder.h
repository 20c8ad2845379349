#pragma once

#include "table/workbook/workbook.h"

#include <map>

namespace hexwright {

/// What a cell holds.
struct SheetValue {
    QString text;
    bool isFault = false; ///< `text` is an error value, or empty for a formula without a stored value

    [[nodiscard]] bool empty() const { return text.isEmpty() && !isFault; }
};

/// Collects the sheets of a workbook, and throws an Error as soon as they pass a limit.
class SheetBuilder {
public:
    void begin(const QString& name, bool hidden);
    /// Lines count from 1 and columns from 0.
    void put(std::int64_t line, std::int64_t column, const SheetValue& value);
    /// A cell that is merged with those below it counts for each of their rows that is not blank.
    void mergeDown(std::int64_t line, std::int64_t column, std::int64_t lastLine);
    void end();

    std::vector<Sheet> takeSheets() { return std::move(m_sheets); }

private:
    struct Merge {
        std::int64_t line = 0;
        std::size_t column = 0;
        std::int64_t lastLine = 0;
    };

    void spend(std::int64_t cells, std::int64_t bytes);
    void setCell(std::vector<std::string>& row, std::size_t column, std::string text);

    std::vector<Sheet> m_sheets;
    std::map<std::int64_t, std::vector<std::string>> m_rows;
    std::vector<Merge> m_merges;
    std::int64_t m_cells = 0;
    std::int64_t m_bytes = 0;
};

} // namespace hexwright
