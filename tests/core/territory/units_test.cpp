#include "sim/recording.h"
#include "strip_game.h"

namespace hexwright::strips {

class TerritoryUnitsTest : public QObject {
    Q_OBJECT

    using Rows = std::vector<int>;

    /// Where a force from row 1 stands after each round.
    static Rows rowsOfMarch(const Scenario& map, int goal, int rounds)
    {
        StripGame play(map, {pathOrder(1, 1, goal)});
        Rows rows;
        for (int round = 1; round <= rounds; ++round) {
            play.after(round);
            for (int row = 1; row <= goal; ++row) {
                if (play.units(row) > 0)
                    rows.push_back(row);
            }
        }
        return rows;
    }

    static Scenario withLane(Scenario map)
    {
        map.lanes = {{.name = "Road", .hexes = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}}};
        return map;
    }

    static std::string configAt(const StripGame& play, int row)
    {
        return play.game.match().view().tiles.detailsAt({0, row}).config;
    }

private slots:
    void aUnitTakesItsCostInLevels()
    {
        Scenario map = road();
        lay(map, 1, 1, 3, {TileRule::Spawn, configFor("defender")});
        lay(map, 2, 1, 1, {TileRule::Spawn, configFor(" ENGINEER ")});
        StripGame play(map);
        int round = 0;
        for (const auto& [defenders, engineers] : {std::pair(1, 0), {3, 1}, {4, 1}, {6, 2}}) {
            QCOMPARE(play.after(++round).units(1), defenders);
            QCOMPARE(play.units(2), engineers);
        }
        QCOMPARE(play.plot(1).garrison.health(), 6 * 3);
        VERIFY_CONTAINS(play.story(), "Seat 1's garrisons grow by 1\nSeat 1's garrisons grow by 1 × Defender\n");
    }

    void itTakesThreeArmiesToFellADefender()
    {
        Scenario map = road();
        lay(map, 11, 2, 1, troopsOf("defender", 3));
        lay(map, 10, 1, 1, {.garrison = 7});
        StripGame held(map, {pathOrder(1, 10, 11)});
        QCOMPARE(held.after(1).plot(11).garrison.health(), 9 - 7);
        QCOMPARE(held.units(11), 1);
        VERIFY_CONTAINS(held.story(), "Seat 1 loses a force of 7 at 0,11\nSeat 2 loses a force of 2 at 0,11");

        lay(map, 10, 1, 1, {.garrison = 11});
        StripGame taken(map, {pathOrder(1, 10, 11)});
        QCOMPARE(taken.after(1).plot(11).owner, 1);
        QCOMPARE(taken.units(11), 11 - 9 - 1);
    }

    void aDefenderFightsByItsHealthAndClaimsAsOne()
    {
        Scenario map = road();
        lay(map, 10, 1, 1, troopsOf("defender", 4));
        lay(map, 11, 2, 3, {.garrison = 4});
        StripGame play(map, {pathOrder(1, 10, 11)});
        QCOMPARE(play.after(2).claimHp(11), 600 - 3 * 100);
        QCOMPARE(play.units(11), 0);
        VERIFY_CONTAINS(play.story(), "Seat 1 loses a force of 1 × Defender at 0,11");
    }

    void theToughestOfAGarrisonFightFirst()
    {
        Scenario map = road();
        lay(map, 10, 1, 1, {.garrison = 3});
        lay(map, 11, 2, 1, troopsOf("defender", 1));
        lay(map, 12, 2, 1, {.garrison = 2});
        StripGame play(map, {pathOrder(2, 12, 11), pathOrder(1, 10, 11, 2)});
        QCOMPARE(play.after(1).units(11), 3);
        QVERIFY(play.after(2).plot(11).garrison == territory::Garrison{{2}});
    }

    void speedIsAShareOfThePaceOnLanesAndOffThem()
    {
        Scenario map = road();
        lay(map, 1, 1, 1, troopsOf("defender", 2));
        QCOMPARE(rowsOfMarch(map, 4, 6), Rows({1, 2, 2, 3, 3, 4}));
        // From row 4, an army too goes only one hex: the lane ends in row 5.
        QCOMPARE(rowsOfMarch(withLane(map), 7, 7), Rows({2, 3, 4, 4, 5, 5, 6}));
        map.cards[1].speed = 150;
        QCOMPARE(rowsOfMarch(map, 8, 5), Rows({2, 4, 5, 7, 8}));
        QCOMPARE(rowsOfMarch(withLane(map), 5, 2), Rows({4, 5}));
    }

