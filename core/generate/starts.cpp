#include "base/error.h"
#include "generate/base_places.h"
#include "generate/layout_facts.h"

namespace hexwright::generate {
namespace {

/// A rule, a stockpile and a garrison are a seat's. Properties and unknown keys are the place's.
TileDetails withHoldings(const TileDetails& place, TileDetails holdings)
{
    holdings.properties = place.properties;
    holdings.unknown = place.unknown;
    return holdings;
}

} // namespace

void placeStarts(ScenarioBody& map, const Recipe& recipe, const Locked& locked)
{
    const auto isSurplus = [&](const Piece& piece) {
        return piece.kind == PieceKind::Start && (piece.seat < 1 || piece.seat > recipe.players);
    };
    for (const Piece& piece : map.pieces) {
        if (isSurplus(piece) && locked.contains(piece.at)) {
            throw Error(Message::tr("the start at %1 is locked, and its seat is not one of the %2")
                            .arg(cellText(piece.at))
                            .arg(recipe.players));
        }
    }
    const std::optional<BasePlaces> places = findFairBasePlaces(map, recipe, locked);
    if (!places) {
        throw Error(Message::tr("the map has no room for %1 bases, each with two tiles between it and the edge")
                        .arg(recipe.players));
    }

    const TileMap before = map.tiles;
    before.forEach([&](Cell cell, Tile tile) {
        if (tile.owner == wildSeat || locked.contains(cell))
            return;
        map.tiles.set(cell, {tile.type});
        map.tiles.setDetails(cell, withHoldings(before.detailsAt(cell), {}));
    });
    std::erase_if(map.pieces, isSurplus);
    for (int seat = 1; seat <= recipe.players; ++seat) {
        const Cell base = places->bases[seat - 1];
        const auto isItsStart = [seat](const Piece& piece) {
            return piece.kind == PieceKind::Start && piece.seat == seat;
        };
        if (locked.contains(base))
            continue;
        const auto old = std::ranges::find_if(map.pieces, isItsStart);
        Piece start = old == map.pieces.end() ? Piece{.kind = PieceKind::Start, .seat = seat} : *old;
        const TileDetails oldBase = old == map.pieces.end() ? TileDetails() : before.detailsAt(start.at);
        map.tiles.setDetails(base, withHoldings(before.detailsAt(base), oldBase));
        start.at = base;
        std::erase_if(map.pieces, isItsStart);
        map.pieces.push_back(std::move(start));
        constexpr std::uint8_t baseLevel = 6;
        map.tiles.set(base, {plainType, baseLevel, static_cast<std::uint8_t>(seat)});
    }
}

void clearRings(ScenarioBody& map, const Locked& locked)
{
    requireHexes(map);
    const TileMap before = map.tiles;
    const auto isDrawn = [&](Cell cell) { return before.contains(cell) && !locked.contains(cell); };
    std::set<Cell> bases;
    for (const Piece& start : map.piecesOf(PieceKind::Start)) {
        bases.insert(start.at);
        if (isDrawn(start.at))
            map.tiles.set(start.at, {plainType, before.at(start.at).level, static_cast<std::uint8_t>(start.seat)});
    }
    for (const Cell base : bases) {
        for (const Cell cell : hexagon(base, 1)) {
            if (!isDrawn(cell) || bases.contains(cell))
                continue;
            map.tiles.set(cell, plainTile);
            map.tiles.setDetails(cell, withHoldings(before.detailsAt(cell), {}));
        }
    }
}

} // namespace hexwright::generate
