#include "catalog/catalog.h"
#include "random_scenario.h"
#include "rules/arena/arena_match.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/ways.h"
#include "sim/bots.h"
#include "support/test.h"

using namespace hexwright;

/// Holds the quick searches against the plain one, on maps both smaller and larger than a window.
class WaysTest : public QObject {
    Q_OBJECT

    static Scenario widened(Random& random)
    {
        Scenario scenario = randomScenario(random);
        const int wallsOneIn = random.between(2, 9);
        for (const Cell cell : hexagon({1, -2}, random.between(5, 20))) {
            if (hexDistance(cell, {}) <= 4 || random.below(15) == 0)
                continue;
            const Terrain any = random.below(3) == 0 ? static_cast<Terrain>(random.below(7)) : Terrain::Generic;
            scenario.tiles.set(cell, tileOf(random.below(wallsOneIn) == 0 ? Terrain::Wall : any));
        }
        return scenario;
    }

    /// Calls check(state, random) many times, in games that have gone on a while.
    static void inManyPositions(auto check)
    {
        for (int seed = 0; seed < 40; ++seed) {
            Random random(seed);
            const auto rules = makeRuleSet(widened(random));
            const auto match = rules->start(seed, {});
            const auto bot = makeBot(*rules, "builder", seed);
            for (int step = 0; step < 60 && !match->outcome().over(); ++step) {
                if (match->moment().firstSeat() == 0)
                    match->advance(nullptr);
                else
                    match->apply(bot->ask(*match, match->moment().firstSeat(), match->moment()), nullptr);
            }
            for (int trial = 0; trial < 60 && !QTest::currentTestFailed(); ++trial)
                check(arena::ArenaMatch::stateOf(*match), random);
        }
    }

    static Hex anyHex(const arena::State& state, Random& random) { return random.between(1, state.graph().size() - 1); }

private slots:
    void distancesAreThoseOfTheCells()
    {
        std::vector<Cell> cells = hexagon({40, -70}, 4);
        cells.insert(cells.end(), {{20, -50}, {55, -90}, {55, -50}, {20, -90}});
        const HexGraph graph(cells);
        for (const Cell a : cells) {
            for (const Cell b : cells)
                QCOMPARE(graph.distance(graph.hexAt(a), graph.hexAt(b)), hexDistance(a, b));
        }
    }

    void theWayIntoReachIsThatOfThePlainSearch()
    {
        std::array<int, 3> noneNearFar{};
        inManyPositions([&](const arena::State& state, Random& random) {
            const Hex from = anyHex(state, random);
            const std::array targets{anyHex(state, random), anyHex(state, random), anyHex(state, random)};
            const int range = std::array{1, 1, 2, 5}[random.below(4)];
            const arena::Gait gait{random.below(2) == 0, random.below(2) == 0};
            const auto isGoal = [&](Hex hex) { return arena::targetInReach(state, hex, targets, range) != noHex; };
            if (isGoal(from))
                return;

            const Way plain = arena::wayTowards(state, from, gait, isGoal);
            const Way quick = arena::wayIntoReach(state, from, gait, targets, range);
            QCOMPARE(quick.cost, plain.cost);
            QCOMPARE(quick.firstSteps, plain.firstSteps);
            QVERIFY(plain ? isGoal(quick.goal) : !quick);
            ++noneNearFar[static_cast<int>(plain.cost > 0) + static_cast<int>(plain.cost > 2 * HexWindow::margin)];
        });
        QVERIFY(std::ranges::min(noneNearFar) > 20);
    }

    void theWayToRadIsThatOfThePlainSearch()
    {
        int found = 0;
        inManyPositions([&](const arena::State& state, Random& random) {
            const Hex from = anyHex(state, random);
            const int maxCost = random.between(1, arena::longestWayToRad);
            const arena::Gait gait{.slowed = true};
            const auto cost = [&](Hex hex) {
                const arena::Place& place = state.places[hex];
                return place.free && place.tileType != typeIndexOf(Terrain::Trap) ? gait.costOf(place) : 0;
            };
            const auto holdsRad = [&](Hex hex) {
                const TileTypeIndex type = state.places[hex].tileType;
                return type == typeIndexOf(Terrain::Loot) || type == typeIndexOf(Terrain::Concealed) ||
                       std::ranges::count(state.drops, hex, &arena::DroppedRad::hex) > 0;
            };

            const Way plain = Pathfinder::local().find(state.graph(), from, maxCost, cost, holdsRad);
            const Way quick = arena::wayToRad(state, from, gait, maxCost);
            QCOMPARE(quick.cost, plain.cost);
            QCOMPARE(quick.firstSteps, plain.firstSteps);
            found += plain ? 1 : 0;
        });
        QVERIFY(found > 500);
    }

    void walkingSightAndCostAreSeparateQuestions()
    {
        Scenario corridor;
        corridor.tileTypes = {{.id = "own"}};
        for (int r = 0; r < 4; ++r)
            corridor.tiles.set({0, r}, r == 3 ? tileOf(Terrain::Loot) : plainTile);
        arena::Definition definition(corridor);
        const auto hex = [&](int r) { return definition.graph.hexAt({0, r}); };
        // Whether the far end is seen from the near one, and the costs of the ways next to it and onto its loot.
        const auto across = [&](const TileBehaviour& behaviour) {
            definition.tileBehaviours[firstCustomType] = behaviour;
            const HexBitmap blank(definition.graph.box());
            arena::State state{&definition, std::vector<arena::Place>(definition.graph.size()),
                               arena::Ground{blank, blank, blank, blank, blank}};
            for (int r = 0; r < 4; ++r)
                arena::setTile(state, hex(r), r == 1 ? firstCustomType : corridor.tiles.at({0, r}).type);
            const arena::Gait gait{.slowed = true};
            return std::tuple(arena::lineIsClear(state, hex(0), hex(3)),
                              arena::wayIntoReach(state, hex(0), gait, std::array{hex(3)}, 1).cost,
                              arena::wayToRad(state, hex(0), gait, arena::longestWayToRad).cost);
        };
        QVERIFY(across({}) == std::tuple(true, 2, 3));
        QVERIFY(across({.blocksWalking = true}) == std::tuple(true, 0, 0));
        QVERIFY(across({.blocksSight = true}) == std::tuple(false, 2, 3));
        QVERIFY(across({.moveCost = 5}) == std::tuple(true, 6, 7));
    }
};

HEXWRIGHT_TEST(WaysTest)
