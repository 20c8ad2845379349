#include "formats/left_out.h"
#include "formats/wesnoth/original_map.h"
#include "formats/wesnoth/terrain_codes.h"
#include "formats/wesnoth/wesnoth_format.h"
#include "grid/hex.h"
#include "model/game_type.h"
#include "qtbase/text.h"
#include "table/table.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

/// Writes the hexes of the file that the scenario came from, if there is one, wherever they still hold. A place is a
/// column and a row.
class WesnothWriter {
public:
    explicit WesnothWriter(const WriteRequest& request)
        : m_request(request), m_scenario(request.scenario), m_original(wesnoth::OriginalMap::of(m_scenario))
    {
    }

    WrittenScenario write()
    {
        frame();
        placePieces();
        const int border = m_original ? m_original->border() : 1;
        std::string text(m_original ? m_original->head() : "");
        for (int row = m_box.min.r - border; row <= m_box.max.r + border; ++row) {
            m_request.progress.report(row - m_box.min.r + border, m_box.height() + 2);
            if (row > m_box.min.r - border)
                text += m_original ? m_original->gapAbove(row) : "\n";
            writeRow(text, row, border);
        }
        text += m_original ? m_original->tail() : "\n";
        noteLosses();
        return {{{m_request.name, QByteArray::fromStdString(text)}}, std::move(m_leftOut)};
    }

private:
    [[nodiscard]] bool isHex() const { return m_scenario.grid == GridKind::Hex; }

    [[nodiscard]] Cell placeOf(Cell cell) const
    {
        cell = cell - m_shift;
        return isHex() ? Cell{cell.q, offsetRow(cell)} : cell;
    }

    [[nodiscard]] Cell cellOf(Cell place) const { return (isHex() ? hexAtOffset(place.q, place.r) : place) + m_shift; }

    void note(bool lost, Message what)
    {
        if (lost)
            m_leftOut.push_back({std::move(what)});
    }