    void difficultGroundTakesTwiceAsLong()
    {
        Scenario map = road();
        lay(map, 1, 1, 1, {.garrison = 2});
        lay(map, 2, 1, 1, {}, Terrain::Difficult);
        QCOMPARE(rowsOfMarch(map, 4, 4), Rows({1, 2, 3, 4}));
        QCOMPARE(rowsOfMarch(withLane(map), 4, 2), Rows({2, 4}));
        map.tileTypes = {{.id = "bog", .moveCost = 3}};
        map.tiles.set({0, 2}, {firstCustomType, 1, 1});
        QCOMPARE(rowsOfMarch(map, 3, 4), Rows({1, 1, 2, 3}));
    }

    void aPathGoesRoundSlowGroundButNotRoundTraps()
    {
        const auto wayPast = [](Terrain terrain) {
            Scenario map = road();
            for (int row = 1; row <= 4; ++row) {
                map.tiles.set({1, row}, plainTile);
                lay(map, row, 1, 1, {}, row == 1 ? Terrain::Generic : terrain);
            }
            return StripGame(map, {pathOrder(1, 1, 5)}).after(1).game.match().view().paths.at(0).cells;
        };
        QCOMPARE(wayPast(Terrain::Difficult), std::vector<Cell>({{0, 1}, {1, 1}, {1, 2}, {1, 3}, {1, 4}, {0, 5}}));
        QCOMPARE(wayPast(Terrain::Trap), std::vector<Cell>({{0, 1}, {0, 2}, {0, 3}, {0, 4}, {0, 5}}));
    }

    void gatherersLoadWhatTheyCanAndDeliverAtTheEnd()
    {
        Scenario map = road();
        map.pieces.push_back({.kind = PieceKind::Start, .at = {0, 15}, .seat = 3, .team = 1});
        lay(map, 1, 1, 1, troopsOf("gatherer", 2, 3));
        lay(map, 2, 3, 1, {.stockpile = 4});
        lay(map, 3, 1, 1, {.stockpile = 9});
        lay(map, 4, 1, 1, {.stockpile = 1});
        StripGame play(map, {pathOrder(1, 1, 4)});
        play.after(3);
        for (const auto& [row, stockpile] : {std::pair(1, 0), {2, 4}, {3, 9 - 7}, {4, 1 + 10}})
            QCOMPARE(play.plot(row).stockpile, stockpile);
        QCOMPARE(play.plot(4).level, 1);
        QCOMPARE(play.units(4), 2);
        VERIFY_CONTAINS(play.story(), "Seat 1 brings 10 to the stockpile of 0,4");
    }

    void whatFallenGatherersCarriedIsLost()
    {
        Scenario map = road();
        lay(map, 10, 1, 1, troopsOf("gatherer", 4, 20));
        // One falls in the trap, and two are spent on claiming it.
        lay(map, 11, 0, 1, {}, Terrain::Trap);
        QCOMPARE(StripGame(map, {pathOrder(1, 10, 11)}).after(1).plot(11).stockpile, 5);

        // Three are killed before they have made their first step.
        map.cards[2].speed = 25;
        lay(map, 11, 2, 1, {.garrison = 3});
        StripGame ambush(map, {pathOrder(1, 10, 9), pathOrder(2, 11, 10, 2)});
        QCOMPARE(ambush.after(4).plot(9).stockpile, 5);
        QCOMPARE(ambush.plot(10).stockpile, 0);
    }

    void engineersPayForLevelsWhereTheirPathEnds()
    {
        Scenario map = road();
        lay(map, 1, 1, 1, troopsOf("engineer", 11));
        const auto built = [&] { return StripGame(map, {pathOrder(1, 1, 3)}).after(2).plot(3); };
        QVERIFY(built() == Plot({.level = 3, .owner = 1, .stockpile = 33 - 10 - 20}));
        setOption(map, "highestLevel=2");
        QVERIFY(built() == Plot({.level = 2, .owner = 1, .stockpile = 33 - 10}));
        lay(map, 3, 1, 2);
        QCOMPARE(built().garrison.health(), 11);
        QCOMPARE(built().stockpile, 0);
    }

