#include "edit/scenario_edits.h"
#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

using namespace std::chrono_literals;

class MatchPlayTest : public QObject {
    Q_OBJECT

    /// Its clocks move only by pass().
    class Hall : public EditorFixture {
    public:
        explicit Hall(const QString& board)
        {
            workspace().load(sourcePath("scenarios/boards/" + board + ".json"));
            match().setClock([this] { return m_now; });
            settle();
        }

        MatchPlay& match() { return workspace().match; }
        PlayController& play() { return workspace().play; }
        void pass(Clocks::Duration time) { m_now += time; }

        void startAgainst(const QString& opponent)
        {
            press(Qt::CTRL | Qt::Key_M);
            choose("opponent", opponent);
            click("startMatch");
        }

    private:
        Clocks::Time m_now;
    };

private slots:
    void twoFriendsPlayThreeGames()
    {
        Hall editor("relay");
        editor.startAgainst("person");
        editor.pass(3s);
        QTRY_COMPARE(editor.textOf("clock.1.turn"), "Turn: 2.0 s");
        editor.clickCell({0, 0});
        editor.pass(1s);
        editor.click("offer.swap");
        QCOMPARE(editor.textOf("clock.1.role"), "Seat 1 · Blue");
        QCOMPARE(editor.textOf("clock.1.bank"), "17.0 s");
        QCOMPARE(editor.textOf("clock.2.bank"), "19.0 s");
        for (int r = 1; r < 4; ++r) {
            editor.clickCell({3, r});
            editor.clickCell({0, r});
        }
        QCOMPARE(editor.textOf("matchStatus"), "Game 1: Player B wins in move 8.");
        QCOMPARE(editor.textOf("matchScore"), "0 : 1");

        editor.pass(1h);
        editor.click("nextGame");
        QCOMPARE(editor.textOf("matchStatus"), "Game 2: Player B is to move.");
        QCOMPARE(editor.textOf("clock.1.bank"), "20.0 s");
        editor.pass(5s);
        QTRY_COMPARE(editor.textOf("matchStatus"), "Game 2: Player A wins, as Player B ran out of time.");

        editor.click("nextGame");
        editor.click("giveUp");
        QCOMPARE(editor.textOf("matchStatus"),
                 "Game 3: Player B wins, as Player A gave up. Player B wins the match, 2 to 1.");
        QVERIFY(editor.find("nextGame") == nullptr);
        editor.click("playAgain");
        editor.click("startMatch");
        QCOMPARE(editor.textOf("matchScore"), "0 : 0");
    }

