#include "serial/json_document.h"

#include "model/limits.h"
#include "serial/json_cursor.h"
#include "serial/json_role.h"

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

/// Tiled writes each / of Base64 as \/, which a decoder passes over.
bool escapesOnlySlashes(std::string_view typed)
{
    return std::ranges::adjacent_find(typed, [](char a, char b) { return a == '\\' && b != '/'; }) == typed.end();
}

} // namespace

class JsonDocument::Builder final : public nlohmann::json::json_sax_t {
public:
    Builder(JsonDocument& document, const StreamedList& streamed, JsonOrigin origin)
        : m_document(document), m_nodes(document.m_nodes), m_source(document.m_source), m_streamed(streamed),
          m_origin(origin), m_cursor(m_source, origin == JsonOrigin::Own ? m_source.size() : limits::textBytes)
    {
    }

    void parse()
    {
        nlohmann::json::sax_parse(JsonCursor::Iterator{&m_cursor}, JsonCursor::Iterator{}, this,
                                  nlohmann::json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
    }

    bool null() override { return leaf(JsonType::Null, "null"); }
    bool boolean(bool value) override { return leaf(JsonType::Switch, value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return whole(value); }
    bool number_unsigned(number_unsigned_t value) override { return whole(value); }

    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(JsonType::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonType::List); }
    bool end_array() override { return close(); }

    bool string(string_t& value) override
    {
        m_cursor.endToken();
        if (m_packed > 0)
            return true;
        const std::string_view typed = m_cursor.lastText();
        const bool isLayer = m_origin == JsonOrigin::Tiled && nextRole() == JsonRole::BulkData;
        return finished(add(JsonType::Text, isLayer && escapesOnlySlashes(typed) ? borrow(typed) : keepText(value)));
    }

    bool number_float(number_float_t /*value*/, const string_t& typed) override
    {
        // The parser hands the number over with the decimal mark of the user's locale.
        std::string text = typed;
        std::ranges::replace_if(
            text, [](char c) { return std::string_view("0123456789+-eE").find(c) == std::string_view::npos; }, '.');
        m_cursor.endToken();
        return leaf(JsonType::Number, text);
    }

    bool key(string_t& name) override
    {
        m_cursor.endToken();
        if (m_packed == 0)
            m_key = keepText(name);
        return true;
    }

    bool end_object() override
    {
        if (m_packed > 0)
            return close();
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
        JsonCursor again(m_source, m_source.size());
        for (std::size_t given = 1; given < position; ++given)
            again.step();
        const Message place = lineAndColumn(m_source, again.offset());
        if (again.offset() == m_source.size() && !m_nodes.empty())
            throw Error(Message::tr("the JSON stops before its end; the file may be cut off"), place);
        throw Error(Message::tr("this is not valid JSON (%1)").arg(explanationIn(error.what())), place);
    }

private:
    struct Open {
        std::uint32_t node = 0;
        std::uint32_t children = 0;
        std::size_t textsSize = 0;
        bool streamed = false;
        JsonRole role = JsonRole::Other;
    };

    Span keep(std::string_view text)
    {
        std::string& texts = m_document.m_texts;
        // Doubling could ask for twice the size of the source.
        if (texts.size() > limits::textBytes && texts.capacity() < m_source.size() && m_origin != JsonOrigin::Own)
            texts.reserve(m_source.size());
        const Span span{static_cast<std::uint32_t>(m_source.size() + texts.size()),
                        static_cast<std::uint32_t>(text.size())};
        texts.append(text);
        return span;
    }

    [[nodiscard]] Span borrow(std::string_view part) const
    {
        return {static_cast<std::uint32_t>(part.data() - m_source.data()), static_cast<std::uint32_t>(part.size())};
    }

    /// An escape is always longer than what it stands for.
    Span keepText(std::string_view text)
    {
        return text.size() == m_cursor.lastText().size() ? borrow(m_cursor.lastText()) : keep(text);
    }

    [[nodiscard]] JsonRole nextRole() const
    {
        return m_open.empty() ? JsonRole::Scenario : roleIn(m_open.back().role, m_document.textOf(m_key), m_origin);
    }

    /// What every tile has, which the limit on a map's size bounds.
    [[nodiscard]] bool isPlainTilePart(JsonRole role, JsonType type, Span text) const
    {
        constexpr std::uint32_t longTypeId = 200;
        constexpr std::uint32_t longNumber = 12;
        const bool isCoordinate =
            !m_open.empty() && m_open.back().role == JsonRole::TileField && m_open.back().children < 2;
        if (type == JsonType::Number)
            return (role == JsonRole::TileField || isCoordinate) && text.size < longNumber;
        return (role == JsonRole::Tile || role == JsonRole::TileField || role == JsonRole::Look) &&
               text.size < longTypeId;
    }

    void charge(JsonType type, Span text)
    {
        const JsonRole role = nextRole();
        if (isPlainTilePart(role, type, text)) {
            m_budget.addValues(std::ranges::any_of(m_open, &Open::streamed) ? 0 : 1);
            return;
        }
        const bool inList = !m_open.empty() && m_nodes[m_open.back().node].type == JsonType::List;
        // The Tiled reader counts its own records, since a point or a property of its is none.
        if (!inList || m_origin == JsonOrigin::Tiled)
            m_budget.addFields(1);
        else if (role == JsonRole::RulePart)
            m_budget.addRuleParts(1);
        else if (type == JsonType::Object)
            m_budget.addRecords(1);
        else
            m_budget.addValues(type == JsonType::Text ? 2 : 1);

        const bool isCopy = text.start >= m_source.size();
        const bool isBulk = role == JsonRole::BulkData && !(m_origin == JsonOrigin::Tiled && isCopy);
        m_budget.addText(m_key.size + (isBulk ? 0 : text.size));
        if (isBulk && m_origin == JsonOrigin::File)
            m_budget.addPictureData(std::size_t{text.size} * (isCopy ? 2 : 1));
    }

    std::uint32_t add(JsonType type, Span text)
    {
        constexpr std::int64_t mostValues = 1 << 24;
        if (m_origin != JsonOrigin::Own)
            charge(type, text);
        if (std::ssize(m_nodes) == mostValues)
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
        m_cursor.endToken();
        if (m_open.size() == 1 && sameIgnoringCase(m_document.textOf(m_key), "version"))
            m_document.m_isOfVersionTwo = value == 2;
        std::array<char, 24> digits{};
        return m_packed > 0 ||
               leaf(JsonType::Number, {digits.data(), std::to_chars(digits.data(), &digits.back(), value).ptr});
    }

    bool leaf(JsonType type, std::string_view text) { return m_packed > 0 || finished(add(type, keep(text))); }

    /// Of the list that opens.
    [[nodiscard]] bool isStreamed(JsonRole role) const
    {
        if (m_open.size() == 1)
            return m_streamed.visit && sameIgnoringCase(m_document.textOf(m_key), m_streamed.key);
        return m_streamed.visitOfLayer && m_document.m_isOfVersionTwo && role == JsonRole::Tiles &&
               m_open.size() == 3 && m_open.back().role == JsonRole::Layer;
    }

    bool open(JsonType type)
    {
        const JsonRole role = nextRole();
        if (m_packed > 0 || (m_origin == JsonOrigin::Tiled && role == JsonRole::BulkData && type == JsonType::List)) {
            if (m_packed++ == 0)
                m_packedStart = m_cursor.offset();
        } else {
            const bool streamed = type == JsonType::List && isStreamed(role);
            m_open.push_back({add(type, {}), 0, m_document.m_texts.size(), streamed, role});
        }
        if (m_open.size() + m_packed > limits::nesting) {
            JsonValue(m_document, m_open[2].node)
                .fail(Message::tr("the JSON is nested deeper than the limit of %1 levels").arg(limits::nesting));
        }
        return true;
    }

    bool close()
    {
        if (m_packed > 0) {
            const std::string_view inside = m_source.substr(m_packedStart, m_cursor.offset() - 1 - m_packedStart);
            return --m_packed > 0 || finished(add(JsonType::Text, borrow(inside)));
        }
        const std::uint32_t node = m_open.back().node;
        m_open.pop_back();
        m_nodes[node].end = static_cast<std::uint32_t>(m_nodes.size());
        return finished(node);
    }

    bool finished(std::uint32_t node)
    {
        if (!m_open.empty() && m_open.back().streamed) {
            m_nodes.front().end = node;
            if (m_open.size() == 2)
                m_streamed.visit(JsonValue(m_document, node), m_document.root());
            else
                m_streamed.visitOfLayer(JsonValue(m_document, node), m_open[1].children - 1);
            m_nodes.resize(node);
            m_document.m_texts.resize(m_open.back().textsSize);
        }
        return true;
    }

    JsonDocument& m_document;
    std::vector<Node>& m_nodes;
    std::string_view m_source;
    const StreamedList& m_streamed;
    JsonOrigin m_origin;
    JsonCursor m_cursor;
    ReadBudget m_budget;
    std::vector<Open> m_open;
    std::vector<std::string_view> m_keys;
    Span m_key;
    std::size_t m_packed = 0; ///< how deep inside a list that becomes one Text
    std::size_t m_packedStart = 0;
};

JsonDocument::JsonDocument(std::string_view text, Notices& notices, const StreamedList& streamed, JsonOrigin origin)
    : m_source(text), m_notices(notices), m_origin(origin)
{
    checkFileSize(static_cast<std::int64_t>(text.size()));
    Builder(*this, streamed, origin).parse();
}

} // namespace hexwright
