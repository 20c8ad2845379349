#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

#include <QSignalSpy>

namespace hexwright {

class LivePlayTest : public QObject {
    Q_OBJECT

    static constexpr Cell middle{24, 16};

    static PlayController& beginBattle(EditorFixture& editor)
    {
        editor.open(sourcePath("scenarios/boards/imperium-battle.json"));
        editor.press(Qt::Key_F5);
        editor.choose("player.1", "person");
        editor.click("beginGame");
        PlayController& play = editor.workspace().play;
        play.setAnimated(false);
        return play;
    }

    /// By their ids.
    static std::map<int, Cell> selectedIn(const PlayController& play)
    {
        std::map<int, Cell> places;
        for (const Token& token : play.board().tokens) {
            if (token.active)
                places[token.id] = token.at;
        }
        return places;
    }

    static void playTicks(PlayController& play, int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            const QSignalSpy shown(&play, &PlayController::positionChanged);
            play.stepPhase();
            QTRY_VERIFY(!shown.isEmpty());
        }
    }

private slots:
    void aPersonSelectsAndOrdersInAPause()
    {
        EditorFixture editor;
        PlayController& play = beginBattle(editor);
        QVERIFY(!play.running());
        QCOMPARE(editor.textOf("playStatus"), "0:01");
        VERIFY_CONTAINS(editor.textOf("liveHint"), "Space");

        editor.press(Qt::Key_A);
        const std::map<int, Cell> army = selectedIn(play);
        QVERIFY(army.size() > 1);
        editor.press(Qt::Key_Escape);
        QVERIFY(selectedIn(play).empty());
        editor.clickCell(army.begin()->second);
        QCOMPARE(selectedIn(play).size(), 1U);
        editor.drag({0, 0}, {47, 31});
        QVERIFY(selectedIn(play) == army);

        const std::size_t otherPaths = play.board().paths.size();
        editor.clickCell(middle);
        QCOMPARE(play.board().paths.size(), otherPaths + army.size());
        QCOMPARE(play.status(), "0:01");
        playTicks(play, 8);
        QCOMPARE(play.status(), "0:05");
        QCOMPARE(selectedIn(play).size(), army.size());
        QVERIFY(selectedIn(play) != army);
        editor.press(Qt::Key_S);
        QCOMPARE(play.board().paths.size(), otherPaths);

        // An order in the past takes the place of what followed.
        play.stepper()->goToRound(1);
        editor.press(Qt::Key_S);
        QCOMPARE(play.game()->roundAt(play.game()->length()), 2);
    }

    void aButtonStaysWhileTheGameRuns()
    {
        EditorFixture editor;
        PlayController& play = beginBattle(editor);
        const QQuickItem* button = editor.find("order.0");
        const QString points = editor.textOf("livePoints");
        editor.click("order.0");
        QVERIFY(editor.textOf("livePoints") != points);

        editor.typeKeys("..");
        QCOMPARE(play.pace(), "4×");
        editor.press(Qt::Key_Space);
        QTRY_VERIFY(play.round() > 1);
        editor.press(Qt::Key_Space);
        QVERIFY(!play.running());
        QCOMPARE(editor.find("order.0"), button);
    }

    void twoPersonsAreToldThatTheyCannotPlay()
    {
        EditorFixture editor;
        PlayController& play = beginBattle(editor);
        editor.choose("player.2", "person");
        VERIFY_CONTAINS(editor.textOf("liveHint"), "Two persons cannot play");
        const int position = play.game()->position();
        play.setRunning(true);
        QTRY_VERIFY(!play.running());
        QCOMPARE(play.game()->position(), position);
    }
};

HEXWRIGHT_TEST(LivePlayTest)

} // namespace hexwright
