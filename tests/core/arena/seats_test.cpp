#include "catalog/catalog.h"
#include "support/test.h"
#include "table.h"

using namespace hexwright;

class SeatsTest : public QObject {
    Q_OBJECT

private slots:
    void initiativeAlternatesOrIsRolled()
    {
        const auto winner = [](const std::string& initiative, const std::string& round, std::uint64_t seed) {
            return ArenaTable({{".."},
                               "glass 0,0; glass 1,0",
                               "'options': {'initiative': '" + initiative +
                                   "'}, 'cards': [{'id': 'glass', 'kind': 'hero', 'hp': 1, 'ap': 1, 'minDamage': 1, "
                                   "'maxDamage': 1}]",
                               {round + " 1 attack 0,0 1,0", round + " 2 attack 1,0 0,0"},
                               seed})
                .to(3)
                .match()
                .outcome()
                .winningSeats()
                .at(0);
        };
        QCOMPARE(winner("fixed", "2", 1), 1);
        QCOMPARE(winner("alternate", "2", 1), 2);
        QCOMPARE(winner("alternate", "3", 1), 1);
        int firstSeatWins = 0;
        for (std::uint64_t seed = 1; seed <= 200; ++seed)
            firstSeatWins += winner("roll", "1", seed) == 1 ? 1 : 0;
        QVERIFY(std::abs(firstSeatWins - 100) < 30);
    }

    void seatsTakeTurnsToCommand()
    {
        // Seat 2 takes the hex that seat 1's second unit wants.
        ArenaTable table({{".......", "      ."},
                          "hero 0,0; hero 6,1; lancer 1,0 seat=1; lancer 3,0 seat=1; lancer 5,0 seat=2",
                          "",
                          {"1 1 move 1,0 2,0", "1 1 move 3,0 4,0", "1 2 move 5,0 4,0"}});
        QCOMPARE(table.to(1).units(), "hero@0,0:20 lancer@2,0:5 lancer@3,0:5 lancer@4,0:5 hero@6,1:20");
        VERIFY_CONTAINS(table.log(), "another unit stands there");
    }

    void aWhollyRefusedTurnCostsNoCommandPoint()
    {
        ArenaTable table({{"....."},
                          "hero 0,0; lancer 1,0 seat=1; lancer 3,0 seat=1",
                          "'options': {'commandPoints': 1}",
                          {"1 1 move 1,0 0,0", "1 1 move 3,0 4,0", "1 1 move 1,0 2,0"}});
        QCOMPARE(table.to(1).units(), "hero@0,0:20 lancer@1,0:5 lancer@4,0:5");
        VERIFY_CONTAINS(table.log(), "no command point left");
    }

    void aUnitHasOneTurnARound()
    {
        ArenaTable table({{"......"},
                          "hero 0,0; lancer 1,0 seat=1; lancer 4,0 seat=1",
                          "'options': {'commandPoints': 5}",
                          {"1 1 move 1,0 2,0", "1 1 move 4,0 5,0", "1 1 move 2,0 3,0"}});
        QCOMPARE(table.to(1).units(), "hero@0,0:20 lancer@2,0:5 lancer@5,0:5");
        VERIFY_CONTAINS(table.log(), "no turn left");
    }

    void anIllegalActionSaysWhyAndChangesNothing_data()
    {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("reason");
        QTest::newRow("wall") << "move 1,0 0,1" << "it is a wall";
        QTest::newRow("off the map") << "move 1,0 1,-1" << "there is no tile";
        QTest::newRow("jump") << "move 1,0 3,0" << "not next to it";
        QTest::newRow("onto a spawner") << "move 1,0 0,0" << "nobody can walk onto";
        QTest::newRow("nobody") << "move 3,0 2,0" << "no unit at 3,0";
        QTest::newRow("another's unit") << "move 4,0 3,0" << "no unit at 4,0";
        QTest::newRow("friend") << "attack 1,0 1,1" << "no enemy";
        QTest::newRow("synthesizer") << "attack 1,0 0,0" << "no enemy";
        QTest::newRow("far") << "attack 1,0 4,0" << "out of its range";
        QTest::newRow("poor") << "order 1,0 0,0 lancer" << "costs 4 Rad";
        QTest::newRow("no drone") << "order 1,0 0,0 spider" << "makes only drones";
        QTest::newRow("unknown card") << "order 1,0 0,0 dragon" << "no such card";
        QTest::newRow("no stock") << "buy 1,0 0,0 lancer" << "merchant has no";
        QTest::newRow("drone evolving") << "evolve 1,0 1,1" << "nothing to evolve into";
        QTest::newRow("no item") << "use 1,0 1,0 lancer" << "carries no such card";
        QTest::newRow("nobody down") << "revive 1,0 1,1" << "no team-mate";
    }

    void anIllegalActionSaysWhyAndChangesNothing()
    {
        QFETCH(QString, action);
        QFETCH(QString, reason);
        TableSetup setup{
            {".....", "#."}, "synthesizer 0,0; hero 1,0 rad=3; lancer 1,1 seat=1; hero 4,0", "", {"1 1 move 1,0 2,0"}};
        const auto withoutIt = ArenaTable(setup).to(1).match().hash();
        setup.script.insert(setup.script.begin(), "1 1 " + action.toStdString());
        ArenaTable table(setup);
        QCOMPARE(table.to(1).count("refused"), 1);
        VERIFY_CONTAINS(table.log(), reason);
        QCOMPARE(table.match().hash(), withoutIt);
    }

