#include "serial/json_fields.h"

namespace hexwright {

JsonFields::JsonFields(const JsonValue& object, std::string_view kind) : m_object(object), m_kind(kind)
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
        member.noticeOnce(std::string(m_kind.empty() ? m_known.front() : m_kind).append(" ").append(key), [&] {
            const Message cause = Message(wording).arg(key);
            const auto nearest = nearestName(key, m_known);
            return nearest ? Message::tr("%1; did you mean “%2”?").arg(cause).arg(*nearest) : cause;
        });
    }
    return unknown;
}

} // namespace hexwright
