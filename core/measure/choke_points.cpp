#include "grid/geometry.h"
#include "measure/readings.h"

namespace hexwright {
namespace {

constexpr int widestGap = 3;
/// A way round a gap counts if it stays this near.
constexpr int detourReach = 5;
constexpr int largestNook = 6;

/// From a blocked cell at 0,0.
struct GapShape {
    Cell farEnd;
    std::vector<Cell> between;
};

std::vector<GapShape> gapShapes(GridKind grid)
{
    std::vector<GapShape> shapes;
    for (int q = 0; q <= widestGap + 1; ++q) {
        for (int r = -widestGap - 1; r <= widestGap + 1; ++r) {
            const std::vector<Cell> line = cellsAlong(grid, {}, {q, r});
            if (Cell{} < Cell{q, r} && line.size() > 2 && line.size() <= widestGap + 2)
                shapes.push_back({{q, r}, {line.begin() + 1, line.end() - 1}});
        }
    }
    return shapes;
}

/// How many parts, nooks aside, the open ground round a gap falls into once the gap is closed.
int sidesOf(const WalkMap& map, std::span<const Cell> gap)
{
    const Cell middle = gap[gap.size() / 2];
    const Cell reach{detourReach, detourReach};
    CellTable<std::uint8_t> seen({middle - reach, middle + reach});
    for (const Cell cell : gap)
        seen[cell] = 1;
    std::vector<Cell> side;
    const auto visit = [&](Cell cell) {
        if (distance(map.grid(), middle, cell) <= detourReach && std::exchange(seen[cell], 1) == 0 && map.isOpen(cell))
            side.push_back(cell);
    };
    int sides = 0;
    for (const Cell cell : gap) {
        for (const Cell way : directions(map.grid())) {
            side.clear();
            visit(cell + way);
            for (std::size_t done = 0; done != side.size();) {
                const Cell next = side[done++];
                for (const Cell step : directions(map.grid()))
                    visit(next + step);
            }
            sides += side.size() > largestNook ? 1 : 0;
        }
    }
    return sides;
}

void markGapsFrom(const WalkMap& map, Cell blocked, std::span<const GapShape> shapes, MapReading& reading)
{
    std::vector<Cell> gap;
    for (const GapShape& shape : shapes) {
        const auto isOpen = [&](Cell step) { return map.isOpen(blocked + step); };
        if (isOpen(shape.farEnd) || !std::ranges::all_of(shape.between, isOpen))
            continue;
        gap.clear();
        for (const Cell step : shape.between)
            gap.push_back(blocked + step);
        if (sidesOf(map, gap) < 2)
            continue;
        const int width = static_cast<int>(gap.size());
        for (const Cell cell : gap) {
            if (reading.at(cell) == MapReading::none || width < reading.at(cell))
                reading.set(cell, width);
        }
    }
}

} // namespace

MapReading chokePoints(const WalkMap& map)
{
    MapReading reading(map.box(), MapReading::Scale::Falling);
    if (map.box().empty())
        return reading;
    const std::vector<GapShape> shapes = gapShapes(map.grid());
    forEachCellIn({map.box().min - Cell{1, 1}, map.box().max + Cell{1, 1}}, [&](Cell cell) {
        if (!map.isOpen(cell))
            markGapsFrom(map, cell, shapes, reading);
    });
    // So that a width has one colour on every map.
    if (!reading.empty()) {
        reading.least = 1;
        reading.most = widestGap;
    }
    return reading;
}

} // namespace hexwright
