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

void appendCell(QByteArray& bytes, const std::string& cell)
{
    if (!needsQuotes(cell)) {
        bytes.append(QByteArrayView(cell));
        return;
    }
    std::string quoted(csv_write(nullptr, 0, cell.data(), cell.size()), '\0');
    csv_write(quoted.data(), quoted.size(), cell.data(), cell.size());
    bytes.append(QByteArrayView(quoted));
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

QByteArray csvBytes(std::span<const CsvRow> rows, char separator)
{
    QByteArray bytes;
    for (const CsvRow& row : rows) {
        for (std::size_t column = 0; column < row.size(); ++column) {
            if (column > 0)
                bytes += separator;
            appendCell(bytes, guardedCell(row[column]));
        }
        bytes += "\r\n";
    }
    return bytes;
}

} // namespace hexwright
