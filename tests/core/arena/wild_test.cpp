#include "support/test.h"
#include "table.h"

using namespace hexwright;

class WildTest : public QObject {
    Q_OBJECT

private slots:
    void attacksTheNearestThenTheWeakest()
    {
        ArenaTable table(
            {{".....", "  .  "},
             "archer 2,0; hero 1,0; lancer 3,0 seat=1; frail 0,0",
             "'cards': [{'id': 'archer', 'kind': 'critter', 'hp': 1, 'ap': 1, 'minDamage': 1, 'maxDamage': 1, "
             "'range': 2}]"});
        QCOMPARE(table.to(1).units(), "frail@0,0:2 hero@1,0:20 archer@2,0:1 lancer@3,0:4");
    }

    void endsItsTurnBesideAnEnemyThatItCannotAffordToHit()
    {
        ArenaTable table(
            {{"...."},
             "slow 1,0; slow 0,0; hero 2,0",
             "'cards': [{'id': 'slow', 'kind': 'critter', 'hp': 1, 'ap': 1, 'attackAp': 2, 'minDamage': 1, "
             "'maxDamage': 1, 'swarm': true}]"});
        QCOMPARE(table.to(1).units(), "2*slow@1,0:1 hero@2,0:20");
        VERIFY_CONTAINS(table.log(), "too few AP");
    }

    void aRangedUnitWalksUntilItHasAClearLine()
    {
        ArenaTable table(
            {{".#.", ".. "},
             "archer 0,0; hero 2,0",
             "'cards': [{'id': 'archer', 'kind': 'critter', 'hp': 1, 'ap': 2, 'minDamage': 1, 'maxDamage': 1, "
             "'range': 3}]"});
        QCOMPARE(table.to(1).units(), "archer@0,1:1 hero@2,0:19");
    }

    void walksUntilBlockedWhenUnitsBarEveryPath()
    {
        ArenaTable table({{"......"}, "stalker 0,0; post 3,0; hero 5,0"});
        QCOMPARE(table.to(2).units(), "stalker@2,0:6 post@3,0:5 hero@5,0:20");
        VERIFY_CONTAINS(table.log(), "other units bar its way");
    }

    void prefersALongWayRoundToABarredShortOne()
    {
        ArenaTable table({{".....", ".  . ", "...  "}, "stalker 0,0; post 2,0; hero 4,0"});
        QCOMPARE(table.to(1).units(), "stalker@0,2:6 post@2,0:5 hero@4,0:20");
    }

    void joinsTheLargestOfTheNearestPartners()
    {
        for (std::uint64_t seed = 1; seed <= 8; ++seed)
            QCOMPARE(ArenaTable({{"..."}, "spider 1,0; spider 0,0; spider 2,0 count=2", "", {}, seed}).to(1).units(),
                     "spider@0,0:3 3*spider@2,0:3");
    }

    void cannotJoinAPartnerOnASpawner()
    {
        ArenaTable table({{".."}, "synthesizer 0,0; spider 1,0; spider 0,0"});
        QCOMPARE(table.to(1).units(), "2*spider@1,0:3");
    }

    void noCompassDirectionIsFavoured()
    {
        std::map<QString, int> ends;
        for (std::uint64_t seed = 1; seed <= 400; ++seed)
            ++ends[ArenaTable({{"........."}, "stalker 4,0; hero 0,0; hero 8,0", "", {}, seed}).to(1).units()];
        QCOMPARE(ends.size(), 2U);
        QVERIFY(std::abs(ends.begin()->second - 200) < 40);
    }

    void aWildDronePaysForGround()
    {
        QCOMPARE(ArenaTable({{".~^..."}, "lancer 0,0; hero 5,0"}).to(1).units(), "lancer@2,0:3 hero@5,0:20");
    }

    void aWaveWalksToItsLaneAndAlongItToTheFarEnd()
    {
        ArenaTable table({{".......", "......."},
                          "spawn 4,1 name='A'",
                          "'lanes': [{'name': 'L', 'hexes': [[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,0]]}],"
                          "'waves': [{'round': 1, 'point': 'A', 'card': 'stalker', 'lane': 'L'}]"});
        QCOMPARE(table.to(1).units(), "stalker@3,0:6");
        VERIFY_CONTAINS(table.log(), "along “L”");
        QCOMPARE(table.to(5).units(), "stalker@0,0:6");
    }

    void aLaneIsFollowedRoundABend()
    {
        ArenaTable table({{"....", "....", "...."},
                          "spawn 0,0 name='A'",
                          "'lanes': [{'name': 'L', 'hexes': [[0,0],[1,0],[2,0],[3,0],[3,1],[2,2],[1,2],[0,2]]}],"
                          "'waves': [{'round': 1, 'point': 'A', 'card': 'stalker', 'lane': 'L'}]"});
        QCOMPARE(table.to(1).units(), "stalker@2,0:6");
        QCOMPARE(table.to(2).units(), "stalker@3,1:6");
        QCOMPARE(table.to(4).units(), "stalker@0,2:6");
    }

    void aUnitOnTheLaneIsWalkedRound()
    {
        ArenaTable table({{".....", "....."},
                          "spawn 0,0 name='A'; post 2,0",
                          "'lanes': [{'name': 'L', 'hexes': [[0,0],[1,0],[2,0],[3,0],[4,0]]}],"
                          "'waves': [{'round': 1, 'point': 'A', 'card': 'stalker', 'lane': 'L'}]"});
        QCOMPARE(table.to(1).units(), "stalker@1,1:6 post@2,0:5");
        QCOMPARE(table.to(3).units(), "post@2,0:5 stalker@4,0:6");
    }

    void anEnemyInSightEndsTheMarch()
    {
        const auto afterOneRound = [](int sight) {
            return ArenaTable({{"........"},
                               "hero 0,0; nest 3,0 lane='L' flipped=true",
                               "'options': {'laneSight': " + std::to_string(sight) +
                                   "}, 'lanes': [{'name': 'L', 'hexes': [[4,0],[5,0],[6,0],[7,0]]}]"})
                .to(2)
                .units();
        };
        QCOMPARE(afterOneRound(2), "hero@0,0:20 spider@5,0:3");
        QCOMPARE(afterOneRound(3), "hero@0,0:20 spider@1,0:3");
    }

    void saysWhatItWillDoNextWithoutDoingIt()
    {
        ArenaTable table({{"....."}, "stalker 0,0; hero 2,0"});
        const auto before = table.match().hash();
        const Intent intent = table.intentAt({0, 0}).value();
        VERIFY_CONTAINS(intent.text.english().c_str(), "Rule 3");
        QCOMPARE(intent.path, (std::vector<Cell>{{1, 0}}));
        QCOMPARE(intent.target, (Cell{2, 0}));
        QCOMPARE(table.match().hash(), before);
        QVERIFY(!table.intentAt({2, 0}));
    }

    void anEnemyThatOnlyPassesByEndsTheMarchToo()
    {
        ArenaTable table({{"........"},
                          "hero 0,0; stalker 3,0 lane='L'",
                          "'options': {'laneSight': 2}, 'lanes': [{'name': 'L', 'hexes': [[4,0],[5,0],[6,0],[7,0]]}]",
                          {"1 1 move 0,0 1,0", "1 1 move 1,0 0,0"}});
        QCOMPARE(table.to(1).units(), "hero@0,0:20 stalker@1,0:6");
    }
};

HEXWRIGHT_TEST(WildTest)
