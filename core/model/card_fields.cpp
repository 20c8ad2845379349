#include "model/card_fields.h"

#include "base/error.h"
#include "model/project.h"

#include <mutex>
#include <set>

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

CardField fieldOfStat(const OptionSpec& stat)
{
    CardField field{
        CardParameter{stat.id, static_cast<int Card::*>(nullptr), stat.title, stat.help, stat.min, stat.max},
        {},
        &stat};
    if (std::holds_alternative<bool>(stat.defaultValue))
        field.member = static_cast<bool Card::*>(nullptr);
    else if (std::holds_alternative<std::string>(stat.defaultValue))
        field.member = static_cast<std::string Card::*>(nullptr);
    if (!stat.namesKind.empty()) {
        field.names.emplace();
        field.presence = Presence::Optional;
    }
    return field;
}

std::vector<CardField> declareFieldsOf(const OwnKind& kind)
{
    std::vector<CardField> fields = cardFields();
    for (const OwnKind::CommonField& common : kind.fields) {
        if (const auto field = std::ranges::find(fields, common.id, &CardField::id); field != fields.end())
            field->help = common.help;
    }
    auto place = std::ranges::find_if(fields, &CardField::holds<std::vector<Temper>>);
    for (const OptionSpec& stat : kind.stats)
        place = std::next(fields.insert(place, fieldOfStat(stat)));
    return fields;
}

/// Null for the default.
const OptionValue* storedStat(const Card& card, std::string_view id)
{
    const auto found = card.stats.find(id);
    return found == card.stats.end() ? nullptr : &found->second;
}

} // namespace

bool CardField::usedBy(AnyKind kind) const
{
    if (stat != nullptr)
        return kind.own != nullptr && std::ranges::count(kind.own->stats, id, &OptionSpec::id) > 0;
    if (kind.own == nullptr)
        return kinds.empty() || std::ranges::count(kinds, kind.playsAs) > 0;
    return (kinds.empty() && !holds<int>()) || std::ranges::count(kind.own->fields, id, &OwnKind::CommonField::id) > 0;
}

const CardField& CardField::on(AnyKind kind) const
{
    const CardField* declared = kind.own == nullptr ? nullptr : findParameter(fieldsOf(kind), id);
    return declared == nullptr ? *this : *declared;
}

bool CardField::isPlain() const
{
    return holds<int>() || holds<bool>() || holds<std::string>() || holds<CardKind>();
}

OptionValue CardField::valueIn(const Card& card) const
{
    if (stat != nullptr) {
        const OptionValue* stored = storedStat(card, id);
        const OptionSpec* own = card.findStat(id);
        return stored != nullptr ? *stored : (own != nullptr ? own : stat)->defaultValue;
    }
    if (const auto* number = std::get_if<int Card::*>(&member))
        return std::int64_t{card.**number};
    if (const auto* isOn = std::get_if<bool Card::*>(&member))
        return card.**isOn;
    return holds<CardKind>() ? std::string(nameOf(card.exactKind())) : textIn(card);
}

int CardField::numberIn(const Card& card) const
{
    return static_cast<int>(std::get<std::int64_t>(valueIn(card)));
}

void CardField::set(Card& card, const OptionValue& value) const
{
    if (stat != nullptr)
        card.setStat(id, value);
    else if (const auto* number = std::get_if<int Card::*>(&member))
        card.** number = static_cast<int>(std::get<std::int64_t>(value));
    else if (const auto* isOn = std::get_if<bool Card::*>(&member))
        card.** isOn = std::get<bool>(value);
    else
        textIn(card) = std::get<std::string>(value);
}

bool CardField::sameIn(const Card& a, const Card& b) const
{
    if (stat == nullptr)
        return holds<CardKind>() ? a.exactKind() == b.exactKind() : CardParameter::sameIn(a, b);
    const OptionValue* ofA = storedStat(a, id);
    const OptionValue* ofB = storedStat(b, id);
    return ofA == nullptr || ofB == nullptr ? ofA == ofB : *ofA == *ofB;
}

bool CardField::isSetIn(const Card& card) const
{
    static const Card blank;
    return !sameIn(card, blank);
}

void CardField::copy(const Card& from, Card& to) const
{
    if (holds<CardKind>())
        to.setKind(from.exactKind());
    else if (stat == nullptr)
        CardParameter::copy(from, to);
    else if (const OptionValue* value = storedStat(from, id))
        to.setStat(id, *value);
    else
        to.stats.erase(std::string(id));
}

const std::vector<CardField>& cardFields()
{
    static const std::vector<CardField> fields = declareCardFields();
    return fields;
}

const CardField* findCardField(std::string_view id)
{
    return findParameter(cardFields(), id);
}

const std::vector<CardField>& fieldsOf(AnyKind kind)
{
    if (kind.own == nullptr)
        return cardFields();
    static std::mutex guard;
    static std::map<const OwnKind*, std::vector<CardField>> declared;
    const std::scoped_lock lock(guard);
    std::vector<CardField>& fields = declared[kind.own];
    if (fields.empty())
        fields = declareFieldsOf(*kind.own);
    return fields;
}

std::vector<const CardField*> fieldsAmong(std::span<const AnyKind> kinds)
{
    std::vector<const CardField*> fields;
    for (const CardField& field : cardFields())
        fields.push_back(&field);
    // The stats of those that use common numbers stand next to these.
    std::multimap<bool, AnyKind> ordered;
    for (const AnyKind kind : kinds)
        ordered.emplace(kind.own == nullptr || kind.own->fields.empty(), kind);
    auto place = std::ranges::find(fields, "tempers", &CardField::id);
    for (const auto& entry : ordered) {
        for (const CardField& field : fieldsOf(entry.second)) {
            if (field.stat != nullptr && std::ranges::count(fields, field.id, &CardField::id) == 0)
                place = std::next(fields.insert(place, &field));
        }
    }
    return fields;
}

std::span<const AnyKind> builtInKinds()
{
    static const std::vector<AnyKind> all = [] {
        std::vector<AnyKind> kinds;
        for (const std::string_view name : namesOf(CardKind{}))
            kinds.emplace_back(*fromName<CardKind>(name));
        return kinds;
    }();
    return all;
}

std::vector<AnyKind> kindsOf(std::span<const Card> cards)
{
    std::set<AnyKind> kinds;
    for (const Card& card : cards)
        kinds.insert(card.exactKind());
    return {kinds.begin(), kinds.end()};
}

AnyKind kindNamed(std::string_view name, std::span<const AnyKind> kinds)
{
    std::vector<std::string_view> names;
    for (const AnyKind kind : kinds) {
        if (sameIgnoringCase(names.emplace_back(nameOf(kind)), name))
            return kind;
    }
    throw Error(Message::tr("“%1” is not one of %2").arg(name).arg(joined(names)));
}

void addOverride(CardUse& use, const CardField& field, const Card& wanted)
{
    if (field.stat != nullptr && std::ranges::count(use.overridden, "kind") == 0)
        use.values.setKind(wanted.exactKind());
    use.overridden.emplace_back(field.id);
    field.copy(wanted, use.values);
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
