#pragma once

#include "grid/cell.h"
#include "model/picture.h"
#include "model/properties.h"

#include <cstdint>
#include <vector>

namespace hexwright {

/// A JSON string, with its quotes. It holds no raw control character.
std::string jsonText(std::string_view text);

/// "[4, 5]"
std::string jsonCell(Cell cell);

std::string jsonNumbers(const std::vector<int>& numbers);

/// A list on one line. toJson(item) gives each item's JSON.
template <typename Items, typename ToJson>
std::string jsonList(const Items& items, ToJson toJson)
{
    std::string json = "[";
    for (const auto& item : items)
        json.append(json.size() > 1 ? ", " : "").append(toJson(item));
    return json += ']';
}

/// Writes an object on one line, with its keys in the order in which they are added.
/// nlohmann::ordered_json takes 2.6 times as long for a map, and cannot put a space after a comma on one line.
class JsonLine {
public:
    JsonLine& raw(std::string_view key, std::string_view json);

    JsonLine& add(std::string_view key, std::string_view text) { return raw(key, jsonText(text)); }
    JsonLine& add(std::string_view key, Cell cell) { return raw(key, jsonCell(cell)); }
    JsonLine& add(std::string_view key, const Asset& asset) { return add(key, asset.key()); }
    /// Its id or, if it is moved or zoomed, an object.
    JsonLine& add(std::string_view key, const Picture& picture);
    JsonLine& add(std::string_view key, const std::vector<std::string>& texts);
    JsonLine& add(std::string_view key, const std::vector<Cell>& cells);
    JsonLine& add(std::string_view key, const std::vector<int>& numbers) { return raw(key, jsonNumbers(numbers)); }
    JsonLine& add(std::string_view key, const Properties& properties);

    template <typename Scalar>
        requires std::is_integral_v<Scalar> || std::is_enum_v<Scalar>
    JsonLine& add(std::string_view key, Scalar value)
    {
        if constexpr (std::is_enum_v<Scalar>)
            return add(key, nameOf(value));
        else if constexpr (std::is_same_v<Scalar, bool>)
            return raw(key, value ? "true" : "false");
        else
            return raw(key, std::to_string(value));
    }

    /// Leaves out a value that a reader would assume.
    template <typename Value>
    JsonLine& unlessDefault(std::string_view key, const Value& value, const std::type_identity_t<Value>& assumed = {})
    {
        return value == assumed ? *this : add(key, value);
    }

    [[nodiscard]] std::string json() const { return m_json + '}'; }
    /// With these after the others.
    [[nodiscard]] std::string json(const UnknownKeys& unknown);

private:
    std::string m_json = "{";
};

std::string jsonProperties(const Properties& properties);

} // namespace hexwright