    /// Whether the tiles still lie on the original. They may have been turned or moved piece by piece.
    bool frameAsOriginal()
    {
        m_shift = m_scenario.source.shift;
        const CellBox inside = m_box = m_original->inside();
        bool overlaps = m_scenario.tiles.empty() && inside.max.q >= 0 && inside.max.r >= 0;
        m_scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
            overlaps = overlaps || inside.contains(placeOf(cell));
            m_box.include(placeOf(cell));
        });
        return overlaps && std::max(m_box.width(), m_box.height()) + 3 <= wesnoth::mostSide;
    }

    /// A map near 0,0 keeps its coordinates.
    void frameAfresh()
    {
        note(m_original.has_value(),
             Message::tr("the map no longer lies where it was read, so its border is made anew"));
        m_original.reset();
        m_shift = {};
        m_box = {};
        m_scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) { m_box.include(placeOf(cell)); });
        if (m_box.empty())
            m_box.include({});
        constexpr int widestMargin = 16;
        const auto start = [](int least) { return least >= 0 && least <= widestMargin ? 0 : least; };
        m_box.min = {start(m_box.min.q), start(m_box.min.r)};
    }

    void frame()
    {
        if (!m_original || !frameAsOriginal())
            frameAfresh();
        // A map moves by an even number of columns, so that the odd stay low.
        m_box.min.q -= m_box.min.q % 2 == 0 ? 0 : 1;
    }

    [[nodiscard]] bool canBeNamed(const Piece& piece) const
    {
        static const QRegularExpression locationName(R"(\A[A-Za-z]\w*\z)");
        if (piece.kind == PieceKind::Start)
            return piece.seat != wildSeat;
        return qstring(piece.name).contains(locationName) ||
               (m_original && m_original->hasName(piece.name) && !wholeNumberIn(piece.name));
    }

    void placePieces()
    {
        for (const PieceKind kind : {PieceKind::Start, PieceKind::Spawn}) {
            for (const Piece& piece : m_scenario.pieces) {
                const bool isStart = kind == PieceKind::Start;
                const std::string name = isStart ? std::to_string(piece.seat) : piece.name;
                if (piece.kind != kind || !m_scenario.tiles.contains(piece.at) || !canBeNamed(piece) ||
                    !m_placedNames.insert(name).second)
                    continue;
                m_names[placeOf(piece.at)].push_back(name);
                const Piece bare{.kind = kind, .at = piece.at, .name = isStart ? "" : name, .seat = piece.seat};
                m_pieceDetails = m_pieceDetails || piece != bare;
            }
        }
    }

    void writeRow(std::string& text, int row, int border)
    {
        for (Cell place{m_box.min.q - border, row}; place.q <= m_box.max.q + border; ++place.q) {
            if (place.q > m_box.min.q - border)
                text += m_original ? m_original->gapBefore(place) : ", ";
            const wesnoth::HexText* old = m_original ? m_original->hexAt(place) : nullptr;
            const std::vector<std::string> names = namesAt(place, old);
            if (old != nullptr && std::ranges::is_permutation(names, old->names())) {
                text += old->text.substr(0, old->text.size() - old->code().size());
            } else {
                for (const std::string& name : names)
                    text.append(name).append(" ");
            }
            text += m_box.contains(place) ? codeInside(place) : codeOfBorder(place);
        }
    }

    /// Those of its pieces, and those of the original that gave no piece.
    [[nodiscard]] std::vector<std::string> namesAt(Cell place, const wesnoth::HexText* old) const
    {
        const auto placed = m_names.find(place);
        std::vector<std::string> names = placed == m_names.end() ? std::vector<std::string>() : placed->second;
        if (old != nullptr && (!m_original->inside().contains(place) || old->code() == wesnoth::offMapCode)) {
            std::ranges::copy_if(old->names(), std::back_inserter(names),
                                 [&](const std::string& name) { return !m_placedNames.contains(name); });
        }
        return names;
    }

    static Cell nearestIn(const CellBox& box, Cell place)
    {
        return {std::clamp(place.q, box.min.q, box.max.q), std::clamp(place.r, box.min.r, box.max.r)};
    }

    /// Where the original's is not next to the same hex any longer, the border repeats the hex next to it.
    std::string_view codeOfBorder(Cell place)
    {
        const Cell nearest = nearestIn(m_box, place);
        const wesnoth::HexText* old = m_original ? m_original->hexAt(place) : nullptr;
        if (old == nullptr || nearest != nearestIn(m_original->inside(), place))
            return codeInside(nearest);
        const std::string* chosen = chosenCodeFor(old->code());
        return chosen == nullptr ? old->code() : *chosen;
    }

    std::string_view codeInside(Cell place)
    {
        const Tile tile = m_scenario.tiles.at(cellOf(place));
        m_holdings = m_holdings || (tile.exists() && tile.withoutLook() != Tile{tile.type});
        const std::string_view type = tile.exists() ? tileTypeId(m_scenario.tileTypes, tile.type) : "";
        if (m_original && m_original->inside().contains(place) && chosenCodeFor(type) == nullptr) {
            if (const std::string_view code = m_original->hexAt(place)->code(); m_original->typeOf(code) == type)
                return code;
        }
        if (!tile.exists())
            return wesnoth::offMapCode;
        std::string& code = m_codes[tile.type];
        if (code.empty())
            code = codeOfType(tile.type);
        return code;
    }

    /// Null unless the export's mapping has one.
    [[nodiscard]] const std::string* chosenCodeFor(std::string_view type) const
    {
        const auto mapped = m_request.choices.assets.find(type);
        if (mapped == m_request.choices.assets.end())
            return nullptr;
        if (!wesnoth::isTerrainCode(mapped->second))
            throw Error(Message::tr("“%1” is no Wesnoth terrain code such as Gg or Hh^Fp").arg(mapped->second));
        return &mapped->second;
    }

    std::string codeOfType(TileTypeIndex type)
    {
        std::string id(tileTypeId(m_scenario.tileTypes, type));
        if (const std::string* chosen = chosenCodeFor(id))
            return *chosen;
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
        note(
            m_scenario.tiling().pointy,
            Message::tr("Wesnoth’s hexes have flat tops, so the map is turned by 30°; every hex keeps its neighbours"));
        note(m_scenario.rules->board.has_value(), Message::tr("a Wesnoth map names no rules; it is read as a layout"));
        note(m_holdings || !m_scenario.tiles.details().empty(),
             Message::tr("tiles' levels, owners and other details are left out"));
        note(std::ranges::any_of(
                 m_scenario.tileTypes,
                 [](const TileType& type) { return !type.picture.empty() || !type.art.variants.empty(); }),
             Message::tr("the pictures of tile types are left out"));
        note(!m_scenario.layers.empty(), Message::tr("decoration layers are left out"));
        note(m_pieceDetails, Message::tr("starts keep only their seat, and spawn points only their name"));
        note(m_placedNames.size() < m_scenario.pieces.size(),
             Message::tr("pieces left out: %1; a map holds one start a seat, and spawn points with names of one word")
                 .arg(std::ssize(m_scenario.pieces) - std::ssize(m_placedNames)));
        std::ranges::copy(partsLeftOut(m_scenario, {}), std::back_inserter(m_leftOut));
    }

    const WriteRequest& m_request;
    const Scenario& m_scenario;
    std::optional<wesnoth::OriginalMap> m_original;
    Cell m_shift;
    CellBox m_box;                                    ///< of places, without the border
    std::map<Cell, std::vector<std::string>> m_names; ///< by place
    std::set<std::string> m_placedNames;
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
