#include "support/test.h"
#include "table.h"

using namespace hexwright;

class GoalsTest : public QObject {
    Q_OBJECT

private slots:
    void heroesThatFallToOneEffectDraw()
    {
        ArenaTable table({{". ."},
                          "frail 0,0; frail 2,0",
                          "'triggers': [{'when': {'round': 2}, 'effects': [{'do': 'damage', 'amount': 2}]}]"});
        QCOMPARE(table.to(9).outcome(), "A draw in round 2");
    }

    void aSeatThatIsOutWinsWithItsTeam()
    {
        ArenaTable table({{"...."},
                          "frail 0,0; frail 1,0; hero 2,0 team=1",
                          "",
                          {"1 2 attack 1,0 0,0", "1 2 attack 1,0 0,0", "1 3 attack 2,0 1,0"}});
        QCOMPARE(table.to(9).outcome(), "Seats 1, 3 win in round 1");
    }

    void survivorsWinAtTheLimit()
    {
        ArenaTable table(
            {{".. ."}, "frail 0,0; stalker 1,0; hero 3,0", "'options': {'goal': 'survive', 'roundLimit': 4}"});
        QCOMPARE(table.to(9).outcome(), "Seat 2 wins in round 4");
    }

    void aGameStopsAfterAMillionActions()
    {
        ArenaTable table(
            {{".."},
             "rock 0,0; gnat 1,0",
             "'options': {'roundLimit': 10000}, 'cards': [{'id': 'rock', 'kind': 'hero', 'hp': 1, 'armour': 1}, "
             "{'id': 'gnat', 'kind': 'critter', 'hp': 1, 'ap': 1000, 'minDamage': 1, 'maxDamage': 1}]"});
        QCOMPARE(table.to(10000).outcome(), "No winner at the limit, round 1000");
    }

    void theLastBreederEndsAHunt()
    {
        ArenaTable table({{"..."},
                          "nest 0,0; hero 1,0; nest 2,0",
                          "'options': {'goal': 'destroyBreeders'}",
                          {"1 1 attack 1,0 0,0", "1 1 attack 1,0 0,0", "2 1 attack 1,0 2,0", "2 1 attack 1,0 2,0"}});
        QCOMPARE(table.to(9).outcome(), "Seat 1 wins in round 2");
    }

    void aNexusMustBeHeldAloneAndWithoutABreak()
    {
        ArenaTable table({{"* *."},
                          "hero 0,0; hero 3,0",
                          "'options': {'goal': 'holdNexus'}",
                          {"3 2 move 3,0 2,0", "4 2 move 2,0 3,0"}});
        QCOMPARE(table.to(9).outcome(), "Seat 1 wins in round 6");
    }

    void aSandboxRunsToTheLimit()
    {
        QCOMPARE(ArenaTable({{"."}, "", "'options': {'goal': 'survive', 'roundLimit': 2}"}).to(9).outcome(),
                 "No winner at the limit, round 2");
    }

    void crossingTheBridgeMakesABreederErupt()
    {
        ArenaTable table(
            {{"......"},
             "hero 0,0; spawn 5,0 name='A'",
             "'areas': [{'name': 'Bridge', 'hexes': [[1,0],[2,0]]}], 'triggers': [{'when': {'area': 'Bridge'},"
             "'effects': [{'do': 'breeder', 'card': 'nest', 'point': 'A'}, {'do': 'message', 'text': 'Run, "
             "%1'}, {'do': 'tile', 'at': [0, 1], 'type': 'loot'}]}]",
             {"1 1 move 0,0 1,0", "1 1 move 1,0 0,0", "1 1 move 0,0 1,0"}});
        QCOMPARE(table.to(2).spawners(), "breeder@5,0 flipped");
        QCOMPARE(table.count("trigger"), 1);
        VERIFY_CONTAINS(table.log(), "Run, %1");
        QCOMPARE(table.view().tiles.at({0, 1}).type, typeIndexOf(Terrain::Loot));
    }

    void aRepeatingAreaFiresOnEachEntryOnly()
    {
        ArenaTable table(
            {{"..."},
             "hero 0,0",
             "'areas': [{'name': 'Mine', 'hexes': [[1,0],[2,0]]}], 'triggers': [{'when': {'area': 'Mine'}, 'repeat': "
             "true, 'effects': [{'do': 'rad', 'amount': 1}]}]",
             {"1 1 move 0,0 1,0", "1 1 move 1,0 2,0", "1 1 move 2,0 1,0", "1 1 move 1,0 0,0", "2 1 move 0,0 1,0"}});
        QCOMPARE(table.to(2).seat(1).rad, 2);
    }

