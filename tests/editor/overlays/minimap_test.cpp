#include "canvas/board_canvas.h"
#include "editor/support/editor_fixture.h"
#include "render/shapes.h"

namespace hexwright {

class MinimapTest : public QObject {
    Q_OBJECT

private slots:
    void appearsOnceTheBoardOutgrowsTheViewAndMovesIt()
    {
        EditorFixture editor;
        QVERIFY(editor.find("minimap") == nullptr);
        for (int notch = 0; notch < 5; ++notch)
            editor.press(Qt::CTRL | Qt::Key_Plus);
        QTRY_VERIFY(editor.find("minimap") != nullptr);

        const QQuickItem* minimap = editor.find("minimap");
        const auto* canvas = editor.window().findChild<BoardCanvas*>("canvas");
        const QRectF board = extentOf(Tiling(), editor.scenario().tiles);
        const double scale = std::min(minimap->width() / board.width(), minimap->height() / board.height());
        const QPointF aside(-30, 20);
        QTest::mouseClick(&editor.window(), Qt::LeftButton, {},
                          minimap->mapToScene(minimap->boundingRect().center() + aside).toPoint());
        QVERIFY(QLineF(canvas->view().center(), board.center() + aside / scale).length() < 0.3);
        QVERIFY(!editor.document().canUndo());

        editor.press(Qt::CTRL | Qt::Key_0);
        QVERIFY(editor.find("minimap") == nullptr);
    }
};

HEXWRIGHT_TEST(MinimapTest)

} // namespace hexwright
