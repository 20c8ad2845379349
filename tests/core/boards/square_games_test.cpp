#include "core/boards/boards.h"
#include "sim/playback.h"
#include "support/games.h"
#include "support/test.h"

namespace hexwright {

class SquareGamesTest : public QObject {
    Q_OBJECT

    static std::int64_t sequencesOf(const Match& match, int length)
    {
        if (match.outcome().over())
            return 0;
        std::vector<Action> actions;
        match.legalActions(actions);
        if (length == 1)
            return std::ssize(actions);
        std::int64_t sequences = 0;
        for (const Action& action : actions) {
            const std::unique_ptr<Match> next = match.clone();
            next->apply(action, nullptr);
            next->advance(nullptr);
            sequences += sequencesOf(*next, length - 1);
        }
        return sequences;
    }

private slots:
    void countsTheKnownMoveSequences()
    {
        const BoardGame scout(shippedBoard("scout"));
        int length = 0;
        for (const std::int64_t known : {13, 169, 1911, 21514, 232478})
            QCOMPARE(sequencesOf(*scout.match, ++length), known);
        const BoardGame barrage(shippedBoard("barrage"));
        QCOMPARE(sequencesOf(*barrage.match, 1), 1232);
        QCOMPARE(sequencesOf(*barrage.match, 2), 1'331'198);
    }

    void breachCapturesOnlyDiagonally()
    {
        BoardGame game(drawnBoard(rulesNamed("breach"), {"...", "#1.", "#22", "..."}));
        VERIFY_CONTAINS(game.play({"move(1,1,1,2)"}), "only diagonally");
        VERIFY_CONTAINS(game.play({"move(1,1,1,0)"}), "forward");
        VERIFY_CONTAINS(game.play({"move(1,1,0,2)"}), "no cell");
        VERIFY_CONTAINS(game.play({"move(1,2,1,3)"}), "no piece");
        QCOMPARE(game.play({"move(1,1,2,2)"}), "");
        QCOMPARE(game.match->view().tokens.size(), 2U);
        QCOMPARE(game.play({"move(1,2,1,1)", "move(2,2,2,3)"}), "");
        QCOMPARE(game.winners(), std::vector{1});
    }

    void breachIsLostWithoutAMove()
    {
        BoardGame game(drawnBoard(rulesNamed("breach"), {"1", ".", "2"}));
        QCOMPARE(game.play({"move(0,0,0,1)"}), "");
        QCOMPARE(game.winners(), std::vector{1});
    }

    void breachGoesTowardsTheRivalUnlessTold()
    {
        Scenario board = drawnBoard(rulesNamed("breach"), {"..", "2.", ".1", ".."});
        QCOMPARE(BoardGame(board).play({"move(1,2,1,1)"}), "");
        setOption(board, "forward=down");
        BoardGame told(board);
        QCOMPARE(told.play({"move(1,2,1,3)"}), "");
        QCOMPARE(told.winners(), std::vector{1});
    }

    void cacheTakesAllBeyondAndTheCornerLoses()
    {
        BoardGame game(shippedBoard("stack"));
        QCOMPARE(game.play({"take(2,2)"}), "");
        QCOMPARE(game.match->view().tiles.size(), 14);
        VERIFY_CONTAINS(game.play({"take(3,3)"}), "no cell");
        QCOMPARE(game.play({"take(0,0)"}), "");
        QCOMPARE(game.winners(), std::vector{1});

        BoardGame cornerless(drawnBoard(rulesNamed("cache"), {" .", ". "}));
        QCOMPARE(cornerless.play({"take(1,0)", "take(0,1)"}), "");
        QCOMPARE(cornerless.winners(), std::vector{1});
    }

    void barrageShootsOverWhereItStood()
    {
        BoardGame game(drawnBoard(rulesNamed("barrage"), {"2.1.."}));
        VERIFY_CONTAINS(game.play({"move(2,0,0,0,1,0)"}), "line");
        VERIFY_CONTAINS(game.play({"move(2,0,3,0,0,0)"}), "shot");
        VERIFY_CONTAINS(game.play({"move(2,0,3,0)"}), "shot");
        QCOMPARE(game.play({"move(2,0,4,0,1,0)"}), "");
        QCOMPARE(game.winners(), std::vector{1});
        QVERIFY(game.match->view().tiles.at({1, 0}) == tileOf(Terrain::Wall));
    }

    void aScriptPlaysItsEntriesAndThenGivesUp()
    {
        const auto rules = makeRuleSet(drawnBoard(rulesNamed("barrage"), {"2...1"}));
        Script script{{1, 1, "move", Cell{4, 0}, Cell{3, 0}}, {1, 1, "shoot", {}, Cell{4, 0}}};
        Playback game = playedOut(rules, {.script = script});
        QVERIFY(game.match().outcome() == (Outcome{Result::Win, 1U << 1U, 2}));
        QVERIFY(game.match().view().tiles.at({4, 0}) == tileOf(Terrain::Wall));
        script.erase(script.begin());
        VERIFY_CONTAINS(errorOf([&] { Playback(rules, {.script = script}); }), "must follow");
    }
};

HEXWRIGHT_TEST(SquareGamesTest)

} // namespace hexwright
