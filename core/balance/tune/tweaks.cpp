#include "balance/tune/proposal.h"
#include "edit/lifted_home.h"
#include "edit/named_numbers.h"
#include "edit/piece_edits.h"
#include "sentences/sentences.h"

namespace hexwright::balance {
namespace {

/// Takes where from, and where to.
Message moveTitle(const Piece& piece)
{
    switch (piece.kind) {
    case PieceKind::Start: return Message::tr("Move the start of seat %1 from %2 to %3").arg(piece.seat);
    case PieceKind::Breeder: return Message::tr("Move the breeder from %1 to %2");
    case PieceKind::Synthesizer: return Message::tr("Move the synthesizer from %1 to %2");
    case PieceKind::Spawn: return Message::tr("Move the spawn point “%1” from %2 to %3").arg(piece.name);
    case PieceKind::Unit: break;
    }
    if (piece.name.empty() && piece.card.empty())
        return Message::tr("Move the piece of seat %1 from %2 to %3").arg(piece.seat);
    return Message::tr("Move the unit “%1” from %2 to %3").arg(piece.name.empty() ? piece.card : piece.name);
}

/// Takes the rings or rows.
Message stretchTitle(Side side, bool grows)
{
    switch (side) {
    case Side::North:
        return grows ? Message::tr("Stretch the board by %1 to the north")
                     : Message::tr("Shrink the board by %1 from the north");
    case Side::East:
        return grows ? Message::tr("Stretch the board by %1 to the east")
                     : Message::tr("Shrink the board by %1 from the east");
    case Side::South:
        return grows ? Message::tr("Stretch the board by %1 to the south")
                     : Message::tr("Shrink the board by %1 from the south");
    case Side::West:
        return grows ? Message::tr("Stretch the board by %1 to the west")
                     : Message::tr("Shrink the board by %1 from the west");
    case Side::All: break;
    }
    return grows ? Message::tr("Stretch the board by %1 all round") : Message::tr("Shrink the board by %1 all round");
}

std::optional<Tweak> tweakPiece(Scenario& scenario, const Proposal& move)
{
    // A board that has shrunk may have fewer pieces.
    if (move.subject >= std::ssize(scenario.pieces))
        return std::nullopt;
    Piece& piece = scenario.pieces[move.subject];
    const Cell to = move.cells.front();
    if (to == piece.at || whyNotPlace(scenario, piece.kind, to, move.subject))
        return std::nullopt;
    if (piece.kind == PieceKind::Start) {
        const LiftedHome home(scenario.grid, piece, scenario.tiles);
        if (!home.layAt(scenario, to).empty())
            return std::nullopt;
    }
    const Cell from = std::exchange(piece.at, to);
    return Tweak{move.kind, moveTitle(piece).arg(cellText(from)).arg(cellText(to)), {from}, {to}};
}

std::optional<Tweak> tweakTiles(Scenario& scenario, const Proposal& change)
{
    const Tile old = scenario.tiles.at(change.cells.front());
    Message places;
    for (const Cell cell : change.cells) {
        Tile tile = scenario.tiles.at(cell);
        if (!tile.exists() || (change.detail == 1 ? tile.level : tile.type) == change.value)
            return std::nullopt;
        if (change.detail == 1)
            tile.level = change.value;
        else
            tile.type = change.value;
        scenario.tiles.set(cell, tile);
        // A comma between them would run into their own.
        const Message place = Message::verbatim(cellText(cell));
        places = places.empty() ? place : Message::tr("%1 and %2").arg(std::move(places)).arg(place);
    }
    const auto typeTitle = [&](int type) { return tileTypeTitle(scenario.tileTypes, type); };
    Message title;
    if (change.detail == 1) {
        title = Message::tr("Change the level at %1 from %2 to %3").arg(places).arg(old.level).arg(change.value);
    } else if (change.cells.size() == 1) {
        title = Message::tr("Change the tile at %1 from %2 to %3")
                    .arg(places)
                    .arg(typeTitle(old.type))
                    .arg(typeTitle(change.value));
    } else {
        title = Message::tr("Change the tiles at %1 to %2").arg(places).arg(typeTitle(change.value));
    }
    return Tweak{change.kind, std::move(title), {}, change.cells};
}

std::optional<Tweak> tweakSize(Scenario& scenario, const Proposal& stretch, const Progress& progress)
{
    const auto side = static_cast<Side>(stretch.subject);
    Resized result = resized(scenario, {stretch.value, side, true}, progress);
    if (!result.losses.empty())
        return std::nullopt;
    result.scenario.locked = scenario.locked;
    scenario = std::move(result.scenario);
    const BoardSize size = boardSizeOf(scenario);
    return Tweak{stretch.kind,
                 hasBoardSize(scenario) ? Message::tr("Resize the board to %1 × %2").arg(size.width).arg(size.height)
                                        : stretchTitle(side, stretch.value > 0).arg(std::abs(stretch.value)),
                 std::move(result.removed), std::move(result.added)};
}

Tweak tweakCard(Scenario& scenario, const Proposal& change)
{
    const NamedNumber number = numbersOf(scenario, change.subject).at(change.detail);
    setNumber(scenario, number, change.value);
    const std::string holder = holderTitleOf(scenario, number);
    if (const Ability* ability = abilityOf(scenario, number)) {
        return {change.kind, Message::tr("Let “%1” read “%2” (%3 was %4)")
                                 .arg(holder)
                                 .arg(sentenceOf(*ability, Glossary(scenario)))
                                 .arg(number.title)
                                 .arg(number.value)};
    }
    Message title = change.subject < std::ssize(scenario.cards)
                        ? Message::tr("Change %1 of the card “%2” from %3 to %4")
                        : Message::tr("Change %1 of the tile type “%2” from %3 to %4");
    return {change.kind, std::move(title).arg(number.title).arg(holder).arg(number.value).arg(change.value)};
}

std::optional<Tweak> makeTweak(Scenario& scenario, const Proposal& proposal, const Progress& progress)
{
    switch (proposal.kind) {
    case TweakKind::MovePiece: return tweakPiece(scenario, proposal);
    case TweakKind::ChangeTile: return tweakTiles(scenario, proposal);
    case TweakKind::Stretch: return tweakSize(scenario, proposal, progress);
    case TweakKind::CardNumber: break;
    }
    return tweakCard(scenario, proposal);
}

bool keepsLocks(const TileMap& tiles, std::span<const Piece> pieces, const ScenarioBody& after)
{
    const auto lockedOf = [&](std::span<const Piece> all) {
        std::vector<Piece> locked;
        std::ranges::copy_if(all, std::back_inserter(locked),
                             [&](const Piece& piece) { return std::ranges::binary_search(after.locked, piece.at); });
        return locked;
    };
    if (lockedOf(pieces) != lockedOf(after.pieces))
        return false;
    const auto detailsIn = [](const TileMap& map, Cell cell) {
        return map.details().contains(cell) ? map.details().at(cell) : TileDetails{};
    };
    return std::ranges::all_of(after.locked, [&](Cell cell) {
        return tiles.at(cell) == after.tiles.at(cell) && detailsIn(tiles, cell) == detailsIn(after.tiles, cell);
    });
}

bool withinSteps(GridKind grid, std::span<const Cell> some, std::span<const Cell> others, int steps)
{
    return std::ranges::any_of(some, [&](Cell one) {
        return std::ranges::any_of(others, [&](Cell other) { return distance(grid, one, other) <= steps; });
    });
}

} // namespace

std::optional<std::vector<Tweak>> makeTweaks(Scenario& scenario, const Chain& chain, const Progress& progress)
{
    const TileMap tiles = scenario.tiles;
    const std::vector<Piece> pieces = scenario.pieces;
    std::vector<Tweak> tweaks;
    for (const Proposal& proposal : chain) {
        std::optional<Tweak> tweak = makeTweak(scenario, proposal, progress);
        if (!tweak || !keepsLocks(tiles, pieces, scenario))
            return std::nullopt;
        tweaks.push_back(std::move(*tweak));
    }
    return tweaks;
}

bool overlap(const Proposal& a, const Proposal& b)
{
    if (a.kind != b.kind)
        return false;
    if (a.kind == TweakKind::ChangeTile)
        return std::ranges::find_first_of(a.cells, b.cells) != a.cells.end();
    return a.subject == b.subject && a.detail == b.detail;
}

bool alike(GridKind grid, const Proposal& a, const Proposal& b)
{
    if (a.kind != b.kind)
        return false;
    if (a.kind == TweakKind::ChangeTile)
        return withinSteps(grid, a.cells, b.cells, 2);
    return a.kind == TweakKind::Stretch || a.subject == b.subject;
}

} // namespace hexwright::balance