    void aPlayersCrittersMergeAndSplitToEvolve()
    {
        ArenaTable table({{"..."},
                          "hero 0,0 rad=3; spider 1,0 seat=1; spider 2,0 seat=1",
                          "",
                          {"1 1 move 1,0 2,0", "2 1 evolve 0,0 2,0"}});
        QCOMPARE(table.to(1).units(), "hero@0,0:20 2*spider@2,0:3");
        QCOMPARE(table.to(2).units(), "hero@0,0:20 (stalker)@1,0 spider@2,0:3");
        QCOMPARE(table.seat(1).rad, 0);
    }

    void aThirdMergeInATurnGivesNoAp()
    {
        ArenaTable table(
            {{"........"},
             "hero 0,0; mite 1,0 seat=1; mite 2,0 seat=1; mite 3,0 seat=1; mite 4,0; mite 5,0 seat=1",
             "'cards': [{'id': 'mite', 'kind': 'critter', 'hp': 1, 'ap': 3, 'minDamage': 1, 'maxDamage': 1, "
             "'swarm': true}],"
             "'triggers': [{'when': {'kills': 1}, 'effects': [{'do': 'damage', 'amount': 1}]}]",
             {"1 1 move 1,0 2,0", "1 1 move 2,0 3,0", "1 1 attack 3,0 4,0", "1 1 move 3,0 4,0", "1 1 move 4,0 5,0",
              "1 1 move 5,0 6,0"}});
        QCOMPARE(table.to(1).units(), "hero@0,0:20 3*mite@5,0:1");
    }

    void aSwarmWithoutRoomIsRefusedBeforePayment()
    {
        ArenaTable table({{".."}, "hero 0,0 rad=3; spider 1,0 seat=1 count=2", "", {"1 1 evolve 0,0 1,0"}});
        QCOMPARE(table.to(1).seat(1).rad, 3);
        VERIFY_CONTAINS(table.log(), "no free neighbour");
    }

    void anOrderDiscardsABreedersProgressAndGoesWithIt()
    {
        ArenaTable table({{"..."},
                          "hero 0,0 rad=2; nest 1,0; hero 2,0",
                          "'options': {'wildDisruption': false}",
                          {"2 1 order 0,0 1,0 spider", "3 2 attack 2,0 1,0", "3 2 attack 2,0 1,0"}});
        QCOMPARE(table.to(2).spawners(), "breeder@1,0 for 1");
        QCOMPARE(table.to(4).units(), "hero@0,0:20 hero@2,0:20");
        VERIFY_CONTAINS(table.log(), "destroyed, with the order");
    }

    void aTeamMateGuardsAnOrder()
    {
        ArenaTable table({{"....", " .  "},
                          "hero 2,0 rad=4; hero 0,0 team=1; hero 1,1; synthesizer 1,0",
                          "",
                          {"1 1 order 2,0 1,0 lancer", "1 1 move 2,0 3,0"}});
        QCOMPARE(table.to(2).spawners(), "synthesizer@1,0 for 1 flipped");
    }

    void livesRunOut()
    {
        ArenaTable table({{".."},
                          "hero 0,0; frail 1,0",
                          "'options': {'recovery': 'respawn', 'heroLives': 2}",
                          {"1 1 attack 0,0 1,0", "2 1 attack 0,0 1,0"}});
        QCOMPARE(table.to(5).outcome(), "Seat 1 wins in round 2");
    }

    void aTeamMateRevivesWithinTwoRounds()
    {
        const auto revivedIn = [](const std::string& round) {
            return ArenaTable({{"..."},
                               "hero 0,0; frail 1,0 team=2; hero 2,0 team=2",
                               "'options': {'recovery': 'ally'}",
                               {"1 1 attack 0,0 1,0", "1 1 attack 0,0 1,0", round + " 3 revive 2,0 1,0"}});
        };
        ArenaTable inTime = revivedIn("3");
        QCOMPARE(inTime.to(2).units(), "hero@0,0:20 frail@1,0:0 hero@2,0:20");
        QCOMPARE(inTime.count("refused"), 1);
        QCOMPARE(inTime.to(4).units(), "hero@0,0:20 frail@1,0:2 hero@2,0:20");
        QVERIFY(revivedIn("4").to(4).seat(2).out);
    }

    void aPickMustBeOnOffer()
    {
        const auto rules = makeRuleSet(scenarioOf({{"."},
                                                   "hero 0,0 heroes=['frail'] loadout=['mail']",
                                                   "'cards': [{'id': 'mail', 'kind': 'equipment', 'hp': 5}]"}));
        const auto healthWith = [&](const SeatPick& pick) {
            return rules->start(1, std::span(&pick, 1))->view().seats[0].hp;
        };
        QCOMPARE(healthWith({}), 25);
        QCOMPARE(healthWith({"frail", std::vector<std::string>{}}), 2);
        VERIFY_CONTAINS(errorOf([&] { healthWith({"spider"}); }), "does not offer “spider”");
        VERIFY_CONTAINS(errorOf([&] { healthWith({"", std::vector<std::string>(2, "mail")}); }),
                        "does not offer “mail”");
    }
};

HEXWRIGHT_TEST(SeatsTest)
