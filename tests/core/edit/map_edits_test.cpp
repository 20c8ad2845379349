#include "core/edit/two_scenarios.h"
#include "edit/lane_edits.h"
#include "edit/part_edits.h"
#include "edit/piece_edits.h"
#include "edit/tile_edits.h"
#include "model/limits.h"
#include "support/test.h"

namespace hexwright {

class MapEditsTest : public QObject {
    Q_OBJECT

private slots:
    void paintingKeepsLevelAndOwner()
    {
        Project project = twoScenarios();
        project.editScenario("One").tiles.set({2, 4}, {typeIndexOf(Terrain::Generic), 6, 2});
        applyPatch(project, paintTiles("One", {{2, 4}}, {.type = typeIndexOf(Terrain::Trap)}));
        QVERIFY(project.findScenario("One")->tiles.at({2, 4}) == Tile({typeIndexOf(Terrain::Trap), 6, 2}));
    }

    void paintingPastTheMapLimitChangesNothing()
    {
        Project project = twoScenarios();
        applyPatch(project, paintTiles("One", {{limits::mapSide - 1, 4}}, {.type = 1}));
        const Project before = project;
        VERIFY_CONTAINS(
            errorOf([&] { applyPatch(project, paintTiles("One", {{9, 4}, {limits::mapSide, 4}}, {.type = 1})); }),
            "1024");
        QVERIFY(project == before);
    }

    void aPieceNeedsFreeGround()
    {
        Project project = twoScenarios();
        applyPatch(project, paintTiles("One", {{2, 4}}, {.type = typeIndexOf(Terrain::Wall)}));
        const auto refusal = [&](PieceKind kind, Cell at) {
            return errorOf([&] { applyPatch(project, placePiece("One", {.kind = kind, .at = at}, {})); });
        };
        VERIFY_CONTAINS(refusal(PieceKind::Start, {20, 20}), "no tile at 20,20");
        VERIFY_CONTAINS(refusal(PieceKind::Start, {2, 4}), "wall");
        VERIFY_CONTAINS(refusal(PieceKind::Synthesizer, {4, 4}), "the breeder at 4,4 is in the way");
        VERIFY_CONTAINS(refusal(PieceKind::Spawn, {5, 4}), "in the way");
        QCOMPARE(refusal(PieceKind::Unit, {4, 4}), "");
        VERIFY_CONTAINS(
            errorOf([&] { applyPatch(project, movePart("One", {.pieces = {0}}, {.shift = {-2, 0}}, Symmetry())); }),
            "wall");
    }

    void startsFillGapsInTheSeatsUpToTheLimit()
    {
        Project project = twoScenarios();
        const auto place = [&](Cell at) {
            applyPatch(project, placePiece("One", nextPiece(*project.findScenario("One"), PieceKind::Start, at), {}));
        };
        for (int i = 0; i < limits::seats; ++i)
            place({2 + i % 5, 2 + i / 5});
        VERIFY_CONTAINS(errorOf([&] { place({1, 4}); }), "24 seats");
        applyPatch(project, deletePieces("One", {3}));
        place({1, 4});
        QCOMPARE(project.findScenario("One")->pieces.back().seat, 2);
    }

    void aPieceBringsItsCardsFromStock()
    {
        const Project samples = twoScenarios();
        Project project;
        applyPatch(project, addScenario("New"));
        const Project before = project;
        const Patch undo = applyPatch(
            project, placePiece("New", {.kind = PieceKind::Breeder, .at = {4, 4}, .card = "nest"}, samples.cards));
        QCOMPARE(namesIn(resolved(project, "New").cards, &Card::id), NameSet({"nest", "spider", "widow"}));
        applyPatch(project, undo);
        QVERIFY(project == before);
    }

    void renamingAPointLeavesOtherScenariosAlone()
    {
        Project project = twoScenarios();
        const Scenario other = resolved(project, "Two");
        applyPatch(project, renamePiece("One", 1, "Gate"));
        const Scenario one = resolved(project, "One");
        QCOMPARE(one.waves[0].point, "Gate");
        QCOMPARE(one.cards[3].effects[0].point, "Gate");
        QVERIFY(resolved(project, "Two") == other);
    }

    void renamingALaneChangesACardThatNoOtherScenarioUses()
    {
        Project project = twoScenarios();
        applyPatch(project, deleteScenario("Two"));
        applyPatch(project, renameLane("One", 0, "East"));
        QCOMPARE(project.findCard("ambush")->effects[0].lane, "East");
        QCOMPARE(project.findScenario("One")->pieces[0].lane, "East");
        QVERIFY(project.findScenario("One")->cardUses[3].overridden.empty());
    }

    void erasingALanesLastHexDeletesItAndItsReferences()
    {
        Project project = twoScenarios();
        applyPatch(project, eraseLaneCells("One", {{3, 3}, {3, 4}}));
        const Scenario one = resolved(project, "One");
        QVERIFY(one.lanes.empty());
        QCOMPARE(one.waves[0].lane, "");
    }

    void namesAreNeitherEmptyNorTaken()
    {
        Project project = twoScenarios();
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, renameScenario("One", "Two")); }), "taken");
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, renamePiece("One", 1, "")); }), "empty");
        NameSet taken;
        for (int i = 0; i < 26; ++i)
            taken.insert(freeLetters(taken));
        QCOMPARE(freeLetters(taken), "AA");
        QCOMPARE(freeName({"Deck", "Deck 2"}, "Deck"), "Deck 3");
    }
};

HEXWRIGHT_TEST(MapEditsTest)

} // namespace hexwright
