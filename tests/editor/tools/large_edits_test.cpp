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
