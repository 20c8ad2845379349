#include "base/random.h"
#include "core/edit/two_scenarios.h"
#include "edit/area_painting.h"
#include "edit/copies.h"
#include "edit/lane_edits.h"
#include "edit/part_edits.h"
#include "edit/piece_edits.h"
#include "edit/tile_edits.h"
#include "support/test.h"

#include <cmath>

namespace hexwright {
namespace {

Symmetry roundTheMiddle(SymmetryKind kind)
{
    return {Tiling(), kind, centreOf(Tiling(), {4, 4})};
}

/// Every tile, piece, lane and area has its like in each copy.
bool isSymmetric(const ScenarioBody& map, const Symmetry& symmetry)
{
    bool alike = true;
    for (const Isometry& way : symmetry.copies()) {
        map.tiles.forEach([&](Cell cell, Tile tile) { alike = alike && map.tiles.at(way(cell)).type == tile.type; });
        for (const Piece& piece : map.pieces)
            alike = alike && std::ranges::count(map.pieces, way(piece.at), &Piece::at) > 0;
        for (const Lane& lane : map.lanes)
            alike = alike && twinOf(map.lanes, {.hexes = lane.hexes}, way);
        for (const Area& area : map.areas)
            alike = alike && twinOf(map.areas, area, way);
    }
    return alike;
}

} // namespace

class SymmetricEditsTest : public QObject {
    Q_OBJECT

private slots:
    void copiesKeepTheirDistanceFromTheCentreAndSeatsComposeAsTheyDo()
    {
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            const auto grid = static_cast<GridKind>(round % 2);
            const Point near{random.between(-900, 900) / 100.0, random.between(-900, 900) / 100.0};
            const Symmetry symmetry(Tiling(grid), static_cast<SymmetryKind>(random.below(7)), near, random.below(6));
            const Point centre = symmetry.centre();
            QVERIFY(std::hypot(centre.x - near.x, centre.y - near.y) < 1.3);
            const auto away = [&](Cell cell) {
                return std::hypot(centreOf(Tiling(grid), cell).x - centre.x, centreOf(Tiling(grid), cell).y - centre.y);
            };
            const Cell cell{random.between(-20, 20), random.between(-20, 20)};
            const auto& copies = symmetry.copies();
            for (int a = 0; a < symmetry.count(); ++a) {
                QVERIFY(std::abs(away(copies[a](cell)) - away(cell)) < 1e-9);
                QCOMPARE(copies[a].inverse()(copies[a](cell)), cell);
                for (int b = 0; b < symmetry.count(); ++b)
                    QCOMPARE(copies[symmetry.seatIn(b, a + 1) - 1](cell), copies[b](copies[a](cell)));
            }
        }
    }

    void randomDrawingStaysSymmetric()
    {
        Random random(5);
        for (const SymmetryKind kind : {SymmetryKind::Mirror, SymmetryKind::TwoMirrors, SymmetryKind::Turn2,
                                        SymmetryKind::Turn3, SymmetryKind::Turn6}) {
            const Symmetry symmetry = roundTheMiddle(kind);
            Project project;
            applyPatch(project, addScenario("Map"));
            const auto anywhere = [&] { return Cell{random.between(1, 7), random.between(1, 7)}; };
            for (int step = 0; step < 60; ++step) {
                const ScenarioBody map = *project.findScenario("Map");
                LaneCourse course(anywhere(), random.between(1, 3));
                course.insert(1, anywhere());
                const std::array patches{
                    paintTiles("Map", {anywhere()}, {.type = static_cast<TileTypeIndex>(random.between(1, 7))},
                               symmetry),
                    placePiece("Map", nextPiece(map, PieceKind::Spawn, anywhere()), {}, symmetry),
                    shapeLane("Map", static_cast<int>(map.lanes.size()), course, "Lane", symmetry),
                    paintArea("Map", static_cast<int>(map.areas.size()), {anywhere(), anywhere()}, "Area", symmetry),
                    eraseCells("Map", symmetry.spread(std::array{anywhere()}), ErasedLayer::All)};
                errorOf([&] { applyPatch(project, patches[step % patches.size()]); });
                QVERIFY(isSymmetric(*project.findScenario("Map"), symmetry));
            }
            const ScenarioBody& map = *project.findScenario("Map");
            QVERIFY(map.lanes.size() > 1 && map.pieces.size() > 1);
            QCOMPARE(namesIn(map.pieces, &Piece::name).size(), map.pieces.size());
            QCOMPARE(namesIn(map.lanes, &Lane::name).size(), map.lanes.size());
        }
    }

