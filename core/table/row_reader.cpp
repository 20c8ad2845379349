#include "table/row_reader.h"

#include "table/csv_writer.h"

#include <csv.h>

namespace hexwright {
namespace {

void freeParser(csv_parser* parser)
{
    csv_free(parser);
    std::default_delete<csv_parser>()(parser);
}

} // namespace

std::string_view takeLine(std::string_view& text)
{
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    const std::string_view line = text.substr(0, end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    text.remove_prefix(line.size());
    return line;
}

RowReader::RowReader(std::string_view text, char separator, Quotes quotes, int firstLine)
    : m_parser(std::make_unique<csv_parser>().release(), freeParser), m_rest(text), m_quotes(quotes),
      m_line(firstLine - 1)
{
    constexpr std::size_t bufferStep = 1 << 20;
    csv_init(m_parser.get(), CSV_REPALL_NL);
    csv_set_delim(m_parser.get(), static_cast<unsigned char>(separator));
    csv_set_blk_size(m_parser.get(), bufferStep);
}

std::optional<TableRow> RowReader::next()
{
    if (m_rest.empty())
        return std::nullopt;
    m_row = {m_line + 1};
    m_cellLine = m_row.line;
    m_column = 0;
    for (m_inRow = true; m_inRow && !m_rest.empty();) {
        const std::string_view line = takeLine(m_rest);
        ++m_line;
        feed(line.substr(0, line.find_first_of("\r\n")));
        feed(line.ends_with('\r') ? "\r" : "\n");
    }
    if (m_quotes == Quotes::Strict && m_inRow)
        throw unclosedQuote();
    if (m_quotes == Quotes::Strict && m_tooWide)
        throw Error(Message::tr("there are more columns than the limit of %1").arg(mostColumns), m_row.place());
    return std::move(m_row);
}

bool RowReader::beginsComment(std::string_view text)
{
    return text.starts_with("# ") || text.starts_with("//") || text.starts_with("```");
}

bool RowReader::skipComment()
{
    if (!beginsComment(m_rest))
        return false;
    takeLine(m_rest);
    ++m_line;
    return true;
}

void RowReader::feed(std::string_view bytes)
{
    // Strict only inside quotes, where a slip swallows rows. Elsewhere a quote is a letter, as in: Move 6" forward.
    while (!bytes.empty()) {
        const bool strict = m_quotes == Quotes::Strict && m_parser->quoted != 0;
        csv_set_opts(m_parser.get(), strict ? CSV_REPALL_NL | CSV_STRICT : CSV_REPALL_NL);
        const std::size_t size = std::min(bytes.find('"', 1), bytes.size());
        if (csv_parse(m_parser.get(), bytes.data(), size, takeCell, endRow, this) != size)
            break;
        bytes.remove_prefix(size);
    }
    if (bytes.empty())
        return;
    if (m_cellLine < m_line)
        throw unclosedQuote();
    throw Error(
        Message::tr("a quote is unclosed or out of place; put the whole cell in quotes, and double those in it"),
        Message::tr("line %1").arg(m_line));
}

Error RowReader::unclosedQuote() const
{
    return Error(Message::tr("a quote opens here and is not closed"), Message::tr("line %1").arg(m_cellLine));
}

void RowReader::takeCell(void* bytes, std::size_t size, void* reader)
{
    RowReader& self = *static_cast<RowReader*>(reader);
    self.m_cellLine = self.m_line;
    ++self.m_column;
    if (size == 0)
        return;
    self.m_tooWide = self.m_tooWide || self.m_column > mostColumns;
    if (self.m_column <= mostColumns) {
        self.m_row.cells.resize(self.m_column);
        self.m_row.cells.back() = unguardedCell({static_cast<const char*>(bytes), size});
    }
}

void RowReader::endRow(int /*ending*/, void* reader)
{
    static_cast<RowReader*>(reader)->m_inRow = false;
}

} // namespace hexwright
