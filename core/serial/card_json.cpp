#include "serial/card_json.h"

#include "model/card_fields.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"

namespace hexwright {
namespace {

Temper readTemper(const JsonValue& value)
{
    JsonFields fields(value);
    Temper temper;
    fields.read("anger", temper.anger);
    fields.read("name", temper.name);
    fields.read("hp", temper.hp, -limits::number);
    fields.read("ap", temper.ap, -limits::number);
    fields.read("damage", temper.damage, -limits::number);
    fields.finish(temper.unknown);
    return temper;
}

std::string temperJson(const Temper& temper)
{
    return JsonLine()
        .unlessDefault("name", temper.name)
        .add("anger", temper.anger)
        .unlessDefault("hp", temper.hp)
        .unlessDefault("ap", temper.ap)
        .unlessDefault("damage", temper.damage)
        .json(temper.unknown);
}

struct CardFieldReader {
    JsonFields& fields;
    const CardField& field;

    void operator()(int& number) const { fields.read(field.id, number, field.min, field.max); }
    void operator()(std::vector<Temper>& tempers) const { fields.readList(field.id, tempers, readTemper); }
    void operator()(std::vector<Effect>& effects) const { fields.readList(field.id, effects, readEffect); }
    void operator()(auto& other) const { fields.read(field.id, other); }
};

struct CardFieldWriter {
    JsonLine& line;
    std::string_view key;

    void operator()(const std::vector<Temper>& tempers) const { line.raw(key, jsonList(tempers, temperJson)); }
    void operator()(const std::vector<Effect>& effects) const { line.raw(key, jsonList(effects, effectJson)); }
    void operator()(const auto& other) const { line.add(key, other); }
};

DeckEntry readDeckEntry(const JsonValue& value)
{
    JsonFields fields(value);
    DeckEntry entry{std::string(fields.require("card").text())};
    fields.read("copies", entry.copies, 0, limits::deckCopies);
    fields.finish(entry.unknown);
    return entry;
}

} // namespace

Effect readEffect(const JsonValue& value)
{
    JsonFields fields(value);
    Effect effect{fields.require("do").keyword<EffectKind>()};
    fields.read("amount", effect.amount, -limits::number);
    fields.read("stat", effect.stat);
    fields.read("rounds", effect.rounds);
    fields.read("card", effect.card);
    fields.read("point", effect.point);
    fields.read("lane", effect.lane);
    fields.read("genus", effect.genus);
    if (const auto count = fields.find("count"))
        effect.count = count->integer(0, limits::number);
    fields.read("at", effect.at);
    fields.read("type", effect.type);
    fields.read("text", effect.text);
    fields.finish(effect.unknown);
    return effect;
}

std::string effectJson(const Effect& effect)
{
    JsonLine line;
    line.add("do", effect.kind);
    if (effect.kind == EffectKind::Bonus || effect.stat != Effect{}.stat)
        line.add("stat", effect.stat);
    line.unlessDefault("amount", effect.amount)
        .unlessDefault("rounds", effect.rounds)
        .unlessDefault("card", effect.card)
        .unlessDefault("point", effect.point)
        .unlessDefault("lane", effect.lane)
        .unlessDefault("genus", effect.genus);
    if (effect.count)
        line.add("count", *effect.count);
    if (effect.at)
        line.add("at", *effect.at);
    return line.unlessDefault("type", effect.type).unlessDefault("text", effect.text).json(effect.unknown);
}

Card readCard(const JsonValue& value)
{
    JsonFields fields(value);
    Card card;
    fields.read("id", card.id);
    for (const CardField& field : cardFields())
        std::visit([&](auto member) { CardFieldReader{fields, field}(card.*member); }, field.member);
    fields.finish(card.unknown);
    if (card.name == card.id)
        card.name.clear();
    return card;
}

std::string cardJson(const Card& card)
{
    static const Card defaults;
    JsonLine line;
    line.unlessDefault("id", card.id);
    for (const CardField& field : cardFields()) {
        if (!field.sameIn(card, defaults) && !(field.id == "name" && card.name == card.id))
            std::visit([&](auto member) { CardFieldWriter{line, field.id}(card.*member); }, field.member);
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
