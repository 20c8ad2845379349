#include "base/random.h"
#include "grid/pathfinder.h"
#include "support/test.h"

using namespace hexwright;

class PathfinderTest : public QObject {
    Q_OBJECT

private slots:
    void keepsEveryFirstStepOfACheapestWay()
    {
        const HexGraph graph(hexagon({}, 3));
        const auto wayTo = [&](Cell goal, Cell slow) {
            const auto cost = [&](Hex hex) {
                return hex == noHex ? 0 : 1 + static_cast<int>(graph.cellOf(hex) == slow);
            };
            return Pathfinder::local().find(graph, graph.hexAt({}), Pathfinder::anyCost, cost,
                                            [&](Hex hex) { return graph.cellOf(hex) == goal; });
        };
        QCOMPARE(wayTo({1, 1}, {3, 0}).firstSteps, 0b001100U);
        QCOMPARE(wayTo({1, 1}, {1, 0}).firstSteps, 0b001000U);
        QCOMPARE(wayTo({2, 0}, {1, 0}).firstSteps, 0b001110U);
        QCOMPARE(wayTo({2, 0}, {1, 0}).cost, 3);
        QVERIFY(!wayTo({9, 9}, {}));
    }

    void theFarSearchAgreesWithTheNearOne()
    {
        const HexGraph graph(hexagon({}, 12));
        int found = 0;
        for (int seed = 0; seed < 500; ++seed) {
            Random random(seed);
            std::vector<int> costs(graph.size());
            for (Hex hex = 1; hex < graph.size(); ++hex)
                costs[hex] = random.below(100) < seed % 50 ? 0 : std::array{1, 1, 1, 1, 2, 4}[random.below(6)];
            const std::array ends{random.between(1, 100), random.between(200, 460), random.between(200, 460)};
            const auto cost = [&](Hex hex) { return costs[hex]; };
            const auto estimate = [&](Hex hex) {
                return std::max(std::min(graph.distance(hex, ends[1]), graph.distance(hex, ends[2])) - 1, 0);
            };
            const auto isGoal = [&](Hex hex) { return estimate(hex) == 0; };

            const Way near = Pathfinder::local().find(graph, ends[0], Pathfinder::anyCost, cost, isGoal);
            const Way far = Pathfinder::local().findFar(graph, ends[0], cost, isGoal, estimate);
            QCOMPARE(far.firstSteps, near.firstSteps);
            QCOMPARE(far.cost, near.cost);
            found += near ? 1 : 0;
        }
        QVERIFY(found > 250 && found < 500);
    }
};

HEXWRIGHT_TEST(PathfinderTest)
