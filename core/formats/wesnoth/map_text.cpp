#include "formats/wesnoth/map_text.h"

#include "base/typed_text.h"
#include "qtbase/text.h"
#include "table/row_reader.h"

namespace hexwright::wesnoth {
namespace {

int hexesInRow(std::string_view row)
{
    return static_cast<int>(std::ranges::count(row, ',')) + 1;
}

int borderSizeIn(std::string_view value, int line)
{
    try {
        return wholeNumberIn(value.substr(0, longestHex), 0, 1);
    } catch (const Error& error) {
        throw Error(error.diagnostic().cause, Message::tr("line %1").arg(line));
    }
}

} // namespace

std::vector<std::string> HexText::names() const
{
    std::vector<std::string> all;
    if (code().size() == text.size())
        return all;
    for (const QString& word : qstring(text.substr(0, text.size() - code().size())).simplified().split(' ')) {
        const std::optional<std::int64_t> seat = wholeNumberIn(word.toStdString());
        all.push_back(seat ? std::to_string(*seat) : word.toStdString());
    }
    return all;
}

std::vector<HexText> RowText::hexes() const
{
    std::vector<HexText> all;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find(',', start), text.size());
        all.push_back({withoutOuterBlanks(text.substr(start, end - start))});
        start = end + 1;
    }
    return all;
}

CellBox MapText::inside() const
{
    return {{0, 0}, {width - 1 - 2 * border, static_cast<int>(rows.size()) - 1 - 2 * border}};
}

MapText splitMap(std::string_view text)
{
    MapText map;
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view row = withoutOuterBlanks(takeLine(text));
        const std::size_t equals = row.find('=');
        if (map.rows.empty() && equals != std::string_view::npos && hexesInRow(row) == 1) {
            if (withoutOuterBlanks(row.substr(0, equals)) == "border_size")
                map.border = borderSizeIn(row.substr(equals + 1), line);
        } else if (!row.empty()) {
            map.rows.push_back({line, row});
        }
        if (std::ssize(map.rows) > mostSide)
            throw mapTooLarge();
    }
    if (map.rows.empty())
        throw Error(Message::tr("the file is empty"));
    map.width = hexesInRow(map.rows.front().text);
    if (map.width > mostSide)
        throw mapTooLarge();
    for (const RowText& row : map.rows) {
        if (hexesInRow(row.text) != map.width) {
            throw Error(
                Message::tr("this row has %1 hexes and the first has %2").arg(hexesInRow(row.text)).arg(map.width),
                Message::tr("line %1").arg(row.line));
        }
    }
    return map;
}

} // namespace hexwright::wesnoth
