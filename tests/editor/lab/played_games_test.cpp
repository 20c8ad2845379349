#include "editor/lab/pit.h"
#include "formats/json/replay_file.h"
#include "playlog/played_games.h"
#include "store/history.h"
#include "support/replays.h"

namespace hexwright {

class LabPlayedGamesTest : public QObject {
    Q_OBJECT

    static Replay annsGame(Pit& editor)
    {
        Replay replay = replayOfPeople(editor.scenario(), "rush", 1);
        replay.account = GameAccount{.id = "a1",
                                     .date = "2026-03-14",
                                     .seconds = 600,
                                     .players = {{1, "Ann", {4000, 1500, 9000}, {{"Fun?", "<i>Yes</i>"}}}, {2}},
                                     .notes = {{1, 2, Cell{1, -1}, "<b>Stuck</b>"}}};
        return replay;
    }

private slots:
    void aNoteOpensTheReplayAtItsRoundOnTheArtOfItsRevision()
    {
        Pit editor;
        editor.change([](ProjectScenario& scenario) { scenario.layers.push_back({.name = "Trees"}); });
        editor.saveAs(editor.path("pit.hexw"));
        Replay replay = annsGame(editor);
        replay.account->revision = stampOf(listRevisions(editor.path("pit.hexw")).back());
        QVERIFY(editor.document().apply(addPlayedGame(replay)));
        editor.change([](ProjectScenario& scenario) { scenario.layers.clear(); });
        editor.openLab(Lab::Playtests);
        QCOMPARE(editor.textOf("label.played.0.seat1"), "Seat 1 · Ann");
        VERIFY_CONTAINS(editor.textOf("label.played.0.seat1thinking"), "up to 4.0 s, and the longest 9.0 s");
        VERIFY_CONTAINS(editor.textOf("label.played.0.seat1answer0"), "Fun? “<i>Yes</i>”");
        QVERIFY(editor.lab().tab()->views().contains("Traffic: people"));
        QVERIFY(editor.lab().tab()->views().contains("Traffic: bots"));

        editor.click("label.played.0.note0");
        const PlayController& play = editor.workspace().play;
        VERIFY_CONTAINS(editor.textOf("recordingNotice"), "<b>Stuck</b>");
        QCOMPARE(play.round(), 2);
        QCOMPARE(play.cellName().toStdString(), cellText({1, -1}));
        QCOMPARE(play.rules()->scenario().layers.size(), 1U);

        editor.press(Qt::Key_F5);
        emit editor.lab().tab()->report()->watchRequested(); // the report's first note
        editor.settle();
        QCOMPARE(play.round(), 2);

        editor.press(Qt::Key_F5);
        editor.click("field.played.0.watch");
        QVERIFY(play.active() && play.atStart());
        editor.press(Qt::Key_F5);
        editor.click("field.played.0.edit");
        editor.enter("entry.minutes", "12");
        editor.click("field.entry:record");
        QCOMPARE(editor.project().playtests->front().seconds, 720);
        QVERIFY(replayOf(editor.project().playtests->front())->account == replay.account);
    }

    void aDroppedOrImportedGameIsOnePlaytestOfItsScenario()
    {
        Pit editor;
        writeReplayFile(annsGame(editor), editor.path("ann.replay.json"));
        QVERIFY(QFile::copy(editor.path("ann.replay.json"), editor.path("ann.replay (1).json")));
        editor.besetSeatTwo();
        editor.workspace().welcome.drop({QUrl::fromLocalFile(editor.path("ann.replay.json"))});
        editor.settle();
        QCOMPARE(editor.project().playtests->size(), 1U);
        QCOMPARE(editor.scenario().name, "Pit");
        QVERIFY(editor.find("field.played.0.watch") != nullptr);

        editor.document().undo();
        for (int times = 0; times < 2; ++times) {
            editor.willChoose(editor.path("ann.replay (1).json"));
            editor.press(Qt::CTRL | Qt::Key_I);
            QCOMPARE(editor.takeReport(), "");
            QCOMPARE(editor.project().playtests->size(), 1U);
        }
    }

    void aSaveThatMeetsANewGameKeepsTheUndoSteps()
    {
        Pit editor;
        editor.saveAs(editor.path("pit.hexw"));
        const Patch game = addPlayedGame(annsGame(editor));
        editor.change([](ProjectScenario& scenario) { scenario.briefing = "Later"; });
        updateProject(editor.path("pit.hexw"), game);
        editor.workspace().files.save();
        editor.settle();
        QVERIFY(!editor.document().modified() && editor.project() == loadProject(editor.path("pit.hexw")));
        editor.document().undo();
        QCOMPARE(editor.scenario().briefing, "");
        QCOMPARE(editor.project().playtests->size(), 1U);
    }
};

HEXWRIGHT_TEST(LabPlayedGamesTest)

} // namespace hexwright
