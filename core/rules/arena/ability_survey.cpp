#include "rules/arena/ability_survey.h"

namespace hexwright::arena {
namespace {

int farthestRead(const Definition& definition, std::span<const ConditionRule> conditions);

/// How far from the bearer a change can alter who is in the set.
int farthestRead(const Definition& definition, int set)
{
    if (set == none)
        return 0;
    const SetRule& rule = definition.sets[set];
    return std::min(rule.radius() + farthestRead(definition, rule.conditions), anyDistance);
}

int farthestRead(const Definition& definition, const ReadingRule& reading)
{
    return reading.of == Quantity::Units ? farthestRead(definition, reading.subject) : 0;
}

int farthestRead(const Definition& definition, std::span<const ConditionRule> conditions)
{
    int farthest = 0;
    for (const ConditionRule& condition : conditions)
        farthest = std::max(farthest, farthestRead(definition, condition.reading));
    return farthest;
}

void surveyAlways(const Definition& definition, const AbilityRule& ability, AbilitySurvey& survey)
{
    for (const EffectRule& effect : ability.effects) {
        const SetRule* set = effect.set == none ? nullptr : &definition.sets[effect.set];
        const int radius = set == nullptr ? 0 : set->radius();
        // Otherwise only where it and the bearer stand decides whether a unit is in the set.
        const bool setReads = set != nullptr && (set->pick != Pick::All || !set->conditions.empty());
        const int read =
            std::max({farthestRead(definition, ability.conditions), setReads ? farthestRead(definition, effect.set) : 0,
                      effect.reading ? farthestRead(definition, *effect.reading) : 0});
        survey.aurasRead |= setReads || effect.reading || !ability.conditions.empty();
        survey.auraRadius = std::max(survey.auraRadius, radius);
        survey.auraInfluence = std::max(survey.auraInfluence, radius + read);
        survey.traits |= effect.kind == EffectKind::Trait ? traitBit(effect.trait) : 0U;
    }
}

} // namespace

AbilitySurvey surveyAbilities(const Definition& definition)
{
    AbilitySurvey survey;
    survey.involvesBreeders = std::ranges::any_of(definition.sets, &SetRule::namesBreeders);
    bool tilesRadiate = false;
    for (const AbilityRule& ability : definition.abilities) {
        survey.occasions |= ability.bit();
        survey.involvesBreeders |= ability.card == none || definition.cards[ability.card].kind == CardKind::Breeder;
        if (ability.card == none)
            survey.ofTiles |= ability.bit();
        else if (const CardKind kind = definition.cards[ability.card].kind; kind == CardKind::Status)
            survey.ofStatuses |= ability.bit();
        else if (kind == CardKind::Equipment || kind == CardKind::Item)
            survey.ofGear |= ability.bit();

        if (ability.watch != none) {
            // A watched unit is `other`, so a set around that is no nearer the bearer for it.
            const SetRule& set = definition.sets[ability.watch];
            int& radius = survey.watchRadius[static_cast<int>(ability.on)];
            radius = std::max(radius, set.around == Party::Self ? set.radius() : anyDistance);
        }
        if (ability.on == Occasion::Approach)
            survey.approachRange = std::max(survey.approachRange, ability.range);
        if (ability.on == Occasion::Always) {
            surveyAlways(definition, ability, survey);
            tilesRadiate |= ability.card == none &&
                            std::ranges::any_of(ability.effects, [](const EffectRule& one) { return one.set != none; });
        }
    }
    // A unit that begins to fly stops passing on what its tile gave to others.
    survey.auraInfluence += tilesRadiate ? survey.auraRadius : 0;
    return survey;
}

} // namespace hexwright::arena
