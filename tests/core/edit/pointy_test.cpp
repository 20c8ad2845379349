#include "base/random.h"
#include "catalog/catalog.h"
#include "edit/blank_map.h"
#include "edit/flood.h"
#include "edit/resize.h"
#include "generate/regenerate.h"
#include "grid/footprints.h"
#include "model/limits.h"
#include "support/test.h"

#include <cmath>

namespace hexwright {

class PointyTest : public QObject {
    Q_OBJECT

    static constexpr Tiling pointy{GridKind::Hex, true};

    static Scenario rows(int width, int height)
    {
        return blankScenario({.shape = MapShape::Rectangle, .width = width, .height = height, .pointy = true});
    }

private slots:
    void mirrorsLieAsTheyAreSeen()
    {
        for (const Tiling tiling : {pointy, Tiling()}) {
            const Symmetry two(tiling, SymmetryKind::TwoMirrors, centreOf(tiling, {4, -1}));
            const Point centre = two.centre();
            const Point point = centreOf(tiling, {7, 2});
            QCOMPARE(two.copies()[1]({7, 2}), cellAt(tiling, {2 * centre.x - point.x, point.y}));
            QCOMPARE(two.copies()[2]({7, 2}), cellAt(tiling, {point.x, 2 * centre.y - point.y}));
            for (int side = 0; side < 6; ++side) {
                const Point step = centreOf(tiling, directions(tiling.grid)[side]);
                const auto degrees = std::lround(std::atan2(step.x, -step.y) * 180 / std::numbers::pi);
                QCOMPARE((degrees + 360) % 360, (tiling.degreesOf(side) + 360) % 360);
            }
        }
    }

    void aBoxTakesTheCellsWhoseCentresItHolds()
    {
        Random random(2);
        const CellBox within{{-30, -30}, {30, 30}};
        for (int round = 0; round < 30; ++round) {
            const Point low{random.between(-12, 0) - 0.01, random.between(-12, 0) - 0.01};
            const Point high{random.between(0, 12) + 0.01, random.between(0, 12) + 0.01};
            std::vector<Cell> wanted;
            forEachCellIn(within, [&](Cell cell) {
                const Point at = centreOf(pointy, cell);
                if (at.x > low.x && at.x < high.x && at.y > low.y && at.y < high.y)
                    wanted.push_back(cell);
            });
            QCOMPARE(cellsInside(pointy, std::array{low, Point{high.x, low.y}, high, Point{low.x, high.y}}, within),
                     wanted);
        }
    }

    void theLargestRectangleOfRowsFitsWithEitherStagger()
    {
        const int last = limits::mapSide - 1;
        const TileMap largest = rows(limits::mapSide, limits::mapSide).tiles;
        QVERIFY(screenBox(pointy, largest) == (CellBox{{0, 0}, {last, last}}));
        QCOMPARE(errorOf([&] { checkMapSize(GridKind::Hex, largest); }), "");
        for (const int down : {0, 1}) {
            MapSizeGuard guard(GridKind::Hex);
            for (const int row : {0, 1, last - 1, last}) {
                for (const int column : {0, last})
                    guard.include(cellOnScreen(pointy, column, row) + Cell{0, down});
            }
            VERIFY_CONTAINS(errorOf([&] { guard.include(cellOnScreen(pointy, last + 1, 0) + Cell{0, down}); }), "1024");
        }
    }

    void aSideGrowsByColumnsOrRowsOnScreen()
    {
        const Scenario map = rows(9, 7);
        for (const bool stretch : {false, true}) {
            QVERIFY(resized(map, {3, Side::East, stretch}).scenario.tiles == rows(12, 7).tiles);
            QVERIFY(resized(map, {2, Side::South, stretch}).scenario.tiles == rows(9, 9).tiles);
        }
    }

    void theGeneratorLaysOutRowsAndCanRunAgain()
    {
        for (const SymmetryKind symmetry : {SymmetryKind::None, SymmetryKind::Mirror, SymmetryKind::Turn2}) {
            for (const int players : {2, 4, 6}) {
                const generate::Recipe recipe{
                    .players = players, .width = 35, .height = 23, .symmetry = symmetry, .pointy = true};
                Scenario map = generate::generateMap(recipe);
                QVERIFY(map.pointy);
                const CellBox box = screenBox(pointy, map.tiles);
                QVERIFY(box.min.q >= 0 && box.min.r >= 0 && box.max.q < 35 && box.max.r < 23 && box.width() > 25);
                for (const Lane& lane : map.lanes) {
                    CellBox reach;
                    for (const Cell cell : lane.hexes)
                        reach.include(screenCell(pointy, cell));
                    QCOMPARE(reach.height() > reach.width(), lane.axis == LaneAxis::Vertical);
                }
                QVERIFY(generate::storedRecipe(map) == recipe);

                const TileMap first = map.tiles;
                map.pointy = false;
                generate::runStepsAgain(map, generate::recipeToRunAgain(map), generate::Step::Specials);
                QVERIFY(map.tiles == first);
            }
        }
    }

    void fittedLanesRunAlongRowsAndDownColumns()
    {
        for (const Lane& lane : generate::fittedLanes(rows(25, 21))) {
            CellBox reach;
            for (const Cell cell : lane.hexes)
                reach.include(screenCell(pointy, cell));
            QVERIFY((lane.axis == LaneAxis::Vertical ? reach.width() : reach.height()) <= 2);
        }
    }

    void theCommandLineSetsIt()
    {
        Scenario map;
        setOptionOrNumber(map, "pointy=true");
        QVERIFY(map.pointy && map.options.empty());
        VERIFY_CONTAINS(errorOf([&] { setOptionOrNumber(map, "pointy=very"); }), "true or false");
    }
};

HEXWRIGHT_TEST(PointyTest)

} // namespace hexwright
