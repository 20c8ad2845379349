#include "catalog/catalog.h"
#include "sim/offers.h"
#include "support/test.h"
#include "table.h"

namespace hexwright {

class OfferedWalksTest : public QObject {
    Q_OBJECT

    /// A person's first turn. Lava burns, and Moss only heals.
    struct Turn {
        Turn(std::vector<std::string> rows, std::string pieces)
            : game(makeRuleSet(scenarioOf({std::move(rows), std::move(pieces), R"('tileTypes': [
                {'id': 'lava', 'color': '#e2571e', 'abilities': [{'on': 'enter', 'effects': [{'do': 'damage', 'amount': 2}]}]},
                {'id': 'moss', 'color': '#22771e', 'abilities': [{'on': 'enter', 'effects': [{'do': 'heal', 'amount': 1}]}]}])"})),
                   {1, {std::string(personPlayer)}})
        {
            game.step(Stride::Round);
            choice = TurnChoice(game.rules().presenter(), game.match(), game.match().view(), 1, {});
        }

        Playback game;
        TurnChoice choice;
    };

private slots:
    void anEnemyOutOfReachIsWalkedToAndAttackedIfThePointsAllow()
    {
        Turn turn({"......", "......"}, "hero 0,0; post 4,0; post 5,0; post 0,1");
        QVERIFY(turn.choice.walkTo({5, 0}) == nullptr);
        QVERIFY(turn.choice.walkTo({0, 1}) == nullptr && turn.choice.offersAt({0, 1}).size() == 1);
        const OfferedWalk* walk = turn.choice.walkTo({4, 0});
        QVERIFY(walk != nullptr && walk->attacks);
        QVERIFY(routeOf(*walk) == std::vector<Cell>({{0, 0}, {1, 0}, {2, 0}, {3, 0}}));
        const ActionInfo info = infoOf(turn.game.rules().presenter(), turn.game.match(), *walk);
        QCOMPARE(turn.choice.costAndRest(info).english(), "4 AP, 0 left");

        const std::uint64_t before = turn.game.match().hash();
        QCOMPARE(playInARow(turn.game, walk->steps).actions, 4U);
        QCOMPARE(countOf(turn.game, "attack"), 1);
        turn.game.takeBack();
        QCOMPARE(turn.game.match().hash(), before);
    }

    void anAttackKeepsOffTraps()
    {
        const Turn turn({".^..", "...."}, "hero 0,0; post 2,0");
        const OfferedWalk* walk = turn.choice.walkTo({2, 0});
        QVERIFY(walk != nullptr && !walk->risky);
        QVERIFY(routeOf(*walk) == std::vector<Cell>({{0, 0}, {0, 1}, {1, 1}}));
        QVERIFY(turn.choice.offersAt({1, 0}).at(0).risky && !turn.choice.offersAt({0, 1}).at(0).risky);
    }

    void aWalkToWhereADelayedEffectWillFallIsRisky()
    {
        const Turn turn({"...."}, "hero 0,0");
        BoardView board = turn.game.match().view();
        board.signs = {{.at = {2, 0}, .strikeIn = 1}};
        const TurnChoice choice(turn.game.rules().presenter(), turn.game.match(), board, 1, {});
        QVERIFY(choice.walkTo({2, 0})->risky && !choice.walkTo({3, 0})->risky);
    }

    void harmStopsAWalkAndWhatIsHarmlessDoesNot()
    {
        Turn turn({".ML.."}, "hero 0,0");
        const OfferedWalk* walk = turn.choice.walkTo({4, 0});
        QVERIFY(walk != nullptr && walk->risky);
        QCOMPARE(playInARow(turn.game, walk->steps).actions, 2U);
    }
};

HEXWRIGHT_TEST(OfferedWalksTest)

} // namespace hexwright
