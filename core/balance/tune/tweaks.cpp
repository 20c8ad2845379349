#include "balance/tune/proposal.h"
#include "edit/copies.h"
#include "edit/lifted_home.h"
#include "edit/piece_edits.h"
#include "edit/tile_carrier.h"
#include "model/game_type.h"

#include <cmath>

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

Message withTwinsIf(bool hasTwins, Message title)
{
    return hasTwins ? Message::tr("%1, and likewise across the map’s symmetry").arg(std::move(title)) : title;
}

/// A comma between them would run into those of their hexes.
void addWithAnd(Message& list, Message item)
{
    list = list.empty() ? std::move(item) : Message::tr("%1 and %2").arg(std::move(list)).arg(std::move(item));
}

/// Where the piece and its twins go, by their indices. Empty if there is no such piece or place.
std::map<int, Cell> placesOf(const Scenario& scenario, const Proposal& move, const MapImages& images)
{
    // A board that has shrunk may have fewer pieces.
    if (move.subject >= std::ssize(scenario.pieces))
        return {};
    const std::vector<Cell> line = cellsAlong(scenario.grid, scenario.pieces[move.subject].at, move.cells.front());
    if (move.value < 1 || move.value >= std::ssize(line))
        return {};
    std::map<int, Cell> places{{move.subject, line[move.value]}};
    const TwinFinder twins(scenario);
    for (const Likeness& image : images) {
        if (const std::optional<int> twin = twins.piece(move.subject, image))
            places.emplace(*twin, image.motion(line[move.value]));
    }
    return places;
}

std::optional<Tweak> movePieces(Scenario& scenario, const std::map<int, Cell>& places)
{
    Tweak tweak{TweakKind::MovePiece};
    for (const auto& [index, to] : places) {
        Piece& piece = scenario.pieces[index];
        if (whyNotPlace(scenario, piece.kind, to, index))
            return std::nullopt;
        if (piece.kind == PieceKind::Start && !scenario.rules->board) {
            const LiftedHome home(scenario.grid, piece, scenario.tiles);
            if (!home.layAt(scenario, to).empty())
                return std::nullopt;
        }
        if (tweak.title.empty())
            tweak.title = withTwinsIf(places.size() > 1, moveTitle(piece).arg(cellText(piece.at)).arg(cellText(to)));
        tweak.from.push_back(std::exchange(piece.at, to));
        tweak.to.push_back(to);
    }
    return tweak;
}

Tweak copyPiece(Scenario& scenario, int index, Cell to, const MapImages& images)
{
    Piece copy = scenario.pieces[index];
    Message title = Message::tr("Add a copy of %1 at %2").arg(describe(copy)).arg(cellText(to));
    copy.at = to;
    const auto had = static_cast<int>(scenario.pieces.size());
    addCopy(scenario, std::move(copy));
    giveTwins(scenario, {.places = {had}}, images);
    Tweak tweak{TweakKind::AddPiece, withTwinsIf(std::ssize(scenario.pieces) > had + 1, std::move(title))};
    std::ranges::transform(scenario.pieces | std::views::drop(had), std::back_inserter(tweak.to), &Piece::at);
    return tweak;
}

std::vector<Cell> withImages(std::span<const Cell> cells, const MapImages& images)
{
    std::vector<Cell> all(cells.begin(), cells.end());
    for (const Likeness& image : images)
        std::ranges::transform(cells, std::back_inserter(all), image.motion);
    return sortedCells(std::move(all));
}

