#include "support/test.h"
#include "table.h"

using namespace hexwright;

class FightingTest : public QObject {
    Q_OBJECT

    static std::string sniper(const std::string& more = "")
    {
        return "'cards': [{'id': 'sniper', 'kind': 'hero', 'hp': 9, 'ap': 2, 'minDamage': 1, 'maxDamage': 1, 'range': "
               "4" +
               more + "}]";
    }

private slots:
    void wallsAndSpawnersBlockALineButGapsAndUnitsDoNot()
    {
        const auto hits = [](const std::string& row, const std::string& between) {
            return ArenaTable({{row}, "sniper 0,0; post 2,0" + between, sniper(), {"1 1 attack 0,0 2,0"}})
                       .to(1)
                       .count("attack") == 1;
        };
        QVERIFY(!hits(".#.", ""));
        QVERIFY(!hits("...", "; synthesizer 1,0"));
        QVERIFY(hits(". .", ""));
        QVERIFY(hits("...", "; post 1,0"));
    }

    void aLineAlongAnEdgeNeedsBothSidesBlocked()
    {
        const auto refusals = [](const std::string& secondRow) {
            return ArenaTable({{".#", secondRow}, "sniper 0,0; post 1,1", sniper(), {"1 1 attack 0,0 1,1"}})
                .to(1)
                .count("refused");
        };
        QCOMPARE(refusals(".."), 0);
        QCOMPARE(refusals("#."), 1);
    }

    void rollsAreEvenAndArmourComesOff()
    {
        std::map<int, int> healthLeft;
        for (std::uint64_t seed = 1; seed <= 400; ++seed) {
            ArenaTable table(
                {{".."},
                 "wild 0,0; knight 1,0",
                 "'cards': [{'id': 'wild', 'kind': 'critter', 'hp': 1, 'ap': 1, 'minDamage': 1, 'maxDamage': "
                 "4}, {'id': 'knight', 'kind': 'hero', 'hp': 9, 'armour': 2}]",
                 {},
                 seed});
            ++healthLeft[table.to(1).seat(1).hp];
        }
        QCOMPARE(healthLeft.size(), 3U);
        QVERIFY(std::abs(healthLeft[9] - 200) < 40 && std::abs(healthLeft[7] - 100) < 35);
    }

    void aThrowStopsBeforeAnObstacleAndOnlyItsLastHexFires()
    {
        ArenaTable table({{"..^.#."}, "sniper 0,0; post 1,0", sniper(", 'push': 5"), {"1 1 attack 0,0 1,0"}});
        QCOMPARE(table.to(1).units(), "sniper@0,0:9 post@3,0:4");
        QCOMPARE(table.view().tiles.at({2, 0}).type, typeIndexOf(Terrain::Trap));
    }

    void aPullEndsBesideTheAttacker()
    {
        ArenaTable table({{".^.."}, "sniper 0,0; post 3,0", sniper(", 'push': -5"), {"1 1 attack 0,0 3,0"}});
        QCOMPARE(table.to(1).units(), "sniper@0,0:9 post@1,0:2");
        QCOMPARE(table.view().tiles.at({1, 0}).type, typeIndexOf(Terrain::Generic));
    }

    void trapConcealedAndLootTilesEachActOnce()
    {
        ArenaTable table(
            {{".^?$"},
             "hero 0,0",
             "'cards': [{'id': 'pit', 'kind': 'trap', 'effects': [{'do': 'damage', 'amount': 7}]},"
             "{'id': 'find', 'kind': 'loot', 'effects': [{'do': 'heal', 'amount': 2}, {'do': 'rad', 'amount': 10}]}],"
             "'decks': [{'name': 'T', 'role': 'trap', 'cards': [{'card': 'pit'}]}, {'name': 'C', 'role': 'concealed', "
             "'cards': [{'card': 'find'}]}]",
             {"1 1 move 0,0 1,0", "1 1 move 1,0 2,0", "1 1 move 2,0 3,0", "2 1 move 3,0 2,0", "2 1 move 2,0 1,0",
              "2 1 move 1,0 2,0", "2 1 move 2,0 3,0"}});
        QCOMPARE(table.to(2).units(), "hero@3,0:15");
        QCOMPARE(table.seat(1).rad, 13);
    }

    void aBountyLastsUntilTheSecondUpdate()
    {
        const auto radIfCollectedIn = [](const std::string& round) {
            return ArenaTable({{".."},
                               "hero 0,0; spider 1,0",
                               "",
                               {"1 1 attack 0,0 1,0", "1 1 attack 0,0 1,0", round + " 1 move 0,0 1,0"}})
                .to(3)
                .seat(1)
                .rad;
        };
        QCOMPARE(radIfCollectedIn("2"), 1);
        QCOMPARE(radIfCollectedIn("3"), 0);
    }

