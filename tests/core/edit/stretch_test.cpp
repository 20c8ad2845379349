#include "base/random.h"
#include "edit/resize.h"
#include "edit/scenario_edits.h"
#include "grid/connected.h"
#include "grid/footprints.h"
#include "grid/hex.h"
#include "grid/symmetry.h"
#include "support/test.h"

namespace hexwright {

class StretchTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<Cell>;

    static Scenario mapOf(const Cells& cells, GridKind grid = GridKind::Hex)
    {
        Scenario map;
        map.name = "Map";
        map.grid = grid;
        paint(map, cells, Terrain::Generic);
        return map;
    }

    static void paint(Scenario& map, const Cells& cells, Terrain terrain)
    {
        for (const Cell cell : cells)
            map.tiles.set(cell, tileOf(terrain));
    }

    static Cells block(int width, int height, bool onScreen)
    {
        Cells cells;
        for (int index = 0; index < width * height; ++index)
            cells.push_back(onScreen ? hexAtOffset(index % width, index / width) : Cell{index % width, index / width});
        return cells;
    }

    static Cells cellsWhere(const Scenario& map, const std::function<bool(Terrain)>& wanted)
    {
        Cells cells;
        map.tiles.forEach([&](Cell cell, Tile /*tile*/) {
            if (wanted(*map.terrainAt(cell)))
                cells.push_back(cell);
        });
        return cells;
    }

    static Cells cellsOf(const Scenario& map, Terrain terrain)
    {
        return cellsWhere(map, [terrain](Terrain other) { return other == terrain; });
    }

    /// For each piece, the first that it can walk to.
    static std::vector<int> neighbourhoods(const Scenario& map)
    {
        std::vector<int> firsts(map.pieces.size(), -1);
        for (const CellRegion& part :
             regionsOf(map.grid, cellsWhere(map, [](Terrain terrain) { return terrain != Terrain::Wall; }))) {
            int first = -1;
            for (int index = 0; index < std::ssize(map.pieces); ++index) {
                if (std::ranges::count(part, map.pieces[index].at) > 0)
                    firsts[index] = first = first < 0 ? index : first;
            }
        }
        return firsts;
    }

    static QString gravesOf(const Resized& result)
    {
        QStringList texts;
        for (const Loss& loss : result.losses) {
            if (loss.changesTheLevel())
                texts << QString::fromStdString(loss.what.english());
        }
        return texts.join("; ");
    }

    /// Walls, holes and other terrain in strokes; a lane with an exit at one end and a spawn point at the other.
    static Scenario randomMap(Random& random, const Symmetry& symmetry, GridKind grid)
    {
        constexpr int radius = 8;
        const auto anywhere = [&](int within) {
            const Cells cells = ringCells(grid, {}, within, within + 1);
            return cells[random.below(static_cast<int>(cells.size()))];
        };
        // One draw a statement, since compilers differ in the order of arguments.
        const auto stroke = [&] {
            const Cell start = anywhere(radius);
            return cellsAlong(grid, start, anywhere(radius));
        };
        Cells outline = ringCells(grid, {}, radius, radius + 1);
        std::ranges::copy(ringCells(grid, anywhere(radius), 3, 4), std::back_inserter(outline));
        Scenario map = mapOf(symmetry.spread(outline), grid);
        for (const Terrain terrain : {Terrain::Difficult, Terrain::Wall, Terrain::Wall, Terrain::Trap})
            paint(map, symmetry.spread(stroke()), terrain);
        paint(map, symmetry.spread(std::array{anywhere(radius)}), Terrain::Loot);
        const Cell hole = anywhere(radius - 2);
        for (const Cell cell : symmetry.spread(ringCells(grid, hole, random.below(2), 2)))
            map.tiles.set(cell, {});

        const Cells course = stroke();
        paint(map, symmetry.spread(course), Terrain::Generic);
        for (const Isometry& copy : symmetry.copies()) {
            std::ranges::transform(course, std::back_inserter(map.lanes.emplace_back().hexes), copy);
            map.areas.push_back({.hexes = {copy(course.back())}});
        }
        for (const Cell cell : symmetry.spread(std::array{course.front(), anywhere(radius), anywhere(radius)})) {
            if (map.hasGround(cell))
                map.pieces.push_back({.at = cell});
        }
        return map;
    }

    /// Calls check(before, the result, its symmetry, whether it grew) for many maps.
    static void forRandomMaps(const std::function<void(const Scenario&, const Resized&, const Symmetry&, bool)>& check)
    {
        for (int seed = 0; seed < 56 && !QTest::currentTestFailed(); ++seed) {
            Random random(seed);
            const GridKind grid = seed % 4 == 3 ? GridKind::Square : GridKind::Hex;
            const Point centre{random.below(3) * 0.5, random.below(2) * 0.8};
            const Symmetry symmetry(Tiling(grid), static_cast<SymmetryKind>(seed % 7), centre, random.below(6));
            const Scenario map = randomMap(random, symmetry, grid);
            const int grow = std::array{-2, -1, 1, 2, 3, 7}[random.below(6)];
            check(map, resized(map, {grow, Side::All, true}), symmetry, grow > 0);
            if (QTest::currentTestFailed())
                qWarning("seed %d, grown by %d", seed, grow);
        }
    }

