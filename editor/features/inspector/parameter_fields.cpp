#include "inspector/parameter_fields.h"

#include "inspector/forms.h"
#include "model/effect_kinds.h"

namespace hexwright {
namespace {

Choices listOfNames(const Document& document, const Referent& referent)
{
    const Scenario& scenario = document.scenario();
    switch (referent.kind) {
    case ReferenceKind::Card: return cardChoices(*document.project().cards, referent.offered);
    case ReferenceKind::SpawnPoint: return pointChoices(scenario);
    case ReferenceKind::Lane: return laneChoices(scenario);
    case ReferenceKind::Area: return nameChoices(namesIn(scenario.areas, &Area::name));
    case ReferenceKind::TileType: return tileTypeChoices(scenario);
    case ReferenceKind::Piece: break;
    }
    NameSet mortal;
    for (const Piece& piece : scenario.pieces) {
        // A breeder that an effect places takes its spawn point's name.
        if (piece.kind != PieceKind::Synthesizer)
            mortal.insert(piece.name);
    }
    return nameChoices(mortal);
}

template <typename Thing>
void addParameterFields(const Binder<Thing>& thing, const Parameters<Thing>& parameters, const NameChoices& choices);

/// `fresh` is what its button adds.
template <typename Owner>
void addEffectList(const Binder<Owner>& holder, const NameChoices& choices, const Effect& fresh)
{
    // What another kind left behind would be saved, yet could not be seen.
    const auto restart = [](Effect& edited, const std::string& name) {
        if (const EffectKind kind = *fromName<EffectKind>(name); kind != edited.kind)
            edited = {.kind = kind};
    };
    holder.list("effects", Message::tr("Effect %1"), &Owner::effects, [&](const Binder<Effect>& effect) {
        effect.choice("do", Message::tr("Does"), nameOf(effect->kind), enumChoices<EffectKind>(), restart);
        addParameterFields(effect, specOf(effect->kind).parameters, choices);
    });
    holder.appender("addEffect", Message::tr("Add an effect"), "effects", &Owner::effects, fresh);
}

/// Visits a parameter's member, and adds the control that suits its type.
template <typename Thing, typename Member>
struct ControlAdder {
    const Binder<Thing>& thing;
    const Parameter<Thing, Member>& parameter;
    const NameChoices& choices;
    QString key = qstring(parameter.id);
    const Message& title = parameter.title;

    void operator()(bool Thing::* member) const { thing.toggle(key, title, member); }
    void operator()(Picture Thing::* member) const { thing.picture(key, title, member); }
    void operator()(Properties Thing::* /*member*/) const { addPropertyFields(thing, true); }
    void operator()(auto word) const { thing.enumeration(key, title, word).explain(parameter.help); }

    void operator()(Amount Thing::* /*member*/) const {}               // STOPGAP
    void operator()(Recipients Thing::* /*member*/) const {}           // STOPGAP
    void operator()(std::optional<Party> Thing::* /*member*/) const {} // STOPGAP
    void operator()(Trait Thing::* /*member*/) const {}                // STOPGAP
    void operator()(std::vector<Ability> Thing::* /*member*/) const {} // STOPGAP
    void operator()(int Thing::* member) const
    {
        thing.number(key, title, member, parameter.minOffered, parameter.maxOffered).explain(parameter.help);
    }

    void operator()(std::optional<int> Thing::* member) const
    {
        const int unset = parameter.minOffered;
        const auto write = [member, unset](Thing& edited, int number) {
            edited.*member = number == unset ? std::nullopt : std::optional(number);
        };
        thing
            .add(numberField(thing.key(key), title, ((*thing).*member).value_or(unset), unset, parameter.maxOffered,
                             thing.changing(title, write)))
            .explain(parameter.help);
    }

    void operator()(std::optional<Cell> Thing::* member) const
    {
        addOptionalPlace(thing.inside(key, member), choices.grid(), parameter.help);
    }

    void operator()(std::string Thing::* member) const
    {
        if (!parameter.names) {
            (parameter.isMultiline ? thing.longText(key, title, member) : thing.text(key, title, member))
                .explain(parameter.help);
            return;
        }
        const Choices& names = choices.of(*parameter.names);
        thing
            .choice(key, title, member,
                    parameter.presence == Presence::Optional ? withNone(names, parameter.noName) : names)
            .explain(parameter.help);
        if (names.keys.isEmpty() && parameter.refersTo(ReferenceKind::Area))
            thing.add(noteField(thing.key("hint"), Message::tr("Paint an area on the map first."), true));
        if (names.keys.isEmpty() && parameter.refersTo(ReferenceKind::Piece))
            thing.add(noteField(thing.key("hint"), Message::tr("Give a breeder or a unit a name first."), true));
    }

    void operator()(std::vector<Temper> Thing::* member) const
    {
        thing.add(sectionField(key, title));
        thing.list(key, Message::tr("Temper %1"), member,
                   [&](const Binder<Temper>& temper) { addParameterFields(temper, temperParameters(), choices); });
        thing.appender("addTemper", Message::tr("Add a temper"), key, member,
                       {.anger = thing->tempers.empty() ? 1 : thing->tempers.back().anger + 1});
    }

    void operator()(std::vector<Effect> Thing::* /*member*/) const
    {
        thing.add(sectionField(key, title));
        addEffectList(thing, choices, {.kind = EffectKind::Damage, .amount = 1});
    }
};

template <typename Thing>
void addParameterFields(const Binder<Thing>& thing, const Parameters<Thing>& parameters, const NameChoices& choices)
{
    for (const Parameter<Thing>& parameter : parameters)
        std::visit(ControlAdder<Thing, typename Declared<Thing>::Member>{thing, parameter, choices}, parameter.member);
}

} // namespace

const Choices& NameChoices::of(const Referent& referent) const
{
    const auto [list, isNew] = m_lists.try_emplace({referent.kind, referent.offered});
    if (isNew)
        list->second = listOfNames(m_document, referent);
    return list->second;
}

void addCardField(const Binder<Card>& card, const CardField& field, const NameChoices& choices)
{
    std::visit(ControlAdder<Card, decltype(field.member)>{card, field, choices}, field.member);
}

void addTriggerFields(const Binder<Trigger>& trigger, const NameChoices& choices)
{
    std::map<TriggerKind, std::string> firstSubject;
    for (const std::string_view name : namesOf(TriggerKind{})) {
        const TriggerKind kind = *fromName<TriggerKind>(name);
        if (specOf(kind).parameters.empty())
            continue;
        if (const auto& names = specOf(kind).parameters.front().names)
            firstSubject[kind] = choices.of(*names).keys.value(0).toStdString();
    }
    const auto restart = [firstSubject](Trigger& edited, const std::string& word) {
        const TriggerKind kind = *fromName<TriggerKind>(word);
        if (std::exchange(edited.when, kind) == kind)
            return;
        const bool counts = !firstSubject.contains(kind);
        edited.number = counts ? std::max(edited.number, 1) : 0;
        edited.subject = counts ? "" : firstSubject.at(kind);
    };
    trigger.choice("when", Message::tr("When"), nameOf(trigger->when), enumChoices<TriggerKind>(), restart);
    addParameterFields(trigger, specOf(trigger->when).parameters, choices);
    trigger.toggle("repeat", Message::tr("Repeats"), &Trigger::repeat)
        .explain(Message::tr("It fires each time, or at each multiple of its number."));
    addEffectList(trigger, choices, {.kind = EffectKind::Message});
}

} // namespace hexwright
