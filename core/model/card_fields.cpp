#include "model/card_fields.h"

namespace hexwright {
namespace {

std::vector<CardField> declareCardFields()
{
    using enum CardKind;
    using Key = CardParameter;
    constexpr int most = limits::number;
    const std::vector figures{Hero, Drone, Critter};
    const std::vector fighters{Hero, Drone, Critter, Equipment};
    return {
        {Key{"name", &Card::name, Message::tr("Name"), Message::tr("What players read. Without it, the id.")}},
        {Key{"kind", &Card::kind, Message::tr("Kind"), Message::tr("Decides which other fields count.")}},
        {Key{"text", &Card::text, Message::tr("Text"), Message::tr("Printed on the card. The rules do not read it.")}
             .multiline()},
        {Key{"picture", &Card::picture, Message::tr("Picture"),
             Message::tr("Shown on the card, and on its figure on the board.")}},
        {Key{"layout", &Card::layout, Message::tr("Layout"),
             Message::tr("How it is printed. Without it, as its kind is.")}},
        {Key{"cost", &Card::cost, Message::tr("Cost"),
             Message::tr("Rad to order it, buy it or evolve into it. Of a unit, the levels that spawn one.")}},
        {Key{"hp", &Card::hp, Message::tr("HP"), Message::tr("Health. On equipment, a bonus."), -most},
         {Hero, Drone, Critter, Breeder, Equipment, Unit}},
        {Key{"ap", &Card::ap, Message::tr("AP"), Message::tr("Action points a turn. On equipment, a bonus."),
             -limits::ap, limits::ap},
         fighters},
        {Key{"armour", &Card::armour, Message::tr("Armour"),
             Message::tr("Taken off each attack's damage. On equipment, a bonus."), -most},
         fighters},
        {Key{"minDamage", &Card::minDamage, Message::tr("Min damage"),
             Message::tr("The lowest roll of its attack, and what it deals to a unit that it spawns on.")},
         fighters},
        {Key{"maxDamage", &Card::maxDamage, Message::tr("Max damage"),
             Message::tr("The highest roll of its attack. With 0 it has no attack.")},
         fighters},
        {Key{"range", &Card::range, Message::tr("Range"), Message::tr("How many hexes its attack reaches."), 0,
             limits::reach},
         fighters},
        {Key{"attackAp", &Card::attackAp, Message::tr("Attack AP"),
             Message::tr("What an attack costs. Less than 1 counts as 1."), 0, limits::ap},
         fighters},
        {Key{"push", &Card::push, Message::tr("Push"),
             Message::tr("Hexes that its attack throws a survivor, or pulls it if negative."), -limits::reach,
             limits::reach},
         fighters},
        {Key{"bounty", &Card::bounty, Message::tr("Bounty"),
             Message::tr("Rad that it drops when a player's attack kills it.")},
         figures},
        {Key{"speed", &Card::speed, Message::tr("Speed"), Message::tr("In per cent of the marching speed."), 1, 1000},
         {Unit}},
        {Key{"carries", &Card::carries, Message::tr("Carries"),
             Message::tr("Stockpile that it picks up on its way, and leaves where its path ends.")},
         {Unit}},
        {Key{"builds", &Card::builds, Message::tr("Builds"),
             Message::tr("What it pays towards a level of the tile where its path ends. It is then spent.")},
         {Unit}},
        {Key{"tempers", &Card::tempers, Message::tr("Tempers"),
             Message::tr("Bonuses to HP, AP and damage, each gained at some anger.")},
         {Hero}},
        {Key{"genus", &Card::genus, Message::tr("Genus"), Message::tr("A family that effects can name.")}, {Critter}},
        {Key{"swarm", &Card::swarm, Message::tr("Swarms"), Message::tr("Up to three of them merge into one unit.")},
         {Critter}},
        {Key{"evolvesTo", &Card::evolvesTo, Message::tr("Evolves to"),
             Message::tr("The critter that hatches from its egg.")}
             .naming({.offered = {Critter}})
             .optional(),
         {Critter}},
        {Key{"spawns", &Card::spawns, Message::tr("Spawns"), Message::tr("The critter that it breeds.")}
             .naming({.offered = {Critter}, .accepted = {Critter, Drone}})
             .optional(),
         {Breeder}},
        {Key{"effects", &Card::effects, Message::tr("Effects"), Message::tr("What playing it does, in order.")},
         {Item, Event, Trap, Loot}},
        {Key{"abilities", &Card::abilities, Message::tr("Abilities"), Message::tr("What it can do, and when.")},
         {Hero, Drone, Critter, Breeder, Equipment, Item, Status}},
        {Key{"properties", &Card::properties, Message::tr("Properties"),
             Message::tr("The designer's own data, kept as it is.")}},
    };
}

} // namespace

const std::vector<CardField>& cardFields()
{
    static const std::vector<CardField> fields = declareCardFields();
    return fields;
}

const CardField* findCardField(std::string_view id)
{
    return findParameter(cardFields(), id);
}

const Parameters<Temper>& temperParameters()
{
    using Key = Parameter<Temper>;
    constexpr int most = limits::number;
    static const Parameters<Temper> parameters{
        Key{"name", &Temper::name, Message::tr("Name")}.keyless(),
        Key{"anger", &Temper::anger, Message::tr("At anger")}.stated(),
        Key{"hp", &Temper::hp, Message::tr("Extra HP"), {}, -most},
        Key{"ap", &Temper::ap, Message::tr("Extra AP"), {}, -most, most, -limits::ap, limits::ap},
        Key{"damage", &Temper::damage, Message::tr("Extra damage"), {}, -most},
    };
    return parameters;
}

} // namespace hexwright
