#include "formats/wesnoth/map_text.h"
#include "formats/wesnoth/terrain_codes.h"
#include "formats/wesnoth/wesnoth_format.h"
#include "grid/hex.h"
#include "qtbase/text.h"
#include "serial/read_budget.h"
#include "table/table.h"

#include <QFileInfo>

#include <set>

namespace hexwright {
namespace {

class WesnothReader {
public:
    ReadScenario read(std::string_view text)
    {
        const wesnoth::MapText map = wesnoth::splitMap(text);
        for (int row = 0; row < std::ssize(map.rows); ++row) {
            m_line = map.rows[row].line;
            m_column = 0;
            for (const wesnoth::HexText& hex : map.rows[row].hexes()) {
                const Cell at{m_column - map.border, row - map.border};
                readHex(hex, hexAtOffset(at.q, at.r), map.inside().contains(at));
                ++m_column;
            }
        }
        if (m_read.scenario.tiles.empty())
            throw Error(Message::tr("the map has no tiles inside its border"));
        std::ranges::sort(m_read.scenario.pieces, {},
                          [](const Piece& piece) { return std::tie(piece.kind, piece.seat, piece.name); });
        return std::move(m_read);
    }

private:
    [[nodiscard]] Message place() const { return Message::tr("line %1, hex %2").arg(m_line).arg(m_column + 1); }

    void readHex(const wesnoth::HexText& hex, Cell cell, bool inside)
    {
        if (hex.text.size() > wesnoth::longestHex) {
            throw Error(Message::tr("the hex’s text is past the limit of %1 letters").arg(wesnoth::longestHex),
                        place());
        }
        const std::string_view code = hex.code();
        const auto known = m_types.find(code);
        if (known == m_types.end() && !wesnoth::isTerrainCode(code)) {
            constexpr std::size_t mostShown = 40;
            throw Error(Message::tr("“%1” is no Wesnoth terrain code such as Gg or Hh^Fp")
                            .arg(qstring(hex.text).left(mostShown).toStdString()),
                        place());
        }
        const bool hasTile = inside && code != wesnoth::offMapCode;
        if (hasTile) {
            m_guard.include(cell);
            m_read.scenario.tiles.set(cell, {known == m_types.end() ? addType(code) : known->second});
        }
        for (const std::string& name : hex.names())
            addLocation(name, cell, hasTile);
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
        if (!m_locations.insert(name).second)
            throw Error(Message::tr("the location “%1” is on the map twice").arg(name), place());
        if (seat && (*seat < 1 || *seat > limits::seats))
            throw Error(Message::tr("“%1” is not a whole number from %2 to %3").arg(name).arg(1).arg(limits::seats),
                        place());
        if (!hasTile)
            m_read.notices.push_back(
                {Message::tr("the location “%1” is off the map, so it gives no piece").arg(name), place()});
        else if (seat)
            m_read.scenario.pieces.push_back({.kind = PieceKind::Start, .at = cell, .seat = static_cast<int>(*seat)});
        else
            m_read.scenario.pieces.push_back({.kind = PieceKind::Spawn, .at = cell, .name = name});
    }

    ReadScenario m_read{{}, {}, true};
    std::map<std::string_view, TileTypeIndex> m_types;
    std::set<std::string> m_locations;
    MapSizeGuard m_guard{GridKind::Hex};
    ReadBudget m_budget;
    int m_line = 0;
    int m_column = 0;
};

} // namespace

ReadScenario readWesnothMap(const ReadRequest& request)
{
    const QByteArray text = checkedUtf8Text(request.bytes, request.encoding);
    ReadScenario read = WesnothReader().read(stringView(text));
    // Wesnoth reads only UTF-8, so any other encoding is not kept.
    const Asset content = Asset::fromBytes((request.bytes.endsWith(text) ? request.bytes : text).toStdString());
    read.scenario.source.format = "wesnoth";
    read.scenario.source.files.push_back({QFileInfo(request.path).fileName().toStdString(), content});
    return read;
}

} // namespace hexwright
