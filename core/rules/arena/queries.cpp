#include "rules/arena/queries.h"

namespace hexwright::arena {

void refreshProfile(const State& state, Unit& unit)
{
    const CardRule& card = state.cardOf(unit);
    Profile& profile = unit.profile;
    profile.enemySeats = state.seats[unit.seat].enemySeats;
    profile.maxHp = unit.egg ? 1 : std::max(card.hp + unit.bonuses[Stat::Hp], 1);
    profile.ap = std::clamp(card.ap + bonusOf(unit, Stat::Ap), 0, mostAp);
    profile.armour = unit.egg ? 0 : std::max(card.armour + bonusOf(unit, Stat::Armour), 0);
    profile.attack = withBonuses(state, card.attack, unit);
    profile.affectedByTiles = card.kind != CardKind::Critter && !unit.aura.has(Trait::Flies);
}

Attack withBonuses(const State& state, const Attack& attack, const Unit& unit)
{
    const auto raised = [&](int damage) {
        return attack.exists() ? std::max(damage + bonusOf(unit, Stat::Damage), 0) : damage;
    };
    return {raised(attack.minDamage),
            raised(attack.maxDamage),
            std::max(attack.range + bonusOf(unit, Stat::Range), 1),
            std::max(attack.ap + bonusOf(unit, Stat::AttackAp), 1),
            attack.push,
            state.occasions != 0 && attack.exists() && raised(attack.maxDamage) == 0};
}

bool lineIsClear(const State& state, Hex from, Hex to)
{
    const auto blocks = [&](Cell cell) { return state.places[state.graph().hexAt(cell)].blocksSight; };
    return !firstInTheWay(state.cellOf(from), state.cellOf(to), blocks);
}

int copiesHeld(const State& state, int seat, CardIndex card)
{
    const auto held = std::ranges::lower_bound(state.holdings, std::pair(seat, card), {}, &Holding::key);
    return held != state.holdings.end() && held->key() == std::pair(seat, card) ? held->copies : 0;
}

bool hasReadyUnit(const State& state, int seat)
{
    return std::ranges::any_of(state.playerUnits, [&](int unit) { return state.units[unit].readyFor(seat); });
}

} // namespace hexwright::arena
