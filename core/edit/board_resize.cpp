#include "edit/board_resize.h"

#include "base/error.h"
#include "edit/board_scale.h"
#include "edit/side_symmetry.h"
#include "edit/tile_carrier.h"
#include "edit/tile_edits.h"
#include "grid/connected.h"
#include "grid/footprints.h"
#include "links/effect_lists.h"
#include "links/references.h"
#include "model/game_type.h"

#include <set>

namespace hexwright {
namespace {

bool isOnStairs(const CellBox& box, Cell cell)
{
    const Cell from = cell - box.min;
    return from.q * box.height() + from.r * box.width() < box.width() * box.height();
}

bool isStaircase(const TileMap& tiles)
{
    const CellBox box = tiles.bounds();
    bool stairs = !isOnStairs(box, box.max);
    tiles.forEach([&](Cell cell, Tile /*tile*/) { stairs = stairs && isOnStairs(box, cell); });
    return stairs;
}

bool standsInRanks(const ScenarioBody& scenario, const Piece& piece)
{
    return scenario.rules->board && scenario.rules->board->hasRanks && piece.kind == PieceKind::Unit;
}

/// How many rows, from an edge inwards, hold ranks of the seat that stands on that edge. At least 1.
int homeRowsFrom(const ScenarioBody& scenario, int edge, int inwards)
{
    std::map<int, std::set<int>> seatsOfRow;
    for (const Piece& piece : scenario.pieces) {
        if (standsInRanks(scenario, piece))
            seatsOfRow[piece.at.r].insert(piece.seat);
    }
    int rows = 1;
    while (!seatsOfRow[edge].empty() && seatsOfRow[edge + rows * inwards] == seatsOfRow[edge])
        ++rows;
    return rows;
}

std::size_t partsOfGround(const ScenarioBody& board)
{
    std::vector<Cell> ground;
    board.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        if (board.hasGround(cell))
            ground.push_back(cell);
    });
    return regionsOf(board.grid, std::move(ground)).size();
}

class BoardResizing {
public:
    BoardResizing(const Scenario& before, BoardSize size)
        : m_before(before), m_oldBox(before.tiles.bounds()),
          m_box{m_oldBox.min, m_oldBox.min + Cell{size.width - 1, size.height - 1}},
          m_stretches(before.rules->board && before.rules->board->stretches),
          m_stairs(!m_stretches && isStaircase(before.tiles)),
          m_scale{{m_box.min.q, m_oldBox.width(), size.width},
                  {m_box.min.r, m_oldBox.height(), size.height, homeRowsFrom(before, m_oldBox.min.r, 1),
                   homeRowsFrom(before, m_oldBox.max.r, -1)}},
          m_result{before}
    {
        if (m_stretches)
            m_symmetry = SideSymmetry::of(before);
        if (m_symmetry && !m_symmetry->fits(m_box))
            m_symmetry.reset();
    }

    Resized run(const Progress& progress) &&
    {
        layTiles(progress);
        layObjectives();
        if (m_symmetry)
            mirrorTiles();
        if (m_stretches)
            spreadPieces();
        else
            movePieces();
        fillRanks();
        if (after().tiles.bounds() != m_box)
            throw Error(Message::tr("at %1 × %2 the holes would take a whole edge of the board")
                            .arg(m_box.width())
                            .arg(m_box.height()));
        checkMapAndLayerSizes(after());
        moveTheRest();
        listTiles();
        return std::move(m_result);
    }

private:
    ScenarioBody& after() { return m_result.scenario; }

    [[nodiscard]] bool isInside(const CellBox& box, Cell cell) const
    {
        return box.contains(cell) && (!m_stairs || isOnStairs(box, cell));
    }

    [[nodiscard]] Tile oldTileAt(Cell old) const { return m_before.tiles.at(old).withoutLook(); }

    /// With its look and its decoration.
    void copyCell(Cell old, Cell cell)
    {
        copyTile(m_before.tiles, old, after().tiles, cell, m_before.tiles.at(old));
        for (std::size_t layer = 0; layer < m_before.layers.size(); ++layer)
            after().layers[layer].tiles.set(cell, m_before.layers[layer].tiles.at(old));
    }

    /// A hole, a wall, or any tile that is not plain.
    [[nodiscard]] bool standsOut(Cell old) const
    {
        return isInside(m_oldBox, old) && (oldTileAt(old) != plainTile || m_before.tiles.details().contains(old));
    }

