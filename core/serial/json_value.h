#pragma once

#include "base/error.h"
#include "grid/cell.h"

#include <optional>

namespace hexwright {

class JsonDocument;

enum class JsonType : std::uint8_t { Null, Switch, Number, Text, List, Object };

/// A value in a JsonDocument, which must outlive it. Asking for a type that it is not throws an Error with its path.
class JsonValue {
public:
    class Children;

    JsonValue(JsonDocument& document, std::uint32_t node) : m_document(&document), m_node(node) {}

    [[nodiscard]] JsonType type() const;
    /// Its name in the object that holds it.
    [[nodiscard]] std::string_view key() const;

    [[nodiscard]] bool boolean() const;
    /// 3.0 counts as 3.
    [[nodiscard]] int integer(int min, int max) const;
    [[nodiscard]] double real() const;
    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] Cell cell() const;
    /// The value of any type, as JSON text without spaces.
    [[nodiscard]] std::string compact() const;

    /// One of the enum's names, in any letter case.
    template <typename Enum>
    [[nodiscard]] Enum keyword() const
    {
        if (const std::optional<Enum> value = fromName<Enum>(text()))
            return *value;
        fail(Message::tr("“%1” is not one of %2").arg(text()).arg(joined(namesOf(Enum{}))));
    }

    /// Of a list.
    [[nodiscard]] Children items() const;
    /// Of an object whose keys are free. JsonFields reads one with known keys.
    [[nodiscard]] Children members() const;

    /// "pieces[3].at"
    [[nodiscard]] Message place() const;
    [[noreturn]] void fail(Message cause) const;
    [[noreturn]] void failOnRepeatedKey(std::string_view key) const;
    /// Adds a notice at this place, unless there has been one on the same `topic`, or very many.
    void noticeOnce(std::string topic, const std::function<Message()>& cause) const;

    /// For what only a file of version 1 may have. Throws the Error if the version is known to be 2.
    void noteMisfit(const Error& error) const;
    /// Throws the first such Error of the document, unless that is Hexwright's own.
    void refuseMisfits() const;

    /// Runs a check that knows no place, and gives its Error this one.
    template <typename Check>
    void check(Check run) const
    {
        try {
            run();
        } catch (const Error& error) {
            fail(error.diagnostic().cause);
        }
    }

    bool operator==(const JsonValue&) const = default;

private:
    [[nodiscard]] JsonValue next() const;
    [[nodiscard]] Children children() const;
    [[nodiscard]] std::string_view typed() const;
    [[nodiscard]] std::string path() const;
    [[noreturn]] void failExpecting(Message expected) const;

    JsonDocument* m_document;
    std::uint32_t m_node;
};

class JsonValue::Children {
public:
    struct Iterator {
        JsonValue value;

        JsonValue operator*() const { return value; }
        void operator++() { value = value.next(); }
        bool operator==(const Iterator&) const = default;
    };

    Children(JsonValue first, JsonValue last) : m_first(first), m_last(last) {}

    [[nodiscard]] Iterator begin() const { return {m_first}; }
    [[nodiscard]] Iterator end() const { return {m_last}; }

private:
    JsonValue m_first;
    JsonValue m_last;
};

} // namespace hexwright
