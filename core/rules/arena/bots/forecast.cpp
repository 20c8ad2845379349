#include "rules/arena/bots/forecast.h"

#include "grid/hex.h"
#include "rules/arena/bots/duties.h"
#include "rules/arena/bots/strength.h"
#include "rules/arena/bots/tactics.h"
#include "rules/arena/sets.h"
#include "rules/arena/targeting.h"

namespace hexwright::arena {
namespace {

Worth worthOfBody(const Force& force)
{
    return force.health * worthOfHp / 2 + force.damage;
}

class Forecaster {
public:
    Forecaster(const State& state, const Unit& unit, const Scope& scope)
        : m_state(state), m_appraisal(state.definition->appraisal), m_unit(unit), m_scope(scope), m_stand(unit.hex)
    {
    }

    Forecast of(std::span<const EffectRule> effects)
    {
        Worth sum = 0;
        for (const EffectRule& effect : effects) {
            // By then its victims may have walked off.
            sum += bounded(worthOf(effect)) / (effect.after > 0 ? 2 : 1);
        }
        return {sum + worthOfGround(m_stand) - worthOfGround(m_unit.hex), m_stand};
    }

private:
    [[nodiscard]] Worth worthOfGround(Hex hex) const
    {
        return m_unit.aura.has(Trait::Flies) ? 0 : worthOfLandingOn(hex);
    }

    [[nodiscard]] Worth worthOfLandingOn(Hex hex) const
    {
        return m_appraisal.tiles[m_state.places[hex].tileType] - (m_state.tileAt(hex).harmful ? 2 * worthOfHp : 0);
    }

    [[nodiscard]] Shape shapeFor(const EffectRule& effect) const
    {
        Scope moved = m_scope;
        moved.self = {.hex = m_stand};
        return shapeOf(m_state, m_state.set(effect.set), moved);
    }

    [[nodiscard]] Spots recipientsOf(const EffectRule& effect) const
    {
        if (effect.set == none)
            return {occupantOf(m_state, m_scope.party(effect.party))};
        return membersIn(m_state, m_state.set(effect.set), shapeFor(effect), m_scope, effect.kind == EffectKind::Damage,
                         nullptr);
    }

    Worth worthOf(const EffectRule& effect)
    {
        const int amount =
            effect.reading ? valueOf(m_state, *effect.reading, m_scope) : (effect.roll.least + effect.roll.most) / 2;
        if (effect.kind == EffectKind::Summon)
            return worthOfSummoning(effect);
        if (effect.kind == EffectKind::Move) {
            move(effect);
            return 0;
        }
        // A count whose use is not known is taken for a charge, worth AP that would be lost.
        const Worth usual = usualWorth(*m_state.definition, effect, amount);
        if (effect.needsNobody || effect.kind == EffectKind::Count)
            return usual == 0 && effect.kind == EffectKind::Count && amount > 0 ? 1 : usual;

        Worth sum = 0;
        for (const Spot& somebody : recipientsOf(effect)) {
            const bool hasLeft = effect.set != none && somebody == m_scope.self && m_stand != m_unit.hex;
            if (somebody.isSomebody() && !hasLeft) {
                const Worth worth = bounded(worthTo(somebody, effect, amount, usual));
                sum += m_unit.profile.opposes(seatOf(m_state, somebody)) ? -worth : worth;
            }
        }
        return sum;
    }

    void move(const EffectRule& effect)
    {
        Hex nearest = noHex;
        const auto offer = [&](Hex hex) {
            const HexGraph& graph = m_state.graph();
            if (m_state.places[hex].free &&
                (nearest == noHex || graph.distance(m_stand, hex) < graph.distance(m_stand, nearest)))
                nearest = hex;
        };
        if (effect.set == none)
            offer(hexOf(m_state, m_scope.party(effect.party)));
        else
            forEachHexIn(m_state, shapeFor(effect), offer);
        m_stand = nearest == noHex ? m_stand : nearest;
    }

    /// Less for each one like it, and for each hex between it and the enemy.
    [[nodiscard]] Worth worthOfSummoning(const EffectRule& effect) const
    {
        const auto alike = std::ranges::count_if(m_state.playerUnits, [&](int index) {
            return m_state.units[index].card == effect.card && m_state.units[index].seat == m_unit.seat;
        });
        if (effect.card == none || alike >= m_state.settings().wildCap)
            return 0;
        const Worth unbidden = 4 * std::max<Worth>(m_appraisal.cards[effect.card], 0);
        const Worth commanded = worthOfBody(forceOfCard(m_state, effect.card)) / (1 + alike * alike);
        const Hex at = effect.set == none ? hexOf(m_state, m_scope.party(effect.party)) : m_stand;
        return (commanded + unbidden * 8 / (8 + alike)) * effect.count -
               std::min(distanceToEnemy(m_state, m_unit, at), 6);
    }

    Worth worthTo(const Spot& somebody, const EffectRule& effect, int amount, Worth usual)
    {
        switch (effect.kind) {
        case EffectKind::Damage: return -lossOf(somebody, amount);
        case EffectKind::Attack: return -lossOf(somebody, blowAt(somebody));
        case EffectKind::Heal:
            return std::clamp(amount, 0, fullHealthOf(m_state, somebody) - healthOf(m_state, somebody)) * worthOfHp;
        default: return somebody.unit == none ? 0 : worthToUnit(m_state.units[somebody.unit], effect, amount, usual);
        }
    }

