#include "base/random.h"
#include "inspection.h"
#include "measure/fairness.h"

using namespace hexwright;

class FairnessTest : public QObject {
    Q_OBJECT

    static Scenario randomField(int seed)
    {
        Random random(seed);
        Scenario scenario = openField(12);
        for (int walls = 0; walls < 50; ++walls)
            scenario.tiles.set({random.below(12), random.below(12)}, tileOf(Terrain::Wall));
        scenario.rules = seed % 2 == 0 ? rulesNamed("arena") : rulesNamed("territory");
        scenario.lanes.emplace_back();
        for (int specials = 0; specials < 40; ++specials) {
            scenario.tiles.set({random.below(12), random.below(12)}, tileOf(Terrain::Difficult));
            scenario.lanes[0].hexes.push_back({random.below(12), random.below(12)});
        }
        // With equal speeds no two walks are rounded to the same figure.
        scenario.options["laneSpeed"] = std::int64_t{1};
        for (int seat = 1; seat <= 5; ++seat) {
            scenario.pieces.push_back(startOf(seat, {random.below(12), random.below(12)}, 1 + random.below(3)));
            scenario.tiles.set(scenario.pieces.back().at, tileOf(Terrain::Generic));
        }
        return scenario;
    }

    /// The seats that are nearest to a cell and their walk, by one search from each. Leaves out a team.
    static std::pair<std::optional<int>, std::vector<int>> nearestTo(const Scenario& scenario, Cell cell, int notTeam)
    {
        const WalkMap map(scenario);
        std::map<int, std::vector<int>> seatsAt;
        for (const Piece& start : scenario.pieces) {
            const int steps = map.walksFrom(start.at, StepCost::ByRules).costTo(cell);
            if (steps != WalkMap::unreachable && start.team != notTeam)
                seatsAt[steps].push_back(start.seat);
        }
        if (seatsAt.empty())
            return {};
        return *seatsAt.begin();
    }

private slots:
    void aCorridorIsMeasured()
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        for (int q = 0; q <= 9; ++q)
            scenario.tiles.set({q, 0}, {typeIndexOf(q == 3 ? Terrain::Nexus : Terrain::Generic), std::uint8_t(q + 1)});
        scenario.pieces = {startOf(2, {7, 0}), startOf(1, {1, 0}), {PieceKind::Synthesizer, {9, 0}}};
        const Fairness fairness = measureFairness(scenario);
        using Walks = decltype(SeatStanding::walks);
        QCOMPARE(fairness.seats.size(), 2U);
        QVERIFY(fairness.seats[0].walks == (Walks{6, 8, std::nullopt, 2}));
        QVERIFY(fairness.seats[1].walks == (Walks{6, 2, std::nullopt, 4}));
        QCOMPARE(fairness.seats[0].tiles, 4);
        QCOMPARE(fairness.seats[0].levels, 1 + 2 + 3 + 4);
        QCOMPARE(fairness.seats[1].tiles, 4);
        QCOMPARE(fairness.seats[1].levels, 6 + 7 + 8 + 9);
        QCOMPARE(int{fairness.nearestSeat[Cell(4, 0)]}, 0);

        scenario.pieces.back().at = {7, 0};
        QCOMPARE(measureFairness(scenario).seats[1].walkTo(Landmark::Synthesizer).value_or(-1), 0);
        scenario.pieces.back().at = {5, 0};
        QVERIFY(!measureFairness(scenario).seats[0].walkTo(Landmark::Enemy));
    }

    void aWalkCostsWhatTheRulesCharge()
    {
        Scenario scenario{{.rules = rulesNamed("arena")}};
        for (int q = 0; q <= 12; ++q)
            scenario.tiles.set({q, 0}, tileOf(q > 1 && q < 6 ? Terrain::Difficult : Terrain::Generic));
        scenario.tiles.set({6, 0}, tileOf(Terrain::Nexus));
        scenario.pieces = {startOf(1, {0, 0}), startOf(2, {12, 0})};
        scenario.lanes = {{.hexes = {{6, 0}, {7, 0}, {8, 0}, {9, 0}, {10, 0}}}};
        const auto walksAndTiles = [&] {
            const std::vector<SeatStanding> seats = measureFairness(scenario).seats;
            return std::vector{seats[0].walkTo(Landmark::Nexus).value_or(-1),
                               seats[1].walkTo(Landmark::Nexus).value_or(-1), seats[0].tiles, seats[1].tiles};
        };
        QCOMPARE(walksAndTiles(), (std::vector{10, 6, 5, 8}));
        QCOMPARE(walksFromStarts(scenario, 1)[Cell(3, 0)], 5);
        VERIFY_CONTAINS(linesOf(validate(scenario)), "nexus is 10 for seat 1, but 6 for seat 2");

        // The territory rules count rounds: lanes are quick, difficult ground is slow, and a spawner is in nobody's
        // way.
        scenario.rules = rulesNamed("territory");
        scenario.pieces.push_back({PieceKind::Synthesizer, {11, 0}});
        QCOMPARE(walksAndTiles(), (std::vector{10, 4, 5, 8}));
        scenario.options["speed"] = std::int64_t{3};
        QCOMPARE(walksAndTiles(), (std::vector{4, 2, 5, 8}));
    }

    void aStepIsPaidForWhereItEnds()
    {
        Scenario scenario = openField(6);
        scenario.pieces = {startOf(1, {0, 0}), startOf(2, {4, 0})};
        scenario.tiles.set({4, 0}, tileOf(Terrain::Difficult));
        const std::vector<SeatStanding> seats = measureFairness(scenario).seats;
        QCOMPARE(seats[0].walkTo(Landmark::Enemy).value_or(-1), 5);
        QCOMPARE(seats[1].walkTo(Landmark::Enemy).value_or(-1), 4);
    }

    void itAgreesWithOneSearchForEachSeat()
    {
        for (int seed = 0; seed < 20; ++seed) {
            const Scenario scenario = randomField(seed);
            const Fairness fairness = measureFairness(scenario);
            QCOMPARE(fairness.seats.size(), 5U);
            for (const SeatStanding& seat : fairness.seats)
                QVERIFY(seat.walkTo(Landmark::Enemy) == nearestTo(scenario, seat.start, seat.team).first);
            scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
                const std::vector<int> seats = nearestTo(scenario, cell, 0).second;
                QCOMPARE(int{fairness.nearestSeat[cell]}, seats.size() == 1 ? seats.front() : 0);
            });
        }
    }
};

HEXWRIGHT_TEST(FairnessTest)
