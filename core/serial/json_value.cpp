#include "serial/json_value.h"

#include "model/limits.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"

#include <charconv>
#include <cmath>

namespace hexwright {

JsonType JsonValue::type() const
{
    return m_document->m_nodes[m_node].type;
}

std::string_view JsonValue::key() const
{
    return m_document->textOf(m_document->m_nodes[m_node].key);
}

std::string_view JsonValue::typed() const
{
    return m_document->textOf(m_document->m_nodes[m_node].text);
}

JsonValue JsonValue::next() const
{
    return {*m_document, m_document->m_nodes[m_node].end};
}

JsonValue::Children JsonValue::children() const
{
    return {{*m_document, m_node + 1}, next()};
}

bool JsonValue::boolean() const
{
    if (type() != JsonType::Switch)
        failExpecting(Message::tr("true or false"));
    return typed() == "true";
}

int JsonValue::integer(int min, int max) const
{
    if (type() == JsonType::Number) {
        if (const double value = real(); value >= min && value <= max && value == std::floor(value))
            return static_cast<int>(value);
    }
    failExpecting(Message::tr("a whole number from %1 to %2").arg(min).arg(max));
}

double JsonValue::real() const
{
    if (type() != JsonType::Number)
        failExpecting(Message::tr("a number"));
    const std::string_view digits = typed();
#ifdef __EMSCRIPTEN__ // its from_chars reads no decimals, but its locale is always that of C
    return std::strtod(std::string(digits).c_str(), nullptr);
#else
    double value = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return value;
#endif
}

std::string_view JsonValue::text() const
{
    if (type() != JsonType::Text)
        failExpecting(Message::tr("text in quotes"));
    return typed();
}

Cell JsonValue::cell() const
{
    const JsonValue q(*m_document, m_node + 1);
    const JsonValue r(*m_document, m_node + 2);
    if (type() != JsonType::List || next().m_node != m_node + 3)
        fail(Message::tr("expected two coordinates, such as [4, 5]"));
    return {q.integer(-limits::coordinate, limits::coordinate), r.integer(-limits::coordinate, limits::coordinate)};
}

std::string JsonValue::compact() const
{
    if (type() == JsonType::Text)
        return jsonText(typed());
    if (type() != JsonType::List && type() != JsonType::Object)
        return std::string(typed());
    const bool object = type() == JsonType::Object;
    std::string json(1, object ? '{' : '[');
    for (const JsonValue child : children()) {
        if (json.size() > 1)
            json += ',';
        if (object)
            json.append(jsonText(child.key())).append(":");
        json += child.compact();
    }
    return json += object ? '}' : ']';
}

JsonValue::Children JsonValue::items() const
{
    if (type() != JsonType::List)
        failExpecting(Message::tr("a list in [ ]"));
    return children();
}

JsonValue::Children JsonValue::members() const
{
    if (type() != JsonType::Object)
        failExpecting(Message::tr("an object in { }"));
    return children();
}

std::string JsonValue::path() const
{
    if (m_node == 0)
        return {};
    const JsonDocument::Node& node = m_document->m_nodes[m_node];
    const JsonValue parent(*m_document, node.parent);
    if (parent.type() == JsonType::List)
        return parent.path().append("[").append(std::to_string(std::uint32_t{node.ordinal})).append("]");
    return parent.path().append(node.parent == 0 ? "" : ".").append(key());
}

Message JsonValue::place() const
{
    return Message::verbatim(path());
}

void JsonValue::fail(Message cause) const
{
    throw Error(std::move(cause), place());
}

void JsonValue::failOnRepeatedKey(std::string_view key) const
{
    fail(Message::tr("the key “%1” is there twice").arg(key));
}

void JsonValue::failExpecting(Message expected) const
{
    constexpr std::size_t longestQuote = 40;
    const std::string found = type() == JsonType::List ? "[…]" : type() == JsonType::Object ? "{…}" : compact();
    if (found.size() > longestQuote)
        fail(Message::tr("expected %1").arg(std::move(expected)));
    fail(Message::tr("expected %1, found %2").arg(std::move(expected)).arg(found));
}

void JsonValue::noteMisfit(const Error& error) const
{
    if (m_document->m_origin != JsonOrigin::Own && !m_document->m_firstMisfit)
        m_document->m_firstMisfit = error;
    if (m_document->m_isOfVersionTwo)
        refuseMisfits();
}

void JsonValue::refuseMisfits() const
{
    if (const std::optional<Error>& error = m_document->m_firstMisfit)
        throw Error(*error);
}

void JsonValue::noticeOnce(std::string topic, const std::function<Message()>& cause) const
{
    constexpr std::size_t mostTopics = 100;
    if (m_document->m_noticed.size() < mostTopics && m_document->m_noticed.insert(std::move(topic)).second)
        m_document->m_notices.push_back({cause(), place()});
}

} // namespace hexwright