    void aProducingTileStopsAtTheHighestLevel()
    {
        Scenario map = road();
        setOption(map, "highestLevel=2");
        lay(map, 1, 1, 1, {TileRule::Produce});
        lay(map, 2, 1, 5, {TileRule::Produce});
        StripGame play(map);
        QVERIFY(play.after(30).plot(1) == Plot({.level = 2, .owner = 1, .rule = TileRule::Produce, .stockpile = 40}));
        QCOMPARE(play.plot(2).level, 5);
    }

    void aTrapHurtsAllButItsOwnTeam_data()
    {
        QTest::addColumn<int>("owner");
        QTest::addColumn<int>("loss");
        QTest::addColumn<int>("force");
        QTest::addColumn<int>("left");
        // Two more are spent on claiming one.
        QTest::newRow("own") << 1 << 25 << 20 << 20;
        QTest::newRow("a team-mate's") << 3 << 25 << 20 << 20;
        QTest::newRow("an enemy's") << 2 << 25 << 20 << 15 - 2;
        QTest::newRow("nobody's") << 0 << 25 << 20 << 15 - 2;
        QTest::newRow("rounded up") << 0 << 25 << 21 << 15 - 2;
        QTest::newRow("harmless") << 0 << 0 << 20 << 20 - 2;
        QTest::newRow("deadly") << 0 << 100 << 20 << 0;
    }

    void aTrapHurtsAllButItsOwnTeam()
    {
        QFETCH(const int, owner);
        QFETCH(const int, loss);
        QFETCH(const int, force);
        Scenario map = road();
        map.pieces.push_back({.kind = PieceKind::Start, .at = {0, 15}, .seat = 3, .team = 1});
        setOption(map, "trapLoss=" + std::to_string(loss));
        lay(map, 1, 1, 1, {.garrison = force});
        lay(map, 2, static_cast<std::uint8_t>(owner), 1, {}, Terrain::Trap);
        QTEST(StripGame(map, {pathOrder(1, 1, 3)}).after(2).units(3), "left");
    }

    void aDormantTrapHurtsOnceAndNotWhileItIsOccupied()
    {
        Scenario map = conquest();
        lay(map, 4, 2, 1, {}, Terrain::Trap);
        StripGame play(map, {pathOrder(1, 2, 4)});
        QCOMPARE(play.after(2).units(4), 3);
        QCOMPARE(play.after(4).plot(4).owner, 1);
        QCOMPARE(play.units(4), 3);
    }

    void aDormantTileKeepsItsUnit()
    {
        Scenario map = conquest();
        map.cards = fourUnits();
        lay(map, 4, 2, 2, {TileRule::Spawn, configFor("gatherer")});
        StripGame play(map, {pathOrder(1, 2, 4), {1, 2, "spawn", Cell{0, 4}, {}, "defender"}});
        QVERIFY(play.after(3).plot(4).dormant);
        QCOMPARE(configAt(play, 4), configFor("defender"));
        QCOMPARE(play.after(4).units(4), 4 + 1);
        QCOMPARE(play.plot(4).garrison.health(), 4 + 3);
    }

    void aTakenTileLosesItsUnitButNotTheDesignersData()
    {
        Scenario map = road();
        lay(map, 10, 1, 1, {.garrison = 2});
        lay(map, 11, 2, 1, troopsOf("defender", 0));
        lay(map, 12, 2, 1, {.config = "[1,2]"});
        StripGame play(map, {pathOrder(1, 10, 12)});
        QVERIFY(play.after(2).plot(11) == Plot{.owner = 1});
        QCOMPARE(configAt(play, 11), "");
        QCOMPARE(play.plot(12).owner, 1);
        QCOMPARE(configAt(play, 12), "[1,2]");
    }

