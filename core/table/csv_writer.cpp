#include "table/csv_writer.h"

#include <csv.h>

namespace hexwright {
namespace {

/// Apostrophes are looked past, so that text which begins with one can be told from a guard.
bool looksLikeFormula(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("' \t\r\n")));
    const bool isNumber =
        text.size() > 1 && text[0] == '-' && text.find_first_not_of("0123456789.", 1) == std::string_view::npos;
    return text.find_first_of("=+-@") == 0 && !isNumber;
}

/// Any separator counts, since readers guess which is meant. They may also drop outer spaces, and comments.
bool needsQuotes(std::string_view cell)
{
    return cell.find_first_of(",;|\t\"\r\n") != std::string_view::npos || cell.find_first_of(" #`") == 0 ||
           cell.starts_with("//") || cell.ends_with(' ');
}

} // namespace

std::string guardedCell(std::string_view text)
{
    return (looksLikeFormula(text) ? "'" : "") + std::string(text);
}

std::string unguardedCell(std::string_view cell)
{
    return std::string(cell.substr(cell.starts_with('\'') && looksLikeFormula(cell) ? 1 : 0));
}

std::string quotedCell(std::string_view text)
{
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    return quoted;
}

QByteArray csvBytes(std::span<const CsvRow> rows, char separator)
{
    QByteArray bytes;
    for (const CsvRow& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (column > 0)
                bytes += separator;
            const std::string cell = guardedCell(row[column]);
            bytes.append(needsQuotes(cell) ? quotedCell(cell) : cell);
        }
        bytes += "\r\n";
    }
    return bytes;
}

} // namespace hexwright
