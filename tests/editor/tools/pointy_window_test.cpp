#include "editor/tools/drawing_desk.h"

namespace hexwright {

class PointyWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aNewMapOfRowsIsDrawnOnAsItIsSeen()
    {
        DrawingDesk desk;
        desk.press(Qt::CTRL | Qt::Key_T);
        desk.click("source.rectangle");
        desk.click("pointyGrid");
        desk.type("newWidth", "9");
        desk.press(Qt::Key_Return);
        QVERIFY(desk.scenario().pointy);
        QCOMPARE(desk.spot({0, 0}).y(), desk.spot({8, 0}).y());
        QCOMPARE(desk.spot({0, 0}).x(), desk.spot({-5, 10}).x());

        desk.click("tile.trap");
        desk.choose("symmetry", "Mirror");
        desk.clickCell({0, 2});
        QCOMPARE(desk.tilesOf(Terrain::Trap), (Cells{{0, 2}, {6, 2}}));

        desk.choose("symmetry", "No symmetry");
        desk.press(Qt::Key_R);
        desk.drag({0, 2}, {2, 2});
        QCOMPARE(desk.selected(), (Cells{{0, 2}, {1, 2}, {2, 2}}));
        desk.press(Qt::Key_X);
        QCOMPARE(desk.tilesOf(Terrain::Trap), (Cells{{2, 2}, {6, 2}}));
    }

    void theSwitchTurnsTheBoardAndNothingElse()
    {
        DrawingDesk desk;
        desk.prepare([](ProjectScenario& map) {
            map.tiles = {};
            for (const Cell cell : hexagon({300, 300}, 3))
                map.tiles.set(cell, plainTile);
        });
        desk.canvas().fit();
        desk.canvas().zoomIn();
        Scenario wanted = desk.scenario();
        desk.click("field.pointy");
        wanted.pointy = true;
        QVERIFY(desk.scenario() == wanted);
        const QPointF off = desk.canvas().positionOf({300, 300}) - desk.canvas().boundingRect().center();
        QVERIFY(off.manhattanLength() < 2);
        desk.undo();
        QVERIFY(!desk.scenario().pointy);
    }

    void aBoxTakesDecorationBesideTheTilesAlong()
    {
        DrawingDesk desk;
        desk.prepare([](ProjectScenario& map) {
            map.layers = {{.name = "Rocks"}};
            for (const Cell cell : {Cell{8, 2}, Cell{9, 2}})
                map.layers[0].tiles.set(cell, plainTile);
        });
        desk.press(Qt::Key_R);
        desk.drag({8, 2}, {9, 2});
        QCOMPARE(desk.selected(), (Cells{{8, 2}, {9, 2}}));
        desk.drag({9, 2}, {9, 3});
        QCOMPARE(desk.scenario().layers[0].tiles.cells(), (Cells{{8, 3}, {9, 3}}));
        desk.press(Qt::Key_Delete);
        QVERIFY(desk.scenario().layers[0].tiles.empty());
    }
};

HEXWRIGHT_TEST(PointyWindowTest)

} // namespace hexwright
