#include "catalog/catalog.h"
#include "model/card_fields.h"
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
    static Json ruleFor(bool on) { return {{"type", "boolean"}, {"default", on}}; }
    static Json ruleFor(const std::string& /*text*/) { return {{"type", "string"}}; }
    static Json ruleFor(const Picture& /*id*/) { return {{"type", "string"}}; }
    static Json ruleFor(const Properties& /*any*/) { return reference("properties"); }
    static Json ruleFor(const std::vector<Temper>& /*list*/)
    {
        return {{"type", "array"}, {"items", reference("temper")}};
    }
    static Json ruleFor(const std::vector<Effect>& /*list*/)
    {
        return {{"type", "array"}, {"items", reference("effect")}};
    }
    template <typename Enum>
        requires std::is_enum_v<Enum>
    static Json ruleFor(Enum word)
    {
        return {{"enum", namesOf(word)}, {"default", nameOf(word)}};
    }

    static void declareCard(Json& keys)
    {
        keys = {{"id", keys["id"]}};
        for (const CardField& field : cardFields()) {
            Json& rule = keys[field.id] = {{"description", field.help.english()}};
            rule.update(std::visit([](auto member) { return ruleFor(Card{}.*member); }, field.member));
            if (field.max > 0)
                rule.update({{"minimum", field.min}, {"maximum", field.max}});
        }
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
        keysOf("effect")["do"]["enum"] = namesOf(EffectKind{});
        keysOf("effect")["stat"]["enum"] = namesOf(Stat{});
        keysOf("effect")["type"]["examples"] = namesOf(Terrain{});
        declareCard(keysOf("card"));
        compareWithGolden(path, QString::fromStdString(laidOut(schema, "") + '\n'));
    }
};

HEXWRIGHT_TEST(SchemaPartsTest)
#include "schema_parts_test.moc"
