#include "table/cell_block.h"

#include "table/csv_writer.h"

#include <algorithm>
#include <optional>

namespace hexwright {
namespace {

constexpr std::string_view cellEnds = "\t\r\n";

std::string cellForClipboard(std::string_view text)
{
    const std::string cell = guardedCell(text);
    return cell.find_first_of(cellEnds) != std::string::npos || cell.starts_with('"') ? quotedCell(cell) : cell;
}

/// Takes a cell in quotes off the text. Spreadsheets leave `"Hi", she said` as it is, and that is not one.
/// libcsv would take it for an open quote, and swallow the rows below.
std::optional<std::string> takeQuotedCell(std::string_view& text)
{
    if (!text.starts_with('"'))
        return std::nullopt;
    std::string cell;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] != '"') {
            if (!text.substr(at).starts_with("\r\n"))
                cell += text[at];
        } else if (text.substr(at).starts_with("\"\"")) {
            cell += text[++at];
        } else if (at + 1 == text.size() || cellEnds.find(text[at + 1]) != std::string_view::npos) {
            text.remove_prefix(at + 1);
            return cell;
        } else {
            break;
        }
    }
    return std::nullopt;
}

std::string takeCell(std::string_view& text)
{
    std::optional<std::string> cell = takeQuotedCell(text);
    if (!cell) {
        cell = text.substr(0, text.find_first_of(cellEnds));
        text.remove_prefix(cell->size());
    }
    return unguardedCell(*cell);
}

} // namespace

std::string writeCellBlock(const CellBlock& block)
{
    std::string text;
    for (const std::vector<std::string>& row : block) {
        for (std::size_t column = 0; column < row.size(); ++column)
            text.append(column == 0 ? "" : "\t").append(cellForClipboard(row[column]));
        text += '\n';
    }
    return text;
}

CellBlock readCellBlock(std::string_view text)
{
    CellBlock block;
    while (!text.empty()) {
        std::vector<std::string>& row = block.emplace_back(1, takeCell(text));
        while (text.starts_with('\t')) {
            text.remove_prefix(1);
            row.push_back(takeCell(text));
        }
        text.remove_prefix(std::min<std::size_t>(text.size(), text.starts_with("\r\n") ? 2 : 1));
    }
    return block;
}

} // namespace hexwright