    void anOrderChoosesTheUnitAndIsReplayed()
    {
        Scenario map = road();
        map.cards.push_back({.id = "spider", .kind = CardKind::Critter});
        lay(map, 1, 1, 2);
        StripGame play(map, {{1, 1, "spawn", {}, Cell{0, 1}, "Defender"}, {3, 1, "spawn", {}, Cell{0, 1}, "army"}});
        QCOMPARE(play.after(4).plot(1).garrison.health(), 2 * 3 + 2);
        VERIFY_CONTAINS(play.story(), "Seat 1 has 0,1 spawn “Defender”");

        RecordedGame record = recordOf(play.game);
        auto& actions = record.rounds.front().actions;
        const auto order = std::ranges::find(actions, RecordedAction{1, "spawn 0,1", "defender"});
        QVERIFY(order != actions.end());
        const auto rules = makeRuleSet(map);
        const auto whyNotReplayed = [&] {
            Playback again(rules, setupOf(*rules, record));
            const std::optional<Divergence> divergence = verify(again, record);
            return QString::fromStdString(divergence ? divergence->cause.english() : "");
        };
        QCOMPARE(whyNotReplayed(), "");
        *order = {1, "spawn 0,1 DEFENDER"};
        QCOMPARE(whyNotReplayed(), "");
        *order = {1, "spawn 0,1", "spider"};
        VERIFY_CONTAINS(whyNotReplayed(), "asks for a card that is no unit");

        for (const char* text : {"spawn 0,1 dragon", "spawn 0,1 spider", "path 0,1 0,2 defender", "halt 0,1 army"})
            QVERIFY2(!rules->parseAction(1, text), text);
        VERIFY_CONTAINS(errorOf([&] { StripGame(map, {{1, 1, "spawn", {}, {}, "spider"}}); }), "no unit “spider”");
    }

    void withoutCardsEveryUnitIsAnArmy()
    {
        Scenario map = road();
        map.cards.clear();
        lay(map, 1, 1, 3, {TileRule::Spawn, configFor("defender"), 0, 2});
        StripGame play(map, {pathOrder(1, 1, 5)});
        QCOMPARE(play.after(1).units(2), 2 + 3);
        QCOMPARE(configAt(play, 1), configFor("defender"));
    }

    void theLargestNumbersStopAtABillion()
    {
        constexpr int most = limits::number;
        constexpr int billion = 1'000'000'000;
        Scenario map = road();
        map.cards.push_back({.id = "titan", .kind = CardKind::Unit, .hp = most, .speed = 1000, .carries = most});
        map.cards[3].builds = most;
        setOption(map, "speed=20");
        lay(map, 1, 1, 1, troopsOf("engineer", most));
        lay(map, 3, 1, 1, troopsOf("titan", most, most));
        lay(map, 11, 0, 1, {.garrison = most}, Terrain::Trap);
        StripGame play(map, {pathOrder(1, 1, 2), pathOrder(1, 3, 11)});
        QCOMPARE(play.after(1).plot(2).level, limits::tileLevel);
        QCOMPARE(play.plot(2).stockpile, billion - 10 * 254 * 255 / 2);
        QCOMPARE(play.units(11), 1000 - 250 - 1 - 2);
        QCOMPARE(play.plot(11).stockpile, most);
    }

    void forcesAndTilesAreMarkedAndDescribed()
    {
        Scenario map = road();
        lay(map, 1, 1, 1, troopsOf("gatherer", 2, 7));
        lay(map, 5, 1, 4, {TileRule::Spawn, configFor("defender")});
        StripGame play(map, {pathOrder(1, 1, 4)});
        const BoardView view = play.after(1).game.match().view();
        const auto emblemAt = [](const auto& things, int row) {
            const auto found = std::ranges::find_if(things, [&](const auto& thing) { return thing.at.r == row; });
            return std::string(found == things.end() ? "nothing" : found->emblem);
        };
        QCOMPARE(emblemAt(view.tokens, 0), "");
        QCOMPARE(emblemAt(view.tokens, 2), "unit-gatherer");
        QCOMPARE(emblemAt(view.tokens, 5), "unit-defender");
        QCOMPARE(emblemAt(view.signs, 5), "unit-defender");
        QCOMPARE(emblemAt(viewOf(map).signs, 1), "unit-gatherer");

        QString facts;
        for (const int row : {2, 5}) {
            for (const Facts& line : play.game.rules().presenter().factsAt(play.game.match(), {0, row})) {
                for (const Message& fact : line)
                    facts += QString::fromStdString(fact.english()) + '|';
            }
        }
        VERIFY_CONTAINS(facts, "A force of 2 × Gatherer, bound for 0,4|seat 1|carrying 7|");
        VERIFY_CONTAINS(facts, "garrison 2, with 2 × Defender|unit: Defender|Units to take it: 16|");
    }
};

HEXWRIGHT_TEST(TerritoryUnitsTest)

} // namespace hexwright::strips
