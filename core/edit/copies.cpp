#include "edit/copies.h"

#include "base/error.h"
#include "edit/piece_edits.h"
#include "model/game_type.h"

namespace hexwright {
namespace {

bool sameCells(const std::vector<Cell>& a, const std::vector<Cell>& b)
{
    return !a.empty() && a.size() == b.size() && sortedCells(a) == sortedCells(b);
}

/// Where both sides have a start, that is when it takes the first nearer to the second than to where it was.
bool swapsSides(const ScenarioBody& scenario, const BoardTraits& board, const Isometry& way)
{
    std::vector<Cell> starts;
    std::ranges::transform(scenario.piecesOf(PieceKind::Start), std::back_inserter(starts), &Piece::at);
    if (starts.size() == 2 && scenario.rules->reads(PieceKind::Start))
        return distance(way.grid, way(starts[0]), starts[1]) < distance(way.grid, way(starts[0]), starts[0]);
    const Cell down = way({0, 1}) - way({0, 0});
    return board.sidesCross ? down.r == 0 : down.q + down.r < 0;
}

} // namespace

std::vector<Cell> transformed(std::span<const Cell> cells, const Isometry& way)
{
    std::vector<Cell> images(cells.size());
    std::ranges::transform(cells, images.begin(), way);
    return images;
}

Piece transformed(Piece piece, const Isometry& way)
{
    piece.at = way(piece.at);
    if (piece.kind != PieceKind::Unit)
        piece.facing = way.facing(piece.facing);
    return piece;
}

Lane transformed(Lane lane, const Isometry& way, Tiling tiling)
{
    lane.hexes = transformed(lane.hexes, way);
    lane.waypoints = transformed(lane.waypoints, way);
    const bool staysUpright = 2 * way.turnsOnScreen(tiling) % std::ssize(directions(way.grid)) == 0;
    if (!staysUpright && !lane.hexes.empty())
        lane.axis = longerAxis(tiling, lane.hexes);
    return lane;
}

Area transformed(Area area, const Isometry& way, Tiling /*tiling*/)
{
    area.hexes = transformed(area.hexes, way);
    return area;
}

LaneAxis longerAxis(Tiling tiling, std::span<const Cell> cells)
{
    const auto extent = [&](double Point::* axis) {
        const auto along = [&](Cell cell) { return centreOf(tiling, cell).*axis; };
        const auto [low, high] = std::ranges::minmax(cells, {}, along);
        return along(high) - along(low);
    };
    return extent(&Point::x) > extent(&Point::y) ? LaneAxis::Horizontal : LaneAxis::Vertical;
}

bool sameCourse(const Lane& a, const Lane& b)
{
    const bool sameWaypoints = a.waypoints == b.waypoints || std::equal(a.waypoints.begin(), a.waypoints.end(),
                                                                        b.waypoints.rbegin(), b.waypoints.rend());
    return (sameWaypoints && !a.waypoints.empty()) || sameCells(a.hexes, b.hexes);
}

bool sameCourse(const Area& a, const Area& b)
{
    return sameCells(a.hexes, b.hexes);
}

std::string nameForCopy(const NameSet& taken, const std::string& name)
{
    if (name.empty() || !taken.contains(name))
        return name;
    if (name.size() <= 2 && std::ranges::all_of(name, [](char letter) { return letter >= 'A' && letter <= 'Z'; }))
        return freeLetters(taken);
    const std::size_t beforeNumber = name.find_last_not_of("0123456789");
    const bool numbered = beforeNumber != std::string::npos && beforeNumber > 0 && name[beforeNumber] == ' ';
    return freeName(taken, numbered ? name.substr(0, beforeNumber) : name);
}

Piece symmetricCopy(const ScenarioBody& scenario, const Piece& piece, const Symmetry& symmetry, int copy)
{
    const Isometry& way = symmetry.copies()[copy];
    Piece image = transformed(piece, way);
    image.seat = symmetry.seatIn(copy, piece.seat);
    if (scenario.rules->board && (piece.seat == 1 || piece.seat == 2))
        image.seat = swapsSides(scenario, *scenario.rules->board, way) ? 3 - piece.seat : piece.seat;
    image.team = symmetry.seatIn(copy, piece.team);
    const auto lane = std::ranges::find(scenario.lanes, piece.lane, &Lane::name);
    if (copy > 0 && !piece.lane.empty() && lane != scenario.lanes.end()) {
        if (const auto twin = twinOf(scenario.lanes, *lane, way))
            image.lane = scenario.lanes[*twin].name;
    }
    return image;
}

bool isFirstImage(const Symmetry& symmetry, int copy, Cell cell)
{
    const Cell image = symmetry.copies()[copy](cell);
    return std::ranges::none_of(std::span(symmetry.copies()).first(copy),
                                [&](const Isometry& earlier) { return earlier(cell) == image; });
}

const Piece& addCopy(ScenarioBody& scenario, Piece piece)
{
    if (const auto cause = whyNotPlace(scenario, piece.kind, piece.at))
        throw Error(*cause);
    if (!piece.name.empty())
        piece.name = nameForCopy(namesIn(scenario.pieces, &Piece::name), piece.name);
    const auto hasItsSeat = [&](const Piece& other) { return other.kind == piece.kind && other.seat == piece.seat; };
    if (piece.kind == PieceKind::Start && std::ranges::any_of(scenario.pieces, hasItsSeat))
        piece.seat = nextPiece(scenario, piece.kind, piece.at).seat;
    return scenario.pieces.emplace_back(std::move(piece));
}

} // namespace hexwright
