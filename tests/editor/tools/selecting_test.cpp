#include "editor/tools/drawing_desk.h"

namespace hexwright {

class SelectingTest : public QObject {
    Q_OBJECT

private slots:
    void boxesAddAndSubtract()
    {
        DrawingDesk desk;
        desk.drag({4, 2}, {4, 4});
        desk.dragWith(Qt::ShiftModifier, {6, 2}, {6, 3});
        desk.dragWith(Qt::ControlModifier, {4, 3}, {4, 5});
        QCOMPARE(desk.selected(), (Cells{{4, 2}, {6, 2}, {6, 3}}));
        desk.choose("selectMode", "Add");
        desk.clickCell({1, 5});
        QCOMPARE(desk.selected().size(), 4U);
        desk.press(Qt::CTRL | Qt::Key_A);
        QCOMPARE(desk.selected().size(), 61U);
        desk.press(Qt::Key_Escape);
        QVERIFY(desk.selected().empty());
        QVERIFY(!desk.document().canUndo());
    }

    void aLassoTakesWhatItGoesRound()
    {
        DrawingDesk desk;
        desk.press(Qt::Key_Q);
        std::vector<QPoint> loop;
        loop.reserve(hexDirections.size());
        for (const Cell step : hexDirections)
            loop.push_back((desk.spot(Cell{4, 4} + step) + desk.spot(Cell{4, 4} + step * 2)) / 2);
        desk.trace(loop);
        QCOMPARE(desk.selected(), hexagon({4, 4}, 1));
    }

    void theSameTypeIsShownAndSelectedEverywhere()
    {
        DrawingDesk desk;
        const Cells traps{{1, 4}, {4, 4}, {7, 2}};
        desk.click("tile.trap");
        for (const Cell cell : traps)
            desk.clickCell(cell);
        desk.press(Qt::Key_W);
        desk.hover({4, 4});
        QCOMPARE(desk.shown(PlacedSheet::Look::Preview), traps);
        desk.clickCell({4, 4});
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.scenario().tiles.size(), 58);
        QVERIFY(desk.tilesOf(Terrain::Trap).empty());
    }

    void severalPiecesMoveAndTurnTogether()
    {
        DrawingDesk desk;
        desk.press(Qt::Key_P);
        for (const Cell cell : {Cell{3, 3}, Cell{5, 3}, Cell{4, 6}})
            desk.clickCell(cell);
        desk.press(Qt::Key_R);
        desk.clickCell({3, 3});
        desk.clickWith(Qt::ShiftModifier, {5, 3});
        desk.drag({3, 3}, {3, 4});
        desk.click("do.facing");
        const auto& pieces = desk.scenario().pieces;
        QCOMPARE((Cells{pieces[0].at, pieces[1].at, pieces[2].at}), (Cells{{3, 4}, {5, 4}, {4, 6}}));
        QCOMPARE((std::vector{pieces[0].facing, pieces[1].facing, pieces[2].facing}), (std::vector{1, 1, 0}));

        const Scenario before = desk.scenario();
        desk.drag({3, 4}, {2, 6});
        VERIFY_CONTAINS(desk.textOf("toast"), "in the way");
        desk.press(Qt::Key_Z);
        QCOMPARE((Cells{pieces[0].at, pieces[1].at}), (Cells{{4, 3}, {4, 5}}));
        for (int turn = 1; turn < 6; ++turn)
            desk.press(Qt::Key_Z);
        QVERIFY(desk.scenario() == before);
    }

    void aDraggedPartTakesItsTilesAndEscCallsItOff()
    {
        DrawingDesk desk;
        desk.click("tile.loot");
        desk.drag({4, 2}, {4, 3});
        desk.press(Qt::Key_R);
        desk.drag({4, 2}, {4, 3});
        QTest::mousePress(&desk.window(), Qt::LeftButton, {}, desk.spot({4, 3}));
        desk.hover({5, 5});
        QCOMPARE(desk.ghost(), (Cells{{5, 4}, {5, 5}}));
        desk.press(Qt::Key_Escape);
        QTest::mouseRelease(&desk.window(), Qt::LeftButton, {}, desk.spot({5, 5}));
        QCOMPARE(desk.tilesOf(Terrain::Loot), (Cells{{4, 2}, {4, 3}}));
        desk.drag({4, 3}, {5, 5});
        QCOMPARE(desk.tilesOf(Terrain::Loot), (Cells{{5, 4}, {5, 5}}));
        QCOMPARE(desk.selected(), (Cells{{5, 4}, {5, 5}}));
        QCOMPARE(desk.scenario().tiles.size(), 59);
    }

    void whatIsLockedIsPassedOver()
    {
        DrawingDesk desk;
        desk.press(Qt::Key_P);
        desk.clickCell({4, 4});
        desk.document().layers()->toggleLocked("tiles");
        desk.press(Qt::CTRL | Qt::Key_A);
        desk.press(Qt::Key_Delete);
        QVERIFY(desk.scenario().pieces.empty());
        QCOMPARE(desk.scenario().tiles.size(), 61);
    }

    void undoingADeletionRestoresItsLinks()
    {
        DrawingDesk desk;
        desk.prepare([](ProjectScenario& map) {
            map.lanes = {{.name = "West", .hexes = {{3, 3}, {3, 4}}}};
            map.waves = {{.round = 1, .lane = "West"}};
        });
        const Project before = desk.project();
        desk.clickCell({3, 3});
        desk.press(Qt::Key_Delete);
        QCOMPARE(desk.scenario().waves[0].lane, "");
        desk.undo();
        QVERIFY(desk.project() == before);
    }
};

HEXWRIGHT_TEST(SelectingTest)

} // namespace hexwright
