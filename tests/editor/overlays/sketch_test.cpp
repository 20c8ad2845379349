#include "editor/support/editor_fixture.h"
#include "serial/scenario_json.h"

namespace hexwright {

class SketchTest : public QObject {
    Q_OBJECT

    static void chooseRedSketch(EditorFixture& editor)
    {
        QImage red(200, 100, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(editor.path("red.png")));
        editor.willChoose(editor.path("red.png"));
        editor.useMenu(Qt::Key_M, {"chooseSketch"});
    }

    static QPoint centreOf(EditorFixture& editor, const QString& name)
    {
        const QQuickItem* item = editor.find(name);
        return item == nullptr ? QPoint() : item->mapToScene(item->boundingRect().center()).toPoint();
    }

    static void dragItem(EditorFixture& editor, const QString& name, QPoint by)
    {
        const QPoint from = centreOf(editor, name);
        QTest::mousePress(&editor.window(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&editor.window(), from + by / 2);
        QTest::mouseMove(&editor.window(), from + by);
        QTest::mouseRelease(&editor.window(), Qt::LeftButton, {}, from + by);
        editor.settle();
    }

private slots:
    void isDrawnMovedAndSizedWithOneUndoStepADrag()
    {
        EditorFixture editor;
        const QImage bare = editor.window().grabWindow();
        chooseRedSketch(editor);
        const Sketch laid = editor.scenario().sketch;
        const QPoint centre = centreOf(editor, "sketchFrame");
        const QColor tinted = editor.window().grabWindow().pixelColor(centre);
        QVERIFY(std::abs(tinted.red() - (255 + bare.pixelColor(centre).red()) / 2) <= 2);
        QVERIFY(std::abs(tinted.green() - bare.pixelColor(centre).green() / 2) <= 2);

        dragItem(editor, "sketchFrame", {-40, 30});
        QVERIFY((centreOf(editor, "sketchFrame") - centre - QPoint(-40, 30)).manhattanLength() <= 2);
        const Sketch moved = editor.scenario().sketch;
        dragItem(editor, "sketchCorner", {-100, 0});
        const Sketch sized = editor.scenario().sketch;
        QVERIFY(sized.width < laid.width);
        QVERIFY(std::abs(sized.width - 2 * sized.height) <= 1);

        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.scenario().sketch == moved);
        editor.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(editor.scenario().sketch == laid);
        editor.click("removeSketch");
        QCOMPARE(editor.window().grabWindow().pixelColor(centre), bare.pixelColor(centre));
    }

    void survivesTheProjectFileAndJson()
    {
        EditorFixture editor;
        chooseRedSketch(editor);
        editor.click("sketchDone");
        QVERIFY(editor.find("sketchFrame") == nullptr);
        const Sketch laid = editor.scenario().sketch;
        editor.saveAs(editor.path("traced.hexw"));
        editor.workspace().files.loadSamples();
        editor.open(editor.path("traced.hexw"));
        QVERIFY(editor.scenario().sketch == laid);
        Notices notices;
        const Sketch read = readScenarioJson(writeScenarioJson(editor.scenario()), notices).sketch;
        QVERIFY(read == laid);
        QVERIFY(!read.picture.bytes().empty());
    }
};

HEXWRIGHT_TEST(SketchTest)

} // namespace hexwright
