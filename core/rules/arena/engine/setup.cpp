#include "rules/arena/engine/setup.h"

#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/bonuses.h"
#include "rules/arena/engine/movement.h"
#include "rules/arena/engine/spawners.h"
#include "rules/arena/engine/ties.h"

#include <set>

namespace hexwright::arena {
namespace {

void layOutSeats(State& state)
{
    const Definition& definition = *state.definition;
    int highest = wildSeat;
    for (const Piece& piece : definition.scenario.pieces)
        highest = std::max(highest, piece.seat);
    state.seats.resize(highest + 1);
    for (int seat = 0; seat <= highest; ++seat)
        state.seats[seat].team = seat;
    for (const int index : definition.starts) {
        const Piece& start = definition.scenario.pieces[index];
        state.seats[start.seat] = {.team = start.teamOrSeat(),
                                   .start = index,
                                   .out = false,
                                   .rad = std::max(start.rad, 0),
                                   .lives = definition.settings.heroLives};
        state.seatOrder.push_back(static_cast<std::uint8_t>(start.seat));
    }
    for (int seat = 0; seat <= highest; ++seat) {
        for (int other = 0; other <= highest; ++other)
            state.seats[seat].enemySeats |= state.enemies(seat, other) ? 1U << other : 0U;
    }
}

void placeHero(State& state, int index, const SeatPick& pick)
{
    const Definition& definition = *state.definition;
    const Piece& start = definition.scenario.pieces[index];
    const auto refuse = [&](const std::string& card) {
        return Error(Message::tr("the start of seat %1 does not offer “%2”").arg(start.seat).arg(card));
    };
    if (!pick.hero.empty() && std::ranges::count(heroesOf(start), pick.hero) == 0)
        throw refuse(pick.hero);

    Seat& seat = state.seats[start.seat];
    seat.heroCard = definition.cardIndex(pick.hero.empty() ? heroesOf(start).front() : pick.hero);
    const PieceRule& piece = definition.pieces[index];
    const int hero = addUnit(state, {.hex = piece.origin.hex,
                                     .card = seat.heroCard,
                                     .seat = static_cast<std::uint8_t>(start.seat),
                                     .hero = true,
                                     .names = {piece.name, none, none},
                                     .piece = index});

    std::multiset<std::string_view> offered(start.loadout.begin(), start.loadout.end());
    for (const std::string& card : pick.loadout.value_or(start.loadout)) {
        if (offered.extract(card).empty())
            throw refuse(card);
        equip(state, hero, definition.cardIndex(card));
    }
}

void placePieces(State& state, const Chance& chance, std::span<const SeatPick> picks)
{
    const Definition& definition = *state.definition;
    for (const int index : piecesToPlace(state, chance)) {
        const Piece& piece = definition.scenario.pieces[index];
        const PieceRule& rule = definition.pieces[index];
        if (piece.kind == PieceKind::Synthesizer) {
            addSpawner(state, {.origin = rule.origin, .name = rule.name});
        } else if (piece.kind == PieceKind::Breeder) {
            addSpawner(state, {.origin = rule.origin,
                               .card = rule.card,
                               .flipped = piece.flipped,
                               .hp = state.card(rule.card).fullHealth(),
                               .name = rule.name});
        } else if (piece.kind == PieceKind::Start) {
            const auto place =
                static_cast<std::size_t>(std::ranges::find(definition.starts, index) - definition.starts.begin());
            placeHero(state, index, place < picks.size() ? picks[place] : SeatPick{});
        } else if (piece.kind == PieceKind::Unit && piece.count > 0) {
            addUnit(state, {.hex = rule.origin.hex,
                            .card = rule.card,
                            .seat = static_cast<std::uint8_t>(piece.seat),
                            .count = static_cast<std::uint8_t>(std::min(piece.count, largestSwarm)),
                            .names = {rule.name, none, none},
                            .route = rule.origin.route,
                            .piece = rule.name == none ? none : index,
                            .portrait = index});
        }
    }
}

} // namespace

State emptyBoard(const Definition& definition)
{
    State state{.definition = &definition};
    state.places.resize(definition.graph.size());
    const HexBitmap blank(definition.graph.box());
    state.ground = {blank, blank, blank, blank, blank};
    state.triggers.resize(definition.triggers.size());
    definition.scenario.tiles.forEach(
        [&](Cell cell, Tile tile) { setTile(state, definition.graph.hexAt(cell), tile.type); });

    for (const CardIndex card : definition.deck(DeckRole::Merchant).cards)
        addHolding(state, wildSeat, card, 1);

    layOutSeats(state);
    state.counters.resize(definition.counters.size());
    state.occasions = definition.survey.occasions;
    state.traits = definition.survey.traits;
    return state;
}

State setUp(State state, Chance& chance, std::span<const SeatPick> picks)
{
    placePieces(state, chance, picks);
    Game game{state, chance};
    for (int unit = 0; unit < std::ssize(state.units); ++unit) {
        testLaneSight(state, unit);
        if (state.units[unit].hero)
            reachTempers(game, state.units[unit].seat);
    }
    for (Spawner& spawner : state.spawners)
        testDisruption(game, spawner);
    refreshAuras(state);
    return state;
}

Chance dealChance(const Definition& definition, std::uint64_t seed)
{
    Chance chance{Random(deriveSeed(seed, 0)), Random(deriveSeed(seed, 1)), deriveSeed(seed, 2)};
    chance.piles.reserve(definition.decks.size());
    for (const DeckRule& deck : definition.decks) {
        const bool liesOpen = &deck == &definition.deck(DeckRole::Merchant);
        chance.piles.push_back(liesOpen ? DrawPile{} : DrawPile{deck.cards, 0, deck.shuffle});
    }
    return chance;
}

} // namespace hexwright::arena
