#pragma once

#include "edit/resize.h"
#include "grid/geometry.h"

#include <functional>

namespace hexwright {

/// Where the places of a map go when it is stretched, as a picture would be. It knows no compass: whatever turn or
/// mirror fits the map's outline fits every answer too, so cells that tie are all named.
class Warp {
public:
    /// How much of a new cell comes from an old one.
    struct Share {
        Cell cell;
        double part = 0;
    };
    using Shares = std::array<Share, 4>;
    using Wanted = std::function<bool(Cell)>;

    /// Parts and distances that differ by less are equal.
    static constexpr double slack = 1e-7;

    /// Nothing if shrinking would leave no tile.
    static std::optional<Warp> of(Tiling tiling, const TileMap& tiles, int grow, Side side);

    [[nodiscard]] GridKind grid() const { return m_tiling.grid; }
    [[nodiscard]] bool growsEveryWay() const;
    /// Of an old cell or point, on the new map.
    [[nodiscard]] Point placeOf(Point old) const;
    [[nodiscard]] Point placeOf(Cell old) const { return placeOf(centreOf(m_tiling, old)); }
    /// Whether a new cell lies within the new frame, or at most so many columns or rows outside it.
    [[nodiscard]] bool covers(Cell cell, double leeway = 0) const;
    /// Their parts add up to 1, and some are 0. On hexes they blend three neighbours: while a map grows, no step
    /// between two new cells that are mostly ground then crosses an old wall, and no such step between walls an old
    /// way.
    [[nodiscard]] Shares sharesOf(Cell cell) const;
    /// The part of a new cell that comes from such old ones.
    [[nodiscard]] double partOf(Cell cell, const Wanted& isSource) const;
    /// Round the new cells that have a share in those of the box.
    [[nodiscard]] CellBox boxOver(const CellBox& old) const;

    /// The distance between a new cell and a point. Of equal ones, that of the cell nearer the middle is a little less.
    [[nodiscard]] double tieBrokenDistance(Cell cell, Point point) const;
    /// The nearest of the wanted cells that are about a step from the point, or less.
    [[nodiscard]] std::vector<Cell> nearest(Point point, const Wanted& wanted) const;
    /// Likewise for each step of the straight line between two new cells, which stand for the old `from` and `to`.
    [[nodiscard]] std::vector<Cell> line(Cell first, Cell last, Cell from, Cell to, const Wanted& wanted) const;

private:
    /// The old map's reach along one direction.
    struct Span {
        Point axis; ///< a point's product with it counts columns or rows
        double low = 0;
        double high = 0;
        double scale = 1; ///< old columns or rows to a new one
    };

    /// A linear map with a shift.
    struct Affine {
        Point origin;
        Point right;
        Point down;

        [[nodiscard]] Point operator()(Point point) const;
        [[nodiscard]] Affine inverse() const;
    };

    explicit Warp(Tiling tiling) : m_tiling(tiling) {}
    static std::vector<std::array<Span, 2>> framesOf(Tiling tiling, const TileMap& tiles, Side side);

    Tiling m_tiling;
    Affine m_back;
    Affine m_forth;
    Point m_middle;
    std::vector<Span> m_spans;
};

} // namespace hexwright
