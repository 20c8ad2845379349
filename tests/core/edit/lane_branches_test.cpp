#include "edit/lane_edits.h"
#include "edit/scenario_edits.h"
#include "grid/connected.h"
#include "grid/footprints.h"
#include "grid/hex.h"
#include "support/test.h"

namespace hexwright {

class LaneBranchesTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<Cell>;

    const Cells m_branch{{1, 0}, {2, 0}, {3, 0}};
    const Cell m_stub{-1, 4};

    /// A lane down the middle, as it comes from a file.
    [[nodiscard]] Project withForkedLane() const
    {
        Scenario map;
        map.name = "Map";
        for (const Cell cell : hexagon({}, 9))
            map.tiles.set(cell, tileOf(Terrain::Generic));
        map.lanes = {{.name = "Road", .hexes = cellsAlong(GridKind::Hex, {0, -7}, {0, 7})}};
        std::ranges::copy(m_branch, std::back_inserter(map.lanes[0].hexes));
        map.lanes[0].hexes.push_back(m_stub);
        Project project;
        applyPatch(project, importScenario(map));
        return project;
    }

    static const Lane& laneOf(const Project& project) { return project.scenarios[0]->lanes.at(0); }

    static void reshape(Project& project, const std::function<void(LaneCourse&)>& change)
    {
        LaneCourse course(GridKind::Hex, laneOf(project), Symmetry());
        change(course);
        applyPatch(project, shapeLane("Map", 0, course, {}, Symmetry()));
    }

    void verifyWholeWithBranches(const Lane& lane) const
    {
        QVERIFY(std::ranges::includes(lane.hexes, m_branch));
        QCOMPARE(std::ranges::count(lane.hexes, m_stub), 1);
        QCOMPARE(regionsOf(GridKind::Hex, lane.hexes).size(), 1U);
    }

private slots:
    void aChangeElsewhereLeavesThemAlone()
    {
        Project project = withForkedLane();
        Cells wanted = laneOf(project).hexes;
        wanted.push_back({0, -8});
        reshape(project, [](LaneCourse& course) { course.insert(0, {0, -8}); });
        QCOMPARE(laneOf(project).hexes, sortedCells(wanted));
    }

    void theyAreLedOnToACourseThatMovesAway()
    {
        Project project = withForkedLane();
        reshape(project, [](LaneCourse& course) { course.insert(1, {-6, 3}); });
        verifyWholeWithBranches(laneOf(project));
        QCOMPARE(std::ranges::count(laneOf(project).hexes, Cell{0, -4}), 0);
        reshape(project, [](LaneCourse& course) { course.move(1, {-4, 2}); });
        verifyWholeWithBranches(laneOf(project));
    }

    void theyOutlastAChangeOfWidth()
    {
        Project project = withForkedLane();
        applyPatch(project, widenLanes("Map", {0}, 3));
        verifyWholeWithBranches(laneOf(project));
        applyPatch(project, widenLanes("Map", {0}, 1));
        QVERIFY(std::ranges::includes(laneOf(project).hexes, Cells{{2, 0}, {3, 0}}));
        QCOMPARE(regionsOf(GridKind::Hex, laneOf(project).hexes).size(), 1U);
    }
};

HEXWRIGHT_TEST(LaneBranchesTest)

} // namespace hexwright
