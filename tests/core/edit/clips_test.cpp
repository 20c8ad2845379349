#include "base/random.h"
#include "core/edit/two_scenarios.h"
#include "edit/clip.h"
#include "edit/copies.h"
#include "grid/hex.h"
#include "serial/scenario_json.h"
#include "support/test.h"

namespace hexwright {
namespace {

/// Each tile has a level of its own, by which it can be found again.
Scenario numberedBlob(GridKind grid, Random& random)
{
    Scenario blob;
    blob.grid = grid;
    Cell at{random.between(-40, 40), random.between(-40, 40)};
    const auto steps = directions(grid);
    for (std::uint8_t level = 1; level < 40; at = at + steps[random.below(static_cast<int>(steps.size()))]) {
        if (!blob.tiles.contains(at))
            blob.tiles.set(at, {typeIndexOf(Terrain::Generic), level++});
    }
    const std::vector<Cell> cells = wholeMap(blob).tiles;
    blob.pieces = {{.at = cells[3], .name = "A", .facing = random.below(static_cast<int>(steps.size()))}};
    blob.tiles.set(cells[3] + steps[blob.pieces[0].facing], {typeIndexOf(Terrain::Loot), 99});
    blob.lanes = {{.name = "West", .hexes = {cells[0], cells[5]}, .waypoints = {cells[5]}, .width = 2}};
    blob.areas = {{.name = "Yard", .hexes = {cells[7]}}};
    return blob;
}

std::set<std::pair<int, int>> neighbouringLevels(const ScenarioBody& map)
{
    std::set<std::pair<int, int>> pairs;
    map.tiles.forEach([&](Cell cell, Tile tile) {
        for (const Cell step : directions(map.grid)) {
            if (map.tiles.contains(cell + step))
                pairs.emplace(tile.level, map.tiles.at(cell + step).level);
        }
    });
    return pairs;
}

std::vector<int> levelsUnderThings(const ScenarioBody& map)
{
    const Piece& piece = map.pieces.at(0);
    std::vector<int> levels;
    for (const Cell cell : {piece.at, piece.at + directions(map.grid)[piece.facing], map.lanes.at(0).hexes.at(0),
                            map.lanes[0].waypoints.at(0), map.areas.at(0).hexes.at(0)})
        levels.push_back(map.tiles.at(cell).level);
    return levels;
}

} // namespace

class ClipsTest : public QObject {
    Q_OBJECT

private slots:
    void pastingTurningAndFlippingKeepNeighbours()
    {
        Random random(11);
        for (int round = 0; round < 300; ++round) {
            const GridKind grid = round % 3 == 0 ? GridKind::Square : GridKind::Hex;
            const Scenario blob = numberedBlob(grid, random);
            Notices notices;
            const Scenario clip = readScenarioJson(writeScenarioJson(clipOf(blob, wholeMap(blob))), notices);
            Isometry way{grid, false, 0, {random.between(-99, 99), random.between(-99, 99)}};
            for (int moves = random.below(5); moves > 0; --moves)
                way = way.then({grid, random.below(2) == 0, random.between(-2, 2)});

            Project project;
            project.scenarios.emplace_back(ProjectScenario{{.name = "To", .grid = grid}});
            applyPatch(project, pasteClip("To", clip, way, Symmetry(grid)));
            const ScenarioBody& pasted = *project.findScenario("To");
            QCOMPARE(pasted.tiles.size(), blob.tiles.size());
            QVERIFY(neighbouringLevels(pasted) == neighbouringLevels(blob));
            QCOMPARE(levelsUnderThings(pasted), levelsUnderThings(blob));
            QCOMPARE(pasted.lanes[0].width, 2);
            QVERIFY(notices.empty());
        }
    }

    void namesSeatsAndTypesDoNotCollide()
    {
        Project project = twoScenarios();
        ProjectScenario& one = project.editScenario("One");
        one.pieces.push_back({.kind = PieceKind::Start, .at = {4, 2}, .seat = 1});
        one.tileTypes = {{.id = "lava", .behavesAs = Terrain::Trap}};
        one.tiles.set({4, 2}, {firstCustomType, 1, 1});
        one.tiles.setDetails({4, 2}, {.stockpile = 7});
        const Scenario clip = clipOf(resolved(project, "One"), wholeMap(one));
        one.tileTypes[0].behavesAs = Terrain::Loot;

        applyPatch(project, pasteClip("One", clip, {.shift = {24, 4}}, Symmetry()));
        applyPatch(project, pasteClip("One", clip, {.shift = {44, 4}}, Symmetry()));
        const Scenario map = resolved(project, "One");
        QCOMPARE(map.pieces.at(3).lane, "West 2");
        QCOMPARE(map.pieces.at(4).name, "B");
        QCOMPARE(map.pieces.at(8).seat, 3);
        QCOMPARE(map.tiles.at({44, 2}).owner, 3);
        QCOMPARE(map.tiles.details().at({44, 2}).stockpile, 7);
        QVERIFY(map.terrainAt({44, 2}) == Terrain::Trap);
        QCOMPARE(namesIn(map.tileTypes, &TileType::id), NameSet({"lava", "lava-2"}));
        QCOMPARE(namesIn(clip.cards, &Card::id), NameSet({"nest", "spider", "widow"}));
    }

    void aPasteThatDoesNotFitChangesNothing()
    {
        Project project = twoScenarios();
        const Project before = project;
        const Scenario map = resolved(project, "One");
        const auto refusal = [&](const MapPart& part, Cell at) {
            return errorOf(
                [&] { applyPatch(project, pasteClip("One", clipOf(map, part), {.shift = at}, Symmetry())); });
        };
        VERIFY_CONTAINS(refusal(wholeMap(map), {4, 4}), "in the way");
        VERIFY_CONTAINS(refusal(wholeMap(map), {2000, 4}), "1024");
        VERIFY_CONTAINS(refusal({.pieces = {0}}, {30, 30}), "no tile");
        QVERIFY(project == before);
    }
};

HEXWRIGHT_TEST(ClipsTest)

} // namespace hexwright
