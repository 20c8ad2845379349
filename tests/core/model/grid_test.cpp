#include "grid/geometry.h"
#include "grid/hex.h"
#include "grid/isometry.h"
#include "support/test.h"

#include <set>

using namespace hexwright;

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void pointsJustInsideEachCornerBelongToTheCell()
    {
        for (const GridKind grid : {GridKind::Hex, GridKind::Square}) {
            for (const Cell cell : hexagon({-1, 2}, 4)) {
                const Point centre = centreOf(Tiling(grid), cell);
                for (const Point corner : cornerOffsets(Tiling(grid)))
                    QCOMPARE(cellAt(Tiling(grid), {centre.x + 0.98 * corner.x, centre.y + 0.98 * corner.y}), cell);
            }
        }
    }

    void linesHaveNoGaps()
    {
        for (const GridKind grid : {GridKind::Hex, GridKind::Square}) {
            for (const Cell to : hexagon({}, 9)) {
                const auto line = cellsAlong(grid, {2, -3}, to);
                QCOMPARE(line.back(), to);
                for (std::size_t i = 1; i < line.size(); ++i)
                    QCOMPARE(distance(grid, line[i - 1], line[i]), 1);
            }
        }
    }

    void aLineAlongAnEdgeNamesBothSides()
    {
        const auto sides = hexesOnLine({0, 0}, {1, 1}, 1);
        QCOMPARE(std::set(sides.begin(), sides.end()), (std::set<Cell>{{1, 0}, {0, 1}}));
        QCOMPARE(hexesOnLine({0, 0}, {2, 1}, 1), (std::array<Cell, 2>{{{1, 0}, {1, 0}}}));
    }

    void linesAreTheSameBothWaysAndTurned()
    {
        const auto turned = [](Cell hex) { return Cell{-hex.r, hex.q + hex.r}; };
        const auto asSet = [](std::array<Cell, 2> sides) { return std::set(sides.begin(), sides.end()); };
        for (const Cell to : hexagon({}, 12)) {
            const int length = hexDistance({}, to);
            for (int step = 1; step < length; ++step) {
                const auto sides = hexesOnLine({}, to, step);
                QCOMPARE(asSet(hexesOnLine(to, {}, length - step)), asSet(sides));
                QCOMPARE(asSet(hexesOnLine({}, turned(to), step)), asSet({turned(sides[0]), turned(sides[1])}));
            }
        }
    }

    void anIsometryKeepsNeighboursAndTurnsFacingsWithThem()
    {
        const Cell cell{3, -7};
        for (const GridKind grid : {GridKind::Hex, GridKind::Square}) {
            const auto steps = directions(grid);
            for (int way = 0; way < 12; ++way) {
                const Isometry first{grid, way % 2 == 1, way / 2, {2, 5}};
                for (int direction = 0; direction < std::ssize(steps); ++direction)
                    QCOMPARE(first(cell + steps[direction]), first(cell) + steps[first.facing(direction)]);
                for (const bool flipped : {false, true}) {
                    const Isometry second{grid, flipped, -1, {-4, 1}};
                    QCOMPARE(first.then(second)(cell), second(first(cell)));
                }
                QCOMPARE(first.shiftedToSend(cell, {9, 9})(cell), (Cell{9, 9}));
            }
        }
    }
};

HEXWRIGHT_TEST(GridTest)
