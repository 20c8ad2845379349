#include "editor/support/editor_fixture.h"
#include "store/history.h"
#include "support/scratch.h"

namespace hexwright {

class HistoryWindowTest : public QObject {
    Q_OBJECT

private slots:
    void revisionsAreNamedComparedAndRestored()
    {
        EditorFixture editor;
        const QString path = editor.path("game.hexw");
        editor.open(sourcePath("scenarios/m0.txt"));
        editor.saveAs(path);
        const Project first = editor.project();
        editor.press(Qt::Key_E);
        editor.clickCell({4, 5});
        editor.press(Qt::CTRL | Qt::ALT | Qt::Key_S);
        editor.enter("newRevisionName", "After Tuesday's <b>playtest</b>");
        editor.clickCell({4, 6});
        const Project unsaved = editor.project();
        editor.document().layers()->toggleLocked("tiles");

        editor.press(Qt::CTRL | Qt::Key_H);
        const PreviewBoard& map = *editor.workspace().revisions.comparison()->board();
        QCOMPARE(editor.textOf("revisions.0"), "Open in the editor");
        QCOMPARE(editor.textOf("revisions.1"), "2: After Tuesday's <b>playtest</b>");
        QCOMPARE(map.overlay().marks.at(0).at, Cell(4, 6));
        editor.press(Qt::Key_Down);
        QCOMPARE(editor.textOf("differences.0"), "1 × Generic is removed");
        QCOMPARE(map.overlay().marks.at(0).at, Cell(4, 5));
        QVERIFY(!map.board().tiles.contains({4, 5}));
        editor.click("showBefore");
        QVERIFY(map.board().tiles.contains({4, 5}));

        editor.click("revisions.0");
        editor.choose("against", "Revision 1");
        QCOMPARE(editor.textOf("differences.0"), "2 × Generic is removed");

        editor.click("revisions.2");
        editor.enter("revisionName", "As imported");
        QCOMPARE(editor.textOf("revisions.2"), "1: As imported");
        QCOMPARE(findRevision(path, "As imported").number, 1);

        editor.click("restoreRevision");
        QVERIFY(editor.project() == first && !editor.document().modified());
        QCOMPARE(listRevisions(path).size(), 4U);
        QVERIFY(loadRevision(path, 3) == unsaved);
        QVERIFY(loadProject(path) == first);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project() == unsaved && editor.document().modified());
    }
};

HEXWRIGHT_TEST(HistoryWindowTest)

} // namespace hexwright
