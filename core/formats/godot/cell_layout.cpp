#include "formats/godot/cell_layout.h"

#include "grid/footprints.h"
#include "render/shapes.h"

#include <QDataStream>
#include <QIODevice>

namespace hexwright::godot {
namespace {

/// A version, and then six numbers of 16 bits for each tile, of which the last picks an alternative.
Entries tilesForFour(const CellLayout& layout, std::span<const PlacedTile> tiles)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream << qint16{0};
    for (const auto& [cell, tile] : tiles) {
        const Cell place = layout.placeOf(cell);
        for (const int number : {place.q, place.r, tile.id, tile.inAtlas.x(), tile.inAtlas.y(), 0})
            stream << static_cast<qint16>(number);
    }
    return {{"tile_map_data", "PackedByteArray(\"" + bytes.toBase64().toStdString() + "\")"}};
}

/// Three numbers for each tile: its row and column in one, its id, and a place in an autotile.
Entries tilesForThree(const CellLayout& layout, std::span<const PlacedTile> tiles)
{
    std::string numbers;
    for (const auto& [cell, tile] : tiles) {
        const Cell place = layout.placeOf(cell);
        numbers.append(numbers.empty() ? "" : ", ")
            .append(std::to_string(place.r * 0x10000 + static_cast<std::uint16_t>(place.q)))
            .append(", " + std::to_string(tile.id) + ", 0");
    }
    const char* const ofHexes = layout.tiling.pointy ? "0" : "1"; // HALF_OFFSET_X or HALF_OFFSET_Y; 2 is none
    return {{"cell_size", vectorOf(layout.step())},
            {"cell_half_offset", layout.tiling.grid == GridKind::Hex ? ofHexes : "2"},
            {"format", "1"},
            {"tile_data", "PoolIntArray(" + numbers + ")"}};
}

} // namespace

CellLayout::CellLayout(const ScenarioBody& scenario, QSize cellSize) : tiling(scenario.tiling()), size(cellSize)
{
    if (!reaches(scenario.tiles))
        origin = scenario.tiles.bounds().min;
}

bool CellLayout::reaches(const TileMap& tiles) const
{
    constexpr Cell reach{20'000, 20'000}; // a hex's row or column takes half of the other coordinate
    const CellBox bounds = tiles.bounds();
    const CellBox near{origin - reach, origin + reach};
    return tiles.empty() || (near.contains(bounds.min) && near.contains(bounds.max));
}

Cell CellLayout::placeOf(Cell cell) const
{
    return screenCell(tiling, cell - origin);
}

QPointF CellLayout::positionOf(Cell cell) const
{
    cell = cell - origin;
    const bool flat = tiling.grid == GridKind::Hex && !tiling.pointy;
    return {step().x() * (cell.q + (tiling.pointy ? cell.r / 2.0 : 0)) + size.width() / 2.0,
            step().y() * (cell.r + (flat ? cell.q / 2.0 : 0)) + size.height() / 2.0};
}

QPointF CellLayout::step() const
{
    const double share = tiling.grid == GridKind::Hex ? 0.75 : 1;
    return {size.width() * (tiling.pointy ? 1 : share), size.height() * (tiling.pointy ? share : 1)};
}

QPointF CellLayout::scale() const
{
    const QRectF shape = cellShape(tiling, 1).boundingRect();
    return {size.width() / shape.width(), size.height() / shape.height()};
}

Entries CellLayout::shapeOfTileSet(const SceneText& scene) const
{
    Entries properties;
    // Hexagons, with every other row farther right or every other column lower.
    if (tiling.grid == GridKind::Hex)
        properties = {{"tile_shape", "3"}, {"tile_offset_axis", tiling.pointy ? "0" : "1"}};
    properties.emplace_back("tile_size", scene.cellOf({size.width(), size.height()}));
    return properties;
}

void addTileMap(SceneText& scene, const CellLayout& layout, std::string_view name, std::string_view parent,
                std::span<const PlacedTile> tiles, Entries properties, const Entries& metadata)
{
    std::ranges::move((scene.isFour() ? tilesForFour : tilesForThree)(layout, tiles), std::back_inserter(properties));
    scene.node(name, scene.isFour() ? "TileMapLayer" : "TileMap", parent, properties, metadata);
}

} // namespace hexwright::godot
