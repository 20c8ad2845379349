#pragma once

#include "generate/generate.h"
#include "generate/screen_spot.h"
#include "grid/hex_graph.h"

namespace hexwright::generate {

/// What the later steps need to know of a map's layout. Hexes are numbered in the order of their cells.
class LayoutFacts {
public:
    /// Throws an Error if the map is not of hexes, or its outline lacks the recipe's symmetry.
    LayoutFacts(const ScenarioBody& map, const Recipe& recipe, const Locked& locked);

    [[nodiscard]] const HexGraph& graph() const { return m_graph; }
    [[nodiscard]] ScreenSpot spotOf(Cell cell) const { return ScreenSpot::of(cell, m_pointy); }
    [[nodiscard]] ScreenSpot spotOf(Hex hex) const { return spotOf(m_graph.cellOf(hex)); }
    [[nodiscard]] Cell cellOf(ScreenSpot spot) const { return spot.hex(m_pointy); }
    /// That of the lanes which run along a spot's y, or else along its x.
    [[nodiscard]] LaneAxis axisAlong(bool y) const { return y != m_pointy ? LaneAxis::Vertical : LaneAxis::Horizontal; }
    [[nodiscard]] ScreenSpot topLeft() const { return m_topLeft; }
    [[nodiscard]] ScreenSpot bottomRight() const { return m_bottomRight; }
    [[nodiscard]] ScreenSpot centre() const;

    /// The hex itself, without symmetry.
    [[nodiscard]] Hex twinOf(Hex hex) const { return m_twins[hex]; }
    [[nodiscard]] bool isLocked(Hex hex) const { return m_locked[hex]; }
    [[nodiscard]] bool isOnLane(Hex hex) const { return m_onLane[hex]; }
    /// The hexes of each place where a vertical lane meets a horizontal one.
    [[nodiscard]] const std::vector<std::vector<Hex>>& crossings() const { return m_crossings; }
    /// Those of the cells that have a tile, sorted.
    [[nodiscard]] std::vector<Hex> hexesAt(std::span<const Cell> cells) const;

private:
    void findTwins(const Recipe& recipe);
    void findLanes(const std::vector<Lane>& lanes);

    HexGraph m_graph;
    bool m_pointy;
    ScreenSpot m_topLeft;
    ScreenSpot m_bottomRight;
    std::vector<Hex> m_twins;
    std::vector<bool> m_locked;
    std::vector<bool> m_onLane;
    std::vector<std::vector<Hex>> m_crossings;
};

/// Throws an Error for a square grid.
void requireHexes(const ScenarioBody& map);

/// For each hex, how far the nearest start is in a straight line. Throws an Error if there is none.
std::vector<int> distancesToStarts(const ScenarioBody& map, const HexGraph& graph);

/// Whether the open neighbours of a hex form one unbroken arc, so that any walk through it can go round it.
bool canBeBlocked(const HexGraph& graph, const std::vector<bool>& open, Hex hex);

} // namespace hexwright::generate
