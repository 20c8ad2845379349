#include "edit/wave_edits.h"
#include "editor/tools/drawing_desk.h"

namespace hexwright {

class SymmetryPaintingTest : public QObject {
    Q_OBJECT

private slots:
    void anArenaForTwoIsBuiltWithTheMouseAndPlayed()
    {
        DrawingDesk desk;
        desk.choose("symmetry", "2-way rotation");
        desk.click("tile.wall");
        desk.drag({2, 3}, {2, 4});
        QCOMPARE(desk.tilesOf(Terrain::Wall), (Cells{{2, 3}, {2, 4}, {6, 4}, {6, 5}}));
        desk.choose("paints", "Owner");
        desk.choose("inkOwner", "Seat 1");
        desk.clickCell({4, 1});
        QCOMPARE(desk.scenario().tiles.at({4, 7}).owner, 2);

        desk.click("tool.start");
        desk.hover({4, 2});
        QCOMPARE(desk.edit().overlay().ghostTokens.at(1).seat, 2);
        desk.clickCell({4, 2});
        desk.click("tool.spawn");
        desk.clickCell({7, 1});
        desk.click("tool.synthesizer");
        desk.clickCell({4, 4});
        desk.click("tool.lane");
        desk.drag({5, 1}, {5, 6});
        const Scenario& map = desk.scenario();
        QCOMPARE(map.pieces.size(), 5U);
        QCOMPARE(std::tuple(map.pieces[1].at, map.pieces[1].seat, map.pieces[1].facing), std::tuple(Cell{4, 6}, 2, 3));
        QCOMPARE(map.pieces[3].name, "B");
        QCOMPARE(map.lanes.at(1).name, "West road");
        QCOMPARE(map.lanes[1].waypoints, (Cells{{3, 7}, {3, 2}}));

        desk.drag({5, 6}, {5, 4});
        QCOMPARE(map.lanes[1].waypoints, (Cells{{3, 7}, {3, 4}}));
        desk.click("tool.select");
        desk.drag({4, 2}, {3, 2});
        QCOMPARE(map.pieces[1].at, (Cell{5, 6}));
        desk.click("tool.eraser");
        desk.clickCell({7, 1});
        QCOMPARE(map.pieces.size(), 3U);
        desk.click("playMode");
        QVERIFY(desk.workspace().navigator.playing());
    }

    void threeLanesAreDrawnOnceAndKeepTheirWaves()
    {
        DrawingDesk desk;
        const Scenario& map = desk.scenario();
        const auto waves = [&] {
            QStringList words;
            for (const Wave& wave : map.waves)
                words << QString::fromStdString(wave.point + ": " + wave.lane);
            return words.join(", ");
        };
        desk.choose("symmetry", "3-way rotation");
        desk.press(Qt::Key_P);
        desk.clickCell({4, 0});
        desk.document().apply(addWave("Map", {.round = 2, .point = "A"}, desk.document().symmetry()));
        desk.press(Qt::Key_L);
        for (const Cell cell : {Cell{4, 4}, Cell{4, 2}, Cell{4, 0}})
            desk.clickCell(cell);
        desk.click("field.finishLane");
        const QString all = "A: North road, B: South-east road, C: South-west road";
        QCOMPARE(waves(), all);

        desk.press(Qt::Key_N);
        desk.clickCell({4, 2});
        QCOMPARE(map.pieces.at(4).lane, "South-east road");
        desk.choose("pieces.3.lane", "None");
        QCOMPARE(map.pieces[4].lane, "");

        desk.press(Qt::Key_R);
        desk.clickCell({4, 0});
        desk.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(waves(), "");
        desk.press(Qt::CTRL | Qt::Key_V);
        desk.clickCell({4, 1});
        QCOMPARE(waves(), all);
    }

    void theCentreMovesToAnEdgeOrACorner()
    {
        DrawingDesk desk;
        desk.click("tile.trap");
        desk.choose("symmetry", "2-way rotation");
        desk.click("do.centre");
        desk.trace({(desk.spot({4, 4}) + desk.spot({4, 5})) / 2});
        QCOMPARE(desk.edit().tool(), "brush");
        desk.hover({4, 4});
        QCOMPARE(desk.ghost(), (Cells{{4, 4}, {4, 5}}));

        desk.choose("symmetry", "3-way rotation");
        desk.click("do.centre");
        desk.trace({(desk.spot({4, 4}) + desk.spot({4, 5}) + desk.spot({5, 4})) / 3});
        desk.clickCell({4, 4});
        QCOMPARE(desk.tilesOf(Terrain::Trap), (Cells{{4, 4}, {4, 5}, {5, 4}}));
        const Point centre = desk.edit().overlay().editMarks.guides.back().points.at(0);
        QCOMPARE(centre.x, centreOf(Tiling(), {4, 4}).x + 0.5);
    }

    void aMirrorsAxisTurnsAndSquaresHaveTheirOwnTurns()
    {
        DrawingDesk desk;
        desk.press(Qt::Key_B);
        desk.choose("symmetry", "Mirror");
        desk.hover({2, 4});
        QCOMPARE(desk.ghost(), (Cells{{2, 4}, {6, 2}}));
        for (int step = 0; step < 3; ++step)
            desk.press(Qt::SHIFT | Qt::Key_C);
        QCOMPARE(desk.ghost(), (Cells{{2, 4}, {2, 6}}));

        desk.prepare([](ProjectScenario& map) { map.grid = GridKind::Square; });
        QVERIFY(!desk.edit().symmetry()->active());
        desk.press(Qt::CTRL | Qt::Key_0);
        desk.choose("symmetry", "4-way rotation");
        desk.hover({4, 2});
        QCOMPARE(desk.ghost(), (Cells{{2, 4}, {4, 2}, {4, 6}, {6, 4}}));
    }

    void aHalfIsMadeIntoAWhole()
    {
        DrawingDesk desk;
        desk.click("tile.wall");
        desk.clickCell({2, 4});
        desk.clickCell({7, 3});
        desk.press(Qt::Key_S);
        desk.clickCell({1, 5});
        desk.press(Qt::Key_R);
        desk.trace({desk.spot({0, 2}), desk.spot({4, 8})});
        desk.choose("symmetry", "Mirror");
        const Project before = desk.project();
        desk.click("do.make-symmetric");
        QCOMPARE(desk.tilesOf(Terrain::Wall), (Cells{{2, 4}, {6, 2}}));
        QCOMPARE(desk.scenario().pieces.at(1).at, (Cell{7, 2}));
        QCOMPARE(desk.scenario().pieces.at(1).seat, 2);
        desk.undo();
        QVERIFY(desk.project() == before);
    }
};

HEXWRIGHT_TEST(SymmetryPaintingTest)

} // namespace hexwright
