#include "inspector/effect_fields.h"

#include "model/parameter_walk.h"

namespace hexwright {
namespace {

/// By the titles of their declarations. The one that is held stays on offer.
template <typename Kind>
Choices kindChoices(std::optional<Kind> held, const auto& suits)
{
    Choices choices;
    for (const std::string_view name : namesOf(Kind{})) {
        if (const Kind kind = *fromName<Kind>(name); kind == held || suits(kind))
            choices.add(name, translated(specOf(kind).title));
    }
    return choices;
}

bool effectSuits(EffectKind kind, std::optional<Occasion> on)
{
    if (on == Occasion::Always)
        return kind == EffectKind::Bonus || kind == EffectKind::Trait;
    if (kind == EffectKind::Cancel)
        return on == Occasion::Attack || on == Occasion::Defend || on == Occasion::Harm;
    return kind != EffectKind::Trait;
}

Choices quantityChoices(std::optional<Quantity> held, const Surroundings& where)
{
    const bool inAttack = where.on == Occasion::Hit || where.on == Occasion::Struck || where.on == Occasion::Kill ||
                          where.on == Occasion::Harm;
    return kindChoices(held, [&](Quantity of) {
        return (of != Quantity::Dealt || inAttack) && (of != Quantity::Distance || !where.other.empty()) &&
               (of != Quantity::Units || where.sets < limits::setNesting);
    });
}

/// What another kind left behind would be saved, yet could not be seen. So only these of its parameters are kept.
template <typename Thing>
void restartAs(Thing& edited, Thing fresh, std::initializer_list<std::string_view> kept, Document& document)
{
    for (const Parameter<Thing>& parameter : parametersOf(fresh)) {
        if (std::ranges::count(kept, parameter.id) > 0 && findParameter(parametersOf(edited), parameter.id) != nullptr)
            parameter.copy(edited, fresh);
    }
    NameChoices(document).complete(fresh, parametersOf(fresh));
    fresh.unknown = std::move(edited.unknown);
    edited = std::move(fresh);
}

void restartReading(Reading& edited, Quantity of, Document& document)
{
    if (of != edited.of)
        restartAs(edited, {.of = of, .set = {.within = of == Quantity::Units ? std::optional(1) : std::nullopt}},
                  {"whose", "times"}, document);
}

Effect firstEffectOf(EffectKind kind, bool hasOther)
{
    using enum EffectKind;
    const bool needsAnother =
        std::ranges::count(std::array{Push, Move, Swap, Attack, Control, Damage, Status, Kill}, kind) > 0;
    return {.kind = kind,
            .amount = takes(kind, "amount") ? 1 : 0,
            .stat = kind == EffectKind::Bonus ? Stat::Damage : Stat::Hp,
            .to = needsAnother && hasOther ? Party::Other : Party::Self};
}

void addRollFields(const Binder<Roll>& roll, const Parameter<Effect>& amount)
{
    const auto addEnd = [&](const QString& key, const Message& title, int Roll::* end) {
        const auto write = [end](Roll& edited, int number) {
            edited = {std::min(edited.least, number), std::max(edited.most, number)};
            edited.*end = number;
        };
        roll.add(numberField(roll.key(key), title, (*roll).*end, amount.minOffered, amount.maxOffered,
                             roll.changing(title, write)));
    };
    addEnd("least", Message::tr("At least"), &Roll::least);
    addEnd("most", Message::tr("At most"), &Roll::most);
}

template <typename Value>
constexpr auto amountAs = [](auto& effect) -> auto& { return std::get<Value>(effect.amount); };

} // namespace

Choices partyChoices(const Surroundings& where, Party held)
{
    Choices choices;
    choices.add(nameOf(Party::Self), sentence(where.self));
    if (!where.other.empty() || held == Party::Other)
        choices.add(nameOf(Party::Other), sentence(where.other.empty() ? Message::tr("Nobody") : where.other));
    return choices;
}

Effect usualEffect(const Surroundings& where)
{
    return firstEffectOf(where.on == Occasion::Always ? EffectKind::Bonus : EffectKind::Damage, !where.other.empty());
}

void addAbilityParts(const Binder<Ability>& ability, const NameChoices& names)
{
    const Surroundings where{names, Message::tr("This unit"),
                             ability->watch ? Message::tr("That unit") : otherOf(ability->on), ability->on};
    const auto restart = [](Ability& edited, const std::string& word) {
        const Occasion on = *fromName<Occasion>(word);
        if (std::exchange(edited.on, on) == on)
            return;
        for (const Parameter<Ability>& parameter : abilityParameters()) {
            if (findParameter(parametersOf(edited), parameter.id) == nullptr)
                parameter.copy({}, edited);
        }
    };
    // The name comes before the occasion, as in the sentence.
    const Parameters<Ability>& parameters = parametersOf(*ability);
    addParameterFields(ability, {parameters.front()}, where);
    ability.choice("on", Message::tr("When"), nameOf(ability->on),
                   kindChoices<Occasion>(ability->on, [](Occasion /*any*/) { return true; }), restart);
    addParameterFields(ability, Parameters<Ability>(parameters.begin() + 1, parameters.end()), where);
}

void addTriggerFields(const Binder<Trigger>& trigger, const NameChoices& names)
{
    const Surroundings where{names};
    const auto restart = [&document = names.document()](Trigger& edited, const std::string& word) {
        const TriggerKind kind = *fromName<TriggerKind>(word);
        if (std::exchange(edited.when, kind) == kind)
            return;
        const bool counts = std::ranges::any_of(parametersOf(edited), &Parameter<Trigger>::holds<int>);
        edited.number = counts ? std::max(edited.number, 1) : 0;
        edited.subject.clear();
        NameChoices(document).complete(edited, parametersOf(edited));
    };
    trigger.choice("when", Message::tr("When"), nameOf(trigger->when),
                   kindChoices<TriggerKind>(trigger->when, [](TriggerKind /*any*/) { return true; }), restart);
    addParameterFields(trigger, parametersOf(*trigger), where);
    trigger.toggle("repeat", Message::tr("Repeats"), &Trigger::repeat)
        .explain(Message::tr("It fires each time, or at each multiple of its number."));
    addConditionList(trigger, where).spare = trigger->conditions.empty();
    trigger.add(moreField(trigger.key("more")));
    addEffectList(trigger, where, {.kind = EffectKind::Message});
}

void addEffectFields(const Binder<Effect>& effect, const Surroundings& where)
{
    const auto restart = [&document = where.names.document(),
                          hasOther = !where.other.empty()](Effect& edited, const std::string& word) {
        const EffectKind kind = *fromName<EffectKind>(word);
        if (kind != edited.kind)
            restartAs(edited, firstEffectOf(kind, hasOther), {edited.to == Recipients() ? "" : "to", "after"},
                      document);
    };
    effect.choice("do", Message::tr("Does"), nameOf(effect->kind),
                  kindChoices<EffectKind>(effect->kind, [&](EffectKind kind) { return effectSuits(kind, where.on); }),
                  restart);
    addParameterFields(effect, parametersOf(*effect), where);
    effect.add(moreField(effect.key("more")));
}

void addAmountFields(const Binder<Effect>& effect, const Parameter<Effect>& amount, const Surroundings& where)
{
    const auto* number = std::get_if<int>(&effect->amount);
    const auto* reading = std::get_if<Reading>(&effect->amount);
    Choices sources;
    sources.add("number", translated(Message::tr("A number")));
    if (where.on != Occasion::Always || std::holds_alternative<Roll>(effect->amount))
        sources.add("roll", translated(Message::tr("A roll")));
    const Choices quantities = quantityChoices(reading == nullptr ? std::nullopt : std::optional(reading->of), where);
    sources.keys += quantities.keys;
    sources.titles += quantities.titles;

    const auto restart = [&document = where.names.document(),
                          from = number == nullptr ? 1 : *number](Effect& edited, const std::string& word) {
        if (const auto of = fromName<Quantity>(word)) {
            if (!std::holds_alternative<Reading>(edited.amount))
                edited.amount = Reading();
            restartReading(std::get<Reading>(edited.amount), *of, document);
        } else if (word == "number") {
            edited.amount = from;
        } else if (!std::holds_alternative<Roll>(edited.amount)) {
            edited.amount = Roll{from, std::min(from + 2, limits::number)};
        }
    };
    const std::string_view source = reading != nullptr ? nameOf(reading->of) : number != nullptr ? "number" : "roll";
    effect.choice("source", Message::tr("Amount from"), source, sources, restart)
        .explain(Message::tr("A number, a roll, or something that is read off the game."))
        .spare = number != nullptr;
    if (number != nullptr) {
        const auto write = [](Effect& edited, int entered) { edited.amount = entered; };
        effect.add(numberField(effect.key("amount"), amount.title, *number, amount.minOffered, amount.maxOffered,
                               effect.changing(amount.title, write)));
    } else if (reading == nullptr) {
        addRollFields(effect.inside("source", amountAs<Roll>), amount);
    } else {
        addParameterFields(effect.inside("source", amountAs<Reading>), parametersOf(*reading), where);
        effect.add(moreField(effect.key("source.more")));
    }
}

void addConditionFields(const Binder<Condition>& condition, const Surroundings& where)
{
    const Reading& reading = condition->reading;
    const auto restart = [&document = where.names.document()](Condition& edited, const std::string& word) {
        restartReading(edited.reading, *fromName<Quantity>(word), document);
    };
    condition.choice("of", Message::tr("Only if"), nameOf(reading.of), quantityChoices(reading.of, where), restart);
    // With bounds of its own to set, a condition has no use for a factor, so that stays spare.
    addParameterFields(condition.inside("of", &Condition::reading), parametersOf(reading), where);
    addParameterFields(condition, conditionParameters(), where);
}

void addSetFields(const Binder<UnitSet>& set, Surroundings where)
{
    ++where.sets;
    addParameterFields(set, setParameters(), where);
    set.add(moreField(set.key("more")));
}

} // namespace hexwright
