#include "edit/scenario_edits.h"
#include "editor/support/editor_fixture.h"
#include "formats/formats.h"
#include "store/recovery_file.h"
#include "support/scratch.h"

#include <QDirIterator>
#include <QProcess>

namespace hexwright {

class RecoveryTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static QStringList recoveryFiles(const Scratch& folder)
    {
        QStringList files;
        for (QDirIterator file(folder.path(), {"unsaved.hexw"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            files << file.next();
        return files;
    }

    static void start(EditorFixture& editor, const QString& folder)
    {
        editor.workspace().recovery.start(folder);
        editor.settle();
    }

private slots:
    void aKilledEditorsWorkIsOfferedAndARunningOnesIsNot()
    {
        const Scratch data;
        const QString folder = data.path("Hexwright/recovery");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", data.path());
        QProcess other;
        other.setProcessEnvironment(environment);
        other.start(HEXWRIGHT_EDITOR, {sourcePath("scenarios/m0.txt")});
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(data).size(), 1, patience);

        EditorFixture editor;
        start(editor, folder);
        QVERIFY(editor.find("recover.0") == nullptr);

        other.kill();
        QVERIFY(other.waitForFinished());
        QCOMPARE(other.exitStatus(), QProcess::CrashExit);
        start(editor, folder);
        QCOMPARE(editor.textOf("leftover.0"), "“m0”, in a project that was never saved");
        editor.press(Qt::Key_Return);
        QVERIFY(editor.scenario() == readScenarioFile(sourcePath("scenarios/m0.txt")).scenario);
        QCOMPARE(editor.window().title(), "Untitled* – Hexwright");
        QCOMPARE(recoveryFiles(data).size(), 1);
        editor.saveAs(editor.path("kept.hexw"));
        QTRY_VERIFY(recoveryFiles(data).isEmpty());
    }

    void recoveredEditsJoinWhatOthersHaveSavedSince()
    {
        const Scratch data;
        const QString path = data.path("game.hexw");
        {
            EditorFixture editor;
            start(editor, data.path("recovery"));
            editor.saveAs(path);
            editor.click("scenarios.Duel");
            editor.type("briefing", "Still being typed");
            QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(data).size(), 1, patience);
        }
        QVERIFY(loadProject(path).findScenario("Duel")->briefing != "Still being typed");
        updateProject(path, addScenario("Theirs"));

        EditorFixture editor;
        start(editor, data.path("recovery"));
        editor.click("recover.0");
        QCOMPARE(editor.scenario().briefing, "Still being typed");
        editor.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(editor.takeReport(), "");
        QCOMPARE(loadProject(path).findScenario("Duel")->briefing, "Still being typed");
        QVERIFY(loadProject(path).findScenario("Theirs") != nullptr);
    }

    void oldAndDamagedFilesBlockNothing()
    {
        const Scratch data;
        QVERIFY(QDir(data.path()).mkdir("old") && QDir(data.path()).mkdir("damaged"));
        Project old;
        applyPatch(old, addScenario("Old"));
        writeRecoveryFile(data.path("old/unsaved.hexw"), {{{}, "Old"}, {}, old});
        const QByteArray oldBytes = bytesOfFile(data.path("old/unsaved.hexw"));
        data.write("damaged/unsaved.hexw", oldBytes.left(5000));

        EditorFixture editor;
        start(editor, data.path());
        const bool oldIsFirst = editor.textOf("leftover.0").contains("Old");
        QCOMPARE(editor.textOf(oldIsFirst ? "leftover.1" : "leftover.0"), "A recovery file that cannot be read");
        editor.click(oldIsFirst ? "discard.1" : "discard.0");
        editor.click("recoverLater");
        QCOMPARE(recoveryFiles(data), QStringList{data.path("old/unsaved.hexw")});

        editor.enter("scenarioName", "New work");
        QTRY_COMPARE_WITH_TIMEOUT(recoveryFiles(data).size(), 2, patience);
        editor.press(Qt::CTRL | Qt::Key_Q);
        editor.click("discardAnswer");
        QTRY_COMPARE(recoveryFiles(data).size(), 1);
        QCOMPARE(bytesOfFile(data.path("old/unsaved.hexw")), oldBytes);
    }

    void aFailingAutosaveIsReported()
    {
        const Scratch data;
        EditorFixture editor;
        start(editor, data.write("a file", "in the folder's place"));
        editor.enter("scenarioName", "New work");
        QTRY_VERIFY_WITH_TIMEOUT(editor.find("closeReport") != nullptr, patience);
        editor.settle();
        VERIFY_CONTAINS(editor.takeReport(), "a file: the folder cannot be written to");
    }
};

HEXWRIGHT_TEST(RecoveryTest)

} // namespace hexwright
