#include "catalog/catalog.h"
#include "random_scenario.h"
#include "rules/arena/arena_match.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/ways.h"
#include "sim/bots.h"
#include "support/test.h"
#include "table.h"

using namespace hexwright;

/// Holds the quick searches against the plain one, on maps both smaller and larger than a window.
class WaysTest : public QObject {
    Q_OBJECT

    static Scenario widened(Random& random)
    {
        Scenario scenario = randomScenario(random);
        const int dearest = random.below(2) == 0 ? 2 : random.between(3, limits::moveCost);
        scenario.tileTypes.push_back({.id = "pond", .behavesAs = Terrain::Wall, .blocksSight = false});
        scenario.tileTypes.push_back({.id = "copse", .moveCost = dearest, .blocksSight = true});
        scenario.tileTypes.push_back({.id = "briar", .behavesAs = Terrain::Trap, .moveCost = 2});
        const int wallsOneIn = random.between(2, 9);
        for (const Cell cell : hexagon({1, -2}, random.between(5, 20))) {
            if (hexDistance(cell, {}) <= 4 || random.below(15) == 0)
                continue;
            const Terrain any = random.below(3) == 0 ? static_cast<Terrain>(random.below(7)) : Terrain::Generic;
            scenario.tiles.set(cell, tileOf(random.below(wallsOneIn) == 0 ? Terrain::Wall : any));
            if (random.below(8) == 0)
                scenario.tiles.set(cell,
                                   {.type = static_cast<TileTypeIndex>(
                                        firstCustomType + random.below(static_cast<int>(scenario.tileTypes.size())))});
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

    static arena::Gait anyGait(Random& random)
    {
        return {random.below(2) == 0, random.below(2) == 0, std::array{1, 3, limits::moveCost}[random.below(3)]};
    }

    /// The wild units take random steps, and now and then a tile changes.
    static void stirUp(arena::State& state, Random& random)
    {
        for (int step = 0; step < 10; ++step) {
            const int unit = random.below(static_cast<int>(state.units.size()));
            const Hex to = state.graph().neighbours(state.units[unit].hex)[random.below(6)];
            if (state.units[unit].seat == wildSeat && state.places[to].free)
                arena::relocateUnit(state, unit, to);
        }
        if (const Hex hex = anyHex(state, random); random.below(4) == 0 && state.places[hex].unit == arena::none)
            arena::setTile(
                state, hex,
                typeIndexOf(std::array{Terrain::Wall, Terrain::Difficult, Terrain::Generic}[random.below(3)]));
    }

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
            const int range = std::array{1, 1, 1, 2, 5, 9}[random.below(6)];
            const arena::Gait gait = anyGait(random);
            const arena::Reach reach{targets, range, random.below(4) == 0, std::span(targets).first(random.below(2))};
            const auto isGoal = [&](Hex hex) { return reach.targetFrom(state, hex) != noHex; };
            if (isGoal(from))
                return;

            const Way plain = arena::wayTowards(state, from, gait, isGoal);
            const Way quick = arena::wayIntoReach(state, from, gait, reach);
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
            const arena::Gait gait = anyGait(random);
            const auto cost = [&](Hex hex) {
                const arena::Place& place = state.places[hex];
                return place.free && !state.tileAt(hex).harmful ? gait.costOf(place) : 0;
            };
            const auto holdsRad = [&](Hex hex) {
                const Terrain type = terrainOf(state.definition->scenario.tileTypes, state.places[hex].tileType);
                return type == Terrain::Loot || type == Terrain::Concealed ||
                       std::ranges::count(state.drops, hex, &arena::DroppedRad::hex) > 0;
            };

            const Way plain = Pathfinder::local().find(state.graph(), from, maxCost, cost, holdsRad);
            const Way quick = arena::wayToRad(state, from, gait, maxCost);
            QCOMPARE(quick.cost, plain.cost);
            QCOMPARE(quick.firstSteps, plain.firstSteps);
            found += plain ? 1 : 0;
        });
        QVERIFY(found > 400);
    }

    void theWayAlongALaneIsThatOfThePlainSearch()
    {
        int far = 0;
        inManyPositions([&](const arena::State& state, Random& random) {
            std::vector<Cell> lane{state.cellOf(anyHex(state, random))};
            while (lane.size() < 12)
                lane.push_back(lane.back() + hexDirections[random.below(3)]);
            const arena::Route route(state.graph(), 0, lane, lane.front());
            const Hex from = anyHex(state, random);
            const int steps = random.between(1, 12);
            const arena::Gait gait = anyGait(random);

            const Way plain = arena::wayTowards(
                state, from, gait, [&](Hex hex) { return std::max(steps - route.stepsToEnd(hex).value_or(steps), 0); });
            const Way quick = arena::wayAlongRoute(state, from, gait, route, steps);
            QCOMPARE(quick.cost, plain.cost);
            QCOMPARE(quick.firstSteps, plain.firstSteps);
            far += plain.cost > 2 ? 1 : 0;
        });
        QVERIFY(far > 500);
    }

    void aCrowdSharesWaysThatAreThoseOfThePlainSearch()
    {
        Random random(1);
        Scenario scenario = scenarioOf({{"."}, ""});
        for (const Cell cell : hexagon({}, 18)) {
            scenario.tiles.set(cell, plainTile);
            if (random.below(3) == 0)
                scenario.pieces.push_back({.kind = PieceKind::Unit, .at = cell, .card = "stalker"});
        }
        const auto rules = makeRuleSet(scenario);
        arena::State state = arena::ArenaMatch::stateOf(*rules->start(1, {}));
        std::vector<Cell> lane;
        for (int q = -9; q <= 9; ++q)
            lane.push_back({q, 3});
        const arena::Route route(state.graph(), 0, lane, lane.front());
        std::array targets{noHex, noHex};
        for (int trial = 0; trial < 1500; ++trial) {
            if (trial % 300 == 0)
                targets = {anyHex(state, random), anyHex(state, random)};
            stirUp(state, random);
            const Hex from = state.units[random.below(static_cast<int>(state.units.size()))].hex;
            const arena::Gait gait{.slowed = random.below(2) == 0};
            const arena::Reach reach{targets, std::array{1, 3}[random.below(2)], random.below(2) == 0};
            const auto isGoal = [&](Hex hex) { return reach.targetFrom(state, hex) != noHex; };
            if (isGoal(from) || route.stepsToEnd(from))
                continue;

            const Way plain = arena::wayTowards(state, from, gait, isGoal);
            const Way shared = arena::wayToQuarry(state, from, gait, reach);
            QCOMPARE(shared.cost, plain.cost);
            QCOMPARE(shared.firstSteps, plain.firstSteps);
            QCOMPARE(arena::wayOntoRoute(state, from, gait, route).firstSteps,
                     arena::wayAlongRoute(state, from, gait, route, arena::Route::notYetOnIt).firstSteps);
            arena::State copy = state;
            QVERIFY(copy.sharedWays.get().fields.empty());
            QCOMPARE(arena::wayToQuarry(copy, from, gait, reach).goal, shared.goal);
        }
        QVERIFY(!state.sharedWays.get().fields.empty());
    }

    void aUnitGoesRoundAStepThatItsTurnCannotPay()
    {
        // Through the swamp costs 4, and round it 5.
        const auto after = [](const std::string& card) {
            ArenaTable table(
                {{".S..", ".##.", "... "},
                 "walker 0,0; hero 3,0",
                 "'tileTypes': [{'id': 'swamp', 'moveCost': 3}], 'cards': [{'id': 'walker', 'hp': 1, " + card + "}]"});
            return table.to(1).units();
        };
        QCOMPARE(after("'kind': 'drone', 'ap': 3"), "walker@1,0:1 hero@3,0:20");
        QCOMPARE(after("'kind': 'drone', 'ap': 2"), "walker@0,2:1 hero@3,0:20");
        QCOMPARE(after("'kind': 'critter', 'ap': 1"), "walker@1,0:1 hero@3,0:20");
        QCOMPARE(after("'kind': 'drone', 'ap': 1, 'abilities': [{'name': 'Wings', 'on': 'always', 'effects': [{'do': "
                       "'trait', 'trait': 'flies'}]}]"),
                 "walker@1,0:1 hero@3,0:20");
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
                              arena::wayIntoReach(state, hex(0), gait, {std::array{hex(3)}}).cost,
                              arena::wayToRad(state, hex(0), gait, arena::longestWayToRad).cost);
        };
        QVERIFY(across({}) == std::tuple(true, 2, 3));
        QVERIFY(across({.blocksWalking = true}) == std::tuple(true, 0, 0));
        QVERIFY(across({.blocksSight = true}) == std::tuple(false, 2, 3));
        QVERIFY(across({.moveCost = 5}) == std::tuple(true, 6, 7));
    }
};

HEXWRIGHT_TEST(WaysTest)
