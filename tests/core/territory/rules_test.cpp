#include "strip_game.h"

namespace hexwright::strips {

class TerritoryRulesTest : public QObject {
    Q_OBJECT

private slots:
    void ownedTilesSpawnAndProduce()
    {
        Scenario map = strip({0, 9});
        lay(map, 0, 0, 6, {.rule = TileRule::Spawn});
        lay(map, 1, 1, 3, {.rule = TileRule::Spawn});
        lay(map, 2, 1, 2, {.rule = TileRule::Produce, .stockpile = 1});
        lay(map, 3, 1, 2, {}, Terrain::Nexus);
        lay(map, 4, 1, 5);
        lay(map, 5, 0, 5, {.rule = TileRule::Spawn}, Terrain::Nexus);
        StripGame play(map);
        QCOMPARE(play.after(9).plot(2).level, 2);
        QCOMPARE(play.after(10).plot(0).garrison.health(), 60);
        QCOMPARE(play.plot(1).garrison.health(), 30);
        QVERIFY(play.plot(2) == Plot({.level = 3, .owner = 1, .rule = TileRule::Produce, .stockpile = 1}));
        QVERIFY(play.plot(3) == Plot({.level = 3, .owner = 1, .garrison = {{20}}}));
        QCOMPARE(play.units(4) + play.units(5), 0);
        QCOMPARE(play.game.match().view().tiles.at({0, 2}).level, 3);
    }

