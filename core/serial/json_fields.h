#pragma once

#include "model/limits.h"
#include "model/own_kind.h"
#include "model/picture.h"
#include "model/properties.h"
#include "serial/json_value.h"

#include <type_traits>

namespace hexwright {

/// It has only a name, until readPictures() has found its bytes.
Picture readNamedPicture(const JsonValue& value);

/// Where a thing's unknown keys keep what a file of version 1 had under `key`, before that had a meaning.
std::string olderKeyFor(std::string_view key);

// Each reads a value as the type of `target` says. Other files add their own types.

void readInto(const JsonValue& value, AnyKind& target, int min, int max);

template <typename Value>
void readInto(const JsonValue& value, Value& target, int min, int max)
{
    if constexpr (std::is_same_v<Value, int>) {
        target = value.integer(min, max);
    } else if constexpr (std::is_same_v<Value, bool>) {
        target = value.boolean();
    } else if constexpr (std::is_enum_v<Value>) {
        target = value.keyword<Value>();
    } else if constexpr (std::is_same_v<Value, Cell>) {
        target = value.cell();
    } else if constexpr (std::is_same_v<Value, Picture>) {
        target = readNamedPicture(value);
    } else if constexpr (std::is_same_v<Value, Asset>) {
        target = Asset::named(std::string(value.text()));
    } else if constexpr (std::is_same_v<Value, Properties>) {
        for (const JsonValue member : value.members())
            target.emplace(member.key(), member.compact());
    } else {
        target = value.text();
    }
}

template <typename Value>
void readInto(const JsonValue& value, std::optional<Value>& target, int min, int max)
{
    readInto(value, target.emplace(), min, max);
}

template <typename Item>
void readInto(const JsonValue& list, std::vector<Item>& target, int min, int max)
{
    for (const JsonValue item : list.items())
        readInto(item, target.emplace_back(), min, max);
}

/// Reads an object whose keys are known. Keys match in any letter case, and null counts as missing.
/// Each read() leaves its target as it is if the key is missing. Call finish() after the last.
class JsonFields {
public:
    /// An unknown key gets one notice for all objects of a `kind`. Without one, the first known key tells the kind.
    explicit JsonFields(const JsonValue& object, std::string_view kind = {});

    /// `key` must outlive this object.
    std::optional<JsonValue> find(std::string_view key);
    JsonValue require(std::string_view key);

    /// `min` and `max` bound the numbers in it.
    void read(std::string_view key, auto& target, int min = 0, int max = limits::number)
    {
        if (const auto value = find(key))
            readInto(*value, target, min, max);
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

    /// For a key that was the designer's own in version 1. What `read` refuses is kept among the unknown keys, unless
    /// JsonValue::noteMisfit() throws. Until it has read all, `read` must change nothing.
    void readNewer(std::string_view key, const auto& read)
    {
        if (const auto value = find(key)) {
            try {
                read(*value);
            } catch (const Error& error) {
                setAside(*value, error);
            }
        }
    }

    [[nodiscard]] bool allRead() const { return m_unread == 0; }

    /// Gives a notice, with the nearest known name, for each key that nothing has asked for.
    void finish() const;
    /// The same, where those keys are kept for JsonLine::json().
    void finish(UnknownKeys& kept) const;

private:
    void setAside(const JsonValue& value, const Error& error);
    /// `wording` takes the key.
    UnknownKeys noticeUnknown(const Message& wording) const;

    JsonValue m_object;
    std::string_view m_kind;
    std::vector<std::string_view> m_known;
    int m_unread = 0;
    UnknownKeys m_setAside;
};

} // namespace hexwright
