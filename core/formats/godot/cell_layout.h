#pragma once

#include "formats/godot/client_tiles.h"
#include "grid/tiling.h"

namespace hexwright::godot {

/// Where a scenario's cells lie in Godot's tile maps.
struct CellLayout {
    CellLayout(const ScenarioBody& scenario, QSize cellSize);

    Tiling tiling;
    QSize size;
    /// The cell that becomes Godot's 0,0. It is 0,0, unless the map lies past the 16 bits of Godot's coordinates.
    Cell origin;

    [[nodiscard]] bool reaches(const TileMap& tiles) const;
    /// Its column and row.
    [[nodiscard]] Cell placeOf(Cell cell) const;
    /// Of its centre. Cell 0,0 has the top left corner of its box at 0,0.
    [[nodiscard]] QPointF positionOf(Cell cell) const;
    /// From one column, and one row, to the next.
    [[nodiscard]] QPointF step() const;
    /// Pixels to a board unit, each way.
    [[nodiscard]] QPointF scale() const;

    /// What a TileSet of Godot 4 says of it.
    [[nodiscard]] Entries shapeOfTileSet(const SceneText& scene) const;
};

struct PlacedTile {
    Cell cell;
    TileAddress address;
};

/// Adds a TileMapLayer or, for Godot 3, a TileMap.
void addTileMap(SceneText& scene, const CellLayout& layout, std::string_view name, std::string_view parent,
                std::span<const PlacedTile> tiles, Entries properties, const Entries& metadata);

} // namespace hexwright::godot