std::optional<Tweak> tweakTiles(Scenario& scenario, const Proposal& change, const MapImages& images)
{
    const Tile old = scenario.tiles.at(change.cells.front());
    const std::vector<Cell> cells = withImages(change.cells, images);
    const TileMap before = scenario.tiles;
    Message places;
    for (const Cell cell : cells) {
        Tile tile = scenario.tiles.at(cell);
        if (!tile.exists() || (change.detail == 1 ? tile.level : tile.type) == change.value)
            return std::nullopt;
        if (change.detail == 1)
            tile.level = change.value;
        else
            tile.type = change.value;
        scenario.tiles.set(cell, tile);
        addWithAnd(places, Message::verbatim(cellText(cell)));
    }
    keepLooks(before, scenario);
    const auto typeTitle = [&](int type) { return tileTypeTitle(scenario.tileTypes, type); };
    Message title;
    if (change.detail == 1) {
        title = Message::tr("Change the level at %1 from %2 to %3").arg(places).arg(old.level).arg(change.value);
    } else if (cells.size() == 1) {
        title = Message::tr("Change the tile at %1 from %2 to %3")
                    .arg(places)
                    .arg(typeTitle(old.type))
                    .arg(typeTitle(change.value));
    } else {
        title = Message::tr("Change the tiles at %1 to %2").arg(places).arg(typeTitle(change.value));
    }
    return Tweak{change.kind, std::move(title), {}, cells};
}

Message phraseOfAll(std::span<const Thing> things, const Scenario& scenario)
{
    Message all;
    for (const Thing& thing : things)
        addWithAnd(all, phraseOf(thing, scenario));
    return all;
}

/// A spawn point goes with its last wave, unless something else names it.
void dropIdlePoints(Scenario& scenario, std::span<const Cell> among)
{
    NameSet named;
    forEachReference(scenario, [&](const std::string& name, const Reference& reference) {
        if (reference.kind == ReferenceKind::SpawnPoint || reference.kind == ReferenceKind::Piece)
            named.insert(name);
    });
    std::erase_if(scenario.pieces, [&](const Piece& piece) {
        return piece.kind == PieceKind::Spawn && !named.contains(piece.name) && std::ranges::count(among, piece.at) > 0;
    });
}

Tweak removeThings(Scenario& scenario, std::span<const Thing> things)
{
    Message title =
        things.front().kind == ThingKind::DeckCard ? Message::tr("Take %1 out of the decks") : Message::tr("Remove %1");
    Tweak tweak{TweakKind::Remove, std::move(title).arg(phraseOfAll(things, scenario))};
    // Pieces and waves go last and at once, as each that goes moves the places of the others.
    std::map<ThingKind, std::vector<int>> places;
    for (const Thing& thing : things) {
        std::ranges::copy(thing.at, std::back_inserter(tweak.from));
        if (thing.kind == ThingKind::Piece || thing.kind == ThingKind::Wave)
            std::ranges::copy(thing.places, std::back_inserter(places[thing.kind]));
        else
            scenario = without(std::move(scenario), thing);
    }
    eraseIndices(scenario.pieces, places[ThingKind::Piece]);
    eraseIndices(scenario.waves, places[ThingKind::Wave]);
    if (!places[ThingKind::Wave].empty())
        dropIdlePoints(scenario, tweak.from);
    return tweak;
}

Tweak repeatThings(Scenario& scenario, std::span<const Thing> things)
{
    const MapImages images = nearestSymmetryOf(scenario);
    Tweak tweak{TweakKind::Twin, Message::tr("Repeat %1 for every side").arg(phraseOfAll(things, scenario))};
    for (const Thing& thing : things) {
        giveTwins(scenario, thing, images);
        std::ranges::set_difference(withImages(thing.at, images), thing.at, std::back_inserter(tweak.to));
    }
    return tweak;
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
                 std::move(result.removed), std::move(result.added), Message::tr("the size of the board")};
}

std::optional<Tweak> makeTweak(Scenario& scenario, const Proposal& proposal, const Progress& progress)
{
    const MapImages images = proposal.reach == Reach::Twins ? symmetriesOf(scenario) : MapImages();
    switch (proposal.kind) {
    case TweakKind::MovePiece:
    case TweakKind::AddPiece: {
        const std::map<int, Cell> places = placesOf(scenario, proposal, images);
        if (places.empty())
            return std::nullopt;
        if (proposal.kind == TweakKind::MovePiece)
            return movePieces(scenario, places);
        return copyPiece(scenario, places.begin()->first, places.begin()->second, images);
    }
    case TweakKind::ChangeTile: return tweakTiles(scenario, proposal, images);
    case TweakKind::Stretch: return tweakSize(scenario, proposal, progress);
    case TweakKind::Remove: return removeThings(scenario, proposal.things);
    case TweakKind::Twin: return repeatThings(scenario, proposal.things);
    case TweakKind::CardNumber:
    case TweakKind::Number: break;
    }
    return tweakNumbers(scenario, proposal, images);
}

