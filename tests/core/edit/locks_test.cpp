#include "edit/part_edits.h"
#include "edit/resize.h"
#include "edit/scenario_edits.h"
#include "support/test.h"

using namespace hexwright;

class LocksTest : public QObject {
    Q_OBJECT

    using Cells = std::vector<Cell>;

    /// A hexagon round 4,4, with a spawn point on one of its two locked hexes.
    static Project lockedMap()
    {
        Project project;
        applyPatch(project, addScenario("Map"));
        project.editScenario("Map").locked = {{1, 4}, {4, 4}};
        project.editScenario("Map").pieces = {{PieceKind::Spawn, {1, 4}}};
        return project;
    }

private slots:
    void aLockGoesWithItsTile()
    {
        Project project = lockedMap();
        const Symmetry none(GridKind::Hex);
        applyPatch(project, movePart("Map", {{{4, 4}}}, Isometry{GridKind::Hex}.shiftedToSend({4, 4}, {9, 4}), none));
        QVERIFY(project.scenarios[0]->locked == Cells({{1, 4}, {9, 4}}));
        applyPatch(project, deletePart("Map", {{{9, 4}}}, none));
        QVERIFY(project.scenarios[0]->locked == Cells({{1, 4}}));
        applyPatch(project, eraseCells("Map", {{1, 4}}, ErasedLayer::All));
        QVERIFY(project.scenarios[0]->locked.empty());
    }

    void aLockGoesWithAStretchedPiece()
    {
        const ScenarioBody grown = resized(Scenario{*lockedMap().scenarios[0]}, {4, Side::All, true}).scenario;
        QVERIFY(grown.pieces[0].at != Cell(1, 4));
        QVERIFY(grown.locked == Cells({grown.pieces[0].at, {4, 4}}));
    }
};

HEXWRIGHT_TEST(LocksTest)
