#include "core/edit/two_scenarios.h"
#include "edit/field_edits.h"
#include "edit/shared_tile_types.h"
#include "support/test.h"

using namespace hexwright;

class FieldEditsTest : public QObject {
    Q_OBJECT

    Project m_project;

    const ProjectScenario& one() const { return *m_project.findScenario("One"); }
    QString apply(const Patch& patch)
    {
        return errorOf([&] { applyPatch(m_project, patch); });
    }

private slots:
    void init()
    {
        m_project = twoScenarios();
        ProjectScenario& scenario = m_project.editScenario("One");
        scenario.tileTypes = {{.id = "lava", .behavesAs = Terrain::Trap}, {.id = "ice"}};
        scenario.tiles.set({1, 4}, {firstCustomType, 3, 2});
        scenario.tiles.set({2, 4}, {firstCustomType + 1});
        scenario.areas = {{"Bridge", {{4, 4}}}, {"Ford", {{5, 4}}}};
        scenario.triggers = {
            {.when = TriggerKind::Area, .subject = "Bridge", .effects = {{.kind = EffectKind::Tile, .type = "lava"}}}};
        shareAllTileTypes(m_project);
    }

    void referencesFollowAnAreaAndATileType()
    {
        QCOMPARE(apply(renameArea("One", 0, "Gate")) + apply(renameSharedTileType("lava", "magma")), "");
        QCOMPARE(one().triggers[0].subject, "Gate");
        QCOMPARE(one().triggers[0].effects[0].type, "magma");
        VERIFY_CONTAINS(apply(renameArea("One", 0, "Ford")), "taken");
        VERIFY_CONTAINS(apply(renameSharedTileType("magma", "ice")), "taken");
        VERIFY_CONTAINS(apply(renameSharedTileType("magma", "Wall")), "built-in");
    }

    void aDeletedTileTypeLeavesWhatItBehavedAsUntilThatIsUndone()
    {
        const Project before = m_project;
        const Patch undo = applyPatch(m_project, deleteSharedTileType("lava"));
        QVERIFY(one().tiles.at({1, 4}) == Tile(typeIndexOf(Terrain::Trap), 3, 2));
        QCOMPARE(tileTypeId(one().tileTypes, one().tiles.at({2, 4}).type), "ice");
        QCOMPARE(one().triggers[0].effects[0].type, "trap");
        applyPatch(m_project, undo);
        QVERIFY(m_project == before);
    }

    void aPieceOfAnotherKindKeepsItsPlace()
    {
        QCOMPARE(apply(changePieceKind("One", 0, PieceKind::Unit)), "");
        QVERIFY(one().pieces[0] == Piece({.kind = PieceKind::Unit, .at = {4, 4}, .card = "spider"}));
        m_project.editScenario("One").pieces[1].at = {4, 4};
        VERIFY_CONTAINS(apply(changePieceKind("One", 1, PieceKind::Start)), "in the way");
    }

    void facingsFitTheNewGrid()
    {
        m_project.editScenario("One").pieces[0].facing = 3;
        QCOMPARE(apply(changeGrid("One", GridKind::Square)), "");
        QCOMPARE(one().pieces[0].facing, 2);
    }

    void tooManyTilesCannotGetDetailsButCanLoseThem()
    {
        TileMap tiles;
        std::vector<Cell> cells;
        for (int index = 0; index < 101'000; ++index)
            tiles.set(cells.emplace_back(index / 400, index % 400), tileOf(Terrain::Generic));
        tiles.setDetails({7, 7}, {.garrison = 1});
        QCOMPARE(distinctTiles(tiles, cells).size(), 1U);
        QCOMPARE(detailsAt(tiles, cells).size(), 2U);
        VERIFY_CONTAINS(errorOf([&] { changeDetails(tiles, cells, [](TileDetails& each) { each.garrison = 2; }); }),
                        "at most 100000");
        changeDetails(tiles, cells, [](TileDetails& each) { each.garrison = 0; });
        QVERIFY(tiles.details().empty());
    }
};

HEXWRIGHT_TEST(FieldEditsTest)
