#pragma once

#include "table/table.h"

#include <memory>

struct csv_parser;

namespace hexwright {

/// Takes the first line off `text`, and returns it with its ending: LF, CRLF or CR.
std::string_view takeLine(std::string_view& text);

/// Splits CSV text into rows. CRLF inside a cell becomes LF.
class RowReader {
public:
    enum class Quotes { Strict, Lenient };

    static constexpr std::size_t mostColumns = 1024;

    RowReader(std::string_view text, char separator, Quotes quotes, int firstLine = 1);

    /// Nothing at the end. If strict, it throws an Error that names the line of a bad quote.
    std::optional<TableRow> next();
    /// With “# ” or “//”.
    static bool beginsComment(std::string_view text);
    /// Passes over the next line if it is one.
    bool skipComment();

private:
    void feed(std::string_view bytes);
    [[nodiscard]] Error unclosedQuote() const;
    static void takeCell(void* bytes, std::size_t size, void* reader);
    static void endRow(int ending, void* reader);

    std::unique_ptr<csv_parser, void (*)(csv_parser*)> m_parser;
    std::string_view m_rest;
    Quotes m_quotes;
    int m_line;
    int m_cellLine = 0; ///< where the cell that is being read began
    std::size_t m_column = 0;
    bool m_inRow = false;
    bool m_tooWide = false;
    TableRow m_row;
};

} // namespace hexwright