bool isSameIn(TunedPart part, const Scenario& a, const Scenario& b)
{
    switch (part) {
    case TunedPart::Pieces: return a.pieces == b.pieces;
    case TunedPart::Tiles: return a.tiles == b.tiles;
    case TunedPart::Size: return a.tiles.size() == b.tiles.size();
    case TunedPart::Lanes: return a.lanes == b.lanes && a.areas == b.areas;
    case TunedPart::Cards: return a.cards == b.cards && a.tileTypes == b.tileTypes;
    case TunedPart::Decks: return a.decks == b.decks;
    case TunedPart::Waves: return a.waves == b.waves;
    case TunedPart::Triggers: return a.triggers == b.triggers;
    case TunedPart::Options: break;
    }
    return a.options == b.options;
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

std::optional<std::vector<Tweak>> makeTweaks(Scenario& scenario, const Chain& chain, const KeptParts& kept,
                                             const Progress& progress)
{
    std::vector<Tweak> tweaks;
    for (const Proposal& proposal : chain) {
        const Scenario before = scenario;
        std::optional<Tweak> tweak = makeTweak(scenario, proposal, progress);
        if (!tweak || scenario == before || !keepsLocks(before.tiles, before.pieces, scenario) ||
            !std::ranges::all_of(kept, [&](TunedPart part) { return isSameIn(part, before, scenario); }))
            return std::nullopt;
        tweaks.push_back(std::move(*tweak));
    }
    return tweaks;
}

double sizeOf(const Proposal& proposal)
{
    constexpr double aStep = 0.2;
    const double steps = std::min(std::abs(proposal.value - proposal.dial.rest), 10);
    switch (proposal.kind) {
    case TweakKind::MovePiece: return 0.5 + aStep * steps;
    case TweakKind::ChangeTile:
        return 0.5 + aStep * (proposal.dial.turns() ? steps : static_cast<double>(proposal.cells.size()));
    case TweakKind::Stretch: return 1 + aStep * steps;
    // What the designer made is rather repeated than taken away.
    case TweakKind::Twin: return 0.5 + 0.5 * static_cast<double>(proposal.things.size());
    case TweakKind::Remove: return 1 + 0.5 * static_cast<double>(proposal.things.size());
    case TweakKind::AddPiece: return 2;
    case TweakKind::CardNumber:
    case TweakKind::Number: break;
    }
    const double doublings = std::log2((std::abs(proposal.value) + 1.0) / (std::abs(proposal.dial.rest) + 1.0));
    // Each step of a small number, such as AP, changes how a thing feels.
    const int coarseness = std::abs(proposal.dial.rest) <= 4 ? 2 : 0;
    return 1 + proposal.detail + coarseness + std::abs(doublings);
}

bool overlap(const Proposal& a, const Proposal& b)
{
    if (a.kind != b.kind || !a.things.empty())
        return false;
    if (a.kind == TweakKind::ChangeTile)
        return std::ranges::find_first_of(a.cells, b.cells) != a.cells.end();
    if (a.kind == TweakKind::Number)
        return std::ranges::find_first_of(a.paths, b.paths) != a.paths.end();
    return a.subject == b.subject;
}

bool alike(GridKind grid, const Proposal& a, const Proposal& b)
{
    if (a.kind != b.kind)
        return false;
    if (a.kind == TweakKind::ChangeTile)
        return withinSteps(grid, a.cells, b.cells, 2);
    const auto shareAHex = [&](const Thing& one, const Thing& other) {
        return one == other || withinSteps(grid, one.at, other.at, 0);
    };
    return a.kind == TweakKind::Stretch || overlap(a, b) ||
           std::ranges::find_first_of(a.things, b.things, shareAHex) != a.things.end();
}

} // namespace hexwright::balance
