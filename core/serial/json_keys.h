#pragma once

#include "model/art_limits.h"
#include "serial/json_fields.h"
#include "serial/json_writer.h"

#include <typeinfo>

namespace hexwright {

// A struct's keys are listed once, in the order of files, by a `void listKeys(const KeysOf<Struct> auto& json)` in this
// namespace. It is called with a KeyReader and with a KeyWriter. A key is one of:
//   optional  left out where it has its value in `Struct{}`
//   stated    always written, though a file may leave it out
//   required  a file without it is refused
//   newer     optional, and version 1 may have something else under it: see JsonFields::readNewer()
// `min` and `max` bound its numbers. What no key takes is kept in the struct's `unknown`.

template <typename Json, typename Thing>
concept KeysOf = std::is_same_v<std::remove_cvref_t<decltype(Json::thing)>, Thing>;

template <typename Thing>
struct KeyReader {
    static constexpr bool reads = true;
    JsonFields& fields;
    Thing& thing;

    void optional(std::string_view key, auto member, auto... range) const { fields.read(key, thing.*member, range...); }
    void stated(std::string_view key, auto member, auto... range) const { optional(key, member, range...); }
    void required(std::string_view key, auto member, int min = 0, int max = limits::number) const
    {
        readInto(fields.require(key), thing.*member, min, max);
    }
    void newer(std::string_view key, auto member) const
    {
        fields.readNewer(key, [&](const JsonValue& value) {
            auto read = thing.*member;
            readInto(value, read, 0, limits::number);
            thing.*member = std::move(read);
        });
    }

    /// For keys of the same object that a member holds.
    template <typename Part>
    [[nodiscard]] KeyReader<Part> inside(Part Thing::* part) const
    {
        return {fields, thing.*part};
    }
};

template <typename Thing>
std::string objectJson(const Thing& thing);

template <typename Thing>
struct KeyWriter {
    static constexpr bool reads = false;
    JsonLine& line;
    const Thing& thing;

    void optional(std::string_view key, auto member, auto... /*range*/) const
    {
        static const Thing blank{};
        if (thing.*member != blank.*member)
            add(key, thing.*member);
    }
    void newer(std::string_view key, auto member) const { optional(key, member); }
    void stated(std::string_view key, auto member, auto... /*range*/) const { add(key, thing.*member); }
    void required(std::string_view key, auto member, auto... /*range*/) const { add(key, thing.*member); }
    template <typename Part>
    [[nodiscard]] KeyWriter<Part> inside(Part Thing::* part) const
    {
        return {line, thing.*part};
    }

private:
    template <typename Value>
    void add(std::string_view key, const Value& value) const
    {
        if constexpr (requires { line.add(key, value); })
            line.add(key, value);
        else if constexpr (requires { value.has_value(); })
            add(key, value.value());
        else if constexpr (std::is_same_v<Value, Band>)
            line.add(key, std::vector{value.least, value.most});
        else if constexpr (std::is_same_v<Value, Box>)
            line.add(key, std::vector{value.left, value.top, value.width, value.height});
        else if constexpr (requires { requires std::is_enum_v<typename Value::value_type>; } ||
                           std::is_same_v<Value, std::vector<AnyKind>>)
            line.raw(key, jsonList(value, [](auto word) { return jsonText(nameOf(word)); }));
        else if constexpr (std::ranges::range<Value>)
            line.raw(key, jsonList(value, [](const auto& item) { return objectJson(item); }));
        else
            line.raw(key, objectJson(value));
    }
};

template <typename Thing>
Thing readObject(const JsonValue& value)
{
    JsonFields fields(value, typeid(Thing).name());
    Thing thing;
    listKeys(KeyReader<Thing>{fields, thing});
    fields.finish(thing.unknown);
    if constexpr (requires { checkArt(thing); })
        value.check([&] { checkArt(thing); });
    return thing;
}

template <typename Thing>
std::string objectJson(const Thing& thing)
{
    JsonLine line;
    listKeys(KeyWriter<Thing>{line, thing});
    return line.json(thing.unknown);
}

template <typename Thing>
    requires requires(Thing thing) { thing.unknown; }
void readInto(const JsonValue& value, Thing& target, int /*min*/, int /*max*/)
{
    target = readObject<Thing>(value);
}

} // namespace hexwright
