#include "base/random.h"
#include "grid/hex.h"
#include "measure/fairness.h"
#include "measure/walk_map.h"
#include "support/dijkstra.h"
#include "support/test.h"

using namespace hexwright;

class WalkMapTest : public QObject {
    Q_OBJECT

    static ScenarioBody field()
    {
        ScenarioBody scenario;
        for (const Cell cell : hexagon({}, 3))
            scenario.tiles.set(cell, tileOf(Terrain::Generic));
        return scenario;
    }

private slots:
    void anOpenWalkIsAsLongAsTheDistance()
    {
        const WalkMap map(field());
        const auto walks = map.walksFrom({-1, 2}, StepCost::ByRules);
        for (const Cell cell : hexagon({}, 3)) {
            QCOMPARE(walks.costTo(cell), hexDistance({-1, 2}, cell));
            QCOMPARE(std::ssize(walks.wayTo(cell)), walks.costTo(cell) + 1);
        }
        QCOMPARE(walks.costTo({3, 3}), WalkMap::unreachable);
        QVERIFY(walks.wayTo({40, 0}).empty());
    }

    void wallsAndSpawnersAreWalkedRoundAndHideWhatIsBehind()
    {
        ScenarioBody scenario = field();
        scenario.tiles.set({0, 0}, tileOf(Terrain::Wall));
        scenario.pieces.push_back({.kind = PieceKind::Breeder, .at = {1, 0}});
        scenario.tiles.set({-1, 0}, {});
        const WalkMap map(scenario);
        QCOMPARE(map.walksFrom({0, -1}, StepCost::One).costTo({0, 1}), 5);
        QCOMPARE(map.walksFrom({1, 0}, StepCost::One).costTo({2, 0}), 1);
        QVERIFY(map.sightBlocker({0, -2}, {0, 2}) == Cell{});
        QVERIFY(map.sightBlocker({1, -1}, {0, 1}).has_value());
        QVERIFY(!map.sightBlocker({-1, -1}, {-1, 1}));
        QVERIFY(!map.sightBlocker({0, -1}, {-1, 1}));
    }

    void aMarchTakesTheLaneWhereThatIsQuicker()
    {
        ScenarioBody scenario = field();
        scenario.rules = rulesNamed("territory");
        scenario.options["laneSpeed"] = std::int64_t{4};
        scenario.lanes = {{.hexes = {{0, -2}, {1, -2}, {1, -1}, {1, 0}, {1, 1}, {0, 2}}}};
        const WalkMap map(scenario);
        const auto walks = map.walksFrom({0, -2}, StepCost::ByRules);
        QCOMPARE(walks.costTo({0, 2}), 2);
        QCOMPARE(walks.wayTo({0, 2}), scenario.lanes[0].hexes);
    }

    void walksOverAnyMoveCostsAreDijkstras()
    {
        ScenarioBody scenario;
        scenario.rules = rulesNamed("arena");
        for (const int cost : {1, 2, 15, 16, 17, 64, 99})
            scenario.tileTypes.push_back({.id = std::to_string(cost), .moveCost = cost});
        scenario.pieces = {{.kind = PieceKind::Start, .seat = 1}};
        const std::vector<Cell> cells = hexagon({}, 8);
        Random random(1);
        for (const Cell cell : cells)
            scenario.tiles.set(cell, {.type = static_cast<TileTypeIndex>(firstCustomType + random.below(7))});
        const HexGraph graph(cells);
        const std::vector<int> right = costsByDijkstra(graph, graph.hexAt({}), [&](Hex hex) {
            return hex == noHex ? 0 : scenario.behaviourAt(graph.cellOf(hex)).moveCost;
        });

        const WalkMap map(scenario);
        const auto walks = map.walksFrom({}, StepCost::ByRules);
        const CellTable<int> fromStart = walksFromStarts(scenario, 1);
        for (const Cell cell : cells) {
            QCOMPARE(walks.costTo(cell), right[graph.hexAt(cell)]);
            QCOMPARE(fromStart[cell], right[graph.hexAt(cell)]);
        }
    }

    void waterHidesNothingAndAForestIsWalkedThrough()
    {
        ScenarioBody scenario = field();
        scenario.tileTypes = {{.id = "water", .behavesAs = Terrain::Wall, .blocksSight = false},
                              {.id = "forest", .blocksSight = true}};
        scenario.tiles.set({0, 1}, {.type = firstCustomType});
        scenario.tiles.set({0, -1}, {.type = firstCustomType + 1});
        const WalkMap map(scenario);
        const auto walks = map.walksFrom({}, StepCost::ByRules);
        QCOMPARE(walks.costTo({0, 2}), 3);
        QCOMPARE(walks.costTo({0, -2}), 2);
        QVERIFY(!map.sightBlocker({}, {0, 2}));
        QVERIFY(map.sightBlocker({}, {0, -2}).has_value());
    }

    void difficultGroundCostsActionPointsButNotSteps()
    {
        ScenarioBody scenario = field();
        for (const Cell cell : hexagon({}, 1))
            scenario.tiles.set(cell, tileOf(Terrain::Difficult));
        const WalkMap map(scenario);
        QCOMPARE(map.walksFrom({0, -2}, StepCost::One).costTo({0, 2}), 4);
        const auto walks = map.walksFrom({0, -2}, StepCost::ByRules);
        QCOMPARE(walks.costTo({0, 0}), 4);
        QCOMPARE(walks.costTo({0, 2}), 6);
    }
};

HEXWRIGHT_TEST(WalkMapTest)
