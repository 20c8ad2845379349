#pragma once

#include "model/ability_kinds.h"

namespace hexwright {

// The parameters that a thing takes, as the kind that it is.

inline const Parameters<Ability>& parametersOf(const Ability& ability)
{
    return specOf(ability.on).parameters;
}

inline const Parameters<Effect>& parametersOf(const Effect& effect)
{
    return specOf(effect.kind).parameters;
}

inline const Parameters<Trigger>& parametersOf(const Trigger& trigger)
{
    return specOf(trigger.when).parameters;
}

inline const Parameters<Reading>& parametersOf(const Reading& reading)
{
    return specOf(reading.of).parameters;
}

inline const Parameters<UnitSet>& parametersOf(const UnitSet& /*set*/)
{
    return setParameters();
}

inline const Parameters<Condition>& parametersOf(const Condition& /*condition*/)
{
    return conditionParameters();
}

/// Calls visit(thing) for an ability, a trigger, an effect, a set, a condition or a reading, or for each of a list, and
/// then for all of those that it takes, at any depth. Where `value` is not const, the visitor may change them.
template <typename Value, typename Visit>
void forEachPart(Value& value, const Visit& visit)
{
    using Plain = std::remove_const_t<Value>;
    const auto descend = [&](auto& inner) -> void { forEachPart(inner, visit); };
    if constexpr (requires { value.has_value(); }) {
        if (value)
            descend(*value);
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        std::visit(descend, value);
    } else if constexpr (requires { parametersOf(*value.begin()); }) {
        std::ranges::for_each(value, descend);
    } else if constexpr (requires { parametersOf(value); }) {
        visit(value);
        if constexpr (std::is_same_v<Plain, Condition>)
            descend(value.reading);
        for (const Parameter<Plain>& parameter : parametersOf(value))
            parameter.visit(value, descend);
        if constexpr (std::is_same_v<Plain, Trigger>) {
            descend(value.conditions);
            descend(value.effects);
        }
    }
}

/// The same, with visit(thing, parameter) for each parameter that each of them takes.
template <typename Value, typename Visit>
void forEachParameter(Value& value, const Visit& visit)
{
    forEachPart(value, [&](auto& thing) {
        for (const auto& parameter : parametersOf(thing))
            visit(thing, parameter);
    });
}

} // namespace hexwright
