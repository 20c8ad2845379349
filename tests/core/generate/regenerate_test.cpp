#include "edit/scenario_edits.h"
#include "generate/regenerate.h"
#include "generate/seeds.h"
#include "grid/footprints.h"
#include "maps.h"
#include "support/test.h"
#include "validate/validate.h"

namespace hexwright::generate {
namespace {

Project projectOf(const Scenario& map)
{
    Project project;
    applyPatch(project, importScenario(map));
    return project;
}

Scenario patched(const Scenario& map, const Patch& patch)
{
    Project project = projectOf(map);
    applyPatch(project, patch);
    return resolve(project, *project.scenarios.front());
}

Scenario runAgain(Scenario map, const Recipe& recipe, Step first)
{
    runStepsAgain(map, recipe, first);
    return map;
}

int nexusCount(const Scenario& map)
{
    int count = 0;
    map.tiles.forEach([&](Cell cell, Tile /*tile*/) { count += map.terrainAt(cell) == Terrain::Nexus ? 1 : 0; });
    return count;
}

class RegenerateTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTilesAreLockedAndEachOnce()
    {
        Scenario map = handDrawn(MapShape::Hexagon, 15);
        map = patched(map, lockCells(map.name, {{8, 7}, {7, 7}, {90, 90}}));
        map = patched(map, lockCells(map.name, {{7, 7}, {6, 7}}));
        QCOMPARE(map.locked, (std::vector<Cell>{{6, 7}, {7, 7}, {8, 7}}));
        QCOMPARE(patched(map, unlockCells(map.name, {{8, 7}, {6, 7}})).locked, (std::vector<Cell>{{7, 7}}));
    }

    void aSecondRunKeepsLockedHexesAndBothRecipes()
    {
        const Recipe first{3, 4, 31, 31};
        Scenario map = generateMap(first);
        map.locked = sortedCells(hexagon(basesOf(map)[0], 5));
        Recipe second = recipeToRunAgain(map);
        QVERIFY(second == first);
        second.seed = 8;
        second.players = 5;
        const Scenario after = runAgain(map, second, Step::Starts);
        QCOMPARE(basesOf(after).size(), 5U);
        QCOMPARE(basesOf(after)[0], basesOf(map)[0]);
        for (const Cell cell : map.locked)
            QVERIFY(after.tiles.at(cell) == map.tiles.at(cell));
        QVERIFY(after.lanes == map.lanes && storedRecipe(after) == first);
        QCOMPARE(recipeToRunAgain(after).seed, 8U);

        const Scenario sameStarts = runAgain(map, second, Step::Rings);
        QVERIFY(sameStarts.pieces == map.pieces && sameStarts.tiles != map.tiles);
    }

    void aNewSeatInAnArenaGetsAHero()
    {
        const Scenario map = generatedWithSample({1, 2, 31, 31, rulesNamed("arena")});
        const Scenario after = runAgain(map, {2, 3}, Step::Starts);
        QCOMPARE(after.pieces.back().seat, 3);
        QVERIFY(!after.pieces.back().card.empty());
        QCOMPARE(std::ranges::count(validate(after), Severity::Error, &Finding::severity), 0);
    }

    void fittedLanesPassTheChecks()
    {
        std::vector<Scenario> maps;
        for (const MapShape shape :
             {MapShape::Hexagon, MapShape::Rectangle, MapShape::Rhombus, MapShape::Triangle, MapShape::Ring})
            maps.push_back(handDrawn(shape, 29));
        for (const std::uint64_t seed : seedsFrom(1, 20)) {
            Scenario& map = maps.emplace_back(generateMap({seed, 2, 31, 31}, {}, Step::Layout));
            map.lanes.clear();
            for (const Cell cell : hexagon(hexAtOffset(15, 15), 1))
                map.tiles.set(cell, tileOf(Terrain::Wall));
        }
        for (const Scenario& map : maps) {
            Scenario laned = patched(map, addFittedLanes(map.name));
            QCOMPARE(laned.lanes.size(), 6U);
            QCOMPARE(nexusCount(laned), 9);
            runStepsAgain(laned, {}, Step::Starts);
            for (const Finding& finding : validate(laned))
                QVERIFY2(!finding.check.starts_with("lane."), finding.message.english().c_str());
        }
    }

    void lanesAreRefusedWithoutRoomOrBesideOthers()
    {
        const auto refusalOf = [](const Scenario& map) {
            return errorOf([&] { patched(map, addFittedLanes(map.name)); });
        };
        VERIFY_CONTAINS(refusalOf(handDrawn(MapShape::Hexagon, 3)), "too small or too narrow");
        VERIFY_CONTAINS(refusalOf(handDrawn(MapShape::Empty, 3)), "too small or too narrow");
        VERIFY_CONTAINS(refusalOf(generateMap({})), "has lanes already");
    }

    void aProjectEditsItsOwnPresets()
    {
        Project project;
        project.settings = {{"other", "kept"}};
        QCOMPARE(sizePresetsOf(project).size(), 4U);
        for (const Patch& patch :
             {setSizePreset("wide", "40X20"), setSizePreset("small", "17x17"), removeSizePreset("large"),
              removeSizePreset("marathon"), renameSizePreset("medium", "usual")})
            applyPatch(project, patch);
        const std::vector<Setting> settings{
            {"other", "kept"}, {"size.small", "17x17"}, {"size.usual", "33x33"}, {"size.wide", "40x20"}};
        QVERIFY(project.settings == settings);
        const SizePresets presets = sizePresetsOf(project);
        VERIFY_CONTAINS(errorOf([&] { checkFit({1, 12, 15, 15}, presets); }), "smallest preset is “wide”");
        QVERIFY(errorOf([&] { checkFit({1, 24, 15, 15}, presets); }).endsWith("is 35x35"));

        const auto refusalOf = [&](const Patch& patch) { return errorOf([&] { applyPatch(project, patch); }); };
        VERIFY_CONTAINS(refusalOf(setSizePreset("small", "big")), "not a size");
        VERIFY_CONTAINS(refusalOf(setSizePreset("small", "2000x20")), "1024");
        VERIFY_CONTAINS(refusalOf(setSizePreset("small", "9x9")), "15x15");
        VERIFY_CONTAINS(refusalOf(renameSizePreset("small", "wide")), "wide");
        project.settings.resize(2);
        VERIFY_CONTAINS(refusalOf(removeSizePreset("small")), "at least one");
    }
};

} // namespace

HEXWRIGHT_TEST(RegenerateTest)

} // namespace hexwright::generate
