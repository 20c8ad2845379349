#include "base/random.h"
#include "grid/far_search.h"
#include "grid/way_field.h"
#include "support/dijkstra.h"
#include "support/test.h"

using namespace hexwright;

class PathfinderTest : public QObject {
    Q_OBJECT

    /// Some seeds give open ground, some a maze, and some steps of up to 99.
    static int anyCost(int seed, Random& random)
    {
        if (random.below(100) < seed % 50)
            return 0;
        return random.below(4) > 0 ? 1 : random.between(1, std::array{1, 4, 99}[seed % 3]);
    }

    static std::vector<int> anyCosts(const HexGraph& graph, int seed, Random& random)
    {
        std::vector<int> costs(graph.size());
        for (Hex hex = 1; hex < graph.size(); ++hex)
            costs[hex] = anyCost(seed, random);
        return costs;
    }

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

    void bothSearchesAgreeWithDijkstra()
    {
        const HexGraph graph(hexagon({}, 10));
        int found = 0;
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            const std::vector<int> costs = anyCosts(graph, seed, random);
            const auto anyHex = [&] { return random.between(1, graph.size() - 1); };
            const Hex from = anyHex();
            const std::array centres{anyHex(), anyHex()};
            const int radius = random.below(3);
            const auto cost = [&](Hex hex) { return costs[hex]; };
            const auto worth = [&](Hex hex) {
                const bool isNear =
                    std::min(graph.distance(hex, centres[0]), graph.distance(hex, centres[1])) <= radius;
                return static_cast<int>(isNear) * (seed % 2 == 0 ? 1 : hex % 4);
            };

            const Way right = wayByDijkstra(graph, from, cost, worth);
            for (const Way& way : {Pathfinder::local().find(graph, from, Pathfinder::anyCost, cost, worth),
                                   FarSearch(graph, from, cost, worth).find({centres, radius})}) {
                QCOMPARE(way.cost, right.cost);
                QCOMPARE(way.firstSteps, right.firstSteps);
                QVERIFY(right ? worth(way.goal) == worth(right.goal) : !way);
            }
            found += right ? 1 : 0;
        }
        QVERIFY(found > 200 && found < 300);
    }

    void theFarSearchSoonGivesUpWhenEitherEndIsShutIn()
    {
        const HexGraph graph(hexagon({}, 60));
        const std::array ends{graph.hexAt({-5, 0}), graph.hexAt({5, 0})};
        for (const Hex shutIn : ends) {
            int asked = 0;
            const auto cost = [&](Hex hex) {
                ++asked;
                return hex == noHex || graph.distance(hex, shutIn) == 3 ? 0 : 1;
            };
            QVERIFY(!FarSearch(graph, ends[0], cost, [&](Hex hex) {
                         return hex == ends[1] ? 1 : 0;
                     }).find({std::span(ends).last(1)}));
            QVERIFY(asked < graph.size() / 2);
        }
    }

    void aFieldStaysRightWhileTheGroundChanges()
    {
        const HexGraph graph(hexagon({}, 7));
        for (int seed = 0; seed < 50; ++seed) {
            Random random(seed);
            std::vector<int> costs = anyCosts(graph, seed, random);
            const auto cost = [&](Hex hex) { return costs[hex]; };
            const auto worth = [](Hex hex) { return hex % 50 == 0 ? 1 : 0; };
            WayField field(graph);
            for (Hex goal = 50; goal < graph.size(); goal += 50)
                field.addGoal(goal, goal);
            for (int trial = 0; trial < 12; ++trial) {
                for (int changes = random.below(20); changes > 0; --changes) {
                    const Hex hex = random.between(1, graph.size() - 1);
                    costs[hex] = anyCost(seed, random);
                    field.noteChange(hex);
                }
                const Hex from = 50 * random.below(3) + random.between(1, 49);
                const Way right = wayByDijkstra(graph, from, cost, worth);
                const Way way = field.wayFrom(from, WayField::Ties::AnyLabel, cost);
                QCOMPARE(way.cost, right.cost);
                QCOMPARE(way.firstSteps, right.firstSteps);
                const Way lowest =
                    wayByDijkstra(graph, from, cost, [&](Hex hex) { return worth(hex) * (graph.size() - hex); });
                QCOMPARE(way.goal, lowest.goal);
                QCOMPARE(field.wayFrom(from, WayField::Ties::LowestLabel, cost).firstSteps, lowest.firstSteps);
            }
        }
    }
};

HEXWRIGHT_TEST(PathfinderTest)
