#include "serial/json_fields.h"

namespace hexwright {

JsonFields::JsonFields(const JsonValue& object) : m_object(object)
{
    constexpr std::size_t usualKeys = 16;
    m_known.reserve(usualKeys);
    for ([[maybe_unused]] const JsonValue member : object.members())
        ++m_unread;
}

std::optional<JsonValue> JsonFields::find(std::string_view key)
{
    m_known.push_back(key);
    std::optional<JsonValue> found;
    for (const JsonValue member : m_object.members()) {
        if (member.key().size() != key.size() || !sameIgnoringCase(member.key(), key))
            continue;
        if (found)
            m_object.failOnRepeatedKey(key);
        found = member;
        --m_unread;
    }
    return found && found->type() != JsonType::Null ? found : std::nullopt;
}

JsonValue JsonFields::require(std::string_view key)
{
    if (const auto value = find(key))
        return *value;
    m_object.fail(Message::tr("“%1” is missing").arg(key));
}

void JsonFields::read(std::string_view key, int& target, int min, int max)
{
    if (const auto value = find(key))
        target = value->integer(min, max);
}

void JsonFields::read(std::string_view key, bool& target)
{
    if (const auto value = find(key))
        target = value->boolean();
}

void JsonFields::read(std::string_view key, std::string& target)
{
    if (const auto value = find(key))
        target = value->text();
}

void JsonFields::read(std::string_view key, std::optional<Cell>& target)
{
    if (const auto value = find(key))
        target = value->cell();
}

void JsonFields::read(std::string_view key, std::vector<std::string>& target)
{
    readList(key, target, [](const JsonValue& item) { return std::string(item.text()); });
}

void JsonFields::read(std::string_view key, std::vector<Cell>& target)
{
    readList(key, target, [](const JsonValue& item) { return item.cell(); });
}

void JsonFields::read(std::string_view key, Properties& target)
{
    if (const auto value = find(key)) {
        for (const JsonValue member : value->members())
            target.emplace(member.key(), member.compact());
    }
}

void JsonFields::read(std::string_view key, Picture& target)
{
    if (const auto value = find(key))
        target = Picture::named(std::string(value->text()));
}

void JsonFields::finish() const
{
    if (m_unread != 0)
        noticeUnknown(Message::tr("the unknown key “%1” is ignored"));
}

void JsonFields::finish(UnknownKeys& kept) const
{
    if (m_unread != 0)
        kept.merge(noticeUnknown(Message::tr("the unknown key “%1” is kept, and has no effect")));
}

UnknownKeys JsonFields::noticeUnknown(const Message& wording) const
{
    UnknownKeys unknown;
    for (const JsonValue member : m_object.members()) {
        const std::string_view key = member.key();
        if (std::ranges::any_of(m_known, [&](std::string_view known) { return sameIgnoringCase(known, key); }))
            continue;
        unknown.emplace(key, member.compact());
        // The first known key tells one kind of object from another.
        member.noticeOnce(std::string(m_known.front()).append(" ").append(key), [&] {
            const Message cause = Message(wording).arg(key);
            const auto nearest = nearestName(key, m_known);
            return nearest ? Message::tr("%1; did you mean “%2”?").arg(cause).arg(*nearest) : cause;
        });
    }
    return unknown;
}

} // namespace hexwright
