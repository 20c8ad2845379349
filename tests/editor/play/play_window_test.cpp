#include "editor/play/fields.h"

namespace hexwright {

class PlayWindowTest : public QObject {
    Q_OBJECT

private slots:
    void keysStepOnlyWhilePlaying()
    {
        EditorFixture editor;
        openScenario(editor, loneNest());
        const PlayController& play = editor.workspace().play;
        editor.press(Qt::Key_P);
        QVERIFY(!play.running());

        editor.press(Qt::Key_F5);
        editor.press(Qt::CTRL | Qt::Key_Right);
        editor.press(Qt::CTRL | Qt::Key_Right);
        VERIFY_CONTAINS(editor.textOf("playStatus"), "round 2");
        editor.press(Qt::Key_Right);
        QCOMPARE(play.round(), 3);
        editor.press(Qt::Key_Left);
        QCOMPARE(play.round(), 2);
        editor.press(Qt::Key_P);
        QVERIFY(play.running());
        editor.press(Qt::Key_Home);
        QCOMPARE(editor.textOf("playStatus"), "Setup");
        QVERIFY(!play.running());
    }

    void theSeedFieldShowsTheSeedInUse()
    {
        EditorFixture editor;
        editor.press(Qt::Key_F5);
        editor.enter("seed", "42");
        editor.enter("seed", "x");
        QCOMPARE(editor.textOf("field.seed"), "x");
        VERIFY_CONTAINS(editor.textOf("problem.seed"), "whole number");
        QCOMPARE(editor.workspace().play.seed(), "42");
        editor.click("rollSeedButton");
        QCOMPARE(editor.textOf("field.seed"), editor.workspace().play.seed());
    }

    void regularSitsInEverySeatAtFirst()
    {
        EditorFixture editor;
        editor.press(Qt::Key_F5);
        for (const char* seat : {"field.player.1", "field.player.2"})
            QCOMPARE(editor.find(seat)->property("displayText").toString(), "Bot: regular");
    }

    void theLogFollowsTheGameToItsOutcome()
    {
        EditorFixture editor;
        openScenario(editor, twoWardens(40));
        const Scenario before = editor.scenario();
        editor.press(Qt::Key_F5);
        editor.workspace().play.restart({"builder"}, {});
        for (int round = 0; round < 200 && !editor.workspace().play.over(); ++round)
            editor.click("stepRoundButton");
        QVERIFY(editor.workspace().play.over());
        QVERIFY(!editor.find("stepRoundButton")->isEnabled());
        const auto log = [&](const char* name) { return editor.find("log")->property(name).toDouble(); };
        QVERIFY(log("contentHeight") > log("height"));
        QTRY_VERIFY(log("contentY") + log("height") + 1 >= log("originY") + log("contentHeight"));
        editor.press(Qt::Key_F5);
        QVERIFY(editor.scenario() == before);
    }
};

HEXWRIGHT_TEST(PlayWindowTest)

} // namespace hexwright
