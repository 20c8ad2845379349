#include "edit/card_edits.h"
#include "edit/scenario_edits.h"
#include "editor/support/editor_fixture.h"
#include "store/results.h"

namespace hexwright {

class CopiesWindowTest : public QObject {
    Q_OBJECT

    static Patch setting(EditorFixture& editor, int Card::* field, int value)
    {
        return changeCard(editor.project().cards->front().id, {}, {}, [=](Card& card) { card.*field = value; });
    }

    /// Since the copy, they have set the first card's AP to 7, and we its HP to 33.
    static void diverge(EditorFixture& editor)
    {
        editor.saveAs(editor.path("game.hexw"));
        QFile::copy(editor.path("game.hexw"), editor.path("anna.hexw"));
        updateProject(editor.path("anna.hexw"), setting(editor, &Card::ap, 7));
        editor.document().apply(setting(editor, &Card::hp, 33));
    }

    static std::pair<int, int> figures(const Project& project)
    {
        return {project.cards->front().hp, project.cards->front().ap};
    }

    static void importFile(EditorFixture& editor, const QString& name)
    {
        editor.willChoose(editor.path(name));
        editor.workspace().imports.chooseFile();
        editor.settle();
    }

private slots:
    void importMergesACopy()
    {
        EditorFixture editor;
        diverge(editor);
        importFile(editor, "anna.hexw");
        QCOMPARE(editor.takeReport(), "");
        QCOMPARE(figures(editor.project()), std::pair(33, 7));
        QVERIFY(!editor.document().modified() && loadProject(editor.path("game.hexw")) == editor.project());

        editor.press(Qt::CTRL | Qt::Key_H);
        VERIFY_CONTAINS(editor.textOf("differences.0"), "→ 7");
        editor.click("closeHistory");

        updateProject(editor.path("anna.hexw"), setting(editor, &Card::hp, 34));
        importFile(editor, "anna.hexw");
        VERIFY_CONTAINS(editor.textOf("clashes.0"), "HP (mine 33, theirs 34)");
    }

    void anotherProjectGivesItsScenarios()
    {
        EditorFixture editor;
        const Project before = editor.project();
        Project other;
        applyPatch(other, addScenario("Theirs"));
        createProject(editor.path("other.hexw"), other);
        importFile(editor, "other.hexw");
        editor.scrollToEndOf("scenarios");
        QVERIFY(editor.find("scenarios.Theirs") != nullptr);
        editor.document().undo();
        QVERIFY(editor.project() == before);
    }

    void keepBothKeepsWhatWasSavedBeforeASyncReplacedTheFile()
    {
        EditorFixture editor;
        diverge(editor);
        editor.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(QFile::remove(editor.path("game.hexw")) &&
                QFile::rename(editor.path("anna.hexw"), editor.path("game.hexw")));
        QTRY_VERIFY_WITH_TIMEOUT(editor.textOf("diskNotice").contains("has replaced"), 30'000);
        editor.settle();
        editor.click("keepBoth");
        QVERIFY(editor.find("clashNotice") == nullptr);
        QCOMPARE(figures(editor.project()), std::pair(33, 7));
        QCOMPARE(figures(loadProject(editor.path("game.hexw"))), std::pair(33, 7));
    }

    void saveAsKeepsTheHistoryAndTheResults()
    {
        EditorFixture editor;
        diverge(editor);
        const Revision first = listRevisions(editor.path("game.hexw")).at(0);
        keepResult(editor.path("game.hexw"), stampOf(first), {"Duel", "balance", 1, "bot"}, "{}");
        editor.saveAs(editor.path("draft 2.hexw"));
        QCOMPARE(listRevisions(editor.path("draft 2.hexw")).size(), 2U);
        QCOMPARE(listResults(editor.path("draft 2.hexw")).at(0).revision.id, first.id);
    }
};

HEXWRIGHT_TEST(CopiesWindowTest)

} // namespace hexwright
