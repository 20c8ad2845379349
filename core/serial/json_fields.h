#pragma once

#include "model/limits.h"
#include "model/picture.h"
#include "model/properties.h"
#include "serial/json_value.h"

#include <type_traits>

namespace hexwright {

/// Reads an object whose keys are known. Keys match in any letter case, and null counts as missing.
/// Each read() leaves its target as it is if the key is missing. Call finish() after the last.
class JsonFields {
public:
    explicit JsonFields(const JsonValue& object);

    /// `key` must outlive this object.
    std::optional<JsonValue> find(std::string_view key);
    JsonValue require(std::string_view key);

    void read(std::string_view key, int& target, int min = 0, int max = limits::number);
    void read(std::string_view key, bool& target);
    void read(std::string_view key, std::string& target);
    void read(std::string_view key, std::optional<Cell>& target);
    void read(std::string_view key, std::vector<std::string>& target);
    void read(std::string_view key, std::vector<Cell>& target);
    void read(std::string_view key, Properties& target);
    /// Only its name; see readPictures().
    void read(std::string_view key, Picture& target);

    template <typename Enum>
        requires std::is_enum_v<Enum>
    void read(std::string_view key, Enum& target)
    {
        if (const auto value = find(key))
            target = value->keyword<Enum>();
    }

    /// Appends readItem(JsonValue) for each item of a list.
    template <typename Item, typename ReadItem>
    void readList(std::string_view key, std::vector<Item>& target, ReadItem readItem)
    {
        if (const auto list = find(key)) {
            for (const JsonValue item : list->items())
                target.push_back(readItem(item));
        }
    }

    /// Gives a notice, with the nearest known name, for each key that nothing has asked for.
    void finish() const;
    /// The same, where those keys are kept for JsonLine::json().
    void finish(UnknownKeys& kept) const;

private:
    /// `wording` takes the key.
    UnknownKeys noticeUnknown(const Message& wording) const;

    JsonValue m_object;
    std::vector<std::string_view> m_known;
    int m_unread = 0;
};

} // namespace hexwright
