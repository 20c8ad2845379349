#include "editor/tools/drawing_desk.h"

namespace hexwright {

class LanesTest : public QObject {
    Q_OBJECT

private slots:
    void aLaneIsDrawnThroughWaypointsAndReshaped()
    {
        DrawingDesk desk;
        const auto lane = [&] { return desk.scenario().lanes.at(0); };
        desk.press(Qt::Key_L);
        desk.clickCell({2, 2});
        desk.hover({2, 5});
        QCOMPARE(desk.shown(PlacedSheet::Look::Preview), (Cells{{2, 2}, {2, 3}, {2, 4}, {2, 5}}));
        desk.clickCell({2, 5});
        desk.clickCell({6, 5});
        desk.click("field.finishLane");
        QCOMPARE(lane().waypoints, (Cells{{2, 2}, {2, 5}, {6, 5}}));
        QCOMPARE(lane().hexes.size(), 8U);

        desk.drag({2, 2}, {2, 3});
        QCOMPARE(desk.document().undoText(), "Move a waypoint");
        desk.drag({4, 5}, {4, 6});
        QCOMPARE(lane().waypoints, (Cells{{2, 3}, {2, 5}, {4, 6}, {6, 5}}));
        desk.rightClick({2, 5});
        desk.clickCell({2, 3});
        desk.clickCell({4, 1});
        desk.clickCell({4, 1});
        QCOMPARE(lane().waypoints, (Cells{{4, 1}, {2, 3}, {4, 6}, {6, 5}}));
        desk.clickCell({7, 1});
        QCOMPARE(desk.scenario().lanes.size(), 2U);
    }

    void theInspectorWidensEverySelectedLane()
    {
        DrawingDesk desk;
        desk.prepare([](ProjectScenario& edited) {
            edited.lanes = {{.name = "West", .hexes = {{2, 4}, {2, 5}}}, {.name = "East", .hexes = {{6, 3}, {6, 4}}}};
        });
        desk.clickCell({2, 4});
        desk.clickWith(Qt::ShiftModifier, {6, 3});
        desk.enter("lane.width", "3");
        QCOMPARE(desk.scenario().lanes.at(0).hexes.size(), 10U);
        QCOMPARE(desk.scenario().lanes.at(1).hexes.size(), 10U);
        desk.undo();
        QCOMPARE(desk.scenario().lanes.at(0).hexes.size(), 2U);
    }

    void widthAndWaypointsSurviveTheProjectFile()
    {
        DrawingDesk desk;
        desk.press(Qt::Key_L);
        desk.drag({4, 2}, {4, 6});
        desk.press(Qt::Key_BracketRight);
        desk.click("more.laneWidth");
        const Lane lane = desk.scenario().lanes.at(0);
        QCOMPARE(lane.width, 3);
        QCOMPARE(lane.hexes.size(), 7U + 6 + 6);
        desk.saveAs(desk.path("lane.hexw"));
        desk.undo();
        desk.saveAs(desk.path("other.hexw"));
        desk.open(desk.path("lane.hexw"));
        QVERIFY(desk.scenario().lanes.at(0) == lane);
    }

    void anImportedLaneGetsWaypointsAndShowsItsCrossings()
    {
        DrawingDesk desk;
        desk.prepare([](ProjectScenario& map) {
            map.lanes = {{.name = "Old", .hexes = {{4, 4}, {4, 2}, {4, 3}, {4, 6}, {4, 5}}},
                         {.name = "Bridge", .hexes = {{3, 5}, {4, 5}, {5, 5}}}};
        });
        desk.press(Qt::Key_L);
        desk.clickCell({4, 3});
        QCOMPARE(desk.textOf("label.laneCrossings"), "Crosses: Bridge");
        QCOMPARE(std::ranges::count(desk.edit().overlay().marks, CellMark{{4, 5}, MarkKind::Changed}), 1);
        QVERIFY(desk.scenario().lanes[0].waypoints.empty());
        desk.drag({4, 6}, {4, 4});
        QCOMPARE(desk.scenario().lanes[0].hexes, (Cells{{4, 2}, {4, 3}, {4, 4}}));
        QCOMPARE(desk.scenario().lanes[0].name, "Old");
        QVERIFY(desk.find("label.laneCrossings") == nullptr);
    }

    void aWaypointNeedsGround()
    {
        DrawingDesk desk;
        desk.click("tile.wall");
        desk.clickCell({4, 6});
        desk.press(Qt::Key_L);
        desk.drag({4, 2}, {4, 6});
        VERIFY_CONTAINS(desk.textOf("toast"), "wall at 4,6");
        QVERIFY(desk.scenario().lanes.empty());
    }
};

HEXWRIGHT_TEST(LanesTest)

} // namespace hexwright
