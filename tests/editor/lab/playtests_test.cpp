#include "editor/lab/pit.h"
#include "formats/json/replay_file.h"
#include "support/replays.h"

namespace hexwright {

class LabPlaytestsTest : public QObject {
    Q_OBJECT

    static void offerTable(Pit& editor, const QByteArray& table)
    {
        editor.willChoose(editor.files.write("games.csv", table));
        editor.click("field.import");
    }

private slots:
    void recordsCorrectsAndUndoesAGame()
    {
        Pit editor;
        editor.saveAs(editor.path("pit.hexw"));
        editor.openLab(Lab::Playtests);
        editor.enter("entry.date", "14.03.2026");
        editor.choose("entry.winner", "Seat 2");
        editor.enter("entry.rounds", "6");
        editor.type("entry.minutes", "1h 15");
        editor.click("field.entry:record");
        QCOMPARE(editor.project().playtests->size(), 1U);
        const Playtest game = editor.project().playtests->front();
        QCOMPARE(game.date, "2026-03-14");
        QCOMPARE(game.winners, std::vector{2});
        QCOMPARE(game.seconds, 75 * 60);
        QVERIFY(game.revision.starts_with("1 "));
        VERIFY_CONTAINS(editor.report(), "oo few");

        editor.click("label.game.0");
        editor.enter("entry.rounds", "8");
        editor.click("field.entry:record");
        QCOMPARE(editor.project().playtests->size(), 1U);
        QCOMPARE(editor.project().playtests->front().rounds, 8);
        editor.document().undo();
        QVERIFY(editor.project().playtests->front() == game);
    }

    void aReplayIsAddedAndRemoved()
    {
        Pit editor;
        editor.openLab(Lab::Playtests);
        Replay replay = replayOfPeople(editor.scenario(), "rush", 1);
        writeReplayFile(replay, editor.path("ann.replay.json"));
        editor.willChoose(editor.path("ann.replay.json"));
        editor.click("field.replay:add");
        editor.settle();
        VERIFY_CONTAINS(editor.report(), "Replays: 1. Choices: ");
        editor.document().undo();
        editor.settle();
        QCOMPARE(editor.report(), "");

        for (RecordedSeat& seat : replay.game.seats)
            seat.player = "rush";
        writeReplayFile(replay, editor.path("bots.replay.json"));
        editor.willChoose(editor.path("bots.replay.json"));
        editor.click("field.replay:add");
        VERIFY_CONTAINS(editor.takeReport(), "bots.replay.json: no seat of this replay was played by a person");
    }

    void aBadRowImportsNothing()
    {
        Pit editor;
        editor.openLab(Lab::Playtests);
        offerTable(editor, "winner,rounds,minutes\n1,4,20\n2,5,1:15\n");
        VERIFY_CONTAINS(editor.textOf("importProblem"), "line 3");
        QVERIFY(!editor.find("confirmTable")->isEnabled());
    }

    void theChoiceOfColumnsIsAskedForOnce()
    {
        Pit editor;
        editor.openLab(Lab::Playtests);
        const QByteArray table = "Game,Gagnant,Luck\nHexfall,2,4\nChess,1,5\n";
        offerTable(editor, table);
        VERIFY_CONTAINS(editor.textOf("importProblem"), "Which column holds “Winner”? It could be: Gagnant, Luck");
        editor.choose("column1", "Winner");
        editor.click("dismissDoubts");
        VERIFY_CONTAINS(editor.textOf("importProblem"), "Chess, Hexfall");
        editor.choose("column0", "Only “Hexfall”");
        editor.click("confirmTable");
        QCOMPARE(editor.project().playtests->size(), 1U);
        QCOMPARE(editor.project().playtests->front().winners, std::vector{2});

        offerTable(editor, table + "Hexfall,1,3\n");
        editor.click("confirmTable");
        QCOMPARE(editor.project().playtests->size(), 2U);
        const QString sheet = editor.files.write("sheet.csv", "winner\n1\n");
        editor.willChoose(sheet);
        editor.click("field.export");
        VERIFY_CONTAINS(editor.takeReport(), "import it first");
        QCOMPARE(bytesOfFile(sheet), "winner\n1\n");
    }

    void aTableGivesThePaceToGamesAndTheMeter()
    {
        Pit editor;
        editor.openLab(Lab::Playtests);
        offerTable(editor, "Winner;Rounds;Minutes\n1;4;20\n2;6;30\n1;5;25\n");
        editor.click("confirmTable");
        QCOMPARE(editor.project().playtests->size(), 3U);
        VERIFY_CONTAINS(editor.report(), "5.0");
        editor.willChoose(editor.path("out.csv"));
        editor.click("field.export");
        QCOMPARE(bytesOfFile(editor.path("out.csv")).count('\n'), 4);

        editor.openLab(Lab::Games);
        VERIFY_CONTAINS(editor.report(), "at the pace of the playtests");
        editor.press(Qt::Key_F6);
        editor.press(Qt::Key_F4);
        VERIFY_CONTAINS(editor.textOf("meterLength"), "min each");
        VERIFY_CONTAINS(editor.workspace().lab.meter.face()->property("minutesHelp").toString(), "the playtests");
    }
};

HEXWRIGHT_TEST(LabPlaytestsTest)

} // namespace hexwright