    static void verifySymmetric(const Scenario& map, const Isometry& copy)
    {
        map.tiles.forEach([&](Cell cell, Tile tile) { QVERIFY(map.tiles.at(copy(cell)) == tile); });
        for (const Piece& piece : map.pieces)
            QCOMPARE(std::ranges::count(map.pieces, copy(piece.at), &Piece::at), 1);
        const auto verifyRegions = [&](const auto& regions) {
            for (const auto& region : regions) {
                Cells image;
                std::ranges::transform(region.hexes, std::back_inserter(image), copy);
                image = sortedCells(image);
                QVERIFY(std::ranges::any_of(regions, [&](const auto& other) { return other.hexes == image; }));
            }
        };
        verifyRegions(map.lanes);
        verifyRegions(map.areas);
    }

    /// Two rooms, with a gate in the wall between them that a trigger and a card open.
    static Scenario gatedMap()
    {
        Scenario map = mapOf(hexagon({}, 6));
        paint(map, cellsAlong(GridKind::Hex, {2, -6}, {2, 4}), Terrain::Wall);
        map.pieces = {{.at = {-4, 2}}, {.at = {5, -2}}};
        const Effect opening{.kind = EffectKind::Tile, .at = Cell{2, -3}, .type = "generic"};
        map.triggers = {{.effects = {opening}}};
        map.cards = {{.id = "key", .kind = CardKind::Item, .effects = {opening}}};
        return map;
    }

private slots:
    void symmetryStaysWhole()
    {
        forRandomMaps([](const Scenario& /*before*/, const Resized& result, const Symmetry& symmetry, bool /*grew*/) {
            for (const Isometry& copy : symmetry.copies())
                verifySymmetric(result.scenario, copy);
        });
    }

    void wallsStayClosedAndWaysOpen()
    {
        int shrunkWhole = 0;
        forRandomMaps([&](const Scenario& before, const Resized& result, const Symmetry& /*symmetry*/, bool grew) {
            if (grew)
                QCOMPARE(gravesOf(result), "");
            if (gravesOf(result).isEmpty())
                QCOMPARE(neighbourhoods(result.scenario), neighbourhoods(before));
            shrunkWhole += !grew && gravesOf(result).isEmpty() ? 1 : 0;
        });
        QVERIFY2(shrunkWhole >= 8, QByteArray::number(shrunkWhole));
    }

    void aLaneKeepsItsExitAndItsSpawnPoint()
    {
        forRandomMaps([](const Scenario& before, const Resized& result, const Symmetry& /*symmetry*/, bool /*grew*/) {
            if (!gravesOf(result).isEmpty())
                return;
            const Cells& lane = result.scenario.lanes[0].hexes;
            const Cells& exit = result.scenario.areas[0].hexes;
            QCOMPARE(regionsOf(before.grid, lane).size(), 1U);
            QVERIFY(std::ranges::all_of(lane, [&](Cell cell) { return result.scenario.hasGround(cell); }));
            QVERIFY(std::ranges::find_first_of(lane, exit) != lane.end());
            const auto point = std::ranges::find(before.pieces, before.lanes[0].hexes.front(), &Piece::at);
            QCOMPARE(std::ranges::count(lane, result.scenario.pieces[point - before.pieces.begin()].at), 1);
        });
    }

    void terrainKeepsItsShare()
    {
        forRandomMaps([](const Scenario& before, const Resized& result, const Symmetry& /*symmetry*/, bool grew) {
            if (!gravesOf(result).isEmpty())
                return;
            for (const Terrain terrain : {Terrain::Difficult, Terrain::Wall, Terrain::Trap, Terrain::Loot}) {
                const auto shareIn = [&](const Scenario& map) {
                    return static_cast<double>(cellsOf(map, terrain).size()) / map.tiles.size();
                };
                QVERIFY(std::abs(shareIn(result.scenario) - shareIn(before)) < 0.03 + shareIn(before) / 2);
                QVERIFY(!grew || shareIn(before) == 0 || shareIn(result.scenario) > 0);
            }
        });
    }

