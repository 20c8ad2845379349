#include "serial/ability_json.h"

#include "model/ability_kinds.h"

namespace hexwright {

void listKeys(const KeysOf<UnitSet> auto& json)
{
    for (const Parameter<UnitSet>& parameter : setParameters())
        listParameter(json, parameter);
}

void listKeys(const KeysOf<Reading> auto& json)
{
    json.required("of", &Reading::of);
    for (const Parameter<Reading>& parameter : readingParameters())
        listParameter(json, parameter);
}

void listKeys(const KeysOf<Condition> auto& json)
{
    listKeys(json.inside(&Condition::reading));
    for (const Parameter<Condition>& parameter : conditionParameters())
        listParameter(json, parameter);
}

void listKeys(const KeysOf<Effect> auto& json)
{
    json.required("do", &Effect::kind);
    const Effect blank = newEffect(json.thing.kind);
    if constexpr (std::remove_cvref_t<decltype(json)>::reads)
        json.thing = blank;
    for (const Parameter<Effect>& parameter : writtenEffectParameters()) {
        const bool isStated = parameter.presence == Presence::Stated && takes(blank.kind, parameter.id);
        if (json.reads || isStated || !parameter.sameIn(json.thing, blank))
            listParameter(json, parameter, true);
    }
}

void listKeys(const KeysOf<Ability> auto& json)
{
    const Parameters<Ability>& parameters = abilityParameters();
    listParameter(json, parameters.front());
    json.required("on", &Ability::on);
    for (const Parameter<Ability>& parameter : std::span(parameters).subspan(1))
        listParameter(json, parameter, parameter.presence == Presence::Stated);
}

void readInto(const JsonValue& value, Ability& target, int /*min*/, int /*max*/)
{
    target = readObject<Ability>(value);
}

void readInto(const JsonValue& value, Effect& target, int /*min*/, int /*max*/)
{
    target = readObject<Effect>(value);
}

void readInto(const JsonValue& value, Condition& target, int /*min*/, int /*max*/)
{
    JsonFields fields(value, "condition");
    listKeys(KeyReader<Condition>{fields, target});
    if (!target.atLeast && !target.atMost)
        value.fail(Message::tr("a condition needs “atLeast”, “atMost” or both"));
    fields.finish(target.reading.unknown);
}

void readInto(const JsonValue& value, UnitSet& target, int /*min*/, int /*max*/)
{
    target = readObject<UnitSet>(value);
    value.check([&] { checkSetNesting(target); });
}

void readInto(const JsonValue& value, Amount& target, int min, int max)
{
    if (value.type() == JsonType::Object) {
        target = readObject<Reading>(value);
    } else if (value.type() == JsonType::List) {
        std::vector<int> ends;
        readInto(value, ends, min, max);
        if (ends.size() != 2 || ends.front() > ends.back())
            value.fail(Message::tr("a roll is two numbers, the least first"));
        target = Roll{ends.front(), ends.back()};
    } else {
        target = value.integer(min, max);
    }
}

void readInto(const JsonValue& value, Recipients& target, int min, int max)
{
    if (value.type() == JsonType::Object)
        readInto(value, target.emplace<UnitSet>(), min, max);
    else
        target = value.keyword<Party>();
}

std::string objectJson(const Ability& ability)
{
    return objectJson<Ability>(ability);
}

std::string objectJson(const Effect& effect)
{
    return objectJson<Effect>(effect);
}

std::string objectJson(const Condition& condition)
{
    JsonLine line;
    listKeys(KeyWriter<Condition>{line, condition});
    return line.json(condition.reading.unknown);
}

std::string objectJson(const Amount& amount)
{
    if (const auto* roll = std::get_if<Roll>(&amount))
        return jsonNumbers({roll->least, roll->most});
    const auto* reading = std::get_if<Reading>(&amount);
    return reading != nullptr ? objectJson(*reading) : std::to_string(std::get<int>(amount));
}

std::string objectJson(const Recipients& recipients)
{
    const auto* set = std::get_if<UnitSet>(&recipients);
    return set != nullptr ? objectJson(*set) : jsonText(nameOf(std::get<Party>(recipients)));
}

} // namespace hexwright
