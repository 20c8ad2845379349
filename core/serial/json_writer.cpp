#include "serial/json_writer.h"

#include "base/hash.h"

#include <nlohmann/json.hpp>

namespace hexwright {

std::string jsonText(std::string_view text)
{
    const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (std::ranges::all_of(text, plain))
        return std::string(1, '"').append(text).append(1, '"');

    const std::string quoted = nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    // JSON allows U+007F to U+009F unescaped, but a terminal would obey them.
    std::string json;
    for (std::size_t i = 0; i < quoted.size(); ++i) {
        const bool twoBytes = quoted[i] == '\xC2' && static_cast<unsigned char>(quoted[i + 1]) < 0xA0;
        if (twoBytes || quoted[i] == '\x7F')
            json.append("\\u").append(hashText(static_cast<unsigned char>(quoted[twoBytes ? ++i : i])), 12);
        else
            json += quoted[i];
    }
    return json;
}

std::string jsonCell(Cell cell)
{
    return std::string("[").append(std::to_string(cell.q)).append(", ").append(std::to_string(cell.r)).append("]");
}

std::string jsonNumbers(const std::vector<int>& numbers)
{
    return jsonList(numbers, [](int number) { return std::to_string(number); });
}

std::string jsonProperties(const Properties& properties)
{
    return JsonLine().json(properties);
}

std::string JsonLine::json(const UnknownKeys& unknown)
{
    for (const auto& [key, value] : unknown)
        raw(key, value);
    return json();
}

JsonLine& JsonLine::raw(std::string_view key, std::string_view json)
{
    m_json.append(m_json.size() > 1 ? ", " : "").append(jsonText(key)).append(": ").append(json);
    return *this;
}

JsonLine& JsonLine::add(std::string_view key, const Picture& picture)
{
    constexpr Framing usual;
    if (picture.framing == usual)
        return add(key, picture.key());
    return raw(key, JsonLine()
                        .add("id", picture.key())
                        .unlessDefault("x", picture.framing.x, usual.x)
                        .unlessDefault("y", picture.framing.y, usual.y)
                        .unlessDefault("zoom", picture.framing.zoom, usual.zoom)
                        .json());
}

JsonLine& JsonLine::add(std::string_view key, const std::vector<std::string>& texts)
{
    return raw(key, jsonList(texts, jsonText));
}

JsonLine& JsonLine::add(std::string_view key, const std::vector<Cell>& cells)
{
    return raw(key, jsonList(cells, jsonCell));
}

JsonLine& JsonLine::add(std::string_view key, const Properties& properties)
{
    return raw(key, jsonProperties(properties));
}

} // namespace hexwright
