#include "edit/warp.h"

#include "grid/footprints.h"

#include <cmath>

namespace hexwright {
namespace {

double dot(Point a, Point b)
{
    return a.x * b.x + a.y * b.y;
}

double lengthBetween(Point a, Point b)
{
    return std::hypot(a.x - b.x, a.y - b.y);
}

Point partWay(Point from, Point to, double part)
{
    return {std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part)};
}

/// The lines that are not staggered come first, and then those across them. Hexes have both again at each third of a
/// turn.
std::vector<Point> axesOf(Tiling tiling)
{
    if (tiling.grid == GridKind::Square)
        return {{1 / cellPitch, 0}, {0, 1 / cellPitch}};
    std::vector<Point> gauges;
    for (const Point way : {Point{1, 0}, Point{-0.5, cellPitch / 2}, Point{-0.5, -cellPitch / 2}}) {
        gauges.push_back({way.x / 1.5, way.y / 1.5});
        gauges.push_back({-way.y / cellPitch, way.x / cellPitch});
    }
    if (tiling.pointy) {
        for (Point& gauge : gauges)
            std::swap(gauge.x, gauge.y);
    }
    return gauges;
}

/// What the low and the high end of a frame's columns or rows move out by.
std::pair<int, int> growthOf(bool columns, int grow, Side side)
{
    return {side == Side::All || side == (columns ? Side::West : Side::North) ? grow : 0,
            side == Side::All || side == (columns ? Side::East : Side::South) ? grow : 0};
}

} // namespace

Point Warp::Affine::operator()(Point point) const
{
    return {origin.x + point.x * right.x + point.y * down.x, origin.y + point.x * right.y + point.y * down.y};
}

Warp::Affine Warp::Affine::inverse() const
{
    const double area = right.x * down.y - right.y * down.x;
    Affine inverse{{}, {down.y / area, -right.y / area}, {-down.x / area, right.x / area}};
    inverse.origin = inverse({-origin.x, -origin.y});
    return inverse;
}

/// The tightest rectangle or rhombus round the tiles, so that either stays one. A hexagon has several.
std::vector<std::array<Warp::Span, 2>> Warp::framesOf(Tiling tiling, const TileMap& tiles, Side side)
{
    std::vector<Span> spans;
    for (const Point axis : axesOf(tiling))
        spans.push_back({axis, std::numeric_limits<double>::max(), std::numeric_limits<double>::lowest()});
    tiles.forEach([&](Cell cell, Tile /*tile*/) {
        for (Span& span : spans) {
            const double reach = std::round(2 * dot(span.axis, centreOf(tiling, cell))) / 2;
            span = {span.axis, std::min(span.low, reach), std::max(span.high, reach)};
        }
    });
    if (tiling.grid == GridKind::Square || side != Side::All)
        return {{spans[0], spans[1]}};

    std::vector<std::array<Span, 2>> frames;
    for (int third = 0; third < 6; third += 2) {
        frames.push_back({spans[third], spans[third + 1]});
        frames.push_back({spans[third], spans[(third + 2) % 6]});
    }
    const auto areaOf = [](const std::array<Span, 2>& frame) {
        return (frame[0].high - frame[0].low + 1) * (frame[1].high - frame[1].low + 1);
    };
    const double least = areaOf(std::ranges::min(frames, {}, areaOf));
    std::erase_if(frames, [&](const auto& frame) { return areaOf(frame) > least; });
    return frames;
}

std::optional<Warp> Warp::of(Tiling tiling, const TileMap& tiles, int grow, Side side)
{
    constexpr double thinnest = 0.01;
    Warp warp(tiling);
    const auto frames = framesOf(tiling, tiles, side);
    const auto addPart = [count = static_cast<double>(frames.size())](Point& sum, Point part) {
        sum = {sum.x + part.x / count, sum.y + part.y / count};
    };
    Point oldMiddle;
    for (const auto& frame : frames) {
        // In this frame's columns and rows, old = scale × new + shift.
        std::array<double, 2> scale{1, 1};
        std::array<double, 2> shift{};
        std::array<double, 2> middle{};
        for (const int axis : {0, 1}) {
            Span& span = warp.m_spans.emplace_back(frame[axis]);
            const auto [before, after] = growthOf((axis == 0) != tiling.pointy, grow, side);
            const double length = span.high - span.low;
            if (length + before + after < 0)
                return std::nullopt;
            middle[axis] = (span.low + span.high) / 2;
            if (length > 0) {
                span.scale = scale[axis] = length / std::max(length + before + after, thinnest);
                shift[axis] = middle[axis] - scale[axis] * (middle[axis] + (after - before) / 2.0);
            }
        }
        const Point across = frame[0].axis;
        const Point along = frame[1].axis;
        const Affine pointAt = Affine{{}, {across.x, along.x}, {across.y, along.y}}.inverse();
        addPart(warp.m_back.origin, pointAt({shift[0], shift[1]}));
        addPart(warp.m_back.right, pointAt({scale[0] * across.x, scale[1] * along.x}));
        addPart(warp.m_back.down, pointAt({scale[0] * across.y, scale[1] * along.y}));
        addPart(oldMiddle, pointAt({middle[0], middle[1]}));
    }
    warp.m_forth = warp.m_back.inverse();
    warp.m_middle = warp.m_forth(oldMiddle);
    return warp;
}

