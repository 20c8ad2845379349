#include "catalog/card_kinds.h"
#include "catalog/catalog.h"
#include "model/ability_kinds.h"
#include "model/card_fields.h"
#include "qtbase/text.h"
#include "support/golden.h"
#include "support/scratch.h"

#include <nlohmann/json.hpp>

using namespace hexwright;

/// Writes the parts of the schema that restate a declaration. The rest is written by hand, and only laid out here.
class SchemaPartsTest : public QObject {
    Q_OBJECT

    using Json = nlohmann::ordered_json;

    /// On one line if that is short enough, or has no `indent`.
    static std::string laidOut(const Json& value, const std::optional<std::string>& indent = {})
    {
        if (!value.is_structured())
            return value.dump();
        const bool spread =
            indent && (value.is_object() || (!value.empty() && value[0].contains("if"))) && laidOut(value).size() > 170;
        const auto inner = spread ? std::optional(*indent + "  ") : std::nullopt;
        std::string text;
        for (const auto& member : value.items()) {
            text += text.empty() ? "" : spread ? "," : ", ";
            text += spread ? '\n' + *inner : "";
            text += (value.is_object() ? '"' + member.key() + "\": " : "") + laidOut(member.value(), inner);
        }
        text += spread ? '\n' + *indent : "";
        return value.is_object() ? '{' + text + '}' : '[' + text + ']';
    }

    static Json reference(const std::string& name) { return {{"$ref", "#/$defs/" + name}}; }

    // What a key may hold, by its value where it is left out.
    static Json ruleFor(int number) { return {{"type", "integer"}, {"default", number}}; }
    static Json ruleFor(const std::optional<int>& /*number*/) { return {{"type", "integer"}}; }
    static Json ruleFor(const std::optional<Cell>& /*at*/) { return reference("cell"); }
    static Json ruleFor(bool on) { return {{"type", "boolean"}, {"default", on}}; }
    static Json ruleFor(const std::string& /*text*/) { return {{"type", "string"}}; }
    static Json ruleFor(const Picture& /*id*/)
    {
        return {{"anyOf", Json::array({Json{{"type", "string"}}, reference("framedPicture")})}};
    }
    static Json ruleFor(const Properties& /*any*/) { return reference("properties"); }
    static Json listOf(const std::string& name) { return {{"type", "array"}, {"items", reference(name)}}; }
    static Json ruleFor(const std::vector<Temper>& /*list*/) { return listOf("temper"); }
    static Json ruleFor(const std::vector<Effect>& /*list*/) { return listOf("effect"); }
    static Json ruleFor(const std::vector<Ability>& /*list*/) { return listOf("ability"); }
    static Json ruleFor(const std::vector<Condition>& /*list*/) { return listOf("requirement"); }
    static Json ruleFor(const UnitSet& /*set*/) { return reference("unitSet"); }
    static Json ruleFor(const std::optional<UnitSet>& /*set*/) { return reference("unitSet"); }
    static Json ruleFor(const Recipients& /*to*/)
    {
        return {{"anyOf", Json::array({Json{{"enum", namesOf(Party{})}}, reference("unitSet")})}, {"default", "self"}};
    }
    static Json ruleFor(const Amount& /*amount*/)
    {
        const Json number{{"type", "integer"}, {"minimum", -limits::number}, {"maximum", limits::number}};
        const Json roll{{"type", "array"}, {"items", number}, {"minItems", 2}, {"maxItems", 2}};
        return {{"anyOf", Json::array({number, roll, reference("reading")})}};
    }
    template <typename Enum>
        requires std::is_enum_v<Enum>
    static Json ruleFor(const std::optional<Enum>& /*word*/)
    {
        return {{"enum", namesOf(Enum{})}};
    }
    template <typename Enum>
        requires std::is_enum_v<Enum>
    static Json ruleFor(Enum word)
    {
        return {{"enum", namesOf(word)}, {"default", nameOf(word)}};
    }

