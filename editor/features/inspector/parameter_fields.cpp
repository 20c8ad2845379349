#include "inspector/parameter_fields.h"

#include "edit/ready_goals.h"
#include "inspector/effect_fields.h"
#include "inspector/forms.h"

namespace hexwright {
namespace {

/// Whether the thing's other members leave the parameter without a meaning.
template <typename Thing>
bool isMoot(const Thing& thing, std::string_view id, const Surroundings& where)
{
    if constexpr (std::is_same_v<Thing, Ability>) {
        return id == "range" && thing.on == Occasion::Use && thing.aim == Aiming::Self;
    } else if constexpr (std::is_same_v<Thing, UnitSet>) {
        return (id == "count" && thing.pick == Pick::All) || ((id == "around" || id == "centre") && !thing.within);
    } else if constexpr (std::is_same_v<Thing, Effect>) {
        return (id == "card" && thing.kind == EffectKind::Trait && thing.trait != Trait::Immune) ||
               ((id == "rounds" || id == "after") && where.on == Occasion::Always);
    } else {
        return false;
    }
}

/// Visits a parameter's member, and adds the control that suits its type.
template <typename Thing, typename Member>
struct ControlAdder {
    const Binder<Thing>& thing;
    const Parameter<Thing, Member>& parameter;
    const Surroundings& where;
    QString key = qstring(parameter.id);
    const Message& title = parameter.title;

    void operator()(bool Thing::* member) const { finish(thing.toggle(key, title, member)); }
    void operator()(Picture Thing::* member) const { thing.picture(key, title, member); }
    void operator()(Properties Thing::* /*member*/) const { addPropertyFields(thing, true); }
    void operator()(auto word) const { finish(thing.enumeration(key, title, word)); }
    void operator()(Amount Thing::* /*member*/) const { addAmountFields(thing, parameter, where); }
    void operator()(UnitSet Thing::* member) const { addSetFields(thing.inside(key, member), where); }
    void operator()(std::vector<Ability> Thing::* /*member*/) const { Q_UNREACHABLE(); }

    void operator()(int Thing::* member) const
    {
        finish(thing.number(key, title, member, parameter.minOffered, parameter.maxOffered));
    }

    void operator()(std::optional<int> Thing::* member) const
    {
        // An effect's count is its least when it is left out.
        const auto unset = std::is_same_v<Thing, Effect> ? std::optional(parameter.minOffered) : std::nullopt;
        const auto write = [member, unset](Thing& edited, std::optional<int> number) {
            edited.*member = number == unset ? std::nullopt : number;
            if constexpr (std::is_same_v<Thing, Condition>) {
                if (!edited.atLeast && !edited.atMost)
                    throw Error(Message::tr("a condition needs “At least” or “At most”"));
            }
        };
        const std::optional<int> held = (*thing).*member;
        finish(thing.add(optionalNumberField(thing.key(key), title, held ? held : unset, parameter.minOffered,
                                             parameter.maxOffered, thing.changing(title, write))));
    }

    void operator()(std::optional<Cell> Thing::* member) const
    {
        addOptionalPlace(thing.inside(key, member), where.names.document().scenario().grid, parameter.help);
    }

    void operator()(std::optional<CardKind> Thing::* member) const
    {
        Choices kinds;
        for (const CardKind kind : {CardKind::Hero, CardKind::Drone, CardKind::Critter, CardKind::Breeder})
            kinds.add(nameOf(kind), translated(titleOf(kind)));
        keyword(member, withNone(kinds, parameter.noName));
    }

    void operator()(Party Thing::* member) const
    {
        const Party held = (*thing).*member;
        const auto write = [member](Thing& edited, const std::string& word) {
            edited.*member = *fromName<Party>(word);
        };
        finish(thing.choice(key, title, nameOf(held), partyChoices(where, held), write));
    }

    /// Only a counter can be nobody's.
    void operator()(std::optional<Party> Thing::* member) const
    {
        Choices parties = partyChoices(where, ((*thing).*member).value_or(Party::Self));
        if (!(*thing).name.empty())
            parties = withNone(parties, Message::tr("The game"));
        else if (!((*thing).*member))
            parties.keys.front().clear();
        keyword(member, parties);
    }

    void operator()(Recipients Thing::* member) const
    {
        const auto* party = std::get_if<Party>(&((*thing).*member));
        Choices choices = partyChoices(where, party == nullptr ? Party::Self : *party);
        choices.add("set", translated(Message::tr("All that fit:")));
        const auto write = [member](Thing& edited, const std::string& word) {
            if (const auto chosen = fromName<Party>(word))
                edited.*member = *chosen;
            else if (!std::holds_alternative<UnitSet>(edited.*member))
                edited.*member = UnitSet{.within = 1};
        };
        finish(thing.choice(key, title, party == nullptr ? "set" : nameOf(*party), choices, write));
        if (party == nullptr)
            addSetFields(thing.inside(key, [member](auto& each) -> auto& { return std::get<UnitSet>(each.*member); }),
                         where);
    }