bool Warp::growsEveryWay() const
{
    return m_tiling.grid == GridKind::Hex &&
           std::ranges::all_of(m_spans, [](const Span& span) { return span.scale < 1; });
}

Point Warp::placeOf(Point old) const
{
    return m_forth(old);
}

bool Warp::covers(Cell cell, double leeway) const
{
    const Point old = m_back(centreOf(m_tiling, cell));
    return std::ranges::all_of(m_spans, [&](const Span& span) {
        const double reach = dot(span.axis, old);
        return std::max(span.low - reach, reach - span.high) < leeway * span.scale + slack;
    });
}

Warp::Shares Warp::sharesOf(Cell cell) const
{
    const Point old = coordinatesOf(m_tiling, m_back(centreOf(m_tiling, cell)));
    const Cell corner{static_cast<int>(std::floor(old.x)), static_cast<int>(std::floor(old.y))};
    double q = old.x - corner.q;
    double r = old.y - corner.r;
    std::array<double, 4> parts{};
    if (m_tiling.grid == GridKind::Square) {
        // Whole columns and rows are repeated or left out.
        for (double* part : {&q, &r})
            *part = std::abs(*part - 0.5) < slack ? 0.5 : std::round(*part);
        parts = {(1 - q) * (1 - r), q * (1 - r), (1 - q) * r, q * r};
    } else if (q + r < 1) {
        parts = {1 - q - r, q, r, 0};
    } else {
        parts = {0, 1 - r, 1 - q, q + r - 1};
    }
    Shares shares;
    for (int index = 0; index < 4; ++index)
        shares[index] = {corner + Cell{index % 2, index / 2}, parts[index] < slack ? 0 : parts[index]};
    return shares;
}

double Warp::partOf(Cell cell, const Wanted& isSource) const
{
    double part = 0;
    for (const Share& share : sharesOf(cell))
        part += share.part > 0 && isSource(share.cell) ? share.part : 0;
    return part;
}

CellBox Warp::boxOver(const CellBox& old) const
{
    CellBox box;
    for (const int q : {old.min.q - 1, old.max.q + 1}) {
        for (const int r : {old.min.r - 1, old.max.r + 1})
            box.include(cellAt(m_tiling, placeOf(Cell{q, r})));
    }
    return {box.min - Cell{1, 1}, box.max + Cell{1, 1}};
}

double Warp::tieBrokenDistance(Cell cell, Point point) const
{
    const Point centre = centreOf(m_tiling, cell);
    return lengthBetween(centre, point) + 1e-4 * lengthBetween(centre, m_middle);
}

std::vector<Cell> Warp::nearest(Point point, const Wanted& wanted) const
{
    constexpr double reach = 1.1 * cellPitch;
    const Cell middle = cellAt(m_tiling, point);
    std::vector<Cell> cells;
    double least = std::numeric_limits<double>::max();
    forEachCellIn({middle - Cell{2, 2}, middle + Cell{2, 2}}, [&](Cell cell) {
        if (lengthBetween(centreOf(m_tiling, cell), point) > reach)
            return;
        const double away = tieBrokenDistance(cell, point);
        if (away > least + slack || !wanted(cell))
            return;
        if (away < least - slack)
            cells.clear();
        least = away;
        cells.push_back(cell);
    });
    return cells;
}

std::vector<Cell> Warp::line(Cell first, Cell last, Cell from, Cell to, const Wanted& wanted) const
{
    // Where the line runs between two cells, it leans to the side that the old one came to.
    constexpr double lean = 0.01;
    std::vector<Cell> cells;
    const int steps = distance(m_tiling.grid, first, last);
    for (int step = 1; step < steps; ++step) {
        const double part = static_cast<double>(step) / steps;
        const Point straight = partWay(centreOf(m_tiling, first), centreOf(m_tiling, last), part);
        const Point ideal = partWay(placeOf(from), placeOf(to), part);
        std::ranges::copy(nearest(partWay(straight, ideal, lean), wanted), std::back_inserter(cells));
    }
    return cells;
}

} // namespace hexwright
