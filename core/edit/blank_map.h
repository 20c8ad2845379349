#pragma once

#include "model/scenario.h"

namespace hexwright {

/// On a square grid a hexagon or ring is a diamond, and a rhombus is a rectangle.
enum class MapShape { Hexagon, Rectangle, Rhombus, Triangle, Ring, Empty };

/// A map of plain tiles to start from.
struct BlankMap {
    GridKind grid = GridKind::Hex;
    MapShape shape = MapShape::Hexagon;
    int width = 9;  ///< in tiles. A hexagon or ring has a middle tile, so an even width counts as one less
    int height = 9; ///< only of a rectangle or rhombus
    bool pointy = false;

    [[nodiscard]] bool hasHeight() const { return shape == MapShape::Rectangle || shape == MapShape::Rhombus; }
};

int tileCountOf(const BlankMap& map);

/// A layout, unless `rules` are played on its grid. Throws an Error if a side is past the limit.
Scenario blankScenario(const BlankMap& map, Rules rules = {});

} // namespace hexwright