    void layTile(Cell cell)
    {
        const LineScale::Source& columns = m_scale.columns.sourceOf(cell.q);
        const LineScale::Source& rows = m_scale.rows.sourceOf(cell.r);
        std::optional<Cell> heir;
        std::uint8_t lowest = std::numeric_limits<std::uint8_t>::max();
        const CellBox sources{{columns.first, rows.first}, {columns.last, rows.last}};
        forEachCellIn(sources, [&](Cell source) {
            const Tile tile = oldTileAt(source);
            lowest = std::min(lowest, tile.exists() ? tile.level : plainTile.level);
            const auto isLikeIt = [&](Cell old) { return standsOut(old) && oldTileAt(old) == tile; };
            const bool isFirstOrHigher = !heir || (m_stretches && tile.level > oldTileAt(*heir).level);
            if (standsOut(source) && !isObjective(source) && isFirstOrHigher && !isOutvoted(source, sources) &&
                m_scale.inherits(cell, isLikeIt))
                heir = source;
        });
        if (const Cell old{columns.first, rows.first};
            !heir && !columns.between && !rows.between && isInside(m_oldBox, old) && !standsOut(old))
            heir = old;
        if (!heir && (columns.between || rows.between) && spreadsFrom(sources.min))
            heir = sources.min;
        if (heir)
            copyCell(*heir, cell);
        else // so that no trench opens between two heights
            after().tiles.set(cell, {plainType, m_stretches ? lowest : plainTile.level});
    }

    [[nodiscard]] bool isObjective(Cell old) const { return m_stretches && m_before.behaviourAt(old).objective; }

    /// Each patch of them moves as it is, so that there is as much to play for at every size.
    void layObjectives()
    {
        std::vector<Cell> objectives;
        forEachCellIn(m_oldBox, [&](Cell old) {
            if (isObjective(old))
                objectives.push_back(old);
        });
        for (const CellRegion& patch : regionsOf(m_before.grid, std::move(objectives))) {
            CellBox box;
            for (const Cell old : patch)
                box.include(old);
            const Cell twice = m_scale(box.min) + m_scale(box.max) - box.min - box.max;
            const auto shiftAlong = [&](int Cell::* axis) {
                return std::max(std::min(twice.*axis >> 1, m_box.max.*axis - box.max.*axis),
                                m_box.min.*axis - box.min.*axis);
            };
            for (const Cell old : patch) {
                const Cell cell = old + Cell{shiftAlong(&Cell::q), shiftAlong(&Cell::r)};
                if (m_box.contains(cell) && !after().behaviourAt(cell).objective)
                    copyCell(old, cell);
                else
                    m_lost.push_back(old);
            }
        }
    }

    /// Such as a wood or a lake, which can spare a tile.
    [[nodiscard]] bool isOfAPatch(Cell old) const
    {
        const auto isAlike = [&](Cell step) { return oldTileAt(old + step) == oldTileAt(old); };
        return m_stretches && std::ranges::any_of(directions(m_before.grid), isAlike);
    }

    /// A patch takes the new cells on one side of it, so that it keeps its share and no seam opens beside another.
    [[nodiscard]] bool spreadsFrom(Cell old) const
    {
        return standsOut(old) && isOfAPatch(old) && !isObjective(old) && oldTileAt(old).type != plainType;
    }

    /// A patch gets only the cells that it mostly fills, or a board would grow denser as it shrinks.
    [[nodiscard]] bool isOutvoted(Cell old, const CellBox& sources) const
    {
        int lead = 0;
        forEachCellIn(sources, [&](Cell other) { lead += oldTileAt(other) == oldTileAt(old) ? 1 : -1; });
        // Half of the ties go each way, but a thin wall stays whole.
        const bool winsTie = !m_before.hasGround(old) || oldTileAt(sources.min) == oldTileAt(old);
        return (lead < 0 || (lead == 0 && !winsTie)) && isOfAPatch(old);
    }

    /// Of a cell and its image, the one that comes first decides for both. Two lines that share an old middle one tie.
    [[nodiscard]] std::tuple<int, int, Cell> precedenceOf(const CellBox& box, Cell cell) const
    {
        const auto fromMiddle = [](int twice, int oldLines) {
            return std::abs(twice) == 1 && oldLines % 2 == 1 ? 0 : twice;
        };
        const Cell twice = cell * 2 - box.min - box.max;
        return {fromMiddle(twice.r, m_oldBox.height()), fromMiddle(twice.q, m_oldBox.width()), cell};
    }

    void mirrorTiles()
    {
        TileMap& tiles = after().tiles;
        forEachCellIn(m_box, [&](Cell cell) {
            const Cell image = m_symmetry->imageOf(m_box, cell);
            Tile tile = tiles.at(cell);
            tile.owner = static_cast<std::uint8_t>(otherSideOf(tile.owner));
            if (precedenceOf(m_box, cell) < precedenceOf(m_box, image) &&
                tiles.at(image).withoutLook() != tile.withoutLook())
                copyTile(TileMap(tiles), cell, tiles, image, tile);
        });
    }

