#pragma once

#include "serial/json_value.h"

#include <set>

namespace hexwright {

enum class JsonOrigin : std::uint8_t {
    File,  ///< within the limits of a ReadBudget
    Tiled, ///< the same, but a layer's list of tiles is one Text, of what stands between its brackets
    Own    ///< what Hexwright keeps, which must open however large the designer has made it
};

/// Parsed JSON text, which must outlive it. Its values lie in one array, in the order of the text.
/// nlohmann parses it, but its own tree takes 341 MB for a map of 1024 × 1024, which is read in 50 MB here.
class JsonDocument {
public:
    /// A list in the top object that may be too long to keep. Each item is visited and then dropped.
    struct StreamedList {
        std::string_view key;
        std::function<void(const JsonValue& item, const JsonValue& rootSoFar)> visit;
        /// Likewise for the tiles of a scenario's layers, once the file has said that it is of version 2.
        std::function<void(const JsonValue& tile, std::size_t layer)> visitOfLayer;
    };

    /// Throws an Error with the line and column of bad syntax, or the path of a repeated key or a passed limit.
    JsonDocument(std::string_view text, Notices& notices, const StreamedList& streamed = {},
                 JsonOrigin origin = JsonOrigin::File);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    [[nodiscard]] JsonValue root() { return {*this, 0}; }

private:
    friend class JsonValue;
    class Builder;

    /// Of the source, which m_texts continues.
    struct Span {
        std::uint32_t start = 0;
        std::uint32_t size = 0;
    };

    struct Node {
        JsonType type : 4 = JsonType::Null;
        std::uint32_t ordinal : 28 = 0; ///< its place in its parent
        std::uint32_t parent = 0;
        std::uint32_t end = 0; ///< the node after all that it holds
        Span key;
        Span text; ///< of a number or a switch, as it was typed
    };

    [[nodiscard]] std::string_view textOf(Span span) const
    {
        return {span.start < m_source.size() ? m_source.data() + span.start
                                             : m_texts.data() + (span.start - m_source.size()),
                span.size};
    }

    std::string_view m_source;
    std::vector<Node> m_nodes;
    std::string m_texts; ///< those that the source does not have as they are
    Notices& m_notices;
    std::set<std::string> m_noticed;
    JsonOrigin m_origin;
    bool m_isOfVersionTwo = false; ///< as far as it has been parsed
    std::optional<Error> m_firstMisfit;
};

/// Reads one thing from JSON that Hexwright wrote itself, where there is nothing to remark on.
template <typename Read>
auto readOwnJson(std::string_view text, Read read)
{
    Notices notices;
    return read(JsonDocument(text, notices, {}, JsonOrigin::Own).root());
}

/// The same for JSON that is a part of a file.
template <typename Read>
auto readJsonPart(std::string_view text, Read read)
{
    Notices notices;
    return read(JsonDocument(text, notices).root());
}

/// What a JSON string of ours holds.
inline std::string textOfJson(std::string_view json)
{
    return readOwnJson(json, [](const JsonValue& value) { return std::string(value.text()); });
}

} // namespace hexwright
