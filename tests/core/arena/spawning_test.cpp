#include "support/test.h"
#include "table.h"

#include <set>

using namespace hexwright;

class SpawningTest : public QObject {
    Q_OBJECT

private slots:
    void wavesRepeat()
    {
        ArenaTable table(
            {{"....."}, "spawn 0,0 name='A'", "'waves': [{'round': 2, 'every': 3, 'point': 'A', 'card': 'post'}]"});
        QCOMPARE(table.to(4).count("spawn"), 1);
        QCOMPARE(table.to(5).count("spawn"), 2);
        QCOMPARE(table.to(8).count("spawn"), 3);
    }

    void aLargeWaveIsSwarmsOfThreeAndARemainder()
    {
        ArenaTable table(
            {{"...."}, "spawn 0,0 name='A'", "'waves': [{'round': 1, 'point': 'A', 'card': 'spider', 'count': 7}]"});
        QCOMPARE(table.to(1).units(), "3*spider@0,0:3 3*spider@1,0:3 spider@2,0:3");
    }

    void theCapStopsWholeUnitsAndSaysSo()
    {
        ArenaTable table(
            {{"...."},
             "spawn 0,0 name='A'",
             "'options': {'wildCap': 4}, 'waves': [{'round': 1, 'point': 'A', 'card': 'spider', 'count': 1000000}]"});
        QCOMPARE(table.to(1).units(), "3*spider@0,0:3 spider@1,0:3");
        VERIFY_CONTAINS(table.log(), "999996 × spider cannot spawn");
    }

    void aSpawnIgnoresArmourAndKillsABoxedInSwarmWhole()
    {
        const std::string wave = "'waves': [{'round': 1, 'point': 'A', 'card': 'post'}]";
        ArenaTable armoured({{".."},
                             "spawn 0,0 name='A'; shell 0,0",
                             wave + ", 'cards': [{'id': 'shell', 'kind': 'critter', 'hp': 5, 'armour': 9}]"});
        QCOMPARE(armoured.to(1).units(), "post@0,0:5 shell@1,0:3");
        QCOMPARE(ArenaTable({{"."}, "spawn 0,0 name='A'; spider 0,0 count=3", wave}).to(1).units(), "post@0,0:5");
    }

    void aBoxedInHeroIsLost()
    {
        ArenaTable table(
            {{"."}, "spawn 0,0 name='A'; hero 0,0", "'waves': [{'round': 2, 'point': 'A', 'card': 'post'}]"});
        QCOMPARE(table.to(5).outcome(), "The wild side wins in round 2");
        QCOMPARE(table.units(), "post@0,0:5");
    }

    void aFlippedBreederIsARoundAhead()
    {
        QCOMPARE(ArenaTable({{".."}, "nest 0,0 flipped=true"}).to(2).units(), "spider@0,0:3");
    }

    void aGuardOrTheOptionKeepsAWildBreederWorking()
    {
        QCOMPARE(ArenaTable({{"..."}, "post 0,0; nest 1,0; hero 2,0"}).to(2).spawners(), "breeder@1,0 flipped");
        QCOMPARE(ArenaTable({{"..."}, "nest 1,0; hero 2,0", "'options': {'wildDisruption': false}"}).to(2).spawners(),
                 "breeder@1,0 flipped");
    }

    void aHeroPassingByResetsABreeder()
    {
        ArenaTable table({{"...."}, "nest 0,0; hero 2,0", "", {"2 1 move 2,0 1,0", "2 1 move 1,0 2,0"}});
        QCOMPARE(table.to(2).spawners(), "breeder@0,0");
        QCOMPARE(table.to(3).spawners(), "breeder@0,0 flipped");
        QCOMPARE(table.count("disrupt"), 1);
    }

    void aGuardThatTurnsIntoAnEggGuardsNoMore()
    {
        ArenaTable table({{"..."},
                          "pupa 0,0; nest 1,0; hero 2,0",
                          "'cards': [{'id': 'pupa', 'kind': 'critter', 'hp': 1, 'evolvesTo': 'post'}, {'id': 'moult', "
                          "'kind': 'event', 'effects': [{'do': 'evolve'}]}],"
                          "'decks': [{'name': 'E', 'role': 'event', 'cards': [{'card': 'moult'}]}]"});
        QCOMPARE(table.to(3).spawners(), "breeder@1,0");
        QCOMPARE(table.to(5).spawners(), "breeder@1,0 flipped");
    }

