#include "rules/arena/engine/combat.h"

#include "rules/arena/engine/board.h"
#include "rules/arena/engine/bonuses.h"
#include "rules/arena/engine/heroes.h"
#include "rules/arena/engine/movement.h"
#include "rules/arena/engine/spawners.h"
#include "rules/arena/engine/triggers.h"

namespace hexwright::arena {
namespace {

void killFigure(Game& game, int unit, Reason why)
{
    State& state = game.state;
    Unit& victim = state.units[unit];
    const Hex hex = victim.hex;
    // A hero that lies downed has been counted.
    if (!victim.downed) {
        // Whoever is acting has brought it about, by a throw into a trap for one.
        const int cause = state.turn.unit == unit ? none : state.turn.unit;
        noteKill(game, victim.card, cause);
        for (const int name : victim.names)
            noteDestroyed(game, victim.count == 1 ? name : none, cause);
    }

    if (victim.hero) {
        downHero(game, unit, why);
    } else {
        game.log(EventType::Death, victim, {.why = why, .amount = 1});
        if (victim.count > 1)
            removeWeakest(state, victim);
        else
            removeUnit(state, unit);
    }
    // A spawn tests the hex itself, once the newcomer stands there.
    if (why != Reason::SpawnedOn && why != Reason::BoxedIn)
        testDisruptionAround(game, hex);
}

void rewardKill(Game& game, int attacker, Actor victim, Hex at)
{
    State& state = game.state;
    if (state.units[attacker].seat == wildSeat)
        return;
    if (const int bounty = state.card(victim.card).bounty; bounty > 0) {
        state.drops.push_back({at, bounty, state.round});
        game.log(EventType::Bounty, {.at = at, .subject = victim, .amount = bounty});
    }
    if (state.units[attacker].hero) {
        ++state.seats[state.units[attacker].seat].anger;
        reachTempers(game, attacker);
    }
}

void attackBreeder(Game& game, int attacker, Spawner& breeder, EventFields blow)
{
    breeder.hp = std::max(breeder.hp - blow.amount, 0);
    blow.object = cardActor(breeder.card, breeder.payer);
    game.log(EventType::Attack, blow);
    if (breeder.hp > 0) {
        game.log(EventType::Damage, {.why = Reason::Attack,
                                     .at = blow.at,
                                     .subject = blow.object,
                                     .amount = blow.amount,
                                     .detail = breeder.hp});
        return;
    }
    game.log(EventType::Destroyed,
             {.at = blow.at, .subject = blow.object, .object = cardActor(breeder.order, breeder.payer)});
    noteDestroyed(game, breeder.name, attacker);
    removeSpawner(game.state, breeder);
    game.state.breederDestroyed = true;
    game.state.endingInDoubt = true;
}

} // namespace

void attack(Game& game, int attacker, Hex at, CardIndex equipment, Reason why)
{
    State& state = game.state;
    const Hex from = state.units[attacker].hex;
    const Attack weapon = attackOf(state, state.units[attacker], equipment);
    state.turn.ap -= weapon.ap;
    const int roll = game.chance.dice.between(weapon.minDamage, weapon.maxDamage);
    EventFields blow{.why = why,
                     .at = at,
                     .from = from,
                     .subject = actorOf(state.units[attacker]),
                     .amount = roll,
                     .detail = equipment};

    const int target = state.places[at].unit;
    if (target == none) {
        attackBreeder(game, attacker, state.spawners[state.places[at].spawner], blow);
        return;
    }
    blow.object = actorOf(state.units[target]);
    game.log(EventType::Attack, blow);
    if (hurt(game, target, std::max(roll - state.units[target].profile.armour, 0), Reason::Attack))
        rewardKill(game, attacker, blow.object, at);
    if (weapon.push != 0 && state.units[target].onBoard() && !state.units[target].downed)
        throwUnit(game, target, from, weapon.push);
}

bool hurt(Game& game, int unit, int amount, Reason why)
{
    Unit& victim = game.state.units[unit];
    if (victim.downed || (amount <= 0 && why != Reason::Attack))
        return false;
    if (amount >= victim.hp[0]) {
        killFigure(game, unit, why);
        return true;
    }
    victim.hp[0] -= amount;
    game.log(EventType::Damage, victim, {.why = why, .amount = amount, .detail = victim.hp[0]});
    return false;
}

void kill(Game& game, int unit, Reason why)
{
    while (game.state.units[unit].onBoard())
        killFigure(game, unit, why);
}

} // namespace hexwright::arena
