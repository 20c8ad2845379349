#include "formats/left_out.h"
#include "formats/wesnoth/terrain_codes.h"
#include "formats/wesnoth/wesnoth_format.h"
#include "grid/hex.h"
#include "model/game_type.h"
#include "qtbase/text.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

class WesnothWriter {
public:
    explicit WesnothWriter(const WriteRequest& request) : m_request(request), m_scenario(request.scenario) {}

    WrittenScenario write()
    {
        frame();
        placePieces();
        QByteArray text;
        for (int row = m_box.min.r - 1; row <= m_box.max.r + 1; ++row) {
            m_request.progress.report(row - m_box.min.r + 1, m_box.height() + 2);
            for (int column = m_box.min.q - 1; column <= m_box.max.q + 1; ++column) {
                if (const auto label = m_labels.find({column, row}); label != m_labels.end())
                    text.append(QByteArrayView(label->second)).append(' ');
                text.append(QByteArrayView(codeAt(column, row))).append(column > m_box.max.q ? "\n" : ", ");
            }
        }
        noteLosses();
        return {{{m_request.name, text}}, std::move(m_leftOut)};
    }

private:
    [[nodiscard]] bool isHex() const { return m_scenario.grid == GridKind::Hex; }
    [[nodiscard]] Cell columnAndRow(Cell cell) const { return isHex() ? Cell{cell.q, offsetRow(cell)} : cell; }

    void note(bool lost, Message what)
    {
        if (lost)
            m_leftOut.push_back({std::move(what)});
    }

    /// A map near 0,0 keeps its coordinates. Any other moves by an even number of columns, so that the odd stay low.
    void frame()
    {
        m_scenario.tiles.forEach([&](Cell cell, Tile tile) {
            m_box.include(columnAndRow(cell));
            m_holdings = m_holdings || tile != Tile{tile.type};
        });
        if (m_box.empty())
            m_box.include({});
        constexpr int widestMargin = 16;
        const auto start = [](int least) { return least >= 0 && least <= widestMargin ? 0 : least; };
        m_box.min = {start(m_box.min.q), start(m_box.min.r)};
        m_box.min.q -= m_box.min.q % 2 == 0 ? 0 : 1;
    }

    void placePieces()
    {
        static const QRegularExpression locationName(R"(\A[A-Za-z]\w*\z)");
        std::set<std::string> used;
        for (const PieceKind kind : {PieceKind::Start, PieceKind::Spawn}) {
            for (const Piece& piece : m_scenario.pieces) {
                if (piece.kind != kind || !m_scenario.tiles.contains(piece.at))
                    continue;
                const bool isStart = kind == PieceKind::Start;
                const std::string label = isStart ? std::to_string(piece.seat) : piece.name;
                const bool fits = isStart ? piece.seat != wildSeat : locationName.match(qstring(label)).hasMatch();
                if (!fits || m_labels.contains(columnAndRow(piece.at)) || !used.insert(label).second)
                    continue;
                m_labels[columnAndRow(piece.at)] = label;
                const Piece bare{.kind = kind, .at = piece.at, .name = isStart ? "" : label, .seat = piece.seat};
                m_pieceDetails = m_pieceDetails || piece != bare;
            }
        }
    }

    /// The border repeats the hexes next to it.
    std::string_view codeAt(int column, int row)
    {
        column = std::clamp(column, m_box.min.q, m_box.max.q);
        row = std::clamp(row, m_box.min.r, m_box.max.r);
        const Tile tile = m_scenario.tiles.at(isHex() ? hexAtOffset(column, row) : Cell{column, row});
        if (!tile.exists())
            return wesnoth::offMapCode;
        std::string& code = m_codes[tile.type];
        if (code.empty())
            code = codeOfType(tile.type);
        return code;
    }

    std::string codeOfType(TileTypeIndex type)
    {
        std::string id(tileTypeId(m_scenario.tileTypes, type));
        if (const auto mapped = m_request.choices.assets.find(id); mapped != m_request.choices.assets.end()) {
            if (!wesnoth::isTerrainCode(mapped->second))
                throw Error(Message::tr("“%1” is no Wesnoth terrain code such as Gg or Hh^Fp").arg(mapped->second));
            return mapped->second;
        }
        if (type >= firstCustomType && wesnoth::standsForCode(m_scenario.tileTypes[type - firstCustomType]))
            return id;
        std::string code(
            wesnoth::codeOf(terrainOf(m_scenario.tileTypes, type), behaviourOf(m_scenario.tileTypes, type)));
        note(type >= firstCustomType,
             Message::tr("the tile type “%1” is written as %2; --map can give it another code").arg(id).arg(code));
        return code;
    }

    void noteLosses()
    {
        const Cell shift = Cell{} - (isHex() ? hexAtOffset(m_box.min.q, m_box.min.r) : m_box.min);
        note(shift != Cell{},
             Message::tr("the map is moved by %1, since a Wesnoth map starts in its corner").arg(cellText(shift)));
        note(!isHex(), Message::tr("Wesnoth has no square grid; the same rows and columns become hexes"));
        note(m_scenario.rules->board.has_value(), Message::tr("a Wesnoth map names no rules; it is read as a layout"));
        note(m_holdings || !m_scenario.tiles.details().empty(),
             Message::tr("tiles' levels, owners and other details are left out"));
        note(std::ranges::any_of(m_scenario.tileTypes, [](const TileType& type) { return !type.picture.empty(); }),
             Message::tr("the pictures of tile types are left out"));
        note(m_pieceDetails, Message::tr("starts keep only their seat, and spawn points only their name"));
        note(m_labels.size() < m_scenario.pieces.size(),
             Message::tr("pieces left out: %1; a hex holds one start, or one spawn point with a one-word name")
                 .arg(std::ssize(m_scenario.pieces) - std::ssize(m_labels)));
        std::ranges::copy(partsLeftOut(m_scenario, {}), std::back_inserter(m_leftOut));
    }

    const WriteRequest& m_request;
    const Scenario& m_scenario;
    CellBox m_box;                        ///< of columns and rows, without the border
    std::map<Cell, std::string> m_labels; ///< by column and row
    std::map<TileTypeIndex, std::string> m_codes;
    bool m_holdings = false;
    bool m_pieceDetails = false;
    Notices m_leftOut;
};

} // namespace

WrittenScenario writeWesnothMap(const WriteRequest& request)
{
    return WesnothWriter(request).write();
}

} // namespace hexwright
