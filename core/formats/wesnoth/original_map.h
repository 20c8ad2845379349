#pragma once

#include "formats/wesnoth/map_text.h"
#include "model/scenario.h"

#include <set>

namespace hexwright::wesnoth {

/// The file that a scenario was read from. Columns and rows count from 0 within its border.
class OriginalMap {
public:
    /// Nothing unless it came from a Wesnoth map. The scenario must outlive it.
    static std::optional<OriginalMap> of(const ScenarioBody& scenario);

    [[nodiscard]] int border() const { return m_map.border; }
    [[nodiscard]] CellBox inside() const { return m_map.inside(); }
    /// Null beyond its border.
    [[nodiscard]] const HexText* hexAt(Cell place) const;
    [[nodiscard]] bool hasName(const std::string& name) const { return m_names.contains(name); }
    /// The id of the tile type that the import gave this code; empty for no tile.
    [[nodiscard]] std::string_view typeOf(std::string_view code) const;

    // What stands round and between its hexes, or else the usual.
    [[nodiscard]] std::string_view head() const;
    [[nodiscard]] std::string_view tail() const;
    [[nodiscard]] std::string_view gapBefore(Cell place) const;
    [[nodiscard]] std::string_view gapAbove(int row) const;

private:
    explicit OriginalMap(const MapSource& source);

    [[nodiscard]] std::size_t offsetOf(std::string_view part) const;
    [[nodiscard]] std::string_view between(std::string_view first, std::string_view second) const;

    std::string_view m_text;
    MapText m_map;
    std::string_view m_lineEnd;
    std::vector<std::vector<HexText>> m_hexes;
    std::set<std::string> m_names;
    std::map<std::string, std::string, std::less<>> m_mapped;
};

} // namespace hexwright::wesnoth