    /// The nearest free ground to its place in proportion, whose image is free too if it has a twin.
    [[nodiscard]] std::optional<Cell> roomFor(const Piece& piece, bool hasTwin, const std::set<Cell>& taken) const
    {
        constexpr int reach = 3;
        const Scenario& board = m_result.scenario;
        const Cell wanted = m_scale(piece.at);
        std::optional<std::pair<int, Cell>> best;
        forEachCellIn(CellBox{wanted - Cell{reach, reach}, wanted + Cell{reach, reach}}, [&](Cell cell) {
            const Cell image = hasTwin ? m_symmetry->imageOf(m_box, cell) : cell;
            if (!board.hasGround(cell) || taken.contains(cell) || taken.contains(image) || (hasTwin && image == cell) ||
                (board.behaviourAt(cell).objective && !isObjective(piece.at)))
                return;
            const Cell off = cell - wanted;
            const std::pair rank(off.q * off.q + off.r * off.r, cell);
            best = std::min(best.value_or(rank), rank);
        });
        return best ? std::optional(best->second) : std::nullopt;
    }

    /// Pieces that come to one cell make way, for the starts first, and twins stay twins.
    void spreadPieces()
    {
        const std::vector<Piece>& pieces = m_before.pieces;
        std::set<std::tuple<bool, std::tuple<int, int, Cell>, std::size_t>> waiting;
        for (std::size_t index = 0; index < pieces.size(); ++index)
            waiting.emplace(pieces[index].kind != PieceKind::Start, precedenceOf(m_oldBox, pieces[index].at), index);
        std::vector<std::optional<Cell>>& places = m_result.places;
        places.resize(pieces.size());
        std::set<Cell> taken;
        for (const auto& [later, precedence, index] : waiting) {
            const std::size_t twin =
                m_symmetry ? m_symmetry->twinOf(m_before, m_oldBox, pieces[index]).value_or(index) : index;
            const std::optional<Cell> room =
                places[index] ? std::nullopt : roomFor(pieces[index], twin != index, taken);
            if (!room)
                continue;
            const Cell image = twin == index ? *room : m_symmetry->imageOf(m_box, *room);
            places[twin] = image;
            places[index] = room;
            taken.insert({*room, image});
        }
        after().pieces.clear();
        for (std::size_t index = 0; index < pieces.size(); ++index) {
            if (const std::optional<Cell> place = places[index])
                after().pieces.emplace_back(pieces[index]).at = *place;
            else
                listAsLost(pieces[index]);
        }
    }

    void listAsLost(const Piece& piece)
    {
        m_result.losses.push_back(
            {Message::tr("%1, for want of room").arg(describe(piece)), {piece.at}, Loss::Kind::Piece});
    }

    void layTiles(const Progress& progress)
    {
        after().tiles = {};
        // What lies round the board keeps its distance from the edge.
        for (DecorationLayer& layer : after().layers) {
            std::exchange(layer.tiles, {}).forEach([&](Cell old, Tile tile) {
                if (!isInside(m_oldBox, old) && !isInside(m_box, m_scale(old)))
                    layer.tiles.set(m_scale(old), tile);
            });
        }
        for (int q = m_box.min.q; q <= m_box.max.q; ++q) {
            progress.check();
            for (int r = m_box.min.r; r <= m_box.max.r; ++r) {
                if (isInside(m_box, {q, r}))
                    layTile({q, r});
            }
        }
    }

    /// Of pieces that come to one cell the first stays, or none if they are rivals, so that no side is favoured.
    void movePieces()
    {
        std::map<Cell, std::vector<const Piece*>> arrivals;
        for (const Piece& piece : m_before.pieces)
            arrivals[m_scale(piece.at)].push_back(&piece);
        after().pieces.clear();
        for (const Piece& piece : m_before.pieces) {
            const Cell to = m_scale(piece.at);
            const auto blocks = [&](const Piece* other) {
                return other != &piece && other->at != piece.at && !canShareHex(other->kind, piece.kind) &&
                       (other < &piece || other->seat != piece.seat);
            };
            const auto isOfItsRank = [&](const Piece* other) {
                return other->seat == piece.seat && other->at.r == piece.at.r;
            };
            const bool stays = std::ranges::none_of(arrivals[to], blocks);
            const bool closesRanks =
                standsInRanks(m_before, piece) && piece.name.empty() && std::ranges::all_of(arrivals[to], isOfItsRank);
            m_result.places.push_back(stays || closesRanks ? std::optional(to) : std::nullopt);
            if (stays) {
                after().pieces.emplace_back(piece).at = to;
                if (m_before.hasGround(piece.at) && !after().hasGround(to))
                    copyCell(piece.at, to);
            } else if (!closesRanks) {
                listAsLost(piece);
            }
        }
    }

