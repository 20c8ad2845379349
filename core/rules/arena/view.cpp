#include "rules/arena/view.h"

#include "rules/arena/queries.h"
#include "rules/arena/sets.h"
#include "rules/arena/text/phrases.h"
#include "view/art.h"
#include "view/lane_signs.h"

#include <set>

namespace hexwright::arena {
namespace {

void showCard(const State& state, CardIndex card, Token& token)
{
    token.card = state.definition->scenario.cards[card].id;
    token.picture = state.definition->scenario.cards[card].picture;
    token.label = cardTitle(*state.definition, card);
    token.stage = state.card(card).stage;
}

/// A piece's own picture holds until it has become another card.
void showPiece(const State& state, int index, Token& token)
{
    if (index == none)
        return;
    const Piece& piece = state.definition->scenario.pieces[index];
    if (!piece.picture.empty() && (piece.card == token.card || piece.kind == PieceKind::Synthesizer))
        token.picture = piece.picture;
}

void showMarks(const State& state, BearerId bearer, Token& token)
{
    for (const Mark& mark : marksOn(state, bearer)) {
        if (mark.kind == Mark::Kind::Status) {
            const Card& card = state.definition->scenario.cards[mark.subject];
            token.statuses.push_back({card.id, card.title(), updatesLeft(state, mark), card.picture});
        } else if (mark.kind == Mark::Kind::Counter && mark.value != 0) {
            token.counters.push_back({state.definition->counters[mark.subject], mark.value});
        }
    }
    std::ranges::sort(token.counters, {}, &CounterView::name);
}

Token unitToken(const State& state, const Unit& unit)
{
    Token token{.kind = unit.egg ? TokenKind::Egg : tokenKindOf(state.cardOf(unit).kind),
                .at = state.cellOf(unit.hex),
                .id = unit.id,
                .seat = unit.seat,
                .count = unit.count,
                .hp = unit.hp[0],
                .maxHp = unit.profile.maxHp,
                .flipped = unit.flipped,
                .downed = unit.downed,
                .active = state.places[unit.hex].unit == state.turn.unit};
    showCard(state, unit.card, token);
    showPiece(state, unit.portrait, token);
    showMarks(state, idOf(unit), token);
    return token;
}

Token spawnerToken(const State& state, const Spawner& spawner)
{
    Token token{.kind = spawner.isBreeder() ? TokenKind::Breeder : TokenKind::Synthesizer,
                .at = state.cellOf(spawner.origin.hex),
                .seat = spawner.payer,
                .facing = spawner.origin.facing,
                .flipped = spawner.flipped,
                .disrupted = spawner.disrupted,
                .making = cardTitle(*state.definition, productOf(state, spawner))};
    if (spawner.isBreeder()) {
        showCard(state, spawner.card, token);
        showMarks(state, idOf(state, breederSpot(state, state.places[spawner.origin.hex].spawner)), token);
        token.hp = spawner.hp;
        token.maxHp = state.card(spawner.card).fullHealth();
    }
    // One that an effect has placed has a spawn point for its origin, which has no card.
    showPiece(state, spawner.origin.piece, token);
    return token;
}

std::vector<TileSign> strikeSigns(const State& state)
{
    std::map<Hex, int> firstRound;
    // Many may cover the whole map, and need be drawn only once.
    std::set<std::array<int, 8>> drawn;
    for (const DelayedEffect& delayed : state.delayed) {
        const auto& [centre, radius, withCentre, lineStart, direction, length, area] = delayed.shape;
        if (!drawn.insert({delayed.round, centre, radius, withCentre ? 1 : 0, lineStart, direction, length, area})
                 .second)
            continue;
        forEachHexIn(state, delayed.shape, [&](Hex hex) {
            int& round = firstRound.emplace(hex, delayed.round).first->second;
            round = std::min(round, delayed.round);
        });
    }
    std::vector<TileSign> signs;
    signs.reserve(firstRound.size());
    for (const auto& [hex, round] : firstRound)
        signs.push_back({.at = state.cellOf(hex), .strikeIn = std::max(round - state.round, 1)});
    return signs;
}

} // namespace

int updatesLeft(const State& state, const Mark& mark)
{
    return mark.lastRound == Mark::forGood ? 0 : std::max(mark.lastRound + 1 - state.round, 1);
}

SeatView seatView(const State& state, int number)
{
    const Seat& seat = state.seats[number];
    const Unit* hero = state.heroOf(number);
    SeatView view{.seat = number,
                  .team = seat.team,
                  .hero = cardTitle(*state.definition, seat.heroCard),
                  .hp = hero == nullptr ? 0 : hero->hp[0],
                  .maxHp = hero == nullptr ? state.card(seat.heroCard).hp : hero->profile.maxHp,
                  .rad = seat.rad,
                  .anger = seat.anger,
                  .out = seat.out,
                  .ap = state.turn.seat == number ? state.turn.ap : 0,
                  .commandPoints = seat.commandPoints};
    for (const Holding& held : holdingsOf(state, number))
        view.holds.insert(view.holds.end(), held.copies, cardTitle(*state.definition, held.card));
    return view;
}

BoardView viewOf(const State& state)
{
    const Scenario& scenario = state.definition->scenario;
    BoardView view = groundOf(scenario);
    view.arrivals = laneArrivalsOf(scenario);
    for (const Hex hex : state.changedTiles)
        showChangedTile(view, state.cellOf(hex), state.places[hex].tileType);

    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn || piece.kind == PieceKind::Start) {
            view.tokens.push_back({.kind = piece.kind == PieceKind::Spawn ? TokenKind::SpawnPoint : TokenKind::Start,
                                   .at = piece.at,
                                   .seat = piece.seat,
                                   .facing = piece.facing,
                                   .label = piece.name,
                                   .picture = piece.picture});
        }
    }
    for (const Spawner& spawner : state.spawners) {
        if (spawner.origin.hex != noHex)
            view.tokens.push_back(spawnerToken(state, spawner));
    }
    std::map<Hex, int> piles;
    for (const DroppedRad& drop : state.drops)
        addBounded(piles[drop.hex], drop.amount);
    for (const auto& [hex, rad] : piles)
        view.tokens.push_back({.kind = TokenKind::Rad, .at = state.cellOf(hex), .count = rad});
    for (const Unit& unit : state.units) {
        if (unit.onBoard())
            view.tokens.push_back(unitToken(state, unit));
    }

    for (const int start : state.definition->starts)
        view.seats.push_back(seatView(state, scenario.pieces[start].seat));
    view.signs = strikeSigns(state);
    for (std::size_t counter = 0; counter < state.counters.size(); ++counter) {
        if (state.definition->isGameCounter[counter])
            view.counters.push_back({state.definition->counters[counter], state.counters[counter]});
    }
    return view;
}

} // namespace hexwright::arena
