#include "model/parameter_walk.h"
#include "sentences/meaning.h"

namespace hexwright::sentences {
namespace {

class Describer {
public:
    explicit Describer(std::string_view other) : m_other(other) {}

    Meaning operator()(int number) const { return {.value = std::to_string(number)}; }
    Meaning operator()(bool yes) const { return {.value = yes ? "yes" : "no"}; }
    Meaning operator()(const std::string& text) const { return {.value = text}; }
    Meaning operator()(Party party) const { return {.value = std::string(party == Party::Self ? "self" : m_other)}; }
    Meaning operator()(Cell cell) const { return {.parts = {keyed("q", cell.q), keyed("r", cell.r)}}; }
    Meaning operator()(Roll roll) const { return {.parts = {keyed("least", roll.least), keyed("most", roll.most)}}; }

    template <typename Enum>
        requires std::is_enum_v<Enum>
    Meaning operator()(Enum keyword) const
    {
        return {.value = std::string(nameOf(keyword))};
    }

    template <typename Value>
    Meaning operator()(const std::optional<Value>& value) const
    {
        return value ? (*this)(*value) : Meaning();
    }

    template <typename... Values>
    Meaning operator()(const std::variant<Values...>& value) const
    {
        return std::visit(*this, value);
    }

    template <typename Item>
    Meaning operator()(const std::vector<Item>& items) const
    {
        Meaning list;
        for (const Item& item : items)
            list.parts.push_back((*this)(item));
        return list;
    }

    Meaning operator()(const UnitSet& set) const
    {
        Meaning meaning = parametersIn(set, {});
        if (!set.conditions.empty())
            *std::ranges::find(meaning.parts, "if", &Meaning::key) = Describer("it").keyed("if", set.conditions);
        return meaning;
    }

    Meaning operator()(Reading reading) const
    {
        // Files may state `self` or leave it out, so there is a word for each.
        const bool isOfUnit = reading.of != Quantity::Counter;
        const bool statesSelf = isOfUnit && reading.whose == Party::Self;
        if (isOfUnit && !reading.whose)
            reading.whose = Party::Self;
        Meaning meaning = parametersIn(reading, {});
        for (Meaning& part : meaning.parts) {
            if (part.key == "whose" && statesSelf)
                part.value = "bearer";
        }
        meaning.parts.push_back(keyed("of", reading.of));
        if (reading.of == Quantity::Distance)
            meaning.parts.push_back(keyed("towards", Party::Other));
        return meaning;
    }

    Meaning operator()(const Condition& condition) const
    {
        Meaning meaning = (*this)(condition.reading);
        if (condition.atLeast && condition.atLeast == condition.atMost)
            meaning.parts.push_back(keyed("exactly", condition.atLeast));
        else
            std::ranges::move(parametersIn(condition, {}).parts, std::back_inserter(meaning.parts));
        return meaning;
    }

    Meaning operator()(const Effect& effect) const
    {
        Meaning meaning = parametersIn(effect, newEffect(effect.kind));
        meaning.parts.push_back(keyed("do", effect.kind));
        if (effect.kind == EffectKind::Count && effect.amount == amountThatResets(effect))
            *std::ranges::find(meaning.parts, "amount", &Meaning::key) = {"amount", "reset"};
        return meaning;
    }

    [[nodiscard]] Meaning keyed(std::string_view key, const auto& value) const
    {
        Meaning meaning = (*this)(value);
        meaning.key = key;
        return meaning;
    }

    template <typename Thing>
    [[nodiscard]] Meaning parametersIn(const Thing& thing, const Thing& blank) const
    {
        Meaning meaning;
        for (const Parameter<Thing>& parameter : parametersOf(thing)) {
            const bool isDefault = parameter.sameIn(thing, blank);
            if (isDefault && parameter.presence == Presence::Optional)
                continue;
            Meaning part = parameter.visit(thing, [&](const auto& value) { return keyed(parameter.id, value); });
            part.goesWithoutSaying = isDefault && parameter.presence != Presence::Required;
            meaning.parts.push_back(std::move(part));
        }
        return meaning;
    }

private:
    std::string_view m_other;
};

} // namespace

std::string roleOfOther(const Ability& ability)
{
    if (ability.watch && ability.on != Occasion::Always)
        return "unit";
    const std::string words = otherOf(ability.on).english();
    return words.empty() ? "other" : words.substr(words.rfind(' ') + 1);
}

Amount amountThatResets(const Effect& count)
{
    return Reading{.of = Quantity::Counter, .whose = count.whose, .name = count.name, .times = -1};
}

Meaning meaningOf(const Ability& ability)
{
    const std::string other = roleOfOther(ability);
    const Describer describe(other);
    Meaning meaning = describe.parametersIn(ability, {});
    meaning.parts.push_back(describe.keyed("on", ability.on));
    return meaning;
}

Meaning meaningOf(const Trigger& trigger)
{
    const Describer describe("other");
    Meaning meaning = describe.parametersIn(trigger, {});
    meaning.parts.push_back(describe.keyed("when", trigger.when));
    if (!trigger.conditions.empty())
        meaning.parts.push_back(describe.keyed("if", trigger.conditions));
    return meaning;
}

Meaning meaningOf(std::span<const Effect> effects)
{
    return {.parts = {Describer("other").keyed("effects", std::vector(effects.begin(), effects.end()))}};
}

} // namespace hexwright::sentences
