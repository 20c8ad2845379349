#include "drawing_desk.h"

#include <QSemaphore>

namespace hexwright {

class LargeEditsTest : public QObject {
    Q_OBJECT

    static constexpr int side = 230;

    static void enlarge(DrawingDesk& desk)
    {
        desk.prepare([](ProjectScenario& map) {
            map.tiles = {};
            for (int q = 0; q < side; ++q) {
                for (int r = 0; r < side; ++r)
                    map.tiles.set({q, r}, tileOf(Terrain::Generic));
            }
        });
    }

private slots:
    void aLargeFillAndDeleteRunBesideTheWindowAsOneStepEach()
    {
        DrawingDesk desk;
        enlarge(desk);
        const Project before = desk.project();
        int jobs = 0;
        connect(desk.document().job(), &Job::changed, this, [&] { jobs += desk.document().job()->running() ? 0 : 1; });
        desk.press(Qt::Key_F);
        desk.edit().chooseTileType("loot");
        desk.clickCell({4, 4});
        QCOMPARE(desk.tilesOf(Terrain::Loot).size(), side * side);
        desk.press(Qt::CTRL | Qt::Key_A);
        desk.press(Qt::Key_Delete);
        QVERIFY(desk.scenario().tiles.empty());
        QCOMPARE(jobs, 2);
        desk.undo();
        desk.undo();
        QVERIFY(desk.project() == before);
    }

    void aLargeCopyIsPastedAsItWasCopiedAndStaysSelected()
    {
        DrawingDesk desk;
        enlarge(desk);
        desk.prepare([](ProjectScenario& map) { map.tiles.set({7, 7}, tileOf(Terrain::Loot)); });
        desk.press(Qt::CTRL | Qt::Key_A);
        desk.press(Qt::CTRL | Qt::Key_X);
        QVERIFY(desk.scenario().tiles.empty());
        desk.press(Qt::CTRL | Qt::Key_V);
        desk.clickCell({4, 4});
        QCOMPARE(desk.scenario().tiles.size(), side * side);
        QCOMPARE(desk.tilesOf(Terrain::Loot).size(), 1);
        QVERIFY(desk.shown(PlacedSheet::Look::Selected) == desk.scenario().tiles.cells());
    }

    void theInspectorOfALargeMapFillsInTheEndAndEditsAllOfIt()
    {
        DrawingDesk desk;
        const auto keys = [&] {
            const FormModel& form = *desk.workspace().inspector.form();
            QStringList all;
            for (int row = 0; row < form.rowCount(); ++row)
                all << form.at<Field>(row).key;
            return all;
        };
        const QStringList ofScenario = keys();
        enlarge(desk);
        desk.press(Qt::CTRL | Qt::Key_A);
        QTRY_VERIFY(keys().contains("tile.type") && desk.workspace().inspector.form()->isComplete());
        FormModel& form = *desk.workspace().inspector.form();
        form.set("tile.type", form.at<Field>(form.rowOf("tile.type")).choices.keys.indexOf("loot"));
        desk.settle();
        QCOMPARE(desk.tilesOf(Terrain::Loot).size(), side * side);
        desk.edit().clearSelection();
        QTRY_COMPARE(keys(), ofScenario);
    }

    void aLargeShapeIsPaintedAndErasedAsOneStepEach()
    {
        DrawingDesk desk;
        constexpr int ring = 140;
        const auto drawWith = [&](const QString& tool) {
            desk.edit().chooseTool(tool);
            desk.edit().chooseVariant(ToolVariant::Hexagon);
            desk.edit().pointerPressed({{4, 4}, Qt::LeftButton, Qt::LeftButton});
            desk.edit().pointerReleased({{4 + ring, 4}, Qt::LeftButton});
            QVERIFY(desk.document().job()->running());
            desk.settle();
        };
        drawWith("brush");
        QCOMPARE(desk.scenario().tiles.size(), 3 * ring * (ring + 1) + 1);
        drawWith("eraser");
        QVERIFY(desk.scenario().tiles.empty());
        QCOMPARE(desk.document().history().count(), 2);
    }

    void whileAnEditLastsTheWindowTakesOnlyCancel()
    {
        DrawingDesk desk;
        const Project before = desk.project();
        const auto gate = std::make_shared<QSemaphore>();
        const auto slow = [gate](Project& project) {
            gate->acquire();
            project.scenarios.clear();
        };
        desk.document().applyLarge({Message::verbatim("Slow"), slow}, cellsOfLongWork);
        QTest::keyClick(&desk.window(), Qt::Key_E);
        QTRY_VERIFY(desk.document().job()->lasting());
        QTest::keyClick(&desk.window(), Qt::Key_Escape);
        const bool cancelled = !desk.document().job()->running();
        gate->release();
        desk.settle();
        QVERIFY(cancelled);
        QCOMPARE(desk.edit().tool(), "select");
        QVERIFY(desk.project() == before);
        desk.press(Qt::Key_E);
        QCOMPARE(desk.edit().tool(), "eraser");
    }

    void aResultForAnOlderProjectIsDropped()
    {
        DrawingDesk desk;
        desk.document().applyLarge(addScenario("Late"), cellsOfLongWork);
        desk.document().apply(addScenario("Early"));
        desk.settle();
        QVERIFY(desk.project().findScenario("Early") != nullptr);
        QVERIFY(desk.project().findScenario("Late") == nullptr);
        VERIFY_CONTAINS(desk.textOf("toast"), "changed meanwhile");
    }
};

HEXWRIGHT_TEST(LargeEditsTest)

} // namespace hexwright
