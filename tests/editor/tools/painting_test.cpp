#include "editor/tools/drawing_desk.h"

#include <QWheelEvent>

namespace hexwright {

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void theBrushPaintsWhatItShowsAtEachSize()
    {
        DrawingDesk desk;
        desk.click("tile.wall");
        desk.hover({4, 4});
        const QColor plain = desk.window().grabWindow().pixelColor(desk.spot({4, 5}));
        desk.press(Qt::Key_BracketRight);
        QCOMPARE(desk.ghost(), (Cells{{4, 4}, {4, 5}, {5, 4}}));
        QVERIFY(desk.window().grabWindow().pixelColor(desk.spot({4, 5})) != plain);
        desk.press(Qt::Key_BracketRight);
        QCOMPARE(desk.ghost(), hexagon({4, 4}, 1));
        desk.clickCell({4, 4});
        QCOMPARE(desk.tilesOf(Terrain::Wall), hexagon({4, 4}, 1));
        desk.click("less.brushSize");
        QCOMPARE(desk.textOf("field.brushSize"), "2");
    }

    void shiftShowsAndDrawsALineFromTheLastCell()
    {
        DrawingDesk desk;
        desk.click("tile.trap");
        desk.clickCell({2, 4});
        desk.hover({5, 4});
        QTest::keyPress(&desk.window(), Qt::Key_Shift);
        const Cells line{{2, 4}, {3, 4}, {4, 4}, {5, 4}};
        QCOMPARE(desk.ghost(), line);
        QTest::keyRelease(&desk.window(), Qt::Key_Shift);
        QCOMPARE(desk.ghost(), (Cells{{5, 4}}));
        desk.clickWith(Qt::ShiftModifier, {5, 4});
        QCOMPARE(desk.tilesOf(Terrain::Trap), line);
    }

    void aRingIsFilledAndAHexagonErased()
    {
        DrawingDesk desk;
        desk.click("tile.wall");
        desk.click("variant.ring");
        desk.drag({4, 4}, {4, 2});
        QCOMPARE(desk.tilesOf(Terrain::Wall).size(), 12U);
        desk.press(Qt::Key_F);
        desk.click("tile.loot");
        desk.hover({4, 3});
        QCOMPARE(desk.ghost(), hexagon({4, 4}, 1));
        desk.clickCell({4, 3});
        QCOMPARE(desk.tilesOf(Terrain::Loot), hexagon({4, 4}, 1));
        QCOMPARE(desk.document().undoText(), "Fill");

        desk.press(Qt::Key_E);
        desk.press(Qt::Key_H);
        desk.drag({4, 4}, {6, 4});
        QCOMPARE(desk.scenario().tiles.size(), 61 - 19);
        desk.press(Qt::Key_F);
        desk.clickCell({4, 4});
        QCOMPARE(desk.tilesOf(Terrain::Loot), hexagon({4, 4}, 2));
    }

    void aFillOfOpenSpaceKeepsToTheMapsRectangle()
    {
        DrawingDesk desk;
        desk.press(Qt::CTRL | Qt::Key_Minus);
        desk.press(Qt::Key_F);
        desk.clickCell({9, 2});
        VERIFY_CONTAINS(desk.textOf("toast"), "no end");
        desk.clickCell({0, 2});
        QCOMPARE(desk.scenario().tiles.size(), 61 + 4); // the top left corner
    }

    void aFillStopsAtTheSelectionsBorder()
    {
        DrawingDesk desk;
        desk.drag({4, 2}, {4, 5});
        desk.press(Qt::Key_F);
        desk.click("tile.trap");
        desk.clickCell({4, 3});
        QCOMPARE(desk.tilesOf(Terrain::Trap), (Cells{{4, 2}, {4, 3}, {4, 4}, {4, 5}}));
    }

    void levelsAndOwnersArePaintedAndPicked()
    {
        DrawingDesk desk;
        desk.click("tile.loot");
        desk.clickCell({4, 1});
        desk.choose("paints", "Level");
        desk.click("more.inkLevel");
        desk.drag({4, 1}, {4, 0});
        desk.choose("paints", "Owner");
        desk.choose("inkOwner", "Seat 3");
        desk.drag({4, 1}, {7, 0});
        const Tile painted{typeIndexOf(Terrain::Loot), 2, 3};
        QVERIFY(desk.scenario().tiles.at({4, 1}) == painted);
        QVERIFY(desk.scenario().tiles.at({4, 0}) == Tile({typeIndexOf(Terrain::Generic), 2, 0}));
        QCOMPARE(desk.scenario().tiles.size(), 61);

        desk.click("tile.wall");
        desk.rightClick({4, 1});
        desk.clickCell({4, 6});
        QVERIFY(desk.scenario().tiles.at({4, 6}) == painted);
    }

    void aRightClickPicksAPieceAndThenTheTileUnderIt()
    {
        DrawingDesk desk;
        desk.prepare([](ProjectScenario& map) {
            map.pieces = {{.kind = PieceKind::Spawn, .at = {4, 4}, .name = "A", .facing = 2}};
        });
        desk.press(Qt::Key_U);
        desk.choose("toolCard", "Spider");
        desk.clickCell({2, 4});
        desk.choose("toolCard", "Lancer");
        desk.rightClick({4, 4});
        desk.clickCell({5, 4});
        QCOMPARE(desk.scenario().pieces.back().name, "B");
        QCOMPARE(desk.scenario().pieces.back().facing, 2);
        desk.rightClick({2, 4});
        desk.clickCell({2, 6});
        QCOMPARE(desk.scenario().pieces.back().card, "spider");
        desk.rightClick({2, 4});
        desk.rightClick({2, 4});
        QCOMPARE(desk.edit().tool(), "brush");
    }

    void anAreaIsPaintedTrimmedSelectedAndDeleted()
    {
        DrawingDesk desk;
        desk.press(Qt::Key_A);
        desk.drag({4, 2}, {4, 4});
        desk.clickCell({5, 4});
        desk.clickWith(Qt::ControlModifier, {4, 3});
        desk.choose("toolArea", "New area");
        desk.clickCell({1, 5});
        QVERIFY(desk.scenario().areas ==
                (std::vector<Area>{{"North zone", {{4, 2}, {4, 4}, {5, 4}}}, {"West zone", {{1, 5}}}}));
        desk.press(Qt::Key_R);
        desk.clickCell({4, 4});
        desk.click("do.delete");
        QCOMPARE(desk.scenario().areas.size(), 1U);
        QCOMPARE(desk.scenario().tiles.size(), 61);
    }

    void panningAndZoomingPaintNothing()
    {
        DrawingDesk desk;
        desk.press(Qt::Key_B);
        const QPoint start = desk.spot({8, 0});
        const QPoint by(-30, 20);
        desk.trace({start, start + by}, {}, Qt::MiddleButton);
        QCOMPARE(desk.spot({8, 0}), start + by);
        QTest::keyPress(&desk.window(), Qt::Key_Space);
        desk.trace({start + by, start});
        QTest::keyRelease(&desk.window(), Qt::Key_Space);
        QCOMPARE(desk.spot({8, 0}), start);

        const qreal zoom = desk.canvas().zoom();
        QWheelEvent wheel(start, desk.window().mapToGlobal(start), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&desk.window(), &wheel);
        QVERIFY(desk.canvas().zoom() > zoom);
        QVERIFY((desk.spot({8, 0}) - start).manhattanLength() <= 2);
        QVERIFY(!desk.document().canUndo());
    }
};

HEXWRIGHT_TEST(PaintingTest)

} // namespace hexwright
