#include "editor/support/editor_fixture.h"

namespace hexwright {

class ToolsTest : public QObject {
    Q_OBJECT

private slots:
    void aFastStrokeHasNoGapsAndIsOneUndoStep()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        const Project blank = editor.project();
        editor.click("tile.wall");
        editor.drag({4, 0}, {4, 8});
        for (int r = 0; r <= 8; ++r)
            QVERIFY(editor.scenario().terrainAt({4, r}) == Terrain::Wall);
        const Project painted = editor.project();
        editor.clickCell({4, 4}); // changes nothing, and so is no step

        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project() == blank);
        QVERIFY(!editor.document().modified());
        editor.click("redoButton");
        QVERIFY(editor.project() == painted);
        QVERIFY(editor.document().modified());
    }

    void undoShowsTheScenarioThatItChanges()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.click("duplicateScenario");
        editor.press(Qt::Key_P);
        editor.clickCell({4, 4});
        editor.click("scenarios.Scenario");
        QCOMPARE(editor.scenario().name, "Scenario");
        editor.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(editor.scenario().name, "Scenario 2");
        QVERIFY(editor.scenario().pieces.empty());
    }

    void aPieceIsPreviewedAndItsCardsAreUndoneWithIt()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::Key_S);
        editor.hover({3, 3});
        const BoardOverlay& overlay = editor.workspace().edit.overlay();
        QCOMPARE(overlay.ghostTokens.at(0).seat, 1);
        editor.clickCell({3, 3});
        editor.hover({5, 5});
        QCOMPARE(overlay.ghostTokens.at(0).seat, 2);
        QVERIFY(editor.scenario().cards.at(0).kind == CardKind::Hero);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.project().cards->empty());
    }

    void aRefusedClickSaysWhy()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::Key_Y);
        editor.clickCell({9, 2});
        VERIFY_CONTAINS(editor.textOf("toast"), "There is no tile at 9,2");
        QVERIFY(!editor.document().canUndo());
    }

    void theEraserKeepsToWhatItBeganOn()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        const int tiles = editor.scenario().tiles.size();
        editor.press(Qt::Key_L);
        editor.drag({4, 2}, {4, 6});
        editor.press(Qt::Key_U);
        for (const int r : {2, 4, 7})
            editor.clickCell({4, r});

        editor.press(Qt::Key_E);
        editor.drag({4, 2}, {4, 6});
        QCOMPARE(editor.scenario().pieces.size(), 1U);
        QCOMPARE(editor.scenario().lanes.at(0).hexes.size(), 5U);
        editor.drag({4, 2}, {4, 8});
        QVERIFY(editor.scenario().lanes.empty());
        QCOMPARE(editor.scenario().tiles.size(), tiles);
        editor.drag({4, 5}, {4, 8});
        QCOMPARE(editor.scenario().tiles.size(), tiles - 3);
        QVERIFY(editor.scenario().tiles.contains({4, 7}));
    }

    void selectMovesCyclesAndDeletes()
    {
        EditorFixture editor;
        editor.press(Qt::CTRL | Qt::Key_N);
        editor.press(Qt::Key_N);
        editor.clickCell({4, 4});
        editor.press(Qt::Key_R);
        editor.drag({4, 4}, {9, 2});
        QCOMPARE(editor.scenario().pieces.at(0).at, (Cell{4, 4}));
        editor.drag({4, 4}, {6, 3});
        QCOMPARE(editor.scenario().pieces.at(0).at, (Cell{6, 3}));

        const Inspector& inspector = editor.workspace().inspector;
        editor.clickCell({6, 3});
        QCOMPARE(inspector.title(), "Breeder at 6,3");
        editor.clickCell({6, 3});
        QCOMPARE(inspector.title(), "Tile at 6,3");
        editor.clickCell({6, 3});
        editor.press(Qt::Key_Delete);
        QVERIFY(editor.scenario().pieces.empty());
        QCOMPARE(inspector.title(), "Scenario");
    }
};

HEXWRIGHT_TEST(ToolsTest)

} // namespace hexwright