    void tempersCountAtOnceAndAddUp()
    {
        ArenaTable table(
            {{".."},
             "berserk 0,0; spider 1,0 count=3",
             "'cards': [{'id': 'berserk', 'kind': 'hero', 'hp': 5, 'ap': 1, 'minDamage': 3, 'maxDamage': 3,"
             "'tempers': [{'name': 'Hot', 'anger': 1, 'ap': 1, 'hp': 2}, {'name': 'Wild', 'anger': 2, 'ap': 1, "
             "'hp': 3}]}]",
             {"1 1 attack 0,0 1,0", "1 1 attack 0,0 1,0", "1 1 attack 0,0 1,0"}});
        QCOMPARE(table.to(1).units(), "berserk@0,0:10");
        QCOMPARE(table.seat(1).anger, 3);
    }

    void aDronesKillDropsRadButAngersNobody()
    {
        ArenaTable table({{"..."},
                          "hero 0,0; lancer 1,0 seat=1; spider 2,0",
                          "",
                          {"1 1 attack 1,0 2,0", "1 1 attack 1,0 2,0", "1 1 move 1,0 2,0"}});
        QCOMPARE(table.to(1).count("bounty"), 1);
        QCOMPARE(table.seat(1).anger, 0);
        QCOMPARE(table.seat(1).rad, 0);
    }

    void equipmentGivesBonusesAndAnAttack()
    {
        ArenaTable table(
            {{"...."},
             "hero 0,0 loadout=['mail','bow']; stalker 3,0",
             "'cards': [{'id': 'mail', 'kind': 'equipment', 'hp': 5, 'ap': 2, 'armour': 1},"
             "{'id': 'bow', 'kind': 'equipment', 'minDamage': 1, 'maxDamage': 1, 'range': 3, 'attackAp': 3}]",
             {"1 1 attack 0,0 3,0 bow", "1 1 attack 0,0 3,0 bow", "1 1 attack 0,0 3,0 bow"}});
        QCOMPARE(table.to(2).units(), "hero@0,0:23 stalker@1,0:4");
        QCOMPARE(table.count("refused"), 1);
    }

    void anItemIsSpentForNoApAndItsBonusRunsOut()
    {
        ArenaTable table(
            {{".."},
             "frail 0,0 loadout=['rage']; wall 1,0",
             "'cards': [{'id': 'rage', 'kind': 'item', 'effects': [{'do': 'bonus', 'stat': 'damage', 'amount': "
             "9, 'rounds': 2}]}, {'id': 'wall', 'kind': 'critter', 'hp': 99}]",
             {"1 1 use 0,0 0,0 rage", "1 1 use 0,0 0,0 rage", "1 1 attack 0,0 1,0", "1 1 attack 0,0 1,0",
              "1 1 attack 0,0 1,0", "1 1 attack 0,0 1,0", "2 1 attack 0,0 1,0", "3 1 attack 0,0 1,0"}});
        QCOMPARE(table.to(3).units(), "frail@0,0:2 wall@1,0:48");
        QCOMPARE(table.count("refused"), 1);
    }

    void stackedBonusesEachRunOutInTheirOwnRound()
    {
        ArenaTable table(
            {{"."},
             "hero 0,0",
             "'options': {'roundLimit': 2000}, 'triggers': [{'when': {'round': 1}, 'repeat': true, 'effects': ["
             "{'do': 'bonus', 'stat': 'hp', 'amount': 1, 'rounds': 900}, {'do': 'bonus', 'stat': 'hp', "
             "'amount': 10, 'rounds': 2}]}]"});
        QCOMPARE(table.to(1).seat(1).maxHp, 20 + 1 + 10);
        QCOMPARE(table.to(899).seat(1).maxHp, 20 + 899 + 20);
        QCOMPARE(table.to(1500).seat(1).maxHp, 20 + 900 + 20);
    }

    void aPenaltyThatRunsOutDoesNotHeal()
    {
        ArenaTable table(
            {{"."},
             "hero 0,0",
             "'triggers': [{'when': {'round': 1}, 'effects': [{'do': 'damage', 'amount': 15}, {'do': 'bonus', "
             "'stat': 'hp', 'amount': -10, 'rounds': 1}]}]"});
        QCOMPARE(table.to(1).seat(1).maxHp, 10);
        QCOMPARE(table.to(2).seat(1).maxHp, 20);
        QCOMPARE(table.seat(1).hp, 5);
    }

    void aTemperWithoutAngerHoldsFromTheStart()
    {
        QCOMPARE(ArenaTable({{"."}, "sniper 0,0", sniper(", 'tempers': [{'name': 'Born angry', 'hp': 3}]")}).seat(1).hp,
                 12);
    }
};

HEXWRIGHT_TEST(FightingTest)