    void nothingIsTakenBackUntilTheMatchIsLeft()
    {
        Hall editor("stack");
        editor.press(Qt::Key_F5);
        editor.click("proposeMatch");
        editor.press(Qt::Key_Return);
        editor.clickCell({4, 3});
        QTRY_COMPARE(editor.play().round(), 3);
        const int position = editor.play().game()->position();
        for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_Z, Qt::CTRL | Qt::Key_Left, QKeyCombination(Qt::Key_Left),
                                           QKeyCombination(Qt::Key_Home)})
            editor.press(keys);
        editor.play().stepBack();
        editor.play().reset();
        QCOMPARE(editor.play().game()->position(), position);
        QVERIFY(!editor.find("field.player.2")->isEnabled() && !editor.find("rollSeedButton")->isEnabled());

        editor.click("leaveMatch");
        editor.press(Qt::Key_Home);
        QVERIFY(editor.play().atStart());
    }

    void theWindowLivesWhileABotThinksTooLong()
    {
        Hall editor("barrage");
        editor.press(Qt::Key_F5);
        editor.match().start("search:1000000", true);
        editor.settle();
        editor.clickCell({2, 0});
        QVERIFY(!editor.workspace().hand.awaited() && !editor.find("giveUp")->isEnabled());
        editor.pass(10s);
        QTRY_COMPARE(editor.textOf("matchStatus"), "Game 1: Player wins, as Bot search:1000000 ran out of time.");
        editor.click("nextGame");
        QVERIFY(editor.workspace().hand.awaited());
        QCOMPARE(editor.play().round(), 1);
        QCOMPARE(editor.textOf("clock.2.role"), "Seat 1");
    }

    void leavingTheGameEndsTheMatch()
    {
        Hall editor("barrage");
        editor.press(Qt::Key_F5);
        editor.match().start("search:1000000", true);
        editor.press(Qt::Key_F5);
        QVERIFY(!editor.match().active());
        editor.press(Qt::Key_F5);
        editor.press(Qt::Key_Right);
        QVERIFY(!editor.play().atStart());
    }

    void aNationFollowsItsPlayerAndTheCapCoversATurn()
    {
        Hall editor("imperium");
        editor.press(Qt::CTRL | Qt::Key_M);
        editor.choose("opponent", "person");
        editor.choose("ownHero", "Legion");
        editor.choose("opponentsHero", "Khanate");
        editor.click("startMatch");
        editor.pass(12s);
        editor.clickCell({3, 7});
        editor.clickCell({3, 6});
        QTRY_COMPARE(editor.textOf("clock.1.turn"), "Turn: 8.0 s");
        QVERIFY(editor.play().game()->steps().back().chosenByPerson);
        editor.click("giveUp");
        editor.click("nextGame");
        QCOMPARE(editor.textOf("clock.1.role"), "Seat 2 · Legion");
        QCOMPARE(editor.textOf("clock.2.role"), "Seat 1 · Khanate");
    }

    void aDuelAgainstABotGoesBeatByBeat()
    {
        Hall editor("gladius");
        editor.startAgainst("novice");
        for (const char* bank : {"299.0 s", "298.0 s"}) {
            QTRY_VERIFY(editor.workspace().hand.awaited());
            editor.pass(1s);
            editor.press(Qt::Key_3);
            QTRY_COMPARE(editor.textOf("clock.1.bank"), bank);
        }
        QCOMPARE(editor.textOf("clock.2.bank"), "300.0 s");
    }

    void theEndOfADuelsRoundStaysOnViewWithTheClocksStopped()
    {
        Hall editor("gladius");
        editor.document().apply(changeScenario(
            "Gladius", {}, [](ProjectScenario& duel) { duel.options["beatsPerRound"] = std::int64_t{1}; }));
        editor.startAgainst("person");
        for (const int seat : {1, 2})
            editor.play().submit(*editor.play().rules()->parseAction(seat, "guard"));
        QVERIFY(editor.play().game()->match().moment().roundOver && !editor.match().canGiveUp());
        editor.pass(1h);
        QTRY_VERIFY(editor.workspace().hand.awaited());
        QCOMPARE(editor.play().round(), 2);
        QCOMPARE(editor.textOf("clock.1.bank"), "300.0 s");
    }

    void aBattleRunsInRealTime()
    {
        Hall editor("imperium-battle");
        editor.press(Qt::CTRL | Qt::Key_M);
        editor.choose("opponent", "person");
        QVERIFY(!editor.find("startMatch")->isEnabled());
        editor.choose("opponent", "novice");
        editor.click("startMatch");
        QTRY_VERIFY(editor.play().round() > 1);
        editor.click("giveUp");
        QCOMPARE(editor.textOf("matchStatus"), "Game 1: Bot novice wins, as Player gave up.");
        QVERIFY(editor.play().over() && !editor.play().running());
        editor.click("nextGame");
        QVERIFY(editor.play().running());
    }

    void onlyABoardGameOffersAMatch()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_M);
        QVERIFY(!editor.workspace().navigator.playing());
        editor.press(Qt::Key_F5);
        QVERIFY(editor.find("beginGame") != nullptr && editor.find("proposeMatch") == nullptr);
    }
};

HEXWRIGHT_TEST(MatchPlayTest)

} // namespace hexwright