    /// A column that is put in between two pieces of a rank gets one too.
    void fillRanks()
    {
        std::map<Cell, int> seats;
        for (const Piece& piece : after().pieces) {
            if (standsInRanks(m_before, piece))
                seats[piece.at] = piece.seat;
        }
        for (int q = m_box.min.q; q <= m_box.max.q; ++q) {
            const LineScale::Source& source = m_scale.columns.sourceOf(q);
            for (int r = m_box.min.r; source.between && r <= m_box.max.r; ++r) {
                const auto left = seats.find({m_scale.columns(source.first), r});
                const auto right = seats.find({m_scale.columns(source.last), r});
                if (left != seats.end() && right != seats.end() && left->second == right->second &&
                    after().hasGround({q, r}))
                    after().pieces.push_back({.kind = PieceKind::Unit, .at = {q, r}, .seat = left->second});
            }
        }
    }

    [[nodiscard]] std::vector<Cell> scaled(const std::vector<Cell>& region) const
    {
        const std::vector<Cell> old = sortedCells(region);
        const auto isOfIt = [&](Cell cell) { return std::ranges::binary_search(old, cell); };
        CellBox reach;
        for (const Cell cell : old)
            reach.include(m_scale(cell));
        std::vector<Cell> cells;
        for (int q = std::max(reach.min.q, m_box.min.q); q <= std::min(reach.max.q, m_box.max.q); ++q) {
            for (int r = std::max(reach.min.r, m_box.min.r); r <= std::min(reach.max.r, m_box.max.r); ++r) {
                if (m_result.scenario.tiles.contains({q, r}) && m_scale.inherits({q, r}, isOfIt))
                    cells.push_back({q, r});
            }
        }
        return cells;
    }

    void moveTheRest()
    {
        for (Lane& lane : after().lanes) {
            lane.hexes = scaled(lane.hexes);
            lane.waypoints.clear();
        }
        for (Area& area : after().areas)
            area.hexes = scaled(area.hexes);
        after().locked = scaled(after().locked);
        forEachEffectList(m_result.scenario, [&](std::vector<Effect>& effects) {
            for (Effect& effect : effects)
                effect.at = effect.at ? std::optional(m_scale(*effect.at)) : std::nullopt;
        });
    }

    void listTiles()
    {
        CellBox both = m_oldBox;
        both.include(m_box.max);
        forEachCellIn(both, [&](Cell cell) {
            if (const bool had = m_before.tiles.contains(cell); had != after().tiles.contains(cell))
                (had ? m_result.removed : m_result.added).push_back(cell);
            const auto isAt = [&](Cell place) { return after().tiles.at(place).withoutLook() == oldTileAt(cell); };
            if (standsOut(cell) && !isObjective(cell) && !isOfAPatch(cell) && !isAt(m_scale(cell)) &&
                !(m_symmetry && isAt(m_symmetry->imageOf(m_box, m_scale(m_symmetry->imageOf(m_oldBox, cell))))))
                m_lost.push_back(cell);
        });
        if (m_stretches && !m_before.rules->board->stepsDiagonally && partsOfGround(after()) > partsOfGround(m_before))
            m_result.losses.push_back({Message::tr("a way between walls"), {}, Loss::Kind::Way});
        if (!m_lost.empty())
            m_result.losses.push_back(
                {Message::tr("%1 of the holes and special tiles, for want of room").arg(std::ssize(m_lost)), m_lost});
    }

    const ScenarioBody& m_before;
    CellBox m_oldBox;
    CellBox m_box;
    bool m_stretches;
    bool m_stairs;
    BoardScale m_scale;
    Resized m_result;
    std::vector<Cell> m_lost;               ///< of the old cells that stand out
    std::optional<SideSymmetry> m_symmetry; ///< that a board which stretches is to keep
};

} // namespace

Resized resizedBoard(const Scenario& scenario, BoardSize size, const Progress& progress)
{
    checkBoardSize(scenario, size);
    if (size != boardSizeOf(scenario))
        return BoardResizing(scenario, size).run(progress);
    Resized same{scenario};
    for (const Piece& piece : scenario.pieces)
        same.places.emplace_back(piece.at);
    return same;
}

} // namespace hexwright
