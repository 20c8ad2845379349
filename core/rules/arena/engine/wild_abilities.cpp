#include "rules/arena/engine/wild_abilities.h"

#include "rules/arena/ability_uses.h"
#include "rules/arena/engine/abilities.h"

namespace hexwright::arena {
namespace {

/// Chooses the nearest unit, and then the one with the lowest HP.
class NearestUnit {
public:
    NearestUnit(Game& game, const Unit& chooser) : m_state(game.state), m_from(chooser.hex), m_best(game.chance.dice) {}

    void offer(const Unit& other)
    {
        m_best.offer(other.hex, {-m_state.graph().distance(m_from, other.hex), -other.hp[0]});
    }
    [[nodiscard]] Hex hex() const { return m_best.item().value_or(noHex); }

private:
    const State& m_state;
    Hex m_from;
    BestOf<Hex, std::pair<int, int>> m_best;
};

Hex aimAtFreeHex(Game& game, const Unit& unit, int ability)
{
    const State& state = game.state;
    NearestUnit nearest(game, unit);
    for (const int index : state.playerUnits) {
        if (isTarget(unit, state.units[index]))
            nearest.offer(state.units[index]);
    }
    if (nearest.hex() == noHex)
        return noHex;
    BestOf<Hex> best(game.chance.dice);
    for (const Spot& aim : aimsOf(state, unit, ability))
        best.offer(aim.hex, -state.graph().distance(aim.hex, nearest.hex()));
    return best.item().value_or(noHex);
}

Hex aimOfWild(Game& game, const Unit& unit, int ability)
{
    const State& state = game.state;
    const AbilityRule& rule = state.ability(ability);
    if (!judgeReadiness(state, unit, ability).allowed())
        return noHex;
    if (rule.aim == Aiming::Self)
        return judgeUse(state, unit, ability, unit.hex).allowed() ? unit.hex : noHex;
    if (rule.aim == Aiming::Free)
        return aimAtFreeHex(game, unit, ability);

    NearestUnit nearest(game, unit);
    for (const Spot& spot : everyoneNear(state, unit.hex, rule.range, false)) {
        const Unit& other = state.units[spot.unit];
        const bool isSeen = !other.aura.has(Trait::Hidden) || state.graph().distance(unit.hex, other.hex) == 1;
        if ((rule.aim == Aiming::Ally || (isTarget(unit, other) && isSeen)) &&
            judgeUse(state, unit, ability, other.hex).allowed())
            nearest.offer(other);
    }
    return nearest.hex();
}

} // namespace

bool useWildAbility(Game& game)
{
    const int unit = game.state.turn.unit;
    int chosen = none;
    Hex at = noHex;
    forEachAbility(game.state, unitSpot(unit), ownBit(Occasion::Use), [&](int ability, int /*copies*/) {
        if (at == noHex) {
            chosen = ability;
            at = aimOfWild(game, game.state.units[unit], ability);
        }
    });
    if (at != noHex)
        useAbility(game, unit, chosen, at);
    return at != noHex;
}

} // namespace hexwright::arena