    void evolveTakesTheOldestOfAGenusUpToItsCount()
    {
        ArenaTable table(
            {{". .. ."},
             "pupa 0,0; spider 2,0 count=2; spider 5,0",
             "'cards': [{'id': 'pupa', 'kind': 'critter', 'hp': 1, 'evolvesTo': 'post'}],"
             "'triggers': [{'when': {'round': 1}, 'effects': [{'do': 'evolve', 'genus': 'arachnid', 'count': 2}]}]"});
        QCOMPARE(table.to(1).units(), "pupa@0,0:1 (stalker)@2,0 (stalker)@3,0 spider@5,0:3");
    }

    void aSwarmWithoutRoomDoesNotEvolve()
    {
        ArenaTable table(
            {{"."}, "spider 0,0 count=2", "'triggers': [{'when': {'round': 1}, 'effects': [{'do': 'evolve'}]}]"});
        QCOMPARE(table.to(1).units(), "2*spider@0,0:3");
        QCOMPARE(table.count("evolve-failed"), 1);
    }

    void theEventDeckKeepsItsPaceAndIsRebuilt()
    {
        ArenaTable table(
            {{"."},
             "hero 0,0",
             "'options': {'eventEvery': 2}, 'cards': [{'id': 'a', 'kind': 'event', 'effects': [{'do': 'damage', "
             "'amount': 1}]},"
             "{'id': 'b', 'kind': 'event', 'effects': [{'do': 'damage', 'amount': 5}]}],"
             "'decks': [{'name': 'E', 'role': 'event', 'shuffle': false, 'cards': [{'card': 'a'}, {'card': 'b'}]}]"});
        QCOMPARE(table.to(3).seat(1).hp, 19);
        QCOMPARE(table.to(4).seat(1).hp, 14);
        QCOMPARE(table.to(6).seat(1).hp, 13);
    }

    void aShuffledDeckDealsEveryCardOnceInAnOrderThatDependsOnTheSeed()
    {
        std::set<int> firstCards;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            ArenaTable table(
                {{"."},
                 "hero 0,0",
                 "'cards': [{'id': 'a', 'kind': 'event', 'effects': [{'do': 'rad', 'amount': 1}]}, {'id': 'b', 'kind': "
                 "'event', 'effects': [{'do': 'rad', 'amount': 10}]}],"
                 "'decks': [{'name': 'E', 'role': 'event', 'cards': [{'card': 'a', 'copies': 2}, {'card': 'b'}]}]",
                 {},
                 seed});
            firstCards.insert(table.to(2).seat(1).rad);
            QCOMPARE(table.to(7).seat(1).rad, 24);
        }
        QCOMPARE(firstCards, (std::set{1, 10}));
    }

    void aNewcomerWithoutAnAttackStillDealsItsMinDamage()
    {
        ArenaTable table({{".."},
                          "spawn 0,0 name='A'; hero 0,0",
                          "'waves': [{'round': 1, 'point': 'A', 'card': 'rock'}], 'cards': [{'id': 'rock', 'kind': "
                          "'critter', 'hp': 1, 'minDamage': 3}]"});
        QCOMPARE(table.to(1).seat(1).hp, 17);
    }

    void aWaveSpillsOverAWallOnlyWhenItsOwnSideIsFull()
    {
        const auto arrivals = [](const std::string& count) {
            return ArenaTable({{".#...."},
                               "spawn 2,0 name='A'",
                               "'waves': [{'round': 1, 'point': 'A', 'card': 'post', 'count': " + count + "}]"})
                .to(1)
                .units();
        };
        QCOMPARE(arrivals("4"), "post@2,0:5 post@3,0:5 post@4,0:5 post@5,0:5");
        QVERIFY(arrivals("5").startsWith("post@0,0"));
    }
};

HEXWRIGHT_TEST(SpawningTest)
