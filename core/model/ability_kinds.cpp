#include "model/ability_kinds.h"

#include "model/parameter_walk.h"

#include <set>

namespace hexwright {
namespace {

template <typename Thing>
struct DeclaredKinds {
    Parameters<Thing> parameters;
    std::vector<KindSpec<Thing>> kinds;
};

DeclaredKinds<Ability> declareAbilities()
{
    using Key = Parameter<Ability>;
    const Key name = Key{"name", &Ability::name, Message::tr("Name"), Message::tr("What players call it.")}.stated();
    const Key watch = Key{"watch", &Ability::watch, Message::tr("Happens to"),
                          Message::tr("It fires when this happens to one of these units, and not to its bearer.")}
                          .optional()
                          .rare();
    const Key aim{"aim", &Ability::aim, Message::tr("Aim"),
                  Message::tr("What it is pointed at, in range and in sight.")};
    const Key range = Key{"range", &Ability::range, Message::tr("Range"), {}, 0, limits::reach}.from(1);
    const Key ap{
        "ap", &Ability::ap, Message::tr("AP"), Message::tr("Its cost. One that costs no AP works once a turn."),
        0,    limits::ap};
    const Key rad =
        Key{"rad", &Ability::rad, Message::tr("Rad"), Message::tr("Its cost. Wild units have no Rad.")}.rare();
    const Key chance =
        Key{"chance", &Ability::chance, Message::tr("Chance"), Message::tr("In per cent."), 0, 100}.rare();
    const Key cooldown =
        Key{"cooldown", &Ability::cooldown, Message::tr("Cooldown"), Message::tr("Rounds until it can fire again.")}
            .rare();
    const Key uses = Key{"uses", &Ability::uses, Message::tr("Uses"),
                         Message::tr("How often in all, for each bearer. 0 is no limit.")}
                         .optional()
                         .rare();
    const Key conditions = Key{"if", &Ability::conditions, Message::tr("Only if"),
                               Message::tr("All of these must hold when it would fire.")}
                               .rare();
    const Key effects =
        Key{"effects", &Ability::effects, Message::tr("Effects"), Message::tr("What it does, in order.")}.stated();

    const Parameters<Ability> reacting{name, watch, chance, cooldown, uses, conditions, effects};
    return {{name, watch, aim, range, ap, rad, chance, cooldown, uses, conditions, effects},
            {
                {Message::tr("When used"),
                 "When chosen in the bearer's turn",
                 {name, watch, aim, range, ap, rad, chance, cooldown, uses, conditions, effects}},
                {Message::tr("Always"),
                 "Never: its `bonus` and `trait` effects hold while its conditions do",
                 {name, conditions, effects}},
                {Message::tr("On arrival"), "When the bearer has spawned, been summoned or hatched; not in setup",
                 reacting},
                {Message::tr("Each update"), "First thing in each update, before durations tick", reacting},
                {Message::tr("At turn start"), "When the bearer's turn starts", reacting},
                {Message::tr("At turn end"), "When the bearer's turn ends", reacting},
                {Message::tr("On entering a hex"),
                 "When the bearer has come onto a hex, by a step or an effect; after any trap there", reacting},
                {Message::tr("When an enemy approaches"),
                 "When an enemy has stepped onto a hex within `range` and in sight",
                 {name, watch, range, chance, cooldown, uses, conditions, effects}},
                {Message::tr("On merging"), "When the bearer has merged into a swarm", reacting},
                {Message::tr("Before attacking"),
                 "Before the roll of an attack that it makes. A `bonus` lasts for that attack", reacting},
                {Message::tr("Before being attacked"),
                 "Before the roll of an attack that it suffers. A `bonus` lasts for that attack", reacting},
                {Message::tr("Before taking damage"), "Before any damage to it, which it may `cancel`", reacting},
                {Message::tr("On hit"), "After its attack, whether or not any damage got through", reacting},
                {Message::tr("When struck"), "After an attack that it survived", reacting},
                {Message::tr("On a kill"), "After its attack killed a figure", reacting},
                {Message::tr("On death"), "When its last figure has died, or a hero is downed", reacting},
            }};
}

DeclaredKinds<Reading> declareReadings()
{
    using Key = Parameter<Reading>;
    const Key whose = Key{"whose", &Reading::whose, Message::tr("Whose")}.optional();
    const Key card =
        Key{"card", &Reading::card, Message::tr("Status")}.naming({.offered = {CardKind::Status}}).required();
    const Key name = Key{"name", &Reading::name, Message::tr("Counter")}.naming({ReferenceKind::Counter}).required();
    const Key set{"set", &Reading::set, Message::tr("Which")};
    const Key times = Key{"times", &Reading::times, Message::tr("Times"), {}, -limits::number}.rare();

    return {
        {card, name, whose, set, times},
        {
            {Message::tr("HP"), "The unit's health; of a swarm, its most wounded member's", {whose, times}},
            {Message::tr("Wounds"), "Its full health less `hp`", {whose, times}},
            {Message::tr("Figures"), "How many figures it has", {whose, times}},
            {Message::tr("Anger"), "Its seat's anger", {whose, times}},
            {Message::tr("Seat"), "Its seat's number; 0 is wild", {whose, times}},
            {Message::tr("Rad"), "Its seat's Rad", {whose, times}},
            {Message::tr("Has a status"), "1 if it has the status `card`", {card, whose, times}},
            {Message::tr("Tile level"), "The level of the tile under it", {whose, times}},
            {Message::tr("Damage dealt"),
             "In `hit`, `struck` and `kill`, the health that the attack took away; in `harm`, the damage to come",
             {times}},
            {Message::tr("Distance"), "From `self` to `other`", {times}},
            {Message::tr("Number of units"), "How many units are in the `set`", {set, times}},
            {Message::tr("Round"), "The round's number", {times}},
            {Message::tr("Counter"),
             "The game's counter `name` or, with `whose`, that unit's own",
             {name, whose.explained(Message::tr("With no unit chosen, it is the counter of the whole game.")), times}},
        }};
}

const DeclaredKinds<Ability>& declaredAbilities()
{
    static const DeclaredKinds<Ability> declared = declareAbilities();
    return declared;
}

const DeclaredKinds<Reading>& declaredReadings()
{
    static const DeclaredKinds<Reading> declared = declareReadings();
    return declared;
}

} // namespace

const KindSpec<Ability>& specOf(Occasion occasion)
{
    return declaredAbilities().kinds[static_cast<std::size_t>(occasion)];
}

const KindSpec<Reading>& specOf(Quantity quantity)
{
    return declaredReadings().kinds[static_cast<std::size_t>(quantity)];
}

const Parameters<Ability>& abilityParameters()
{
    return declaredAbilities().parameters;
}

const Parameters<Reading>& readingParameters()
{
    return declaredReadings().parameters;
}

const Parameters<UnitSet>& setParameters()
{
    using Key = Parameter<UnitSet>;
    using enum CardKind;
    static const Parameters<UnitSet> parameters{
        Key{"around", &UnitSet::around, Message::tr("Around"), Message::tr("From where “within” is counted.")}.rare(),
        Key{"within", &UnitSet::within, Message::tr("Within"),
            Message::tr("The hexes from 1 to so many away. With 0, that hex alone."), 0, limits::reach}
            .optional(),
        Key{"centre", &UnitSet::centre, Message::tr("With the centre"), Message::tr("That hex too.")}.rare(),
        Key{"line", &UnitSet::line, Message::tr("In a line of"),
            Message::tr("So many hexes straight from the bearer towards the other, up to the first wall."), 0,
            limits::reach}
            .from(1)
            .optional()
            .rare(),
        Key{"area", &UnitSet::area, Message::tr("In the area")}.naming({ReferenceKind::Area}).orAny().rare(),
        Key{"side", &UnitSet::side, Message::tr("Side"),
            Message::tr("The unit with the ability counts as its own ally.")},
        Key{"kind", &UnitSet::kind, Message::tr("Kind")}.orAny().rare(),
        Key{"card", &UnitSet::card, Message::tr("Card")}
            .naming({.offered = {Hero, Drone, Critter, Breeder}})
            .orAny()
            .rare(),
        Key{"genus", &UnitSet::genus, Message::tr("Genus"), Message::tr("Empty for any.")}.optional().rare(),
        Key{"status", &UnitSet::status, Message::tr("With the status")}.naming({.offered = {Status}}).orAny().rare(),
        Key{"if", &UnitSet::conditions, Message::tr("Only if"),
            Message::tr("Each unit is tested against these in turn.")}
            .rare(),
        Key{"pick", &UnitSet::pick, Message::tr("Pick")}.rare(),
        Key{"count", &UnitSet::count, Message::tr("How many"), Message::tr("How many are picked.")}.from(1),
    };
    return parameters;
}

const Parameters<Condition>& conditionParameters()
{
    using Key = Parameter<Condition>;
    static const Parameters<Condition> parameters{
        Key{"atLeast", &Condition::atLeast, Message::tr("At least"), {}, -limits::number}.optional(),
        Key{"atMost", &Condition::atMost, Message::tr("At most"), {}, -limits::number}.optional(),
    };
    return parameters;
}

Message otherOf(Occasion occasion)
{
    switch (occasion) {
    case Occasion::Use: return Message::tr("the target");
    case Occasion::Approach: return Message::tr("that enemy");
    case Occasion::Attack:
    case Occasion::Hit:
    case Occasion::Kill: return Message::tr("the victim");
    case Occasion::Defend:
    case Occasion::Harm:
    case Occasion::Struck:
    case Occasion::Death: return Message::tr("the attacker");
    default: return {};
    }
}

std::vector<HeldAbility> abilitiesIn(const Scenario& scenario)
{
    std::vector<HeldAbility> held;
    for (const Card& card : scenario.cards) {
        for (int position = 0; const Ability& ability : card.abilities)
            held.push_back({ability, &card, nullptr, position++});
    }
    for (const TileType& type : scenario.tileTypes) {
        for (int position = 0; const Ability& ability : type.abilities)
            held.push_back({ability, nullptr, &type, position++});
    }
    return held;
}

std::vector<std::string> countersIn(const Scenario& scenario)
{
    std::set<std::string> names;
    const auto note = [&](const auto& thing, const auto& parameter) {
        if (parameter.refersTo(ReferenceKind::Counter))
            names.insert(parameter.textIn(thing));
    };
    forEachParameter(scenario.triggers, note);
    for (const Card& card : scenario.cards)
        forEachParameter(card.effects, note);
    for (const HeldAbility& held : abilitiesIn(scenario))
        forEachParameter(held.ability, note);
    return {names.begin(), names.end()};
}

} // namespace hexwright
