#pragma once

#include "inspector/parameter_fields.h"

namespace hexwright {

// The drop-downs of abilities, triggers and their parts. Each offers only the kinds that can work where it stands.

void addAbilityParts(const Binder<Ability>& ability, const NameChoices& names);
void addTriggerFields(const Binder<Trigger>& trigger, const NameChoices& names);
void addEffectFields(const Binder<Effect>& effect, const Surroundings& where);
void addAmountFields(const Binder<Effect>& effect, const Parameter<Effect>& amount, const Surroundings& where);
void addConditionFields(const Binder<Condition>& condition, const Surroundings& where);
void addSetFields(const Binder<UnitSet>& set, Surroundings where);

/// `other` is among them if there is one, or if it is `held`.
Choices partyChoices(const Surroundings& where, Party held);
Effect usualEffect(const Surroundings& where);

/// `fresh` is what its button adds.
template <typename Owner>
void addEffectList(const Binder<Owner>& holder, const Surroundings& where, const Effect& fresh)
{
    holder.list("effects", Message::tr("Effect %1"), &Owner::effects,
                [&](const Binder<Effect>& effect) { addEffectFields(effect, where); });
    holder.appender("addEffect", Message::tr("Add an effect"), "effects", &Owner::effects, fresh);
}

/// Returns the button that adds one.
template <typename Owner>
Field& addConditionList(const Binder<Owner>& holder, Surroundings where)
{
    Condition fresh{.atLeast = 1};
    if constexpr (std::is_same_v<Owner, UnitSet>) {
        where.other = Message::tr("Each candidate");
        fresh.reading.whose = Party::Other;
    }
    holder.list("if", Message::tr("Condition %1"), &Owner::conditions,
                [&](const Binder<Condition>& condition) { addConditionFields(condition, where); });
    return holder.appender("addCondition", Message::tr("Add a condition"), "if", &Owner::conditions, fresh);
}

} // namespace hexwright
