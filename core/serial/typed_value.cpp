#include "serial/typed_value.h"

#include "serial/json_document.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"

namespace hexwright {

std::string jsonOfTyped(std::string_view typed)
{
    try {
        std::string json = readOwnJson(typed, [](const JsonValue& value) { return value.compact(); });
        // "5 // or so" is JSON with a comment, but was meant as text.
        if (json == typed || std::string_view("[{\"").find(typed.front()) != std::string_view::npos)
            return json;
    } catch (const Error&) {
        return jsonText(typed);
    }
    return jsonText(typed);
}

std::string typedOfJson(std::string_view json)
{
    if (!json.starts_with('"'))
        return std::string(json);
    const std::string text = readOwnJson(json, [](const JsonValue& value) { return std::string(value.text()); });
    const bool fitsOnALine =
        text.find_first_of("\t\r\n") == std::string::npos && !text.starts_with(' ') && !text.ends_with(' ');
    return fitsOnALine && jsonOfTyped(text) == jsonText(text) ? text : std::string(json);
}

OptionValue optionOfTyped(std::string_view typed)
{
    const std::string json = jsonOfTyped(typed);
    if (json == "null" || json.starts_with('[') || json.starts_with('{'))
        return std::string(typed);
    return readOwnJson(json, readOption);
}

} // namespace hexwright
