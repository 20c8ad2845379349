#include "base/typed_text.h"
#include "formats/wesnoth/terrain_codes.h"
#include "formats/wesnoth/wesnoth_format.h"
#include "grid/hex.h"
#include "model/limits.h"
#include "qtbase/text.h"
#include "serial/read_budget.h"
#include "table/row_reader.h"
#include "table/table_text.h"

#include <set>

namespace hexwright {
namespace {

/// A map of the largest size may be a rhombus, and has a border.
constexpr int mostWesnothSide = 2 * limits::mapSide;
constexpr std::size_t longestWesnothHex = 1000;

class WesnothReader {
public:
    ReadScenario read(std::string_view text)
    {
        findRows(text);
        if (m_rows.empty())
            throw Error(Message::tr("the file is empty"));
        m_width = widthOf(m_rows.front().text);
        if (m_width > mostWesnothSide)
            throw mapTooLarge();
        for (int row = 0; row < std::ssize(m_rows); ++row)
            readRow(row);
        if (m_read.scenario.tiles.empty())
            throw Error(Message::tr("the map has no tiles inside its border"));
        std::ranges::sort(m_read.scenario.pieces, {},
                          [](const Piece& piece) { return std::tie(piece.kind, piece.seat, piece.name); });
        return std::move(m_read);
    }

private:
    struct Row {
        int line = 0;
        std::string_view text;
    };

    static int widthOf(std::string_view row) { return static_cast<int>(std::ranges::count(row, ',')) + 1; }

    [[nodiscard]] Message place() const { return Message::tr("line %1, hex %2").arg(m_line).arg(m_column + 1); }

    void findRows(std::string_view text)
    {
        for (int line = 1; !text.empty(); ++line) {
            const std::string_view row = withoutOuterBlanks(takeLine(text));
            const std::size_t equals = row.find('=');
            if (m_rows.empty() && equals != std::string_view::npos && widthOf(row) == 1) {
                if (withoutOuterBlanks(row.substr(0, equals)) == "border_size")
                    readBorder(row.substr(equals + 1, longestWesnothHex), line);
            } else if (!row.empty()) {
                m_rows.push_back({line, row});
            }
            if (std::ssize(m_rows) > mostWesnothSide)
                throw mapTooLarge();
        }
    }

    void readBorder(std::string_view value, int line)
    {
        try {
            m_border = wholeNumberIn(value, 0, 1);
        } catch (const Error& error) {
            throw Error(error.diagnostic().cause, Message::tr("line %1").arg(line));
        }
    }

    void readRow(int row)
    {
        std::string_view text = m_rows[row].text;
        m_line = m_rows[row].line;
        if (widthOf(text) != m_width) {
            throw Error(Message::tr("this row has %1 hexes and the first has %2").arg(widthOf(text)).arg(m_width),
                        Message::tr("line %1").arg(m_line));
        }
        for (m_column = 0; m_column < m_width; ++m_column) {
            const std::size_t end = std::min(text.find(','), text.size());
            const bool inside = std::min({row, m_column, static_cast<int>(m_rows.size()) - 1 - row,
                                          m_width - 1 - m_column}) >= m_border;
            readHex(withoutOuterBlanks(text.substr(0, end)), hexAtOffset(m_column - m_border, row - m_border), inside);
            text.remove_prefix(std::min(end + 1, text.size()));
        }
    }

    /// Any names of locations come first, each with a space after it.
    void readHex(std::string_view text, Cell cell, bool inside)
    {
        if (text.size() > longestWesnothHex)
            throw Error(Message::tr("the hex’s text is past the limit of %1 letters").arg(longestWesnothHex), place());
        const std::size_t codeStart = text.find_last_of(" \t") + 1;
        const std::string_view code = text.substr(codeStart);
        const auto known = m_types.find(code);
        if (known == m_types.end() && !wesnoth::isTerrainCode(code)) {
            constexpr std::size_t mostShown = 40;
            throw Error(Message::tr("“%1” is no Wesnoth terrain code such as Gg or Hh^Fp")
                            .arg(qstring(text).left(mostShown).toStdString()),
                        place());
        }
        const bool hasTile = inside && code != wesnoth::offMapCode;
        if (hasTile) {
            m_guard.include(cell);
            m_read.scenario.tiles.set(cell, {known == m_types.end() ? addType(code) : known->second});
        }
        if (codeStart == 0)
            return;
        for (const QString& name : qstring(text.substr(0, codeStart)).simplified().split(' '))
            addLocation(name.toStdString(), cell, hasTile);
    }

    TileTypeIndex addType(std::string_view code)
    {
        std::vector<TileType>& types = m_read.scenario.tileTypes;
        checkTileTypeCount(types.size() + 1);
        types.push_back(wesnoth::typeOfCode(code));
        if (!wesnoth::isKnownCode(code)) {
            m_read.notices.push_back(
                {Message::tr("“%1” is not in Wesnoth’s own terrain table, so it is a guess that it behaves as %2; a "
                             "mapping can say otherwise")
                     .arg(code)
                     .arg(nameOf(types.back().behavesAs)),
                 place()});
        }
        return m_types[code] = static_cast<TileTypeIndex>(firstCustomType + types.size() - 1);
    }

    void addLocation(const std::string& name, Cell cell, bool hasTile)
    {
        m_budget.addRecords(1);
        m_budget.addText(name.size());
        const std::optional<std::int64_t> seat = wholeNumberIn(name);
        if (!m_locations.insert(seat ? std::to_string(*seat) : name).second)
            throw Error(Message::tr("the location “%1” is on the map twice").arg(name), place());
        if (seat && (*seat < 1 || *seat > limits::seats))
            throw Error(Message::tr("“%1” is not a whole number from %2 to %3").arg(name).arg(1).arg(limits::seats),
                        place());
        if (!hasTile)
            m_read.notices.push_back(
                {Message::tr("the location “%1” is off the map, and is skipped").arg(name), place()});
        else if (seat)
            m_read.scenario.pieces.push_back({.kind = PieceKind::Start, .at = cell, .seat = static_cast<int>(*seat)});
        else
            m_read.scenario.pieces.push_back({.kind = PieceKind::Spawn, .at = cell, .name = name});
    }

    ReadScenario m_read{{}, {}, true};
    std::vector<Row> m_rows;
    std::map<std::string_view, TileTypeIndex> m_types;
    std::set<std::string> m_locations;
    MapSizeGuard m_guard{GridKind::Hex};
    ReadBudget m_budget;
    int m_border = 1;
    int m_width = 0;
    int m_line = 0;
    int m_column = 0;
};

} // namespace

ReadScenario readWesnothMap(const ReadRequest& request)
{
    const QByteArray text = tableText(request.bytes, request.encoding);
    return WesnothReader().read(stringView(text));
}

} // namespace hexwright