    void operator()(std::optional<UnitSet> Thing::* member) const
    {
        Choices choices = withNone({}, where.self);
        choices.add("set", translated(Message::tr("Any that fits:")));
        const auto write = [member](Thing& edited, const std::string& word) {
            if (word.empty() || !(edited.*member))
                edited.*member = word.empty() ? std::nullopt : std::optional(UnitSet{.side = Allegiance::Allies});
        };
        finish(thing.choice(key, title, (*thing).*member ? "set" : "", choices, write));
        if ((*thing).*member)
            addSetFields(thing.inside(key, [member](auto& each) -> auto& { return (each.*member).value(); }), where);
    }

    void operator()(std::string Thing::* member) const
    {
        if (parameter.refersTo(ReferenceKind::Counter)) {
            counter(member);
            return;
        }
        if (!parameter.names) {
            finish(parameter.isMultiline ? thing.longText(key, title, member) : thing.text(key, title, member));
            return;
        }
        const Choices& names = where.names.of(*parameter.names);
        const bool isOptional = parameter.presence == Presence::Optional;
        finish(thing.choice(key, title, member, isOptional ? withNone(names, parameter.noName) : names));
        if (!names.keys.isEmpty() || isOptional)
            return;
        if (parameter.refersTo(ReferenceKind::Area))
            thing.add(noteField(thing.key("hint"), Message::tr("Paint an area on the map first."), true));
        if (parameter.refersTo(ReferenceKind::Piece))
            thing.add(noteField(thing.key("hint"), Message::tr("Give a breeder or a unit a name first."), true));
    }

    void operator()(std::vector<Temper> Thing::* member) const
    {
        thing.add(sectionField(key, title));
        thing.list(key, Message::tr("Temper %1"), member,
                   [&](const Binder<Temper>& temper) { addParameterFields(temper, temperParameters(), where); });
        thing.appender("addTemper", Message::tr("Add a temper"), key, member,
                       {.anger = thing->tempers.empty() ? 1 : thing->tempers.back().anger + 1});
    }

    void operator()(std::vector<Condition> Thing::* /*member*/) const { finish(addConditionList(thing, where)); }

    void operator()(std::vector<Effect> Thing::* /*member*/) const
    {
        // They come last in an ability, and are too long to have its rare settings after them.
        thing.add(where.on ? moreField(thing.key("more")) : sectionField(key, title));
        addEffectList(thing, where, usualEffect(where));
    }

    void finish(Field& field) const
    {
        field.explain(parameter.help).spare = parameter.isRare && !parameter.isSetIn(*thing);
    }

    /// The empty key leaves it out.
    template <typename Enum>
    void keyword(std::optional<Enum> Thing::* member, const Choices& choices) const
    {
        const std::optional<Enum> held = (*thing).*member;
        const auto write = [member](Thing& edited, const std::string& word) { edited.*member = fromName<Enum>(word); };
        finish(thing.choice(key, title, held ? nameOf(*held) : "", choices, write));
    }

    void counter(std::string Thing::* member) const
    {
        const auto write = [member](Thing& edited, const std::string& name) {
            checkNewName({}, name);
            edited.*member = name;
        };
        thing.add(textField(thing.key(key), title, (*thing).*member, thing.changing(title, write)))
            .explain(Message::tr("Any name makes a counter, which starts at 0. For example: %1")
                         .arg(where.names.of(*parameter.names).titles.join(", ").toStdString()));
    }
};

} // namespace

template <typename Thing>
void addParameterFields(const Binder<Thing>& thing, const Parameters<Thing>& parameters, const Surroundings& where)
{
    for (const Parameter<Thing>& parameter : parameters) {
        if (!isMoot(*thing, parameter.id, where) || parameter.isSetIn(*thing))
            std::visit(ControlAdder<Thing, typename Declared<Thing>::Member>{thing, parameter, where},
                       parameter.member);
    }
}

template void addParameterFields(const Binder<Ability>&, const Parameters<Ability>&, const Surroundings&);
template void addParameterFields(const Binder<Condition>&, const Parameters<Condition>&, const Surroundings&);
template void addParameterFields(const Binder<Effect>&, const Parameters<Effect>&, const Surroundings&);
template void addParameterFields(const Binder<GoalPlan>&, const Parameters<GoalPlan>&, const Surroundings&);
template void addParameterFields(const Binder<Reading>&, const Parameters<Reading>&, const Surroundings&);
template void addParameterFields(const Binder<Trigger>&, const Parameters<Trigger>&, const Surroundings&);
template void addParameterFields(const Binder<UnitSet>&, const Parameters<UnitSet>&, const Surroundings&);

void addCardField(const Binder<Card>& card, const CardField& field, const NameChoices& names)
{
    const Surroundings where{names};
    std::visit(ControlAdder<Card, decltype(field.member)>{card, field, where}, field.member);
}

} // namespace hexwright
