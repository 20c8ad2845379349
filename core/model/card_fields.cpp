#include "model/card_fields.h"

#include "model/limits.h"

namespace hexwright {
namespace {

std::vector<CardField> declareCardFields()
{
    using enum CardKind;
    constexpr int most = limits::number;
    // These bound how long one turn can take.
    constexpr int mostAp = 1000;
    constexpr int farthest = 100;
    const std::vector figures{Hero, Drone, Critter};
    const std::vector fighters{Hero, Drone, Critter, Equipment};
    return {
        {"name", &Card::name, {}, Message::tr("Name"), Message::tr("What players read. Without it, the id.")},
        {"kind", &Card::kind, {}, Message::tr("Kind"), Message::tr("Decides which other fields count.")},
        {"text", &Card::text, {}, Message::tr("Text"), Message::tr("Printed on the card. The rules do not read it.")},
        {"picture",
         &Card::picture,
         {},
         Message::tr("Picture"),
         Message::tr("Shown on the card, and on its figure on the board.")},
        {"cost",
         &Card::cost,
         {},
         Message::tr("Cost"),
         Message::tr("Rad to order it, buy it or evolve into it."),
         0,
         most},
        {"hp",
         &Card::hp,
         {Hero, Drone, Critter, Breeder, Equipment},
         Message::tr("HP"),
         Message::tr("Health. On equipment, a bonus."),
         -most,
         most},
        {"ap", &Card::ap, fighters, Message::tr("AP"), Message::tr("Action points a turn. On equipment, a bonus."),
         -mostAp, mostAp},
        {"armour", &Card::armour, fighters, Message::tr("Armour"),
         Message::tr("Taken off each attack's damage. On equipment, a bonus."), -most, most},
        {"minDamage", &Card::minDamage, fighters, Message::tr("Min damage"),
         Message::tr("The lowest roll of its attack, and what it deals to a unit that it spawns on."), 0, most},
        {"maxDamage", &Card::maxDamage, fighters, Message::tr("Max damage"),
         Message::tr("The highest roll of its attack. With 0 it has no attack."), 0, most},
        {"range", &Card::range, fighters, Message::tr("Range"), Message::tr("How many hexes its attack reaches."), 0,
         farthest},
        {"attackAp", &Card::attackAp, fighters, Message::tr("Attack AP"),
         Message::tr("What an attack costs. Less than 1 counts as 1."), 0, mostAp},
        {"push", &Card::push, fighters, Message::tr("Push"),
         Message::tr("Hexes that its attack throws a survivor, or pulls it if negative."), -farthest, farthest},
        {"bounty", &Card::bounty, figures, Message::tr("Bounty"),
         Message::tr("Rad that it drops when a player's attack kills it."), 0, most},
        {"tempers",
         &Card::tempers,
         {Hero},
         Message::tr("Tempers"),
         Message::tr("Bonuses to HP, AP and damage, each gained at some anger.")},
        {"genus",
         &Card::genus,
         {Critter},
         Message::tr("Genus"),
         Message::tr("A family that an evolve effect can name.")},
        {"swarm",
         &Card::swarm,
         {Critter},
         Message::tr("Swarms"),
         Message::tr("Up to three of them merge into one unit.")},
        {"evolvesTo",
         &Card::evolvesTo,
         {Critter},
         Message::tr("Evolves to"),
         Message::tr("The critter that hatches from its egg."),
         0,
         0,
         Critter},
        {"spawns",
         &Card::spawns,
         {Breeder},
         Message::tr("Spawns"),
         Message::tr("The critter that it breeds."),
         0,
         0,
         Critter},
        {"effects",
         &Card::effects,
         {Item, Event, Trap, Loot},
         Message::tr("Effects"),
         Message::tr("What playing it does, in order.")},
        {"properties",
         &Card::properties,
         {},
         Message::tr("Properties"),
         Message::tr("The designer's own data, kept as it is.")},
    };
}

} // namespace

bool CardField::usedBy(CardKind kind) const
{
    return kinds.empty() || std::ranges::find(kinds, kind) != kinds.end();
}

bool CardField::sameIn(const Card& a, const Card& b) const
{
    return std::visit([&](auto field) { return a.*field == b.*field; }, member);
}

void CardField::copy(const Card& from, Card& to) const
{
    std::visit([&](auto field) { to.*field = from.*field; }, member);
}

std::span<const CardField> cardFields()
{
    static const std::vector<CardField> fields = declareCardFields();
    return fields;
}

const CardField* findCardField(std::string_view id)
{
    const auto field = std::ranges::find(cardFields(), id, &CardField::id);
    return field == cardFields().end() ? nullptr : &*field;
}

} // namespace hexwright