    void claimHpFollowsLevelAndType()
    {
        Scenario map = strip({0, 9});
        lay(map, 0, 1, 6);
        lay(map, 1, 0, 3);
        lay(map, 2, 0, 3, {}, Terrain::Difficult);
        lay(map, 3, 0, 3, {}, Terrain::Nexus);
        const StripGame play(map);
        QCOMPARE(play.claimHp(0), 10'500);
        QCOMPARE(play.claimHp(1), 600);
        QCOMPARE(play.claimHp(2), 1200);
        QCOMPARE(play.claimHp(3), 1800);
    }

    void threeOrdersARoundAndRefusalsCostNone()
    {
        Scenario map = strip({0, 9});
        lay(map, 1, 1, 1);
        lay(map, 5, 0, 1, {}, Terrain::Wall);
        StripGame play(map, {pathOrder(1, 2, 3),
                             pathOrder(1, 0, 6),
                             {1, 1, "halt"},
                             {1, 1, "spawn", Cell{0, 1}},
                             pathOrder(1, 1, 2),
                             pathOrder(1, 0, 1),
                             {1, 1, "produce"},
                             {2, 1, "halt"}});
        const QString story = play.after(3).story();
        for (const char* refusal : {"does not own 0,2", "finds no way from 0,0 to 0,6", "given 0,0 that order already",
                                    "Seat 1 cannot give an order now"})
            VERIFY_CONTAINS(story, refusal);
        QVERIFY(play.plot(0) == Plot({.owner = 1, .garrison = {{2}}}));
        QCOMPARE(play.plot(2).owner, 1);
        VERIFY_CONTAINS(errorOf([&] { StripGame(map, {{1, 1, "attack"}}); }), "idle, spawn, produce");
    }

    void unitsGoTwiceAsFastOnALane()
    {
        Scenario map = strip({0, 9});
        for (int row = 1; row < 9; ++row)
            lay(map, row, 1, 1, {.garrison = row == 1 ? 5 : 0});
        map.lanes = {{.name = "Road", .hexes = {{0, 2}, {0, 3}, {0, 4}, {0, 5}}}};
        StripGame play(map, {pathOrder(1, 1, 6)});
        int round = 0;
        for (const int row : {2, 4, 5, 6, 6})
            QCOMPARE(play.after(++round).units(row), 5);
        QCOMPARE(play.plot(6).garrison.health(), 5);
    }

    void unitsTradeThenClaimThenGoOn()
    {
        Scenario map = strip({0, 9});
        lay(map, 1, 1, 1, {.garrison = 12});
        lay(map, 2, 2, 3, {.rule = TileRule::Produce, .garrison = 4});
        lay(map, 3, 0, 2);
        StripGame play(map, {pathOrder(1, 1, 5)});
        QVERIFY(play.after(1).plot(2) == Plot{.owner = 1});
        QCOMPARE(play.units(2), 12 - 4 - 6);
        QCOMPARE(play.after(5).claimHp(3), 100);
        QCOMPARE(play.plot(3).owner, 0);
        QCOMPARE(play.units(3), 0);
    }

    void travellersCannotPassEachOther()
    {
        Scenario map = strip({0, 9});
        lay(map, 4, 1, 1, {.garrison = 9});
        lay(map, 5, 2, 1, {.garrison = 4});
        lay(map, 3, 1, 1);
        lay(map, 6, 2, 1, {.garrison = 2});
        StripGame play(map, {pathOrder(1, 4, 5), pathOrder(2, 5, 3), pathOrder(2, 6, 3)});
        QCOMPARE(play.after(3).plot(5).garrison.health(), 9 - 4 - 2 - 1);
        QCOMPARE(play.plot(3).owner, 1);
    }

    void aFallenSeatLeavesDormantTiles()
    {
        StripGame play(conquest(), {pathOrder(1, 2, 3), pathOrder(2, 8, 12)});
        for (const int round : {1, 5}) {
            QVERIFY(play.after(round).plot(4) ==
                    Plot({.level = 4, .dormant = true, .rule = TileRule::Produce, .stockpile = 7 + 4}));
            QVERIFY(play.plot(8) == Plot({.level = 2, .dormant = true, .rule = TileRule::Spawn}));
        }
        QCOMPARE(play.claimHp(4), 0);
        QVERIFY(play.state().seats[2].paths.empty());
        const BoardView view = play.game.match().view();
        QVERIFY(view.tiles.at({0, 4}) == Tile({typeIndexOf(Terrain::Loot), 4, 0}));
        QVERIFY(view.tiles.details().at({0, 4}) == TileDetails({TileRule::Produce, "{\"ore\":1}", 11, 0}));
        QCOMPARE(std::ranges::count(view.tokens, 2, &Token::seat), 0);
        QVERIFY(view.seats[1].out && !play.game.match().outcome().over());
    }

    void aFallenSeatsTravellersVanish()
    {
        StripGame play(conquest(), {pathOrder(2, 8, 12), pathOrder(1, 2, 3, 2)});
        QCOMPARE(play.after(1).units(9), 2);
        QCOMPARE(play.after(2).units(9) + play.units(10), 0);
    }

    void aDormantTileGoesAsItIsToWhoeverStays()
    {
        for (const int updates : {2, 4}) {
            Scenario map = conquest();
            if (updates != 2)
                setOption(map, "occupyRounds=4");
            StripGame play(map, {pathOrder(1, 2, 4)});
            QCOMPARE(play.after(2).units(4), 4);
            QCOMPARE(play.after(1 + updates).plot(4).occupiedFor, updates - 1);
            QVERIFY(play.plot(4).dormant);
            QVERIFY(play.after(2 + updates).plot(4) ==
                    Plot({.level = 4, .owner = 1, .rule = TileRule::Produce, .stockpile = 11 + 4, .garrison = {{4}}}));
        }
    }

    void leavingOrLosingADormantTileRestartsItsTimer()
    {
        StripGame passing(conquest(), {pathOrder(1, 2, 5)});
        QCOMPARE(passing.after(4).plot(4).occupiedFor, 0);
        QVERIFY(passing.plot(4).dormant);

        Scenario map = conquest();
        lay(map, 5, 3, 1, {.garrison = 6});
        StripGame contest(map, {pathOrder(1, 2, 4), pathOrder(3, 5, 4, 3)});
        QCOMPARE(contest.after(3).plot(4).occupier, 1);
        QVERIFY(contest.after(4).plot(4).dormant);
        QCOMPARE(contest.after(5).plot(4).owner, 3);
        QCOMPARE(contest.units(4), 2);
    }

    void theLastTeamWins()
    {
        Scenario map = conquest();
        map.pieces[2].team = 1;
        lay(map, 1, 1, 1, {.garrison = 10});
        lay(map, 2, 3, 1);
        setOption(map, "minutesPerRound=7");
        StripGame play(map, {pathOrder(1, 1, 3)});
        QVERIFY(play.after(9).game.match().outcome() == Outcome({Result::Win, 0b1010, 2}));
        QCOMPARE(play.plot(2).owner, 3);
        VERIFY_CONTAINS(play.story(), "about 14 min");
    }

    void aGameWithoutEnemiesRunsToTheLimit()
    {
        Scenario map = strip({3});
        setOption(map, "roundLimit=4");
        QVERIFY(StripGame(map).after(9).game.match().outcome() == Outcome({Result::Limit, 0, 4}));
        map.pieces.clear();
        QVERIFY(StripGame(map).after(9).game.match().outcome() == Outcome({Result::Limit, 0, 4}));
        map.grid = GridKind::Square;
        VERIFY_CONTAINS(errorOf([&] { makeRuleSet(map); }), "played on hexes");
    }
};

HEXWRIGHT_TEST(TerritoryRulesTest)

} // namespace hexwright::strips
