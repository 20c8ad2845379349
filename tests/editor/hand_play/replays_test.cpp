#include "edit/scenario_edits.h"
#include "editor/hand_play/workshop.h"
#include "formats/json/replay_file.h"

namespace hexwright {

class ReplaysTest : public QObject {
    Q_OBJECT

    static QString saveReplay(Workshop& editor)
    {
        const QString path = editor.path("game.replay.json");
        editor.willChoose(path);
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_R);
        return path;
    }

    static void openReplay(EditorFixture& editor, const QString& path)
    {
        editor.willChoose(path);
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    }

    /// "The drone exists in round 3", and back to editing.
    static void keepDroneCheck(Workshop& editor)
    {
        editor.orderAndWait();
        editor.endTurn();
        editor.endTurn();
        editor.click("keepCheckButton");
        editor.enter("checkName", "Drone");
        VERIFY_CONTAINS(editor.textOf("keepProblem"), "Tick");
        VERIFY_CONTAINS(editor.textOf("suggestion.0"), "Round 3: a unit (lancer)");
        editor.click("suggestion.0");
        editor.click("keepCheck");
        editor.press(Qt::Key_F5);
    }

    /// From the list's model, since the workshop's faults of layout fill the rows that are on view.
    static QString failedCheck(Workshop& editor)
    {
        Findings& findings = editor.workspace().analysis.findings;
        findings.wait();
        for (int row = 0; row < findings.rowCount({}); ++row) {
            if (const auto finding = findings.at<FindingEntry>(row); finding.check == "check.failed")
                return finding.text;
        }
        return {};
    }

private slots:
    void aReplayPlaysWithItsOwnScenario()
    {
        Workshop editor;
        editor.orderAndWait();
        const BoardView end = editor.play().board();
        const QString path = saveReplay(editor);
        editor.workspace().files.loadSamples();
        const Project samples = editor.project();

        openReplay(editor, path);
        VERIFY_CONTAINS(editor.textOf("recordingNotice"), "Every round agrees");
        QVERIFY(editor.play().atStart());
        editor.press(Qt::Key_P);
        QTRY_VERIFY(!editor.play().running());
        QVERIFY(editor.play().board() == end);
        QVERIFY(!editor.find("keepCheckButton")->isEnabled());
        editor.press(Qt::Key_F5);
        QVERIFY(editor.project() == samples);
        QVERIFY(!editor.document().modified());

        editor.workspace().openPath(path);
        editor.settle();
        QCOMPARE(editor.play().rules()->scenario().name, "Workshop");
        QVERIFY(editor.project() == samples);
    }

    void endGoesToTheEndOfTheRecordAndOnlyThenBeyond()
    {
        Workshop editor;
        editor.press(Qt::CTRL | Qt::Key_Right);
        editor.press(Qt::CTRL | Qt::Key_Right);
        openReplay(editor, saveReplay(editor));
        const int recorded = editor.play().game()->length();
        editor.press(Qt::Key_End);
        QCOMPARE(editor.play().status(), "End of round 2");
        QCOMPARE(editor.play().game()->length(), recorded);
        editor.press(Qt::CTRL | Qt::Key_Right);
        QCOMPARE(editor.play().status(), "End of round 3");
    }

    void aDamagedReplaySaysWhere()
    {
        Workshop editor;
        editor.orderAndWait();
        const QString path = saveReplay(editor);
        Notices notices;
        Replay replay = readReplayFile(path, notices);

        replay.game.rounds[1].hash = 1;
        writeReplayFile(replay, path);
        openReplay(editor, path);
        VERIFY_CONTAINS(editor.textOf("recordingNotice"), "leaves its record in round 2");
        editor.press(Qt::Key_F5);

        replay.game.rounds[0].actions[0].text = "dance";
        writeReplayFile(replay, path);
        openReplay(editor, path);
        VERIFY_CONTAINS(editor.takeReport(), "game.replay.json: rounds[0].actions[0]: “dance” is not an action");
        QVERIFY(!editor.workspace().navigator.playing());
    }

    void aKeptCheckFailsAfterAnEdit()
    {
        Workshop editor;
        keepDroneCheck(editor);
        QCOMPARE(editor.textOf("field.checks.0.section"), "Check “Drone” passes");
        editor.document().apply(changeScenario("Workshop", {}, [](auto& edited) { edited.pieces[1].rad = 0; }));
        QTRY_COMPARE(editor.textOf("field.checks.0.section"), "Check “Drone” fails");
        QTRY_VERIFY(failedCheck(editor).contains("round 1: a recorded action is refused"));
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(failedCheck(editor), "");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.scenario().checks.empty());
    }

    void aCheckIsEditedWatchedAndDeleted()
    {
        Workshop editor;
        keepDroneCheck(editor);
        editor.click("field.checks.0.section");
        editor.enter("checks.0.name", "Early");
        editor.enter("checks.0.expect.0.round", "2");
        QCOMPARE(editor.textOf("field.checks.0.section"), "Check “Early” fails");

        editor.click("field.checks.0.watch");
        VERIFY_CONTAINS(editor.textOf("recordingNotice"), "“Early”");
        QTRY_VERIFY(!editor.play().running());
        QCOMPARE(editor.play().round(), 3);
        QCOMPARE(editor.unitAt(Workshop::synthesizer), "lancer");
        editor.press(Qt::Key_F5);
        editor.click("remove.checks.0.section");
        QVERIFY(editor.scenario().checks.empty());
    }
};

HEXWRIGHT_TEST(ReplaysTest)

} // namespace hexwright
