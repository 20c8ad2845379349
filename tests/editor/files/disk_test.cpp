#include "edit/scenario_edits.h"
#include "editor/support/editor_fixture.h"
#include "store/history.h"
#include "support/scratch.h"

namespace hexwright {

class DiskTest : public QObject {
    Q_OBJECT

    static QString awaitNotice(EditorFixture& editor)
    {
        std::ignore = QTest::qWaitFor([&] { return editor.find("diskNotice") != nullptr; }, 30'000);
        editor.settle();
        return editor.textOf("diskNotice");
    }

private slots:
    void anotherSaveIsNoticedAndBothVersionsAreKept()
    {
        EditorFixture editor;
        const QString path = editor.path("game.hexw");
        const std::string name = editor.scenario().name;
        editor.saveAs(path);
        editor.type("briefing", "Mine");
        updateProject(path, {{}, [&](Project& project) { project.editScenario(name).briefing = "Theirs"; }});
        VERIFY_CONTAINS(awaitNotice(editor), "has saved changes to game.hexw");

        editor.click("compareWithDisk");
        QCOMPARE(editor.textOf("differences.0"), "The briefing changes");
        editor.click("closeHistory");
        editor.click("keepBoth");
        editor.click("keepBothVersions");
        QCOMPARE(editor.scenario().briefing, "Mine");
        QCOMPARE(editor.project().findScenario(name + " (2)")->briefing, "Theirs");
        QVERIFY(editor.find("diskNotice") == nullptr && editor.document().modified());

        editor.click("confirmClashes");
        QVERIFY(loadProject(path) == editor.project());
    }

    void withoutEditsTheChangesAreJustLoaded()
    {
        EditorFixture editor;
        editor.saveAs(editor.path("game.hexw"));
        updateProject(editor.path("game.hexw"), addScenario("Theirs"));
        VERIFY_CONTAINS(awaitNotice(editor), "game.hexw");
        editor.scrollToEndOf("scenarios");
        QVERIFY(editor.find("scenarios.Theirs") == nullptr);
        editor.click("keepBoth");
        editor.scrollToEndOf("scenarios");
        QVERIFY(editor.find("scenarios.Theirs") != nullptr);
        QVERIFY(!editor.document().modified());
    }

    void aReplacedFileGetsTheOpenVersionIntoItsHistory()
    {
        EditorFixture editor;
        const QString path = editor.path("game.hexw");
        editor.saveAs(path);
        const Project mine = editor.project();
        Project theirs;
        applyPatch(theirs, addScenario("Theirs"));
        saveProjectAs(path, IfFileExists::Replace, {}, theirs);
        VERIFY_CONTAINS(awaitNotice(editor), "has replaced game.hexw");
        QVERIFY(editor.document().modified());

        editor.click("keepBoth");
        VERIFY_CONTAINS(editor.takeReport(), "in its history");
        QVERIFY(loadRevision(path, 1) == theirs);
        QVERIFY(loadRevision(path, 2) == mine);
    }

    void aDeletedFileCanBeSavedAgain()
    {
        EditorFixture editor;
        const QString path = editor.path("game.hexw");
        editor.saveAs(path);
        QVERIFY(QFile::remove(path));
        VERIFY_CONTAINS(awaitNotice(editor), "no such file");
        QVERIFY(editor.document().modified());
        editor.willChoose(path);
        editor.click("saveMineAs");
        QVERIFY(loadProject(path) == editor.project());
        QVERIFY(editor.find("diskNotice") == nullptr);
    }
};

HEXWRIGHT_TEST(DiskTest)

} // namespace hexwright
