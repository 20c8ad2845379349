#include "rules/arena/ability_uses.h"

#include "rules/arena/queries.h"
#include "rules/arena/sets.h"

namespace hexwright::arena {
namespace {

bool suitsAim(const State& state, const Unit& unit, Aiming aim, Hex at)
{
    const Spot there = occupantAt(state, at);
    switch (aim) {
    case Aiming::Self: return at == unit.hex;
    case Aiming::Ally: return there.unit != none && at != unit.hex && !state.enemies(unit.seat, seatOf(state, there));
    case Aiming::Enemy: return there.isSomebody() && state.enemies(unit.seat, seatOf(state, there));
    case Aiming::Free: return state.places[at].free;
    case Aiming::Hex: break;
    }
    return !state.tileAt(at).blocksWalking;
}

bool canBeAimedAt(const State& state, const Unit& unit, int ability, Hex at)
{
    return aimRefusal(state, unit, ability, at) == Refusal::None &&
           allHold(state, state.ability(ability).conditions, scopeOfUse(state, unit, at));
}

} // namespace

Refusal readinessOf(const State& state, BearerId bearer, int ability)
{
    const AbilityRule& rule = state.ability(ability);
    const Mark* used =
        rule.cooldown > 0 || rule.uses > 0 ? findMark(state, bearer, Mark::Kind::Used, ability) : nullptr;
    if (used == nullptr)
        return Refusal::None;
    if (rule.uses > 0 && used->value >= rule.uses)
        return Refusal::UsedUp;
    return state.round <= used->lastRound ? Refusal::CoolingDown : Refusal::None;
}

Verdict judgeReadiness(const State& state, const Unit& unit, int ability)
{
    const AbilityRule& rule = state.ability(ability);
    Verdict verdict{readinessOf(state, idOf(unit), ability), rule.ap, rule.rad};
    const bool onceATurn = rule.ap == 0 || unit.seat == wildSeat;
    if (verdict.allowed() && onceATurn && state.places[unit.hex].unit == state.turn.unit &&
        std::ranges::count(state.turnAbilities, ability) > 0)
        verdict.refusal = Refusal::OnceATurn;
    return withPriceJudged(state, unit, verdict);
}

Refusal aimRefusal(const State& state, const Unit& unit, int ability, Hex at)
{
    const AbilityRule& rule = state.ability(ability);
    if (!suitsAim(state, unit, rule.aim, at))
        return Refusal::WrongAim;
    const int distance = state.graph().distance(unit.hex, at);
    if (distance > rule.range)
        return Refusal::OutOfRange;
    if (distance <= 1)
        return Refusal::None;
    if (!lineIsClear(state, unit.hex, at))
        return Refusal::NoSight;
    return rule.aim == Aiming::Enemy && auraOf(state, occupantAt(state, at)).has(Trait::Hidden) ? Refusal::Hidden
                                                                                                : Refusal::None;
}

Scope scopeOfUse(const State& state, const Unit& unit, Hex at)
{
    const Spot there = occupantAt(state, at);
    return {unitSpot(state.places[unit.hex].unit), there.isSomebody() ? there : Spot{.hex = at}, unit.seat};
}

Verdict judgeUse(const State& state, const Unit& unit, int ability, Hex at)
{
    Verdict verdict = judgeReadiness(state, unit, ability);
    if (verdict.allowed())
        verdict.refusal = aimRefusal(state, unit, ability, at);
    if (verdict.allowed() && !canBeAimedAt(state, unit, ability, at))
        verdict.refusal = Refusal::ConditionFails;
    return verdict;
}

Spots aimsOf(const State& state, const Unit& unit, int ability)
{
    Spots aims;
    if (!judgeReadiness(state, unit, ability).allowed())
        return aims;
    const AbilityRule& rule = state.ability(ability);
    const auto offer = [&](Hex at) {
        if (canBeAimedAt(state, unit, ability, at))
            aims.push_back({.hex = at});
    };
    if (rule.aim == Aiming::Self) {
        offer(unit.hex);
    } else if (rule.aim == Aiming::Free || rule.aim == Aiming::Hex) {
        state.graph().forEachNear(unit.hex, rule.range, offer);
    } else {
        for (const Spot& other : everyoneNear(state, unit.hex, rule.range, rule.aim == Aiming::Enemy)) {
            if (other.unit != none || state.places[other.hex].unit == none)
                offer(hexOf(state, other));
        }
    }
    return aims;
}

int abilityOf(const State& state, const Unit& unit, const Action& action)
{
    const auto isAllowed = [&](int ability) { return judgeReadiness(state, unit, ability).allowed(); };
    int meant = none;
    forEachAbility(state, unitSpot(state.places[unit.hex].unit), ownBit(Occasion::Use),
                   [&](int ability, int /*copies*/) {
                       const AbilityRule& rule = state.ability(ability);
                       if (rule.label == action.extra && (action.card == none || action.card == rule.card) &&
                           (meant == none || (!isAllowed(meant) && isAllowed(ability))))
                           meant = ability;
                   });
    return meant;
}

Action useOf(const State& state, const Unit& unit, int ability, Hex at)
{
    Action action = actionOf(state, unit, Verb::Ability, at, state.ability(ability).card);
    action.extra = state.ability(ability).label;
    return action;
}

} // namespace hexwright::arena