    void regularShapesKeepTheirShape()
    {
        const auto verify = [](const Scenario& from, int grow, Side side, const Cells& to, Cell shift) {
            Cells wanted;
            std::ranges::transform(to, std::back_inserter(wanted), [&](Cell cell) { return cell + shift; });
            QCOMPARE(cellsOf(resized(from, {grow, side, true}).scenario, Terrain::Generic), sortedCells(wanted));
        };
        for (const int grow : {-2, 2, 12}) {
            verify(mapOf(hexagon({}, 5)), grow, Side::All, hexagon({}, 5 + grow), {});
            verify(mapOf(block(9, 7, false)), grow, Side::All, block(9 + 2 * grow, 7 + 2 * grow, false),
                   {-grow, -grow});
            verify(mapOf(block(9, 7, false), GridKind::Square), grow, Side::East, block(9 + grow, 7, false), {});
            verify(mapOf(block(9, 7, true)), grow, Side::All, block(9 + 2 * grow, 7 + 2 * grow, true),
                   hexAtOffset(-grow, -grow));
            verify(mapOf(block(9, 7, true)), grow, Side::South, block(9, 7 + grow, true), {});
        }
    }

    void aPieceOnAnAxisStaysAtTheEdgeAndOneInTheMiddleStaysThere()
    {
        Scenario map = mapOf(hexagon({}, 6));
        map.pieces = {{.at = {6, -3}}, {.at = {-6, 3}}, {.at = {}}};
        paint(map, {{4, -2}, {5, -2}, {5, -3}}, Terrain::Wall);
        const Scenario grown = resized(map, {1, Side::All, true}).scenario;
        QCOMPARE(grown.pieces[0].at, Cell(8, -4));
        QVERIFY(grown.hasGround({8, -4}));
        map.pieces.push_back({.kind = PieceKind::Start, .at = {0, -1}, .seat = 1});
        QCOMPARE(resized(map, {-3, Side::All, true}).scenario.pieces[2].at, Cell());
    }

    void aGateStillOpens()
    {
        for (int grow = -2; grow <= 9; ++grow) {
            Scenario map = resized(gatedMap(), {grow, Side::All, true}).scenario;
            QCOMPARE(neighbourhoods(map), (std::vector{0, 1}));
            QVERIFY(map.cards[0].effects == map.triggers[0].effects);
            for (const Effect& effect : map.triggers[0].effects)
                paint(map, {effect.at.value()}, Terrain::Generic);
            QCOMPARE(neighbourhoods(map), (std::vector{0, 0}));
        }
    }

    void onlyThisScenarioSeesACardsHexMove()
    {
        Project project;
        applyPatch(project, importScenario(gatedMap()));
        const Scenario stretched = resized(gatedMap(), {4, Side::All, true}).scenario;
        applyPatch(project, takeResized(stretched));
        QVERIFY(resolve(project, *project.scenarios[0]) == stretched);
        QVERIFY(*project.cards == gatedMap().cards);
    }

    void aDoorOutlastsShrinkingOrIsListed()
    {
        for (int r = -5; r <= 3; ++r) {
            Scenario map = gatedMap();
            paint(map, {{2, r}}, Terrain::Generic);
            const Resized result = resized(map, {-2, Side::All, true});
            QCOMPARE(gravesOf(result), "");
            QCOMPARE(neighbourhoods(result.scenario), (std::vector{0, 0}));
        }
        Scenario maze = mapOf(hexagon({}, 8));
        for (int ring = 1; ring < 8; ring += 2)
            paint(maze, ringCells(GridKind::Hex, {}, ring, 1), Terrain::Wall);
        VERIFY_CONTAINS(gravesOf(resized(maze, {-4, Side::All, true})), "the passage at");
    }

    void aNarrowLaneStaysNarrowAndKeepsWaypointsThatFit()
    {
        Scenario map = mapOf(hexagon({}, 2));
        const Cells column = cellsAlong(GridKind::Hex, {0, -2}, {0, 2});
        map.lanes = {{.name = "Drawn", .hexes = column, .waypoints = {{0, -2}, {0, 2}}},
                     {.name = "Far", .hexes = column, .waypoints = {{0, -2}, {900'000, 2}}, .width = 9}};
        const std::vector<Lane> lanes = resized(map, {4, Side::All, true}).scenario.lanes;
        QCOMPARE(lanes[0].hexes, cellsAlong(GridKind::Hex, {0, -6}, {0, 6}));
        QCOMPARE(lanes[0].waypoints, (Cells{{0, -6}, {0, 6}}));
        QCOMPARE(lanes[1].hexes, lanes[0].hexes);
        QCOMPARE(lanes[1].waypoints, Cells());
    }

    void theSketchIsStretchedToo()
    {
        Scenario map = mapOf(hexagon({}, 4));
        map.sketch = {.left = -300, .top = 100, .width = 600, .height = 200};
        const Sketch sketch = resized(map, {4, Side::All, true}).scenario.sketch;
        QVERIFY(sketch == (Sketch{.left = -600, .top = 200, .width = 1200, .height = 400}));
    }
};

HEXWRIGHT_TEST(StretchTest)

} // namespace hexwright
