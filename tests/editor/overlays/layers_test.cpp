#include "canvas/board_canvas.h"
#include "editor/support/editor_fixture.h"

namespace hexwright {

class LayersTest : public QObject {
    Q_OBJECT

    static Cell firstStart(EditorFixture& editor)
    {
        return std::ranges::find(editor.scenario().pieces, PieceKind::Start, &Piece::kind)->at;
    }

    static QImage pictureOf(EditorFixture& editor, Cell cell)
    {
        const auto* canvas = editor.window().findChild<BoardCanvas*>("canvas");
        const QPoint centre = canvas->mapToScene(canvas->positionOf(cell)).toPoint();
        return editor.window().grabWindow().copy(QRect(centre - QPoint(10, 10), QSize(20, 20)));
    }

private slots:
    void aLockedLayerRefusesEditsUntilItIsFreed()
    {
        EditorFixture editor;
        const Scenario before = editor.scenario();
        const Cell start = firstStart(editor);
        editor.click("layersButton");
        editor.click("lock.tiles");
        editor.click("tile.difficult");
        editor.clickCell(start);
        QVERIFY(editor.scenario() == before);
        QVERIFY(!editor.document().canUndo());
        VERIFY_CONTAINS(editor.textOf("toast"), "locked layer “Tiles”");

        editor.click("freeLayers");
        editor.clickCell(start);
        QVERIFY(editor.scenario().terrainAt(start) == Terrain::Difficult);
    }

    void aHiddenLayerIsNeitherDrawnNorErased()
    {
        EditorFixture editor;
        const Cell start = firstStart(editor);
        const auto pieces = editor.scenario().pieces;
        const QImage shown = pictureOf(editor, start);
        editor.press(Qt::CTRL | Qt::Key_L);
        editor.click("show.starts");
        QVERIFY(pictureOf(editor, start) != shown);
        editor.click("show.starts");
        QCOMPARE(pictureOf(editor, start), shown);

        editor.click("show.starts");
        editor.press(Qt::Key_E);
        editor.clickCell(start);
        QVERIFY(editor.scenario().pieces == pieces);
    }
};

HEXWRIGHT_TEST(LayersTest)

} // namespace hexwright
