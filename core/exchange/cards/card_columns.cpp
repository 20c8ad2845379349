#include "exchange/cards/card_columns.h"

#include "edit/card_cells.h"
#include "qtbase/text.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"
#include "serial/typed_value.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

constexpr std::string_view propertyPrefix = "property:";

std::map<std::string, HeadingMeaning> declareHeadings()
{
    std::map<std::string, HeadingMeaning> meanings;
    const auto add = [&](const CardField* field, std::initializer_list<std::string_view> words, bool loose = false) {
        for (const std::string_view word : words)
            meanings.emplace(headingKey(word), HeadingMeaning{field, static_cast<int>(meanings.size()), loose});
    };
    for (const CardField& field : cardFields()) {
        if (field.id != "properties")
            add(&field, {field.id, field.title.english()});
    }
    add(&idColumn(), {"id", "card id"});
    add(nullptr, {"qty", "copies", "quantity", "count", "duplication", "card count", "number of copies", "# of copies",
                  "no. of copies", "qty in deck", "copies in deck", "anzahl"});
    add(findCardField("name"), {"card name", "title", "card title", "card", "titel", "karte"});
    add(findCardField("text"), {"card text", "rules text", "description", "rules", "beschreibung"});
    add(findCardField("cost"), {"price", "kosten"});
    add(findCardField("hp"), {"health", "hit points"});
    add(findCardField("ap"), {"action points"});
    add(findCardField("armour"), {"armor"});
    add(findCardField("kind"), {"type", "card type"}, true);
    add(findCardField("effects"), {"effect"}, true);
    return meanings;
}

bool readsAsItself(const std::string& text)
{
    return !text.empty() && propertyOfCell(text) == jsonText(text);
}

} // namespace

std::optional<HeadingMeaning> meaningOfHeading(std::string_view heading)
{
    static const std::map<std::string, HeadingMeaning> meanings = declareHeadings();
    const auto found = meanings.find(headingKey(heading));
    if (found == meanings.end() || heading.starts_with(propertyPrefix))
        return std::nullopt;
    HeadingMeaning meaning = found->second;
    // "Card #" is a number.
    if (meaning.field == findCardField("name") && heading.ends_with('#'))
        return std::nullopt;
    // "Text" counts before "Text (German)".
    if (heading.find_first_of("([") != std::string_view::npos)
        meaning.rank += static_cast<int>(meanings.size());
    return meaning;
}

Heading judgeCardHeading(std::string_view heading)
{
    const std::optional<HeadingMeaning> meaning = meaningOfHeading(heading);
    if (!meaning)
        return Heading::Unknown;
    const CardField* field = meaning->field;
    return field == nullptr || field->id == "id" || field->id == "name" ? Heading::Telling : Heading::Known;
}

std::string headingOfProperty(const std::string& key)
{
    const bool isPlain = !key.empty() && !meaningOfHeading(key) && propertyOfHeading(key) == key;
    return isPlain ? key : std::string(propertyPrefix) + key;
}

std::string propertyOfHeading(const std::string& heading)
{
    return heading.starts_with(propertyPrefix) ? heading.substr(propertyPrefix.size()) : trimmedText(heading);
}

std::string cellOfProperty(const std::string& json)
{
    if (!json.starts_with('"'))
        return json;
    const std::string text = textOfJson(json);
    return readsAsItself(text) ? text : json;
}

std::string propertyOfCell(std::string_view cell, bool decimalCommas)
{
    static const QRegularExpression decimal(R"(\A-?(0,[0-9]+|[1-9][0-9]*,[0-9]{1,2})\z)");
    if (decimalCommas && decimal.match(qstring(cell)).hasMatch())
        return qstring(cell).replace(',', '.').toStdString();
    if (cell == "TRUE" || cell == "FALSE")
        return cell == "TRUE" ? "true" : "false";
    // Most cells are words, on which the JSON parser would be slow to fail.
    if (cell.find_first_of("\"[{-0123456789") != 0 && cell != "true" && cell != "false" && cell != "null")
        return jsonText(cell);
    const std::string json = jsonOfTyped(cell);
    // Quotes round a saying are part of it. Those round "12" make it text.
    const bool isSaying = cell.starts_with('"') && json != jsonText(cell) && readsAsItself(textOfJson(json));
    return isSaying ? jsonText(cell) : json;
}

} // namespace hexwright