    void destroyingANamedPieceCanWinForTheAttacker()
    {
        ArenaTable table({{". .."},
                          "hero 0,0; hero 2,0; nest 3,0 name='Queen'",
                          "'triggers': [{'when': {'destroyed': 'Queen'}, 'effects': [{'do': 'win'}]}]",
                          {"1 2 attack 2,0 3,0", "1 2 attack 2,0 3,0"}});
        QCOMPARE(table.to(9).outcome(), "Seat 2 wins in round 1");
    }

    void killsAreCountedByCard()
    {
        ArenaTable table(
            {{".."},
             "hero 0,0; spider 1,0 count=3",
             "'triggers': [{'when': {'kills': 2, 'card': 'spider'}, 'effects': [{'do': 'rad', 'amount': 5}]}]",
             {"1 1 attack 0,0 1,0", "1 1 attack 0,0 1,0", "2 1 attack 0,0 1,0", "2 1 attack 0,0 1,0"}});
        QCOMPARE(table.to(1).seat(1).rad, 0);
        QCOMPARE(table.to(2).seat(1).rad, 5);
    }

    void aTriggerThatMeetsItselfFiresOnceAnAction()
    {
        ArenaTable table(
            {{"."},
             "spawn 0,0 name='A'; post 0,0",
             "'waves': [{'round': 1, 'point': 'A', 'card': 'post'}],"
             "'triggers': [{'when': {'kills': 1, 'card': 'post'}, 'repeat': true, 'effects': [{'do': 'spawn', "
             "'card': 'post', 'point': 'A'}]}]"});
        QCOMPARE(table.to(3).count("trigger"), 1);
    }

    void trapsThatRearmThemselvesComeToAnEnd()
    {
        ArenaTable table(
            {{".^"},
             "spawn 0,0 name='A'; post 0,0",
             "'waves': [{'round': 1, 'point': 'A', 'card': 'post'}], 'decks': [{'name': 'T', 'role': 'trap', "
             "'cards': [{'card': 'loop'}]}],"
             "'cards': [{'id': 'loop', 'kind': 'trap', 'effects': [{'do': 'tile', 'type': 'trap'}, {'do': "
             "'damage', 'amount': 9}, {'do': 'spawn', 'card': 'post', 'point': 'A'}]}]"});
        QCOMPARE(table.to(1).count("trap"), 100);
    }

    void aThrowIntoATrapIsTheThrowersKill()
    {
        ArenaTable table(
            {{". ..^"},
             "hero 0,0; brute 2,0; spider 3,0 name='Queen'",
             "'cards': [{'id': 'brute', 'kind': 'hero', 'hp': 9, 'ap': 1, 'minDamage': 1, 'maxDamage': 1, 'push': 1}],"
             "'triggers': [{'when': {'destroyed': 'Queen'}, 'effects': [{'do': 'win'}]}]",
             {"1 2 attack 2,0 3,0"}});
        QCOMPARE(table.to(9).outcome(), "Seat 2 wins in round 1");
    }

    void aSwarmAnswersToTheNamesOfAllItsPieces()
    {
        ArenaTable table(
            {{"..."},
             "hero 0,0; spider 2,0 name='P'; spider 1,0 name='Q'",
             "'triggers': [{'when': {'destroyed': 'P'}, 'effects': [{'do': 'rad', 'amount': 1}]}, {'when': "
             "{'destroyed': 'Q'}, 'effects': [{'do': 'rad', 'amount': 10}]}]",
             {"2 1 attack 0,0 1,0", "2 1 attack 0,0 1,0", "3 1 attack 0,0 1,0", "3 1 attack 0,0 1,0"}});
        QCOMPARE(table.to(2).seat(1).rad, 0);
        QCOMPARE(table.to(3).seat(1).rad, 11);
    }

    void aHeroDownedAndBoxedInIsOneKill()
    {
        ArenaTable table({{". ."},
                          "frail 0,0; hero 2,0 team=1; spawn 0,0 name='A'",
                          "'options': {'recovery': 'ally'}, 'waves': [{'round': 1, 'point': 'A', 'card': 'post'}], "
                          "'triggers': [{'when': {'kills': 2}}]"});
        QVERIFY(table.to(1).seat(1).out);
        QCOMPARE(table.count("trigger"), 0);
    }
};

HEXWRIGHT_TEST(GoalsTest)
