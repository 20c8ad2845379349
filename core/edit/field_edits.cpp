#include "edit/field_edits.h"

#include "base/error.h"
#include "base/hash.h"
#include "edit/card_uses.h"
#include "edit/copies.h"
#include "edit/names.h"
#include "edit/piece_edits.h"
#include "edit/scenario_edits.h"
#include "edit/tile_carrier.h"
#include "grid/geometry.h"
#include "model/game_type.h"

#include <utility>

#include <bit>
#include <unordered_set>

namespace hexwright {
namespace {

void changeTurns(TileMap& tiles, const std::function<int(int)>& change)
{
    TileMap(tiles).forEach([&](Cell cell, Tile tile) {
        if (tile.look.turn == 0)
            return;
        tile.look.turn = static_cast<std::uint16_t>(change(tile.look.turn)) & 7U;
        tiles.set(cell, tile);
    });
}

/// `was` and `image` are the copies of the piece before and after its change.
void changeTwinPiece(Piece& twin, const std::function<void(Piece&)>& change, const Piece& was, const Piece& image)
{
    const Piece old = twin;
    change(twin);
    twin.facing = image.facing != was.facing ? image.facing : old.facing;
    twin.lane = image.lane != was.lane ? image.lane : old.lane;
    twin.seat = image.seat != was.seat && twin.kind != PieceKind::Start ? image.seat : old.seat;
    twin.team = old.team;
}

} // namespace

Patch changePieces(std::string scenario, std::vector<int> pieces, Message title, std::function<void(Piece&)> change,
                   Symmetry symmetry)
{
    const auto changeAll = [pieces = std::move(pieces), change = std::move(change),
                            symmetry = std::move(symmetry)](ProjectScenario& edited) {
        std::map<std::pair<Cell, PieceKind>, Piece*> others;
        for (Piece& piece : edited.pieces)
            others.emplace(std::pair(piece.at, piece.kind), &piece);
        for (const int index : pieces)
            others.erase({edited.pieces.at(index).at, edited.pieces[index].kind});
        for (const int index : pieces) {
            Piece& piece = edited.pieces[index];
            const Piece before = piece;
            change(piece);
            for (int copy = 1; copy < symmetry.count(); ++copy) {
                if (const auto twin = others.extract({symmetry.copies()[copy](piece.at), piece.kind}))
                    changeTwinPiece(*twin.mapped(), change, symmetricCopy(edited, before, symmetry, copy),
                                    symmetricCopy(edited, piece, symmetry, copy));
            }
        }
    };
    return changeScenario(std::move(scenario), std::move(title), changeAll);
}

Patch changePieceKind(std::string scenario, int piece, PieceKind kind)
{
    return {Message::tr("Change the kind of a piece"), [scenario = std::move(scenario), piece, kind](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const Piece old = edited.pieces.at(piece);
                if (old.kind == kind)
                    return;
                edited.pieces.erase(edited.pieces.begin() + piece);
                if (const auto cause = whyNotPlace(edited, kind, old.at))
                    throw Error(*cause);
                Piece fresh = nextPiece(edited, kind, old.at);
                if (!old.name.empty())
                    fresh.name = old.name;
                fresh.facing = kind == PieceKind::Unit ? 0 : old.facing;
                fresh.picture = old.picture;
                fresh.properties = old.properties;
                fresh.unknown = old.unknown;
                const auto cards = cardsOnOffer(project, edited, edited.rules->kindsOn(kind), {});
                if (!cards.empty() && (edited.rules->reads(kind, PieceField::Card) || !edited.rules->isPlayable()))
                    fresh.card = cards.front()->id;
                edited.pieces.insert(edited.pieces.begin() + piece, std::move(fresh));
                useNamedCards(project, scenario);
            }};
}

Patch reorderPiece(std::string scenario, int piece, int place)
{
    return {Message::tr("Reorder the pieces"), [scenario = std::move(scenario), piece, place](Project& project) {
                std::vector<Piece>& pieces = project.editScenario(scenario).pieces;
                Piece moved = std::move(pieces.at(piece));
                pieces.erase(pieces.begin() + piece);
                pieces.insert(pieces.begin() + std::clamp(place, 0, static_cast<int>(pieces.size())), std::move(moved));
            }};
}

Patch renameArea(std::string scenario, int area, std::string name)
{
    return {Message::tr("Rename an area"),
            [scenario = std::move(scenario), area, name = std::move(name)](Project& project) {
                renameRegion(project, scenario, &ScenarioBody::areas, area, ReferenceKind::Area, name);
            }};
}

Patch changeGrid(std::string scenario, GridKind grid)
{
    return {Message::tr("Change the grid"), [scenario = std::move(scenario), grid](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const auto from = static_cast<int>(directions(edited.grid).size());
                const auto to = static_cast<int>(directions(grid).size());
                const auto nearest = [&](int turn) { return (turn * to + from / 2) / from % to; };
                for (Piece& piece : edited.pieces)
                    piece.facing = nearest(piece.facing);
                changeTurns(edited.tiles, nearest);
                for (DecorationLayer& layer : edited.layers)
                    changeTurns(layer.tiles, nearest);
                edited.grid = grid;
                edited.pointy = edited.tiling().pointy;
                checkMapAndLayerSizes(edited);
            }};
}

std::vector<Tile> distinctTiles(const TileMap& tiles, std::span<const Cell> cells)
{
    std::vector<Tile> distinct;
    std::unordered_set<std::uint64_t> seen;
    // The inspector asks this of a million cells after every edit, so most must need neither a search nor the set.
    std::array<std::uint64_t, 1024> recent{};
    auto chunk = tiles.chunks().end();
    for (const Cell cell : cells) {
        if (chunk == tiles.chunks().end() || chunk->first != TileMap::chunkOf(cell))
            chunk = tiles.chunks().find(TileMap::chunkOf(cell));
        const Tile tile = chunk == tiles.chunks().end() ? Tile() : chunk->second->tiles[TileMap::slotOf(cell)];
        const std::uint64_t key = std::uint64_t{std::bit_cast<std::uint16_t>(tile.look)} << 32U |
                                  std::uint64_t{tile.type} << 16U | std::uint64_t{tile.level} << 8U | tile.owner;
        if (std::exchange(recent[key * goldenGamma >> 54U], key) != key && tile.exists() && seen.insert(key).second)
            distinct.push_back(tile);
    }
    return distinct;
}

std::vector<const TileDetails*> detailsAt(const TileMap& tiles, std::span<const Cell> cells)
{
    static const TileDetails none;
    std::vector<const TileDetails*> found;
    for (const auto& [cell, details] : tiles.details()) {
        if (std::ranges::binary_search(cells, cell))
            found.push_back(&details);
    }
    if (found.size() < cells.size())
        found.push_back(&none);
    return found;
}

void changeTiles(TileMap& tiles, std::span<const Cell> cells, const std::function<void(Tile&)>& change)
{
    for (const Cell cell : cells) {
        Tile tile = tiles.at(cell);
        change(tile);
        tiles.set(cell, tile);
    }
}

void changeDetails(TileMap& tiles, std::span<const Cell> cells, const std::function<void(TileDetails&)>& change)
{
    // Details take some fifty times a tile's memory.
    constexpr int mostAtOnce = 100'000;
    TileDetails fromNone;
    change(fromNone);
    if (std::ssize(cells) > mostAtOnce && fromNone != TileDetails())
        throw Error(Message::tr("this can be set on at most %1 tiles at once").arg(mostAtOnce));
    for (const Cell cell : cells) {
        TileDetails details = tiles.detailsAt(cell);
        change(details);
        tiles.setDetails(cell, std::move(details));
    }
}

} // namespace hexwright
