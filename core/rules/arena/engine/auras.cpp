#include "rules/arena/engine/auras.h"

#include "rules/arena/queries.h"
#include "rules/arena/sets.h"

namespace hexwright::arena {
namespace {

/// Calls give(recipient, effect, amount) for all that the `always` abilities of these bearers give. Those of tiles come
/// last, since they pass over whoever flies.
template <typename Give>
void forEachGift(const State& state, const Spots& bearers, Give give)
{
    const Spot* bearer = nullptr;
    const auto giveAllOf = [&](int ability, int copies) {
        const AbilityRule& rule = state.ability(ability);
        const Scope scope{*bearer, {}, seatOf(state, *bearer)};
        if (!rule.conditions.empty() && !allHold(state, rule.conditions, scope))
            return;
        for (const EffectRule& effect : rule.effects) {
            const int amount = bounded(std::int64_t{copies} *
                                       (effect.reading ? valueOf(state, *effect.reading, scope) : effect.roll.least));
            if (effect.set != none) {
                for (const Spot& member : membersOf(state, state.set(effect.set), scope))
                    give(member, effect, amount);
            } else if (effect.party == Party::Self) {
                give(*bearer, effect, amount);
            }
        }
    };

    constexpr Occasions always = ownBit(Occasion::Always);
    for (const Spot& each : bearers) {
        bearer = &each;
        if (canBear(state, each))
            forEachCarriedAbility(state, each, always, giveAllOf);
    }
    if ((state.definition->survey.ofTiles & always) == 0)
        return;
    for (const Spot& each : bearers) {
        bearer = &each;
        if (canBear(state, each))
            forEachTileAbility(state, each, always, giveAllOf);
    }
}

} // namespace

void workOutAuras(State& state)
{
    const AbilitySurvey& survey = state.definition->survey;
    const Stir stirred = std::exchange(state.stir, {});
    const int reach = stirred.radius + survey.auraInfluence;
    const auto isReached = [&](const Spot& somebody) {
        return state.graph().distance(stirred.centre, hexOf(state, somebody)) <= reach;
    };

    const Spots bearers = everyoneNear(state, stirred.centre, reach + survey.auraRadius, survey.involvesBreeders);
    for (const Spot& somebody : bearers) {
        if (isReached(somebody))
            auraOf(state, somebody) = {};
    }
    forEachGift(state, bearers, [&](const Spot& recipient, const EffectRule& effect, int amount) {
        if (!isReached(recipient))
            return;
        Aura& aura = auraOf(state, recipient);
        if (effect.kind == EffectKind::Trait)
            aura.traits |= traitBit(effect.trait);
        else
            addBounded(aura.bonuses[effect.stat], amount);
    });
    for (const Spot& somebody : bearers) {
        if (somebody.unit != none && isReached(somebody))
            refreshProfile(state, state.units[somebody.unit]);
    }
}

bool isImmune(const State& state, const Spot& somebody, CardIndex status)
{
    if (!auraOf(state, somebody).has(Trait::Immune))
        return false;
    bool immune = false;
    const Spots bearers = everyoneNear(state, hexOf(state, somebody), state.definition->survey.auraRadius, true);
    forEachGift(state, bearers, [&](const Spot& recipient, const EffectRule& effect, int /*amount*/) {
        immune = immune || (recipient == somebody && effect.kind == EffectKind::Trait &&
                            effect.trait == Trait::Immune && (effect.card == none || effect.card == status));
    });
    return immune;
}

} // namespace hexwright::arena