    /// A description that the schema has stays, and a new key starts with its help or its title.
    template <typename Thing, typename Member>
    static std::string descriptionOf(const Parameter<Thing, Member>& parameter, const Json& keys)
    {
        const Message& first = parameter.help.empty() ? parameter.title : parameter.help;
        return keys.value(std::string(parameter.id), Json::object()).value("description", first.english());
    }

    template <typename Thing, typename Member>
    static Json ruleFor(const Parameter<Thing, Member>& parameter, const std::string& description)
    {
        const Thing blank;
        Json rule{{"description", description}};
        rule.update(parameter.visit(blank, [](const auto& value) { return ruleFor(value); }));
        if (rule.value("type", "") == "integer")
            rule.update({{"minimum", parameter.min}, {"maximum", parameter.max}});
        if (parameter.refersTo(ReferenceKind::TileType))
            rule["examples"] = namesOf(Terrain{});
        return rule;
    }

    static Json kindNames()
    {
        Json names;
        for (const AnyKind kind : allCardKinds())
            names.push_back(nameOf(kind));
        return names;
    }

    static Json ruleFor(const OptionSpec& stat)
    {
        Json rule = std::visit(
            []<typename Value>(const Value& value) {
                if constexpr (std::is_same_v<Value, std::string>)
                    return Json{{"type", "string"}, {"default", value}};
                else
                    return Json{{"type", std::is_same_v<Value, bool> ? "boolean" : "integer"}, {"default", value}};
            },
            stat.defaultValue);
        if (rule["type"] == "integer")
            rule.update({{"minimum", stat.min}, {"maximum", stat.max}});
        for (const std::string_view choice : stat.choices)
            rule["enum"].push_back(choice);
        return rule;
    }

    /// What each own kind's stats may hold. Among the card's keys they are only described.
    static Json statRules()
    {
        Json all = Json::array();
        for (const AnyKind kind : allCardKinds().subspan(builtInKinds().size())) {
            Json rule;
            rule["if"]["properties"]["kind"]["const"] = nameOf(kind);
            rule["if"]["required"].push_back("kind");
            for (const OptionSpec& stat : kind.own->stats)
                rule["then"]["properties"][stat.id] = ruleFor(stat);
            all.push_back(rule);
        }
        return all;
    }

    static Json cardKeys(const Json& old)
    {
        Json keys{{"id", old["id"]}};
        for (const CardField& field : cardFields())
            keys[field.id] = ruleFor(field, field.help.english() + (field.names ? " A card's id." : ""));
        keys["kind"]["enum"] = kindNames();
        for (const AnyKind kind : allCardKinds().subspan(builtInKinds().size())) {
            for (const OptionSpec& stat : kind.own->stats) {
                Json& description = keys[stat.id]["description"];
                description = (description.is_null() ? "" : description.get<std::string>() + ' ') + "Of a " +
                              std::string(nameOf(kind)) + ": " + stat.help.english();
            }
        }
        return keys;
    }

    template <typename Thing>
    static Json withKeys(Json keys, const Parameters<Thing>& parameters, const Json& old)
    {
        for (const Parameter<Thing>& parameter : parameters)
            keys[parameter.id] = ruleFor(parameter, descriptionOf(parameter, old));
        return keys;
    }

    /// The one key that tells a thing's kind.
    template <typename Kind>
    static Json kindKey(const std::string& key, const Json& old)
    {
        Json keys{{key, old[key]}};
        keys[key]["enum"] = namesOf(Kind{});
        return keys;
    }

    static Json effectKeys(const Json& old)
    {
        Json keys = kindKey<EffectKind>("do", old);
        for (const Parameter<Effect>& parameter : effectParameters()) {
            std::vector<std::string_view> kinds;
            for (const std::string_view kind : namesOf(EffectKind{})) {
                if (takes(*fromName<EffectKind>(kind), parameter.id))
                    kinds.push_back(kind);
            }
            const std::string meaning = qstring(descriptionOf(parameter, old)).section(": ", -1).toStdString();
            keys[parameter.id] = ruleFor(parameter, "For " + joined(kinds) + ": " + meaning);
        }
        return keys;
    }

