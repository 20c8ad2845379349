#include "serial/card_json.h"

#include "model/card_fields.h"
#include "model/effect_kinds.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"

namespace hexwright {
namespace {

Temper readTemper(const JsonValue& value);
Effect readEffect(const JsonValue& value);
std::string temperJson(const Temper& temper);
std::string effectJson(const Effect& effect);

struct ParameterReader {
    JsonFields& fields;
    std::string_view key;
    int min;
    int max;

    void operator()(int& number) const { fields.read(key, number, min, max); }
    void operator()(std::optional<int>& number) const
    {
        if (const auto value = fields.find(key))
            number = value->integer(min, max);
    }
    void operator()(std::vector<Temper>& tempers) const { fields.readList(key, tempers, readTemper); }
    void operator()(std::vector<Effect>& effects) const { fields.readList(key, effects, readEffect); }
    void operator()(auto& other) const { fields.read(key, other); }
};

struct ParameterWriter {
    JsonLine& line;
    std::string_view key;

    template <typename Value>
    void operator()(const std::optional<Value>& value) const
    {
        line.add(key, value.value_or(Value{}));
    }
    void operator()(const std::vector<Temper>& tempers) const { line.raw(key, jsonList(tempers, temperJson)); }
    void operator()(const std::vector<Effect>& effects) const { line.raw(key, jsonList(effects, effectJson)); }
    void operator()(const auto& other) const { line.add(key, other); }
};

void readParameters(JsonFields& fields, auto& thing, const auto& parameters)
{
    for (const auto& parameter : parameters)
        parameter.visit(thing, ParameterReader{fields, parameter.id, parameter.min, parameter.max});
}

Temper readTemper(const JsonValue& value)
{
    JsonFields fields(value);
    Temper temper;
    readParameters(fields, temper, temperParameters());
    fields.finish(temper.unknown);
    return temper;
}

std::string temperJson(const Temper& temper)
{
    JsonLine line;
    for (const Parameter<Temper>& parameter : temperParameters()) {
        if (parameter.isSetIn(temper) || parameter.presence == Presence::Stated)
            parameter.visit(temper, ParameterWriter{line, parameter.id});
    }
    return line.json(temper.unknown);
}

Effect readEffect(const JsonValue& value)
{
    JsonFields fields(value);
    Effect effect{fields.require("do").keyword<EffectKind>()};
    readParameters(fields, effect, effectParameters());
    fields.finish(effect.unknown);
    return effect;
}

std::string effectJson(const Effect& effect)
{
    JsonLine line;
    line.add("do", effect.kind);
    for (const Parameter<Effect>& parameter : writtenEffectParameters()) {
        if (parameter.isSetIn(effect) || (parameter.presence == Presence::Stated && takes(effect.kind, parameter.id)))
            parameter.visit(effect, ParameterWriter{line, parameter.id});
    }
    return line.json(effect.unknown);
}

void readCondition(const JsonValue& value, Trigger& trigger)
{
    JsonFields fields(value);
    int conditions = 0;
    for (const std::string_view name : namesOf(TriggerKind{})) {
        const auto argument = fields.find(name);
        if (!argument)
            continue;
        ++conditions;
        trigger.when = *fromName<TriggerKind>(name);
        if (const Parameter<Trigger>& first = specOf(trigger.when).parameters.front(); first.holds<int>())
            trigger.number = argument->integer(first.min, first.max);
        else
            trigger.subject = argument->text();
    }
    if (conditions != 1)
        value.fail(Message::tr("expected exactly one of %1").arg(joined(namesOf(TriggerKind{}))));
    readParameters(fields, trigger, std::span(specOf(trigger.when).parameters).subspan(1));
    fields.finish(trigger.unknownInWhen);
}

std::string conditionJson(const Trigger& trigger)
{
    JsonLine line;
    UnknownKeys unknown = trigger.unknownInWhen;
    for (const Parameter<Trigger>& parameter : specOf(trigger.when).parameters) {
        if (parameter.isSetIn(trigger) || parameter.id == nameOf(trigger.when))
            parameter.visit(trigger, ParameterWriter{line, parameter.id});
        // The trigger may have been of a kind that does not know this key.
        std::erase_if(unknown, [&](const auto& entry) { return sameIgnoringCase(entry.first, parameter.id); });
    }
    return line.json(unknown);
}

DeckEntry readDeckEntry(const JsonValue& value)
{
    JsonFields fields(value);
    DeckEntry entry{std::string(fields.require("card").text())};
    fields.read("copies", entry.copies, 0, limits::deckCopies);
    fields.finish(entry.unknown);
    return entry;
}

} // namespace

Trigger readTrigger(const JsonValue& value)
{
    JsonFields fields(value);
    Trigger trigger;
    readCondition(fields.require("when"), trigger);
    fields.readList("effects", trigger.effects, readEffect);
    fields.read("repeat", trigger.repeat);
    fields.finish(trigger.unknown);
    return trigger;
}

std::string triggerJson(const Trigger& trigger)
{
    return JsonLine()
        .raw("when", conditionJson(trigger))
        .raw("effects", jsonList(trigger.effects, effectJson))
        .unlessDefault("repeat", trigger.repeat)
        .json(trigger.unknown);
}

Card readCard(const JsonValue& value)
{
    JsonFields fields(value);
    Card card;
    fields.read("id", card.id);
    readParameters(fields, card, cardFields());
    fields.finish(card.unknown);
    if (card.name == card.id)
        card.name.clear();
    return card;
}

std::string cardJson(const Card& card)
{
    JsonLine line;
    line.unlessDefault("id", card.id);
    for (const CardField& field : cardFields()) {
        if (field.isSetIn(card) && !(field.id == "name" && card.name == card.id))
            field.visit(card, ParameterWriter{line, field.id});
    }
    return line.json(card.unknown);
}

Deck readDeck(const JsonValue& value)
{
    JsonFields fields(value);
    Deck deck;
    fields.read("role", deck.role);
    deck.name = fields.require("name").text();
    fields.read("shuffle", deck.shuffle);
    fields.readList("cards", deck.cards, readDeckEntry);
    fields.finish(deck.unknown);
    value.check([&] { checkDeckSize(deck); });
    return deck;
}

std::string deckJson(const Deck& deck)
{
    const auto entryJson = [](const DeckEntry& entry) {
        return JsonLine().add("card", entry.card).unlessDefault("copies", entry.copies, 1).json(entry.unknown);
    };
    return JsonLine()
        .add("name", deck.name)
        .add("role", deck.role)
        .unlessDefault("shuffle", deck.shuffle, true)
        .raw("cards", jsonList(deck.cards, entryJson))
        .json(deck.unknown);
}

} // namespace hexwright
