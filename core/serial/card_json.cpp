#include "serial/card_json.h"

#include "model/card_fields.h"
#include "model/effect_kinds.h"
#include "serial/json_keys.h"

namespace hexwright {
namespace {

void listParameter(const auto& json, const auto& parameter, bool isStated = false)
{
    const auto list = [&](auto member) {
        if (isStated)
            json.stated(parameter.id, member, parameter.min, parameter.max);
        else
            json.optional(parameter.id, member, parameter.min, parameter.max);
    };
    std::visit(list, parameter.member);
}

void listCondition(const KeyReader<Trigger>& json)
{
    const JsonValue value = json.fields.require("when");
    JsonFields fields(value);
    Trigger& trigger = json.thing;
    int conditions = 0;
    for (const std::string_view name : namesOf(TriggerKind{})) {
        if (const auto argument = fields.find(name)) {
            ++conditions;
            trigger.when = *fromName<TriggerKind>(name);
            const Parameter<Trigger>& first = specOf(trigger.when).parameters.front();
            first.visit(trigger, [&](auto& target) { readInto(*argument, target, first.min, first.max); });
        }
    }
    if (conditions != 1)
        value.fail(Message::tr("expected exactly one of %1").arg(joined(namesOf(TriggerKind{}))));
    for (const Parameter<Trigger>& parameter : std::span(specOf(trigger.when).parameters).subspan(1))
        listParameter(KeyReader<Trigger>{fields, trigger}, parameter);
    fields.finish(trigger.unknownInWhen);
}

void listCondition(const KeyWriter<Trigger>& json)
{
    JsonLine line;
    const Trigger& trigger = json.thing;
    UnknownKeys unknown = trigger.unknownInWhen;
    for (const Parameter<Trigger>& parameter : specOf(trigger.when).parameters) {
        listParameter(KeyWriter<Trigger>{line, trigger}, parameter, parameter.id == nameOf(trigger.when));
        // The trigger may have been of a kind that does not know this key.
        std::erase_if(unknown, [&](const auto& entry) { return sameIgnoringCase(entry.first, parameter.id); });
    }
    json.line.raw("when", line.json(unknown));
}

} // namespace

void listKeys(const KeysOf<Temper> auto& json)
{
    for (const Parameter<Temper>& parameter : temperParameters())
        listParameter(json, parameter, parameter.presence == Presence::Stated);
}

void listKeys(const KeysOf<Effect> auto& json)
{
    json.required("do", &Effect::kind);
    for (const Parameter<Effect>& parameter : writtenEffectParameters())
        listParameter(json, parameter, parameter.presence == Presence::Stated && takes(json.thing.kind, parameter.id));
}

void listKeys(const KeysOf<Trigger> auto& json)
{
    listCondition(json);
    json.stated("effects", &Trigger::effects);
    json.optional("repeat", &Trigger::repeat);
}

void listKeys(const KeysOf<Card> auto& json)
{
    json.optional("id", &Card::id);
    for (const CardField& field : cardFields()) {
        if (json.reads || field.id != "name" || json.thing.name != json.thing.id)
            listParameter(json, field);
    }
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
