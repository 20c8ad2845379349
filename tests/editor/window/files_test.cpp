#include "edit/scenario_edits.h"
#include "editor/support/editor_fixture.h"
#include "files/files.h"
#include "store/project_file.h"

namespace hexwright {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void unsavedWorkIsOnlyDroppedOnRequest()
    {
        EditorFixture editor;
        QVERIFY(!editor.document().modified());
        editor.click("addScenario");
        const Project edited = editor.project();

        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("cancelAnswer");
        QVERIFY(editor.project() == edited);

        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("saveAnswer"); // and the file dialog is cancelled
        QVERIFY(editor.project() == edited);

        editor.willChoose(editor.path("missing/kept.hexw"));
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("saveAnswer");
        VERIFY_CONTAINS(editor.takeReport(), "kept.hexw");
        QVERIFY(editor.project() == edited);

        editor.willChoose(editor.path("kept.hexw"));
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::Key_Return);
        QCOMPARE(editor.project().scenarios.size(), 1U);
        QVERIFY(loadProject(editor.path("kept.hexw")) == edited);
    }

    void closingAsksEvenAboutTextStillBeingTyped()
    {
        EditorFixture editor;
        editor.type("briefing", "Hold the bridge");
        editor.press(Qt::CTRL | Qt::Key_Q);
        editor.click("cancelAnswer");
        QCOMPARE(editor.scenario().briefing, "Hold the bridge");
        QVERIFY(!editor.window().close());
        QTRY_VERIFY(editor.find("discardAnswer") != nullptr);
        editor.window().grabWindow();
        editor.click("discardAnswer");
        QVERIFY(!editor.window().isVisible());
    }

    void aBadFileLeavesTheDocumentAsItWas_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cause");
        QTest::newRow("missing") << "missing.hexw" << "no such file";
        QTest::newRow("foreign") << "foreign.hexw" << "not a Hexwright project";
        QTest::newRow("cut off") << "cut.hexw" << "cut off";
        QTest::newRow("newer") << "newer.hexw" << "newer";
        QTest::newRow("broken JSON") << "broken.json" << "line 1";
    }

    void aBadFileLeavesTheDocumentAsItWas()
    {
        QFETCH(QString, name);
        QFETCH(QString, cause);
        EditorFixture editor;
        editor.saveAs(editor.path("good.hexw"));
        const QByteArray good = readFile(editor.path("good.hexw"));
        QByteArray newer = good;
        newer[63] = 99; // the low byte of SQLite's user_version
        writeFiles(std::array{NamedBytes{editor.path("foreign.hexw"), "Dear designer"},
                              NamedBytes{editor.path("cut.hexw"), good.left(good.size() / 2)},
                              NamedBytes{editor.path("newer.hexw"), newer},
                              NamedBytes{editor.path("broken.json"), "{\"a"}});
        editor.click("addScenario");
        const Project before = editor.project();

        editor.open(editor.path(name));
        editor.click("discardAnswer");
        const QString report = editor.takeReport();
        QVERIFY2(report.contains(name) && report.contains(cause), qPrintable(report));
        QVERIFY(editor.project() == before);
        QVERIFY(editor.document().modified());
        QCOMPARE(editor.window().title(), "good.hexw* – Hexwright");
        QVERIFY(!QFile::exists(editor.path("missing.hexw")));
    }

    void saveAsReplacesOnlyTheFileThatWasChosen()
    {
        EditorFixture editor;
        const QString path = editor.path("Draft 1.2.hexw");
        editor.saveAs(editor.path("Draft 1.2"));
        const Project first = loadProject(path);
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.saveAs(editor.path("Draft 1.2"));
        VERIFY_CONTAINS(editor.takeReport(), "Draft 1.2.hexw");
        QVERIFY(loadProject(path) == first);
        editor.saveAs(path);
        QVERIFY(loadProject(path) == editor.project());
    }

    void aSaveShowsWhatOthersHaveSaved()
    {
        EditorFixture editor;
        const QString path = editor.path("shared.hexw");
        editor.saveAs(path);
        updateProject(path, addScenario("Theirs"));
        editor.type("scenarioName", "Mine");
        editor.press(Qt::CTRL | Qt::Key_S);
        editor.scrollToEndOf("scenarios");
        QVERIFY(editor.find("scenarios.Theirs") != nullptr);
        QCOMPARE(editor.scenario().name, "Mine");
        QVERIFY(!editor.document().modified());
        QVERIFY(!editor.document().canUndo());
        QVERIFY(loadProject(path) == editor.project());
    }

    void anExportComesBackByImportAndByOpening()
    {
        EditorFixture editor;
        const Scenario sample = editor.scenario();
        const QString path = editor.path("sample.json");
        editor.willChoose(path);
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);

        editor.press(Qt::CTRL | Qt::Key_N);
        editor.willChoose(path);
        editor.press(Qt::CTRL | Qt::Key_I);
        QCOMPARE(editor.project().scenarios.size(), 2U);
        QCOMPARE(editor.scenario().name, sample.name);
        QVERIFY(editor.scenario().tiles == sample.tiles);
        editor.press(Qt::CTRL | Qt::Key_Z);

        editor.open(path);
        QCOMPARE(editor.scenario().name, sample.name);
        QCOMPARE(editor.window().title(), "Untitled* – Hexwright");
    }

    void anImportNamesTheValuesThatItOverrides()
    {
        EditorFixture editor;
        const QString path = editor.path("sample.json");
        editor.willChoose(path);
        editor.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        editor.document().apply(
            {{}, [](Project& project) { std::ranges::find(project.cards.edit(), "lancer", &Card::id)->cost = 9; }});
        editor.willChoose(path);
        editor.press(Qt::CTRL | Qt::Key_I);
        VERIFY_CONTAINS(editor.takeReport(), "Cost 9 → 4");
    }

    void noticesAreShown()
    {
        EditorFixture editor;
        writeFiles(
            std::array{NamedBytes{editor.path("slip.json"), R"({"format": "hexwright", "version": 1, "tils": []})"}});
        editor.open(editor.path("slip.json"));
        VERIFY_CONTAINS(editor.takeReport(), "tils");
    }
};

HEXWRIGHT_TEST(FilesTest)

} // namespace hexwright