    void aLaneThroughTheCentreStaysOneLane()
    {
        const Symmetry symmetry = roundTheMiddle(SymmetryKind::Turn2);
        Project project;
        applyPatch(project, addScenario("Map"));
        const auto lanes = [&] { return project.findScenario("Map")->lanes; };
        applyPatch(project, shapeLane("Map", 0, {{4, 1}, 1}, "Lane", symmetry));
        QCOMPARE(lanes().size(), 2U);
        LaneCourse course(GridKind::Hex, lanes()[0], symmetry);
        course.insert(1, {4, 7});
        applyPatch(project, shapeLane("Map", 0, course, "Lane", symmetry));
        course = {GridKind::Hex, lanes()[0], symmetry};
        course.insert(1, {2, 6});
        course.move(0, {5, 1});
        applyPatch(project, shapeLane("Map", 0, course, "Lane", symmetry));
        QCOMPARE(lanes().size(), 1U);
        QCOMPARE(lanes()[0].waypoints, (std::vector<Cell>{{5, 1}, {6, 2}, {2, 6}, {3, 7}}));
    }

    void aLaneOfHexesAloneIsTraced()
    {
        for (const int width : {1, 2, 3}) {
            const Lane lane{.hexes = strokeCells(GridKind::Hex, std::array{Cell{0, 0}, Cell{0, 9}, Cell{9, 9}}, width)};
            const LaneCourse course(GridKind::Hex, lane, Symmetry());
            QCOMPARE(course.width(), width);
            QCOMPARE(strokeCells(GridKind::Hex, course.waypoints(), width), lane.hexes);
        }
    }

    void aNameGoesToTheCopyThatTakesItsPlace()
    {
        const Symmetry symmetry = roundTheMiddle(SymmetryKind::Mirror);
        const Isometry& mirror = symmetry.copies()[1];
        Project project = twoScenarios();
        ProjectScenario& one = project.editScenario("One");
        one.pieces = {{.at = {2, 3}, .name = "A"}, {.at = {2, 7}, .name = "C"}, {.at = mirror({2, 7}), .name = "B"}};
        std::vector<Cell> half = wholeMap(one).tiles;
        std::erase_if(half, [](Cell cell) { return cell.q > 4; });
        applyPatch(project, makeSymmetric("One", partOn(one, half), symmetry));

        const std::vector<Piece> pieces = resolved(project, "One").pieces;
        QCOMPARE(namesIn(pieces, &Piece::name), NameSet({"A", "B", "C", "D"}));
        QCOMPARE(std::ranges::find(pieces, "B", &Piece::name)->at, mirror({2, 7}));
    }

    void makingSymmetricReplacesTheOtherSideAndKeepsItsNames()
    {
        const Symmetry symmetry = roundTheMiddle(SymmetryKind::Mirror);
        Project project = twoScenarios();
        ProjectScenario& one = project.editScenario("One");
        one.pieces[0].at = {3, 3};
        one.pieces.push_back({.at = {2, 5}, .name = "Gate", .facing = 1});
        one.pieces.push_back({.kind = PieceKind::Synthesizer, .at = {7, 2}});
        one.lanes.push_back({.name = "Across", .hexes = {{2, 7}, {3, 7}, {4, 7}, {5, 7}}});
        one.tiles.set({1, 5}, {});
        one.tiles.set({2, 4}, {typeIndexOf(Terrain::Loot), 3, 1});
        // A little more than the left half.
        std::vector<Cell> half = wholeMap(one).tiles;
        std::erase_if(half, [](Cell cell) { return cell.q > 5; });
        applyPatch(project, makeSymmetric("One", partOn(one, half), symmetry));

        const Scenario map = resolved(project, "One");
        QVERIFY(isSymmetric(map, symmetry));
        QCOMPARE(map.tiles.size(), 59);
        QVERIFY(map.tiles.at({6, 2}) == Tile({typeIndexOf(Terrain::Loot), 3, 2}));
        QCOMPARE(namesIn(map.lanes, &Lane::name), NameSet({"Across", "West", "West 2"}));
        QCOMPARE(map.pieces.size(), 4U);
        QCOMPARE(map.pieces[2].lane, "West 2");
        QVERIFY(map.pieces[3] == (Piece{.at = {6, 3}, .name = "A", .facing = 5}));
        applyPatch(project, makeSymmetric("One", partOn(map, half), symmetry));
        QVERIFY(resolved(project, "One") == map);
    }
};

HEXWRIGHT_TEST(SymmetricEditsTest)

} // namespace hexwright