    Worth worthToUnit(const Unit& other, const EffectRule& effect, int amount, Worth usual)
    {
        const Spot spot = unitSpot(m_state.places[other.hex].unit);
        const auto has = [&](CardIndex status) {
            return findMark(m_state, idOf(other), Mark::Kind::Status, status) != nullptr;
        };
        switch (effect.kind) {
        case EffectKind::Kill: return -lossOf(spot, other.hp[0]) * other.count;
        case EffectKind::Status: return has(effect.card) ? 0 : whileItLasts(other, effect, usual);
        case EffectKind::Bonus: return whileItLasts(other, effect, usual) / (1 + std::abs(other.bonuses[effect.stat]));
        case EffectKind::Cure:
            return effect.card == none ? -2 * worthOfStatuses(m_state, idOf(other)) : has(effect.card) ? 2 * usual : 0;
        case EffectKind::Rad: return worthOfRadTo(m_state, other.seat, amount);
        case EffectKind::Push: return worthOfThrow(other, effect, amount);
        case EffectKind::Swap:
            return other.aura.has(Trait::Steady) ? 0 : worthOfLandingOn(std::exchange(m_stand, other.hex));
        case EffectKind::Control:
            return other.hero || !m_unit.profile.opposes(other.seat) ? 0 : -2 * worthOfBody(forceOf(other));
        case EffectKind::Transform:
            return effect.card == none ? 0
                                       : worthOfBody(forceOfCard(m_state, effect.card)) - worthOfBody(forceOf(other));
        case EffectKind::Evolve: return m_state.cardOf(other).evolvesTo == none || other.egg ? 0 : 2 * worthOfHp;
        case EffectKind::Tile: return usual - m_appraisal.tiles[m_state.places[other.hex].tileType];
        default: return usual;
        }
    }

    /// Help that runs out is wasted far from any fight.
    [[nodiscard]] Worth whileItLasts(const Unit& other, const EffectRule& effect, Worth worth) const
    {
        const bool isWasted = worth > 0 && effect.rounds > 0 &&
                              distanceToEnemy(m_state, other, other.hex) > other.profile.attack.range + 1;
        return isWasted ? 0 : worth;
    }

    [[nodiscard]] Worth lossOf(const Spot& victim, int damage) const
    {
        const int health = healthOf(m_state, victim);
        if (damage < health || victim.unit == none)
            return std::clamp(damage, 0, health) * worthOfHp;
        const Unit& fallen = m_state.units[victim.unit];
        const bool isVital = fallen.hero || laneOf(m_state, fallen) != nullptr;
        return health * worthOfHp + (isVital ? worthOfGame : worthOfHp + forceOf(fallen).damage / 2);
    }

    [[nodiscard]] int blowAt(const Spot& victim) const
    {
        const Attack& attack = m_unit.profile.attack;
        if (!mayAttack(m_unit) || reachRefusal(m_state, m_unit, m_stand, victim, attack.range) != Refusal::None)
            return 0;
        const int armour = victim.unit == none ? 0 : armourAgainst(m_unit, m_state.units[victim.unit]);
        return (attack.minDamage + attack.maxDamage + 1) / 2 - armour;
    }

    [[nodiscard]] Worth worthOfThrow(const Unit& other, const EffectRule& effect, int hexes) const
    {
        if (other.hex == m_stand || other.aura.has(Trait::Steady))
            return 0;
        const int towards = nearestDirections(m_state.cellOf(other.hex), m_state.cellOf(m_stand))[0];
        const int direction = (towards + (hexes > 0 ? 3 : 0)) % 6;
        Hex to = other.hex;
        int left = std::abs(hexes);
        for (; left > 0 && m_state.places[m_state.graph().neighbours(to)[direction]].free; --left)
            to = m_state.graph().neighbours(to)[direction];
        const Worth ofGround = to == other.hex || other.aura.has(Trait::Flies) ? 0 : worthOfLandingOn(to);
        return ofGround - 2 * std::min(std::abs(hexes) - left, 3) -
               (left > 0 ? lossOf(unitSpot(m_state.places[other.hex].unit), effect.collide) : 0);
    }

    const State& m_state;
    const Appraisal& m_appraisal;
    const Unit& m_unit;
    const Scope& m_scope;
    Hex m_stand; ///< where the effects so far would leave the unit
};

} // namespace

Forecast forecastOf(const State& state, const Unit& unit, std::span<const EffectRule> effects, const Scope& scope)
{
    return Forecaster(state, unit, scope).of(effects);
}

Worth worthOfRadTo(const State& state, int seat, int rad)
{
    constexpr int plenty = 10;
    return seat == wildSeat ? 0
                            : rad * (state.spawners.empty() ? 1 : worthOfRad) / (1 + state.seats[seat].rad / plenty);
}

Worth worthOfStatuses(const State& state, BearerId bearer)
{
    Worth sum = 0;
    for (const Mark& mark : marksOn(state, bearer))
        sum += mark.kind == Mark::Kind::Status ? state.definition->appraisal.cards[mark.subject] : 0;
    return sum;
}

} // namespace hexwright::arena
