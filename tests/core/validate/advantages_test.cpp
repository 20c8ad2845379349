#include "balance/batch.h"
#include "generate/generate.h"
#include "grid/hex.h"
#include "inspection.h"
#include "measure/advantages.h"

namespace hexwright {

class AdvantagesTest : public QObject {
    Q_OBJECT

    /// From 0,0, with a seat on each of those hexes.
    static Scenario corridor(int length, std::initializer_list<int> starts)
    {
        Scenario scenario{{.rules = rulesNamed("territory")}};
        for (int q = 0; q < length; ++q)
            scenario.tiles.set({q, 0}, plainTile);
        for (int seat = 0; const int q : starts)
            scenario.pieces.push_back(startOf(++seat, {q, 0}));
        return scenario;
    }

    static QList<int> figuresOf(const Scenario& scenario, Advantage advantage)
    {
        QList<int> figures;
        for (const TeamAdvantages& team : measureAdvantages(scenario, measureFairness(scenario).seats, {2, 3}))
            figures << team.figures[static_cast<int>(advantage)];
        return figures;
    }

    /// Of level 2, with the starts at 4,8 and 12,8. It is the same after a half turn.
    static Scenario evenField()
    {
        Scenario scenario = openField(17);
        scenario.rules = rulesNamed("territory");
        for (const Cell cell : scenario.tiles.cells())
            scenario.tiles.set(cell, {plainType, 2});
        scenario.pieces = {startOf(1, {4, 8}), startOf(2, {12, 8})};
        return scenario;
    }

private slots:
    void landAndNexusesCountByTheirPrice()
    {
        Scenario scenario = corridor(13, {1, 11});
        scenario.tiles.set({3, 0}, tileOf(Terrain::Nexus));
        // Seat 1 pays 4 for the nexus, and has land worth 6 + 5 + 5 + 2 + 1. Seat 2 pays 10, and has 26.
        QCOMPARE(figuresOf(scenario, Advantage::Nexuses), (QList{78, 51}));
        QCOMPARE(figuresOf(scenario, Advantage::Land), (QList{84, 115}));
        QCOMPARE(figuresOf(scenario, Advantage::Safety), (QList{0, 0}));

        scenario.tiles.set({2, 0}, {plainType, 9, 1});
        scenario.tiles.set({9, 0}, {typeIndexOf(Terrain::Loot), 3});
        scenario.tiles.setDetails({8, 0}, {.garrison = 7});
        // Now 3, and 10 + 11 + 7.
        QCOMPARE(figuresOf(scenario, Advantage::Nexuses), (QList{83, 4}));
    }

    void enemiesGoForThoseWhoAreNear()
    {
        // Seat 2 is drawn to seat 1 and to seat 3 as (12 − 8)² is to (12 − 10)².
        Scenario scenario = corridor(19, {0, 8, 18});
        QCOMPARE(figuresOf(scenario, Advantage::Safety), (QList{-80, -200, -20}));
        VERIFY_CONTAINS(linesOf(validate(scenario)), "seat 2 will probably win less often than seat 3, as it is a near "
                                                     "target for more enemies @8,0 @18,0");
        // Seat 2's team is a target for two enemies, and has two seats to draw them. Its own go for one each.
        scenario = corridor(21, {0, 6, 20, 14});
        scenario.pieces.back().team = 2;
        QCOMPARE(figuresOf(scenario, Advantage::Safety), (QList{-100, -100, -100}));
    }

    void theFindingNamesTheMainCause()
    {
        Scenario scenario = evenField();
        scenario.tiles.set({3, 8}, plainTile);
        scenario.tiles.set({13, 8}, plainTile);
        scenario.tiles.set({2, 8}, tileOf(Terrain::Nexus));
        scenario.tiles.set({14, 8}, tileOf(Terrain::Nexus));
        QCOMPARE(linesOf(butForSymmetry(validate(scenario))), "");
        scenario.tiles.set({14, 8}, {typeIndexOf(Terrain::Nexus), 6});
        QCOMPARE(linesOf(butForSymmetry(validate(scenario))),
                 "seat.unfair warning: seat 2 will probably win less often than seat 1, as "
                 "nexuses cost it more to reach and take @12,8 @4,8 @2,8");
        scenario.thresholds = {{"unfairPercent", 200}};
        QCOMPARE(linesOf(butForSymmetry(validate(scenario))), "");

        scenario = evenField();
        for (const Cell cell : hexagon({12, 8}, 2))
            scenario.tiles.set(cell, plainTile);
        VERIFY_CONTAINS(linesOf(validate(scenario)), "seat 1 will probably win less often than seat 2, as it has less "
                                                     "cheap land round its base @4,8 @12,8");
        QVERIFY(balance::Batch(scenario, {}).play({0, 60}).wins[1] > 36);
    }

    void aLongerWalkIsNoFindingIfTheSeatIsBetterOff()
    {
        Scenario scenario = evenField();
        scenario.tiles.set({2, 8}, {typeIndexOf(Terrain::Nexus), 9});
        VERIFY_CONTAINS(linesOf(validate(scenario)), "nexus is 10 for seat 2, but 2 for seat 1");
        // The nexus is too dear to count, and lies where seat 2 has land.
        scenario.tiles.set({3, 8}, plainTile);
        scenario.tiles.set({13, 8}, plainTile);
        QCOMPARE(linesOf(butForSymmetry(validate(scenario))), "");
    }

    void seatsThatAreAlikeAreNeverWarnedOf()
    {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            for (const SymmetryKind symmetry : {SymmetryKind::Mirror, SymmetryKind::Turn2}) {
                Scenario map = generate::generateMap({.seed = deriveSeed(3, seed), .symmetry = symmetry});
                map.thresholds = {{"unfairPercent", 0}};
                QCOMPARE(linesOf(validate(map)), "");
            }
        }
    }
};

HEXWRIGHT_TEST(AdvantagesTest)

} // namespace hexwright
