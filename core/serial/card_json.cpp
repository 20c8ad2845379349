#include "serial/card_json.h"

#include "model/card_fields.h"
#include "model/effect_kinds.h"
#include "serial/ability_json.h"

namespace hexwright {
namespace {

void listWhen(const KeyReader<Trigger>& json)
{
    const JsonValue value = json.fields.require("when");
    JsonFields fields(value);
    Trigger& trigger = json.thing;
    int conditions = 0;
    for (const std::string_view name : namesOf(TriggerKind{})) {
        if (const auto argument = fields.find(name)) {
            ++conditions;
            trigger.when = *fromName<TriggerKind>(name);
            if (const Parameter<Trigger>* first = findParameter(specOf(trigger.when).parameters, name))
                first->visit(trigger, [&](auto& target) { readInto(*argument, target, first->min, first->max); });
            else if (!argument->boolean())
                argument->fail(Message::tr("this can only be true"));
        }
    }
    if (conditions != 1)
        value.fail(Message::tr("expected exactly one of %1").arg(joined(namesOf(TriggerKind{}))));
    for (const Parameter<Trigger>& parameter : specOf(trigger.when).parameters | std::views::drop(1))
        listParameter(KeyReader<Trigger>{fields, trigger}, parameter);
    fields.finish(trigger.unknownInWhen);
}

void listWhen(const KeyWriter<Trigger>& json)
{
    JsonLine line;
    const Trigger& trigger = json.thing;
    UnknownKeys unknown = trigger.unknownInWhen;
    if (specOf(trigger.when).parameters.empty())
        line.add(nameOf(trigger.when), true);
    for (const Parameter<Trigger>& parameter : specOf(trigger.when).parameters) {
        listParameter(KeyWriter<Trigger>{line, trigger}, parameter,
                      parameter.id == nameOf(trigger.when) || parameter.presence == Presence::Stated);
        // The trigger may have been of a kind that does not know this key.
        std::erase_if(unknown, [&](const auto& entry) { return sameIgnoringCase(entry.first, parameter.id); });
    }
    json.line.raw("when", line.json(unknown));
}

/// On another card, what does not fit is the designer's own, such as a critter's "speed": "fast".
void readFieldsOfUnits(JsonFields& fields, Card& card)
{
    for (const CardField& field : cardFields()) {
        const std::optional<JsonValue> value = field.isParticular() ? fields.find(field.id) : std::nullopt;
        if (!value)
            continue;
        try {
            card.*std::get<int Card::*>(field.member) = value->integer(field.min, field.max);
        } catch (const Error&) {
            if (field.usedBy(card.exactKind()))
                throw;
            card.properties.emplace(value->key(), value->compact());
            value->noticeOnce("own " + std::string(field.id), [&] {
                return Message::tr("“%1” is a field of units, and is kept as a property here").arg(value->key());
            });
        }
    }
}

/// The kind, or a stat.
void listDeclaredByRules(const KeyReader<Card>& json, const CardField& field)
{
    const std::optional<JsonValue> value = json.fields.find(field.id);
    if (!value)
        return;
    if (field.holds<CardKind>()) {
        AnyKind kind;
        readInto(*value, kind, 0, 0);
        json.thing.setKind(kind);
    } else if (field.holds<int>()) {
        field.set(json.thing, std::int64_t{value->integer(field.min, field.max)});
    } else if (field.holds<bool>()) {
        field.set(json.thing, value->boolean());
    } else {
        const std::string_view word = value->text();
        value->check([&] { field.set(json.thing, field.stat->parse(word)); });
    }
}

void listDeclaredByRules(const KeyWriter<Card>& json, const CardField& field)
{
    if (!field.isSetIn(json.thing))
        return;
    const std::string text = optionText(field.valueIn(json.thing));
    json.line.raw(field.id, field.holds<int>() || field.holds<bool>() ? text : jsonText(text));
}

} // namespace

void listKeys(const KeysOf<Temper> auto& json)
{
    for (const Parameter<Temper>& parameter : temperParameters())
        listParameter(json, parameter, parameter.presence == Presence::Stated);
}

void listKeys(const KeysOf<Trigger> auto& json)
{
    listWhen(json);
    json.optional("if", &Trigger::conditions);
    json.stated("effects", &Trigger::effects);
    json.optional("repeat", &Trigger::repeat);
}

void listKeys(const KeysOf<Card> auto& json)
{
    json.optional("id", &Card::id);
    // The kind says which stats there are, and comes before them in any kind's fields.
    for (std::size_t place = 0; place < fieldsOf(json.thing).size(); ++place) {
        const CardField& field = fieldsOf(json.thing)[place];
        if (field.stat != nullptr || field.id == "kind")
            listDeclaredByRules(json, field);
        else if (field.id == "layout")
            json.newer(field.id, &Card::layout);
        else if (json.reads ? !field.isParticular() : field.id != "name" || json.thing.name != json.thing.id)
            listParameter(json, field);
    }
    if constexpr (std::remove_cvref_t<decltype(json)>::reads)
        readFieldsOfUnits(json.fields, json.thing);
}

void listKeys(const KeysOf<DeckEntry> auto& json)
{
    json.required("card", &DeckEntry::card);
    json.optional("copies", &DeckEntry::copies, 0, limits::deckCopies);
}

void listKeys(const KeysOf<Deck> auto& json)
{
    json.required("name", &Deck::name);
    json.stated("role", &Deck::role);
    json.optional("shuffle", &Deck::shuffle);
    json.stated("cards", &Deck::cards);
}

Trigger readTrigger(const JsonValue& value)
{
    return readObject<Trigger>(value);
}

std::string triggerJson(const Trigger& trigger)
{
    return objectJson(trigger);
}

Card readCard(const JsonValue& value)
{
    auto card = readObject<Card>(value);
    if (card.name == card.id)
        card.name.clear();
    return card;
}

std::string cardJson(const Card& card)
{
    return objectJson(card);
}

Deck readDeck(const JsonValue& value)
{
    auto deck = readObject<Deck>(value);
    value.check([&] { checkDeckSize(deck); });
    return deck;
}

std::string deckJson(const Deck& deck)
{
    return objectJson(deck);
}

} // namespace hexwright
