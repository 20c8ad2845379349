// What one unit is worth by itself.

#include "rules/arena/skills/valuation.h"

namespace hexwright::arena::skills {
namespace {

/// What lasts so many rounds more is as good as for good.
constexpr int roundsThatMatter = 4;

int turnOf(const State& state, const Unit& unit)
{
    const Seat& seat = state.seats[unit.seat];
    const bool commanded = !unit.hero && unit.seat != wildSeat;
    const bool done = unit.acted || state.stage == Stage::BetweenRounds || state.stage == Stage::Flip ||
                      (commanded && (seat.passed || seat.commandPoints == 0));
    return (unit.hero ? 0 : (commanded ? 1 : 2)) + (done ? phasesOfARound : 0);
}

/// It keeps its own attack, and the best of its gear.
void arm(Fighter& fighter, const Attack& attack, CardIndex card)
{
    if (!attack.exists() || attack.ap > fighter.ap)
        return;
    const Weapon weapon{tamed(attack.minDamage), tamed(attack.maxDamage), attack.range, attack.ap, card};
    const auto merit = [&](const Weapon& each) {
        return std::int64_t{each.least + each.most} * (fighter.ap / each.ap) * (4 + each.range);
    };
    if (fighter.weaponCount < 2)
        fighter.weapons[fighter.weaponCount++] = weapon;
    else if (merit(weapon) > merit(fighter.weapons[1]))
        fighter.weapons[1] = weapon;
}

/// In its next turn.
bool canCastNext(const State& state, const Unit& unit, int ability)
{
    const AbilityRule& rule = state.ability(ability);
    const Mark* used = state.marks.empty() ? nullptr : findMark(state, idOf(unit), Mark::Kind::Used, ability);
    const bool isReady =
        used == nullptr || ((rule.uses == 0 || used->value < rule.uses) &&
                            (rule.cooldown == 0 || used->lastRound < state.round + (unit.acted ? 1 : 0)));
    return isReady && !unit.egg && !unit.aura.has(Trait::Stunned) && std::max(rule.ap, 1) <= unit.profile.ap &&
           rule.rad <= state.seats[unit.seat].rad && ((rule.bannedSeats >> unit.seat) & 1U) == 0;
}

Fighter bodyOf(const State& state, const Unit& unit)
{
    return {.unit = unit.onBoard() ? state.places[unit.hex].unit : none,
            .hex = unit.hex,
            .seat = unit.seat,
            .team = state.seats[unit.seat].team,
            .hero = unit.hero,
            .walks = !unit.aura.has(Trait::Rooted),
            .slowed = unit.profile.affectedByTiles,
            .pierces = unit.aura.has(Trait::Pierces),
            .hidden = unit.aura.has(Trait::Hidden),
            .taunts = unit.aura.has(Trait::Taunts),
            .ap = unit.profile.ap,
            .armour = tamed(unit.profile.armour),
            .figureHp = unit.count > 1 ? tamed(unit.profile.maxHp) : limits::number,
            .bounty = state.cardOf(unit).bounty * unit.count,
            .turn = turnOf(state, unit),
            .health = std::max(tamed(unit.hp[0]) + tamed(unit.hp[1]) + tamed(unit.hp[2]), 1) * wholeHp};
}

} // namespace

Health Valuation::damageOf(const Fighter& fighter, const Opposition& opposition) const
{
    std::array<Health, 2> damages{};
    for (int index = 0; index < fighter.weaponCount; ++index) {
        const Weapon& weapon = fighter.weapons[index];
        const Health hit = (weapon.least + weapon.most) * wholeHp / 2;
        const Health dealt = std::max(hit - (fighter.pierces ? 0 : opposition.armour), hit / 5);
        // An AP that is left over is a step.
        const int halfBlows = weapon.ap == 1 ? 2 * fighter.ap : fighter.ap / weapon.ap + (fighter.ap + 1) / weapon.ap;
        damages[index] = percent(dealt * halfBlows / 2, 100 + m_weights.range * std::min(weapon.range - 1, 4) +
                                                            m_weights.speed * (std::min(fighter.ap, 6) - 3));
    }
    const auto [second, first] = std::minmax(damages[0], damages[1]);
    return first + percent(second, m_weights.secondWeapon);
}

Fighter Valuation::mightOf(const State& state, const Unit& unit, CardIndex gear) const
{
    Fighter fighter = bodyOf(state, unit);
    fighter.side = sideOf(state, unit.seat);
    Health knack = m_knacks.ofCards[unit.card];
    const auto carry = [&](CardIndex card) {
        if (card != none && state.card(card).kind == CardKind::Equipment) {
            knack += m_knacks.ofCards[card];
            if (state.card(card).attack.exists())
                arm(fighter, attackOf(state, unit, card), card);
        }
    };
    arm(fighter, unit.profile.attack, none);
    if (unit.hero) {
        for (const Holding& held : holdingsOf(state, unit.seat))
            carry(held.card);
        carry(gear);
    }

    const Opposition& opposition = m_opposition[fighter.side == Side::Ours ? 0 : 1];
    const Health attacks = damageOf(fighter, opposition);
    Health damage = std::max({attacks + percent(knack, m_weights.knack), attacks / 8, m_knacks.usualHit / 8});
    fighter.alive = percent(std::min(damage, Health{1} << 30) * (pointsOfHp / wholeHp), m_weights.punch);
    if (fighter.armour > 0) {
        const Health taken = opposition.hit - percent(fighter.armour * wholeHp, m_weights.armour);
        damage = std::min(damage, Health{1} << 30) * opposition.hit / std::max(taken, opposition.hit / 4);
    }
    fighter.perRoot = fineRoot(damage);
    return fighter;
}

/// Its might, in which a bonus that will not last counts only in part, and one that ends before its next turn not at
/// all.
Fighter Valuation::lastingMightOf(const State& state, const Unit& unit, CardIndex gear) const
{
    const bool hasHadItsTurn = unit.acted && state.places[unit.hex].unit != state.turn.unit;
    Bonuses next = unit.bonuses;
    Bonuses lasting = unit.bonuses;
    for (const TimedBonus& bonus : state.timedBonuses) {
        if (bonus.unitId != unit.id || bonus.stat == Stat::Hp || bonus.lastRound >= state.round + roundsThatMatter)
            continue;
        lasting[bonus.stat] -= bonus.amount;
        next[bonus.stat] -=
            hasHadItsTurn && bonus.lastRound <= state.round && bonus.stat != Stat::Armour ? bonus.amount : 0;
    }
    if (lasting == unit.bonuses && unit.aura.bonuses == Bonuses{})
        return mightOf(state, unit, gear);
    Unit changed = unit;
    changed.bonuses = next;
    refreshProfile(state, changed);
    Fighter fighter = mightOf(state, changed, gear);
    changed.bonuses = lasting;
    changed.aura.bonuses = {};
    refreshProfile(state, changed);
    const Fighter kept = mightOf(state, changed, gear);
    fighter.perRoot = kept.perRoot + percent(fighter.perRoot - kept.perRoot, m_weights.passing);
    fighter.alive = kept.alive + percent(fighter.alive - kept.alive, m_weights.passing);
    return fighter;
}

Fighter Valuation::fighterOf(const State& state, const Unit& unit, CardIndex gear) const
{
    Fighter fighter = lastingMightOf(state, unit, gear);
    if (unit.egg) {
        fighter.perRoot = 0;
        fighter.alive = percent(ofFresh(state, unit.card, unit.seat), m_weights.egg);
    }
    if (unit.hero) {
        fighter.scale(m_weights.hero);
        fighter.perHp = percent(pointsOfHp, m_weights.heroHealth);
    } else if (fighter.ap == 0 && unit.onBoard() && !m_knacks.cover.empty()) {
        fighter.scale(40 + 20 * std::min<int>(m_knacks.cover[unit.hex], 10));
    }
    if (unit.egg || unit.aura.has(Trait::Disarmed) || unit.aura.has(Trait::Stunned))
        fighter.weaponCount = 0;
    if (const Spell& spell = m_knacks.spells[unit.card];
        spell.ability != none && canCastNext(state, unit, spell.ability))
        fighter.weapons[fighter.weaponCount++] = spell.weapon;
    for (const Weapon& weapon : fighter.arms()) {
        fighter.range = std::max(fighter.range, weapon.range);
        fighter.reach = std::max(fighter.reach, weapon.range + (fighter.walks ? fighter.ap - weapon.ap : 0));
    }
    fighter.worth = fighter.worthWith(fighter.health);
    if (state.marks.empty() || !unit.onBoard())
        return fighter;
    Worth statuses = 0;
    for (const Mark& mark : marksOn(state, idOf(unit))) {
        if (mark.kind == Mark::Kind::Status)
            statuses += state.definition->appraisal.cards[mark.subject] *
                        std::clamp(mark.lastRound - state.round, 1, roundsThatMatter);
    }
    const Points change =
        std::clamp(percent(pointsOf(statuses), m_weights.status), -fighter.worth * 3 / 4, fighter.worth);
    fighter.scale(100 + change * 100 / std::max<Points>(fighter.worth, 1));
    fighter.worth = fighter.worthWith(fighter.health);
    return fighter;
}

Points Valuation::ofFresh(const State& state, CardIndex card, int seat, bool hero) const
{
    Unit unit{.card = card, .seat = static_cast<std::uint8_t>(seat), .hero = hero};
    refreshProfile(state, unit);
    unit.hp[0] = unit.profile.maxHp;
    return fighterOf(state, unit).worth;
}

Fighter Valuation::fighterOf(const State& state, const Spawner& breeder) const
{
    const CardRule& card = state.card(breeder.card);
    Fighter fighter{.hex = breeder.origin.hex,
                    .seat = breeder.payer,
                    .team = state.seats[breeder.payer].team,
                    .armour = std::clamp(breeder.aura.bonuses[Stat::Armour], 0, limits::number),
                    .figureHp = limits::number,
                    .turn = 2 * phasesOfARound,
                    .health = std::max(tamed(breeder.hp), 1) * wholeHp};
    const Points young = card.spawns == none ? 0 : ofFresh(state, card.spawns, wildSeat);
    fighter.alive = percent(young, m_weights.breeder) / 2;
    fighter.perHp = fighter.alive / std::max(card.hp, 1);
    return fighter;
}

} // namespace hexwright::arena::skills