    static Json conditionRule(const Json& old)
    {
        Json rule{{"description", "Exactly one of " + joined(namesOf(TriggerKind{})) + '.'},
                  {"type", "object"},
                  {"additionalProperties", false}};
        for (const std::string_view name : namesOf(TriggerKind{})) {
            rule["oneOf"].emplace_back()["required"].push_back(name);
            if (const auto& kind = specOf(*fromName<TriggerKind>(name)); kind.parameters.empty())
                rule["properties"][name] = {{"description", kind.title.english()}, {"const", true}};
            for (const Parameter<Trigger>& parameter : specOf(*fromName<TriggerKind>(name)).parameters) {
                (rule["properties"][parameter.id] = ruleFor(parameter, descriptionOf(parameter, old))).erase("default");
                if (parameter.id != name)
                    rule["dependentRequired"][parameter.id].push_back(name);
            }
        }
        return rule;
    }

    /// These only describe: an option may be typed in any form that `--set` takes.
    static Json optionRules()
    {
        Json all;
        for (const Rules rules : allRules()) {
            Json keys;
            for (const OptionSpec& option : rules->options) {
                Json& rule = keys[option.id] = {{"description", option.help.english()}};
                std::visit([&](const auto& value) { rule["default"] = value; }, option.defaultValue);
                for (const std::string_view choice : option.choices)
                    rule["examples"].push_back(choice);
            }
            if (keys.empty())
                continue;
            Json rule;
            rule["if"]["properties"]["rules"]["const"] = rules->name;
            if (rules != defaultRules())
                rule["if"]["required"].push_back("rules");
            rule["then"]["properties"]["options"]["properties"] = keys;
            all.push_back(rule);
        }
        return all;
    }

private slots:
    void isAsDeclared()
    {
        const QString path = "docs/scenario.schema.json";
        Json schema = Json::parse(bytesOfFile(sourcePath(path)).toStdString());
        const auto keysOf = [&](const char* object) -> Json& { return schema["$defs"][object]["properties"]; };
        schema["allOf"] = optionRules();
        schema["properties"]["rules"]["enum"] = namesOfAllRules();
        schema["properties"]["grid"]["enum"] = namesOf(GridKind{});
        keysOf("tileType")["behavesAs"]["enum"] = namesOf(Terrain{});
        keysOf("tile")["type"]["examples"] = namesOf(Terrain{});
        keysOf("tile")["rule"]["enum"] = namesOf(TileRule{});
        keysOf("piece")["kind"]["enum"] = namesOf(PieceKind{});
        keysOf("lane")["axis"]["enum"] = namesOf(LaneAxis{});
        keysOf("deck")["role"]["enum"] = namesOf(DeckRole{});
        keysOf("expectation")["that"]["enum"] = namesOf(Claim{});
        keysOf("layout")["kinds"]["items"]["enum"] = kindNames();
        keysOf("layoutBox")["kind"]["enum"] = namesOf(BoxKind{});
        keysOf("layoutBox")["shape"]["enum"] = namesOf(BoxShape{});
        keysOf("card") = cardKeys(keysOf("card"));
        schema["$defs"]["card"]["allOf"] = statRules();
        keysOf("temper") = withKeys({}, temperParameters(), keysOf("temper"));
        keysOf("ability") =
            withKeys(kindKey<Occasion>("on", keysOf("ability")), abilityParameters(), keysOf("ability"));
        keysOf("unitSet") = withKeys({}, setParameters(), keysOf("unitSet"));
        keysOf("reading") =
            withKeys(kindKey<Quantity>("of", keysOf("reading")), readingParameters(), keysOf("reading"));
        keysOf("requirement") = withKeys(keysOf("reading"), conditionParameters(), keysOf("requirement"));
        keysOf("effect") = effectKeys(keysOf("effect"));
        schema["$defs"]["condition"] = conditionRule(keysOf("condition"));
        compareWithGolden(path, QString::fromStdString(laidOut(schema, "") + '\n'));
    }
};

HEXWRIGHT_TEST(SchemaPartsTest)
