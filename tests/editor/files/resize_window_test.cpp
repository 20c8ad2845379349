#include "editor/support/editor_fixture.h"
#include "support/scratch.h"

namespace hexwright {

class ResizeWindowTest : public QObject {
    Q_OBJECT

private slots:
    void thePreviewIsWhatOneUndoStepThenDoes()
    {
        EditorFixture editor;
        editor.open(sourcePath("scenarios/m0.txt"));
        const Scenario before = editor.scenario();
        editor.press(Qt::CTRL | Qt::Key_R);
        editor.click("resizeMore");
        editor.click("stretchMap");
        const BoardView preview = editor.workspace().resizer.board()->board();
        QVERIFY(preview.tiles == resized(before, {2, Side::All, true}).scenario.tiles);
        QCOMPARE(editor.textOf("losses.remark"), "Nothing.");
        QVERIFY(editor.scenario() == before);

        editor.click("confirmResize");
        QVERIFY(viewOf(editor.scenario()) == preview);
        QVERIFY(editor.scenario().pieces != before.pieces);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.scenario() == before && !editor.document().canUndo());
    }

    void lossesAreListedFirstAndEnterDropsNoPiece()
    {
        EditorFixture editor;
        editor.open(sourcePath("scenarios/m0.txt"));
        const Scenario before = editor.scenario();
        editor.press(Qt::CTRL | Qt::Key_R);
        editor.click("shrinkMap");
        QVERIFY(!editor.find("growMap")->property("checked").toBool());
        editor.enter("resizeAmount", "9");
        editor.settle();
        VERIFY_CONTAINS(editor.textOf("resizeSummary"), "would leave no tile");

        editor.click("resizeSide");
        editor.press(Qt::Key_Down);
        editor.press(Qt::Key_Return);
        editor.type("resizeAmount", "2");
        editor.settle();
        VERIFY_CONTAINS(editor.textOf("losses.0"), "at 3,3");
        editor.press(Qt::Key_Return);
        QVERIFY(editor.scenario() == before);
        editor.click("confirmResize");
        QCOMPARE(editor.scenario().pieces.size(), 1U);
        QCOMPARE(editor.scenario().pieces[0].seat, 2);
    }

    void escapeChangesNothing()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_R);
        QVERIFY(editor.find("confirmResize")->isEnabled());
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find("confirmResize") == nullptr && !editor.document().modified());
    }
};

HEXWRIGHT_TEST(ResizeWindowTest)

} // namespace hexwright
