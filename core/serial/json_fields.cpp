#include "serial/json_fields.h"

#include "catalog/card_kinds.h"

namespace hexwright {

void readInto(const JsonValue& value, AnyKind& target, int /*min*/, int /*max*/)
{
    const std::string_view name = value.text();
    value.check([&] { target = kindNamed(name, allCardKinds()); });
}

Picture readNamedPicture(const JsonValue& value)
{
    if (value.type() != JsonType::Object)
        return Picture::named(std::string(value.text()));
    JsonFields fields(value, "framing");
    Picture picture = Picture::named(std::string(fields.require("id").text()));
    fields.read("x", picture.framing.x, 0, 100);
    fields.read("y", picture.framing.y, 0, 100);
    fields.read("zoom", picture.framing.zoom, 100, Framing::mostZoom);
    fields.finish();
    return picture;
}

std::string olderKeyFor(std::string_view key)
{
    return std::string(key) + "_v1";
}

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
    kept.insert(m_setAside.begin(), m_setAside.end());
}

void JsonFields::setAside(const JsonValue& value, const Error& error)
{
    value.noteMisfit(error);
    const std::string key = olderKeyFor(value.key());
    m_setAside.emplace(key, value.compact());
    value.noticeOnce(key, [&] {
        return Message::tr("“%1” has another meaning now (%2), so this is kept as “%3”")
            .arg(value.key())
            .arg(error.diagnostic().cause)
            .arg(key);
    });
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
