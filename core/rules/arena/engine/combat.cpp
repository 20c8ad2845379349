#include "rules/arena/engine/combat.h"

#include "rules/arena/engine/abilities.h"
#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/harm.h"
#include "rules/arena/engine/movement.h"

namespace hexwright::arena {
namespace {

/// Runs the `attack` and `defend` abilities. Returns whether the attack goes on.
bool outlastsOpening(Game& game, Clash& clash)
{
    const State& state = game.state;
    const auto goesOn = [&] {
        return !game.over() && !clash.cancelled && canBear(state, clash.attacker) &&
               occupantOf(state, clash.victim).isSomebody();
    };
    const Actor attacker = actorOf(state, clash.attacker);
    const Actor victim = actorOf(state, clash.victim);
    announce(game, {Occasion::Attack, clash.attacker, clash.victim, 0, &clash});
    settle(game);
    if (goesOn()) {
        announce(game, {Occasion::Defend, clash.victim, clash.attacker, 0, &clash});
        settle(game);
    }
    if (clash.cancelled && !game.over()) {
        game.log(EventType::Cancel, {.why = Reason::Attack,
                                     .at = hexOf(state, clash.victim),
                                     .from = hexOf(state, clash.attacker),
                                     .subject = victim,
                                     .object = attacker});
    }
    refreshAuras(game.state);
    return goesOn();
}

Attack weaponIn(const State& state, const Clash& clash, CardIndex equipment)
{
    Unit attacker = state.units[clash.attacker.unit];
    for (const Stat stat : {Stat::Damage, Stat::AttackAp})
        addBounded(attacker.bonuses[stat], clash.bonuses[stat]);
    refreshProfile(state, attacker);
    return attackOf(state, attacker, equipment);
}

/// What is taken off the roll: armour, and HP that the victim has for this attack alone.
int protectionIn(const State& state, const Clash& clash)
{
    if (state.occasions == 0)
        return clash.victim.unit == none ? 0 : state.units[clash.victim.unit].profile.armour;
    int armour = clash.bonuses[Stat::Armour] + auraOf(state, clash.victim).bonuses[Stat::Armour];
    if (clash.victim.unit != none) {
        const Unit& victim = state.units[clash.victim.unit];
        if (victim.egg)
            return 0;
        armour = bounded(std::int64_t{armour} + state.cardOf(victim).armour + victim.bonuses[Stat::Armour]);
    }
    const bool pierced = auraOf(state, clash.attacker).has(Trait::Pierces);
    return (pierced ? 0 : std::max(armour, 0)) + std::max(clash.bonuses[Stat::Hp], 0);
}

/// `hit`, then `struck` or the `death` that is waiting, then `kill`.
void runAftermath(Game& game, const Clash& clash, const Wound& wound)
{
    {
        const Interlude aheadOfDeath(game);
        announce(game, {Occasion::Hit, clash.attacker, clash.victim, wound.healthLost});
        settle(game);
    }
    announce(game, {Occasion::Struck, clash.victim, clash.attacker, wound.healthLost});
    settle(game);
    if (wound.fatal && clash.victim.unit != none) {
        announce(game, {Occasion::Kill, clash.attacker, clash.victim, wound.healthLost});
        settle(game);
    }
}

} // namespace

void attack(Game& game, int attacker, Hex at, CardIndex equipment, Reason why)
{
    State& state = game.state;
    const Interlude wholeAttack(game);
    Clash clash{unitSpot(attacker), occupantAt(state, at)};
    Attack weapon = attackOf(state, state.units[attacker], equipment);
    const bool paid = why != Reason::Effect;
    state.turn.ap -= paid ? weapon.ap : 0;
    if (state.anyoneHeeds(Occasion::Attack) || state.anyoneHeeds(Occasion::Defend)) {
        if (!outlastsOpening(game, clash))
            return;
        const int price = weapon.ap;
        weapon = weaponIn(state, clash, equipment);
        state.turn.ap = std::max(state.turn.ap + (paid ? price - weapon.ap : 0), 0);
    }

    const Unit& striker = state.units[attacker];
    const int roll = game.chance.dice.between(weapon.minDamage, weapon.maxDamage);
    game.log(EventType::Attack, {.why = why,
                                 .at = hexOf(state, clash.victim),
                                 .from = striker.hex,
                                 .subject = actorOf(striker),
                                 .object = actorOf(state, clash.victim),
                                 .amount = roll,
                                 .detail = equipment});
    const int damage = std::max(roll - protectionIn(state, clash), 0);
    const Wound wound =
        hurt(game, clash.victim, {damage, Reason::Attack, clash.attacker, actorOf(striker), idOf(striker)});
    if (state.occasions != 0)
        runAftermath(game, clash, wound);
    if (weapon.push != 0 && !game.over() && occupantOf(state, clash.victim).unit != none) {
        throwUnit(game, clash.victim.unit, hexOf(state, clash.attacker), weapon.push, Reason::Attack);
        settle(game);
    }
}

} // namespace hexwright::arena
