#include "serial/json_document.h"

#include "model/limits.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace hexwright {
namespace {

Message lineAndColumn(std::string_view text, std::size_t offset)
{
    std::string_view before = text.substr(0, offset);
    if (before.starts_with("\xEF\xBB\xBF"))
        before.remove_prefix(3);
    const auto startsLetter = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; };
    return Message::tr("line %1, column %2")
        .arg(std::ranges::count(before, '\n') + 1)
        .arg(std::ranges::count_if(before.substr(before.rfind('\n') + 1), startsLetter) + 1);
}

/// The parser's explanation, without its own position and its quote of the input.
std::string_view explanationIn(std::string_view what)
{
    what = what.substr(0, what.find("; last read"));
    if (const std::size_t dash = what.find(" - "); dash != std::string_view::npos)
        return what.substr(dash + 3);
    what.remove_prefix(what.find("] ") + 2);
    return what.substr(0, what.find(" parsing"));
}

} // namespace

class JsonDocument::Builder final : public nlohmann::json::json_sax_t {
public:
    Builder(JsonDocument& document, std::string_view source, const StreamedList& streamed)
        : m_document(document), m_nodes(document.m_nodes), m_source(source), m_streamed(streamed)
    {
    }

    bool null() override { return leaf(JsonType::Null, "null"); }
    bool boolean(bool value) override { return leaf(JsonType::Switch, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return whole(value); }
    bool number_unsigned(number_unsigned_t value) override { return whole(value); }
    bool string(string_t& value) override { return leaf(JsonType::Text, value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonType::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonType::List); }
    bool end_array() override { return close(); }

    bool number_float(number_float_t /*value*/, const string_t& typed) override
    {
        // The parser hands the number over with the decimal mark of the user's locale.
        std::string text = typed;
        std::ranges::replace_if(
            text, [](char c) { return std::string_view("0123456789+-eE").find(c) == std::string_view::npos; }, '.');
        return leaf(JsonType::Number, text);
    }

    bool key(string_t& name) override
    {
        m_key = keep(name);
        return true;
    }

    bool end_object() override
    {
        const std::uint32_t object = m_open.back().node;
        m_keys.clear();
        for (std::uint32_t field = object + 1; field < m_nodes.size(); field = m_nodes[field].end)
            m_keys.push_back(m_document.textOf(m_nodes[field].key));
        std::ranges::sort(m_keys);
        if (const auto twice = std::ranges::adjacent_find(m_keys); twice != m_keys.end())
            JsonValue(m_document, object).failOnRepeatedKey(*twice);
        return close();
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override
    {
        if (m_source.find_first_not_of(" \t\r\n\xEF\xBB\xBF") == std::string_view::npos)
            throw Error(Message::tr("the file is empty"));
        const Message place = lineAndColumn(m_source, position - 1);
        if (position > m_source.size() && !m_nodes.empty())
            throw Error(Message::tr("the JSON stops before its end; the file may be cut off"), place);
        throw Error(Message::tr("this is not valid JSON (%1)").arg(explanationIn(error.what())), place);
    }

private:
    struct Open {
        std::uint32_t node = 0;
        std::uint32_t children = 0;
        std::size_t textsSize = 0;
        bool streamed = false;
    };

    Span keep(std::string_view text)
    {
        const Span span{static_cast<std::uint32_t>(m_document.m_texts.size()), static_cast<std::uint32_t>(text.size())};
        m_document.m_texts.append(text);
        return span;
    }

    std::uint32_t add(JsonType type, Span text)
    {
        if (m_nodes.size() == mostValues)
            throw Error(Message::tr("the JSON is past the limit of %1 values").arg(mostValues));
        const auto index = static_cast<std::uint32_t>(m_nodes.size());
        Node node{.type = type, .end = index + 1, .key = std::exchange(m_key, {}), .text = text};
        if (!m_open.empty()) {
            node.parent = m_open.back().node;
            node.ordinal = m_open.back().children++;
        }
        m_nodes.push_back(node);
        return index;
    }

    bool whole(auto value)
    {
        std::array<char, 24> digits{};
        return leaf(JsonType::Number, {digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr});
    }

    bool leaf(JsonType type, std::string_view text) { return finished(add(type, keep(text))); }

    bool open(JsonType type)
    {
        const bool streamed = m_open.size() == 1 && type == JsonType::List && m_streamed.visit &&
                              sameIgnoringCase(m_document.textOf(m_key), m_streamed.key);
        m_open.push_back({add(type, {}), 0, m_document.m_texts.size(), streamed});
        if (m_open.size() > limits::nesting) {
            JsonValue(m_document, m_open[2].node)
                .fail(Message::tr("the JSON is nested deeper than the limit of %1 levels").arg(limits::nesting));
        }
        return true;
    }

    bool close()
    {
        const std::uint32_t node = m_open.back().node;
        m_open.pop_back();
        m_nodes[node].end = static_cast<std::uint32_t>(m_nodes.size());
        return finished(node);
    }

    bool finished(std::uint32_t node)
    {
        if (!m_open.empty() && m_open.back().streamed) {
            m_nodes.front().end = node;
            m_streamed.visit(JsonValue(m_document, node), m_document.root());
            m_nodes.resize(node);
            m_document.m_texts.resize(m_open.back().textsSize);
        }
        return true;
    }

    JsonDocument& m_document;
    std::vector<Node>& m_nodes;
    std::string_view m_source;
    const StreamedList& m_streamed;
    std::vector<Open> m_open;
    std::vector<std::string_view> m_keys;
    Span m_key;
};

JsonDocument::JsonDocument(std::string_view text, Notices& notices, const StreamedList& streamed) : m_notices(notices)
{
    checkFileSize(static_cast<std::int64_t>(text.size()));
    Builder builder(*this, text, streamed);
    nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, /*strict=*/true,
                              /*ignore_comments=*/true);
}

} // namespace hexwright
