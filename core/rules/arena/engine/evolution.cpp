#include "rules/arena/engine/evolution.h"

#include "rules/arena/engine/abilities.h"
#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/bonuses.h"
#include "rules/arena/engine/ending.h"
#include "rules/arena/engine/marks.h"
#include "rules/arena/engine/movement.h"
#include "rules/arena/engine/spawners.h"

namespace hexwright::arena {

bool evolveFigure(Game& game, int unit, Reason why)
{
    State& state = game.state;
    const Unit parent = state.units[unit];
    const CardIndex next = state.cardOf(parent).evolvesTo;
    Hex nest = parent.hex;

    if (parent.count == 1) {
        dropTimedBonuses(state, unit);
        Unit& egg = state.units[unit];
        egg.card = next;
        egg.egg = true;
        egg.bonuses = {};
        refreshProfile(state, egg);
        restoreHealth(egg);
        stir(state, nest);
    } else if (const unsigned room = freeDirections(state, parent.hex); room != 0) {
        nest = state.graph().neighbours(parent.hex)[game.chance.dice.oneOf(room)];
        removeWeakest(state, state.units[unit]);
        addUnit(state, {.hex = nest,
                        .card = next,
                        .seat = parent.seat,
                        .egg = true,
                        .summoned = static_cast<std::uint8_t>(parent.summoned - state.units[unit].summoned),
                        .route = parent.route,
                        .stepsToEnd = parent.stepsToEnd,
                        .wave = parent.wave});
        shareLoan(state, parent.id, state.units.back().id);
    } else {
        game.log(EventType::EvolveFailed, parent);
        return false;
    }
    game.log(EventType::Evolve, {.why = why,
                                 .at = nest,
                                 .from = parent.hex,
                                 .subject = actorOf(parent),
                                 .object = cardActor(next, parent.seat),
                                 .amount = state.card(next).cost});
    testLaneSight(state, state.places[nest].unit);
    testDisruptionAround(game, nest);
    return true;
}

void evolveByEffect(Game& game, const EffectRule& effect, const Spots& recipients)
{
    const State& state = game.state;
    const auto chosen = [&](const Unit& unit) {
        const CardRule& card = state.cardOf(unit);
        return (unit.seat == wildSeat || !effect.needsNobody) && !unit.hero && unit.able() && card.evolvesTo != none &&
               (effect.card == none || effect.card == unit.card) &&
               (effect.genus == none || effect.genus == card.genus);
    };
    int left = effect.count;
    for (const Spot& spot : effect.needsNobody ? everyoneNear(state, noHex, anyDistance, false) : recipients) {
        const int unit = occupantOf(state, spot).unit;
        while (unit != none && left > 0 && chosen(state.units[unit]) && evolveFigure(game, unit, Reason::Effect))
            --left;
    }
}

void flipEggs(Game& game)
{
    for (Unit& unit : game.state.units) {
        if (!unit.egg || !unit.onBoard())
            continue;
        unit.flipped = !unit.flipped;
        game.log(EventType::Flip, unit, {.why = Reason::Egg, .amount = unit.flipped ? 1 : 0});
    }
}

void hatchEggs(Game& game)
{
    State& state = game.state;
    Spots hatched;
    for (Unit& unit : state.units) {
        if (!unit.egg || unit.flipped || !unit.onBoard())
            continue;
        unit.egg = false;
        refreshProfile(state, unit);
        restoreHealth(unit);
        game.log(EventType::Hatch, unit);
        stir(state, unit.hex);
        hatched.push_back(unitSpot(state.places[unit.hex].unit));
    }
    // Only now, since a guard and an intruder may hatch together.
    if (!hatched.empty()) {
        for (Spawner& spawner : state.spawners)
            testDisruption(game, spawner);
    }
    for (const Spot& young : hatched) {
        game.beginAction();
        announce(game, {Occasion::Arrive, young});
        settle(game);
        testEnding(game);
    }
}

void transform(Game& game, const Spot& somebody, CardIndex card)
{
    State& state = game.state;
    const Actor before = actorOf(state, somebody);
    if (card == none || before.egg || !canBecome(state.card(before.card).kind, state.card(card).kind))
        return;
    if (somebody.unit != none) {
        Unit& unit = state.units[somebody.unit];
        unit.card = card;
        refreshProfile(state, unit);
        restoreHealth(unit);
    } else {
        state.spawners[somebody.spawner].card = card;
        state.spawners[somebody.spawner].hp = fullHealthOf(state, somebody);
    }
    const Hex hex = hexOf(state, somebody);
    stir(state, hex);
    game.log(EventType::Transform, {.at = hex, .subject = before, .object = actorOf(state, somebody)});
}

} // namespace hexwright::arena
