#include "formats/wesnoth/original_map.h"

#include "formats/tile_mapping.h"
#include "formats/wesnoth/terrain_codes.h"

namespace hexwright::wesnoth {

std::optional<OriginalMap> OriginalMap::of(const ScenarioBody& scenario)
{
    if (scenario.source.format != "wesnoth" || scenario.source.files.empty() || scenario.grid != GridKind::Hex)
        return std::nullopt;
    return OriginalMap(scenario.source);
}

OriginalMap::OriginalMap(const MapSource& source)
    : m_text(source.files.front().content.bytes()), m_map(splitMap(m_text)),
      m_lineEnd(m_text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n"), m_mapped(mappedTypes(source))
{
    for (const RowText& row : m_map.rows) {
        for (const HexText& hex : m_hexes.emplace_back(row.hexes()))
            std::ranges::move(hex.names(), std::inserter(m_names, m_names.end()));
    }
}

const HexText* OriginalMap::hexAt(Cell place) const
{
    const Cell at = place + Cell{border(), border()};
    const bool isThere = at.q >= 0 && at.q < m_map.width && at.r >= 0 && at.r < std::ssize(m_hexes);
    return isThere ? &m_hexes[at.r][at.q] : nullptr;
}

std::string_view OriginalMap::typeOf(std::string_view code) const
{
    if (code == offMapCode)
        return {};
    const auto mapped = m_mapped.find(code);
    return mapped == m_mapped.end() ? code : mapped->second;
}

std::string_view OriginalMap::head() const
{
    return m_text.substr(0, offsetOf(m_map.rows.front().text));
}

std::string_view OriginalMap::tail() const
{
    return between(m_map.rows.back().text, m_text.substr(m_text.size()));
}

std::string_view OriginalMap::gapBefore(Cell place) const
{
    const HexText* left = hexAt(place - Cell{1, 0});
    const HexText* right = hexAt(place);
    return left == nullptr || right == nullptr ? ", " : between(left->text, right->text);
}

std::string_view OriginalMap::gapAbove(int row) const
{
    const int at = row + border();
    return at < 1 || at >= std::ssize(m_hexes) ? m_lineEnd : between(m_map.rows[at - 1].text, m_map.rows[at].text);
}

std::size_t OriginalMap::offsetOf(std::string_view part) const
{
    return static_cast<std::size_t>(part.data() - m_text.data());
}

std::string_view OriginalMap::between(std::string_view first, std::string_view second) const
{
    const std::size_t start = offsetOf(first) + first.size();
    return m_text.substr(start, offsetOf(second) - start);
}

} // namespace hexwright::wesnoth
