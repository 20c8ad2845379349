#include "edit/scenario_edits.h"
#include "editor/support/editor_fixture.h"
#include "formats/formats.h"
#include "qtbase/text.h"
#include "store/history.h"
#include "support/scratch.h"

#include <QSemaphore>

#include <thread>

namespace hexwright {
namespace {

/// Another writer, in the middle of adding a scenario for as long as this lives.
class SlowWriter {
public:
    explicit SlowWriter(const QString& path)
        : m_thread([this, path] {
              updateProject(path, {{}, [this](Project& project) {
                                       m_inside.release();
                                       m_mayLeave.acquire();
                                       applyPatch(project, addScenario("Theirs"));
                                   }});
          })
    {
        m_inside.acquire();
    }
    ~SlowWriter() { m_mayLeave.release(); }
    Q_DISABLE_COPY_MOVE(SlowWriter)

private:
    QSemaphore m_inside;
    QSemaphore m_mayLeave;
    std::jthread m_thread;
};

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void saveWritesTheProjectOnViewAndNoOther()
    {
        EditorFixture editor;
        const QString first = editor.path("first.hexw");
        const QString second = editor.path("second.hexw");
        editor.saveAs(first);
        const QByteArray firstBytes = bytesOfFile(first);

        editor.saveAs(second);
        editor.enter("scenarioName", "Only in the second");
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(loadProject(second).findScenario("Only in the second") != nullptr);
        QCOMPARE(bytesOfFile(first), firstBytes);

        // An opened scenario has no project file, so Save asks for one.
        const QByteArray secondBytes = bytesOfFile(second);
        editor.open(sourcePath("scenarios/m0.txt"));
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(editor.document().modified());

        editor.open(first);
        editor.click("discardAnswer");
        editor.enter("scenarioName", "Only in the first");
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(loadProject(first) == editor.project());
        QVERIFY(editor.project().findScenario("Only in the second") == nullptr);
        QCOMPARE(bytesOfFile(second), secondBytes);
    }

    void exportAgainWritesTheScenarioOnViewAndNoOther()
    {
        EditorFixture editor;
        const QString one = qstring(editor.scenario().name);
        const QString other = qstring(editor.project().scenarios.back()->name);
        editor.willChoose(editor.path("one.json"));
        editor.press(Qt::CTRL | Qt::Key_E);
        const QByteArray exported = bytesOfFile(editor.path("one.json"));
        QCOMPARE(qstring(readScenarioFile(editor.path("one.json")).scenario.name), one);

        editor.scrollToEndOf("scenarios");
        editor.click("scenarios." + other);
        editor.willChoose(editor.path("other.json"));
        editor.press(Qt::CTRL | Qt::Key_E);
        editor.type("briefing", "Still being typed");
        editor.press(Qt::CTRL | Qt::Key_E);
        const Scenario again = readScenarioFile(editor.path("other.json")).scenario;
        QCOMPARE(qstring(again.name), other);
        QCOMPARE(again.briefing, "Still being typed");
        QCOMPARE(bytesOfFile(editor.path("one.json")), exported);

        // Another project's scenario of the same name has not been exported yet.
        editor.open(editor.path("one.json"));
        editor.click("discardAnswer");
        editor.type("briefing", "Another project");
        editor.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(bytesOfFile(editor.path("one.json")), exported);
    }

    void aProjectRemembersItsExports()
    {
        EditorFixture editor;
        editor.willChoose(editor.path("map.json"));
        editor.press(Qt::CTRL | Qt::Key_E);
        editor.saveAs(editor.path("game.hexw"));
        editor.workspace().files.loadSamples();
        QCOMPARE(editor.workspace().exports.lastExportName(), "");
        editor.open(editor.path("game.hexw"));
        editor.type("briefing", "The next day");
        editor.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(readScenarioFile(editor.path("map.json")).scenario.briefing, "The next day");
    }

    void aSaveThatWaitsCanBeCancelled()
    {
        const Scratch folder;
        const QString path = folder.path("shared.hexw");
        {
            EditorFixture editor;
            editor.saveAs(path);
            editor.enter("scenarioName", "Mine");
            const SlowWriter writer(path);
            QTest::keyClick(&editor.window(), Qt::Key_S, Qt::ControlModifier);
            QVERIFY(editor.find("cancelJob") == nullptr);
            QTRY_VERIFY(editor.find("cancelJob") != nullptr);
            editor.window().grabWindow();
            editor.click("cancelJob");
            QVERIFY(editor.find("cancelJob") == nullptr);
            QVERIFY(editor.document().modified());
        }
        QCOMPARE(listRevisions(path).size(), 2U);
        QVERIFY(loadProject(path).findScenario("Mine") == nullptr);
    }

    void anEditDuringASaveStaysUnsaved()
    {
        EditorFixture editor;
        const QString path = editor.path("shared.hexw");
        editor.saveAs(path);
        editor.enter("scenarioName", "Mine");
        {
            const SlowWriter writer(path);
            QTest::keyClick(&editor.window(), Qt::Key_S, Qt::ControlModifier);
            editor.document().apply(addScenario("Meanwhile"));
        }
        editor.settle();
        for (const char* name : {"Mine", "Theirs", "Meanwhile"})
            QVERIFY2(editor.project().findScenario(name) != nullptr, name);
        QVERIFY(editor.document().modified());
        QVERIFY(loadProject(path).findScenario("Meanwhile") == nullptr);
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(loadProject(path) == editor.project());
    }
};

HEXWRIGHT_TEST(SavingTest)

} // namespace hexwright
