#pragma once

#include "grid/geometry.h"
#include "grid/isometry.h"
#include "model/tile_map.h"

#include <algorithm>
#include <memory>

namespace hexwright {

/// Any number of cells, kept so that showing them costs only as much as is on view.
struct CellSheet {
    TileMap tiles;
    std::vector<TileType> tileTypes;
    TileTypeIndex only = noTile; ///< if it is a type, the other tiles are left out
    /// Sorted. If there is such a list, other cells are left out. A sheet without tiles then has plain ones on these.
    std::shared_ptr<const std::vector<Cell>> cells;
    CellBox bounds = tiles.bounds();

    /// At most.
    [[nodiscard]] std::ptrdiff_t size() const { return cells ? std::ssize(*cells) : tiles.size(); }
    [[nodiscard]] Tile at(Cell cell) const
    {
        if (cells && !std::ranges::binary_search(*cells, cell))
            return {};
        const Tile tile = cells && tiles.empty() ? plainTile : tiles.at(cell);
        return only == noTile || tile.type == only ? tile : Tile();
    }
};

/// A sheet as it lies on the board.
struct PlacedSheet {
    /// Decoration is the ghost of a decoration layer: pictures alone, and only in the art view.
    enum class Look { Selected, Preview, Erase, Ghost, Decoration, Warning, Error, Locked };

    std::shared_ptr<const CellSheet> sheet;
    Look look = Look::Preview;
    Isometry way;

    bool operator==(const PlacedSheet&) const = default;
};

/// A line that is as wide at any zoom.
struct BoardGuide {
    enum class Kind {
        Band,   ///< closed: the outline of a box, a lasso or a shape
        Course, ///< with a handle on each point
        Axis,
        Centre, ///< a single point
    };

    Kind kind = Kind::Band;
    std::vector<Point> points;

    bool operator==(const BoardGuide&) const = default;
};

/// What the tools lay over the board.
struct EditMarks {
    std::vector<PlacedSheet> sheets;
    std::vector<BoardGuide> guides;

    bool operator==(const EditMarks&) const = default;
};

} // namespace hexwright
