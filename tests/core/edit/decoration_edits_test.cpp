#include "base/random.h"
#include "core/edit/two_scenarios.h"
#include "edit/clip.h"
#include "edit/field_edits.h"
#include "edit/part_edits.h"
#include "edit/resize.h"
#include "edit/shared_tile_types.h"
#include "edit/tile_carrier.h"
#include "generate/regenerate.h"
#include "grid/footprints.h"
#include "render/sprite_painter.h"
#include "support/test.h"

namespace hexwright {

class DecorationEditsTest : public QObject {
    Q_OBJECT

    static constexpr TileTypeIndex road = firstCustomType;
    static constexpr TileTypeIndex tree = firstCustomType + 1;
    static constexpr std::array tilings{Tiling(), Tiling(GridKind::Hex, true), Tiling(GridKind::Square)};

    /// Where a picture lies, what it is, and to which cells two of its sides point once it is drawn.
    using Drawn = std::tuple<std::string, Cell, std::string, int, Cell, Cell>;

    static Scenario withArt(Tiling tiling)
    {
        Scenario map{{.name = "Map", .grid = tiling.grid, .pointy = tiling.pointy}};
        map.tileTypes = {{.id = "road"}, {.id = "tree"}};
        map.tileTypes[0].art.variants.resize(50);
        map.tileTypes[1].art.variants = {Sprite{.place = {-1000, -3000, 2000, 4000}}};
        map.layers = {{.name = "Under", .below = true}, {.name = "Over", .opacity = 60}};
        return map;
    }

    static Tile anyRoad(Tiling tiling, Random& random)
    {
        const auto bits = [&](int below) { return static_cast<std::uint16_t>(random.below(below)); };
        Tile tile{road};
        tile.look.variant = (bits(50) + 1U) & 1023U;
        tile.look.flippedAcross = bits(2) & 1U;
        tile.look.flippedDown = bits(2) & 1U;
        tile.look.turn = bits(static_cast<int>(directions(tiling.grid).size())) & 7U;
        return tile;
    }

    /// A patch of roads, with more of them in layers, on it and round it.
    static Scenario anyMap(Tiling tiling, Cell centre, Random& random)
    {
        Scenario map = withArt(tiling);
        for (const Cell cell : ringCells(tiling.grid, centre, 3, 4)) {
            if (ringOf(tiling.grid, centre, cell) < 3)
                map.tiles.set(cell, anyRoad(tiling, random));
            for (DecorationLayer& layer : map.layers) {
                if (random.below(2) == 0)
                    layer.tiles.set(cell, anyRoad(tiling, random));
            }
        }
        return map;
    }

    static std::set<Drawn> drawn(const ScenarioBody& map, const Isometry& way)
    {
        std::set<Drawn> all;
        const auto add = [&](const std::string& layer, const TileMap& tiles) {
            tiles.forEach([&](Cell cell, Tile tile) {
                const auto pointedAt = [&](int side) {
                    const Point arm = centreOf(map.tiling(), directions(map.grid)[side]);
                    const QPointF shown = lookTransform(map.tiling(), {}, tile.look).map(QPointF(arm.x, arm.y));
                    return way(cell + cellAt(map.tiling(), {shown.x(), shown.y()}));
                };
                all.emplace(layer, way(cell), tileTypeId(map.tileTypes, tile.type), int{tile.look.variant},
                            pointedAt(0), pointedAt(1));
            });
        };
        add("", map.tiles);
        for (const DecorationLayer& layer : map.layers)
            add(layer.name, layer.tiles);
        return all;
    }
    static std::set<Drawn> drawn(const ScenarioBody& map) { return drawn(map, {map.grid}); }

    static Scenario after(const Scenario& map, const Patch& patch)
    {
        Project project;
        applyPatch(project, importScenario(map));
        applyPatch(project, patch);
        return resolved(project, map.name);
    }

    static Isometry anyWay(GridKind grid, Random& random)
    {
        const bool flipped = random.below(2) == 0;
        const int turns = random.below(static_cast<int>(directions(grid).size()));
        return {grid, flipped, turns, {random.between(-2, 2), random.between(-2, 2)}};
    }

private slots:
    void picturesStillMeetAfterAnyMoveOrPaste()
    {
        Random random(19);
        for (int round = 0; round < 90; ++round) {
            const Tiling tiling = tilings[round % 3];
            const Scenario map = anyMap(tiling, {}, random);
            const Isometry way = anyWay(tiling.grid, random);
            const Scenario moved = after(map, movePart("Map", wholeMap(map), way, Symmetry(map.grid)));
            QVERIFY(drawn(moved) == drawn(map, way));
            QVERIFY(after(moved, movePart("Map", wholeMap(moved), way.inverse(), Symmetry(map.grid))) == map);

            const Scenario other{
                {.name = "Map", .grid = map.grid, .pointy = map.pointy, .tileTypes = {{.id = "lava"}}}};
            const Cell middle = cellAt(tiling, middleOf(tiling, cellsOf(map, wholeMap(map))));
            const Scenario pasted = after(other, pasteClip("Map", clipOf(map, wholeMap(map)), way, Symmetry(map.grid)));
            QVERIFY(drawn(pasted) == drawn(map, Isometry{map.grid}.shiftedToSend(middle, {}).then(way)));
            QVERIFY(pasted.layers.at(0).below);
            QCOMPARE(pasted.layers.at(1).opacity, 60);
            QVERIFY(drawn(after(map, deletePart("Map", wholeMap(map), Symmetry(map.grid)))).empty());
        }
    }

    void symmetricCopiesShowTheTurnedPictures()
    {
        Random random(20);
        for (int round = 0; round < 60; ++round) {
            const Tiling tiling = tilings[round % 3];
            const auto kind = static_cast<SymmetryKind>(random.between(1, 6));
            const Symmetry symmetry(tiling, kind, {}, 0);
            const Scenario map = anyMap(tiling, {11, 23}, random);
            if (symmetry.count() == 1)
                continue;
            std::set<Drawn> wanted;
            for (const Isometry& way : symmetry.copies())
                wanted.merge(drawn(map, way));
            const Scenario whole = after(map, makeSymmetric("Map", wholeMap(map), symmetry));
            QVERIFY(drawn(whole) == wanted);
            QVERIFY(drawn(after(whole, deletePart("Map", wholeMap(map), symmetry))).empty());
        }
    }

    void treesStayUprightAndChanceStaysChance()
    {
        Scenario map = withArt(tilings[1]);
        map.tiles.set({0, 0}, {tree});
        map.tiles.set({1, 0}, {road});
        map.tiles.set({2, 0}, plainTile);
        map.tileTypes.push_back(
            {.id = "chest", .behavesAs = Terrain::Loot, .art = {.variants = {{}}, .standsIn = true}});
        map.tiles.set({3, 0}, {.type = typeIndexOf(Terrain::Loot), .look = {.variant = 1}});
        const Scenario turned = after(map, movePart("Map", wholeMap(map), {map.grid, false, 3}, Symmetry()));
        map.tiles.forEach([&](Cell cell, Tile tile) { QVERIFY(turned.tiles.at(cell * -1) == tile); });
        const Scenario flipped = after(map, movePart("Map", wholeMap(map), {map.grid, true, 4}, Symmetry()));
        QVERIFY(flipped.tiles.at({0, 0}).look == Look{.flippedAcross = 1});
    }

    void hiddenLayersAndTheSourceFollowOnlyTheWholeMap()
    {
        Random random(21);
        Scenario map = anyMap({}, {}, random);
        map.layers[0].visible = false;
        map.source = {.format = "tiled", .shift = {1, 1}};
        const Isometry way{.shift = {20, -3}};
        const Scenario part = after(map, movePart("Map", partOn(map, brushCells(map.grid, {}, 3)), way, Symmetry()));
        QVERIFY(part.layers[0] == map.layers[0]);
        QCOMPARE(part.source.shift, (Cell{1, 1}));
        const Scenario whole = after(map, movePart("Map", wholeMap(map), way, Symmetry()));
        QVERIFY(drawn(whole) == drawn(map, way));
        QCOMPARE(whole.source.shift, (Cell{21, -2}));
    }

    void resizingKeepsDecorationWithItsTile()
    {
        Random random(22);
        for (int round = 0; round < 60; ++round) {
            Scenario map = anyMap(tilings[round % 3], {}, random);
            map.layers[1].tiles = map.tiles;
            Resize resize{.grow = random.between(-1, 4), .side = static_cast<Side>(random.below(5))};
            resize.stretch = resize.grow > 0 || random.below(2) == 0;
            if (map.grid == GridKind::Square && round % 2 == 0)
                resize.size = BoardSize{3, 4};
            const Scenario result = resized(map, resize).scenario;
            QVERIFY(result.layers[1].tiles == result.tiles);
            QVERIFY(!result.layers[0].tiles.empty());
        }
    }

    void aDeletedTypeLeavesTheLayersAndTheOthersStay()
    {
        Scenario map = withArt({});
        map.tiles.set({0, 0}, {road, 3, 0, {.variant = 2, .bare = 1}});
        map.layers[0].tiles.set({0, 0}, {road});
        map.layers[0].tiles.set({1, 0}, {.type = tree, .look = {.turn = 5}});
        const Scenario result = after(map, deleteSharedTileType("road"));
        QVERIFY(result.tiles.at({0, 0}) == (Tile{plainType, 3}));
        QCOMPARE(result.layers[0].tiles.size(), 1);
        QVERIFY(result.layers[0].tiles.at({1, 0}) == (Tile{.type = firstCustomType, .look = {.turn = 5}}));
        QCOMPARE(int{after(map, changeGrid("Map", GridKind::Square)).layers[0].tiles.at({1, 0}).look.turn}, 3);
    }

    void theGeneratorResetsOnlyTheLooksOfTilesThatItRetypes()
    {
        Scenario map = generate::generateMap({});
        map.layers = {{.name = "Ground", .tiles = map.tiles}};
        changeTiles(map.tiles, map.tiles.cells(), [](Tile& tile) { tile.look = {.variant = 2, .bare = 1}; });
        Scenario again = map;
        generate::runStepsAgain(again, {.seed = 5}, generate::Step::Starts);
        int retyped = 0;
        map.tiles.forEach([&](Cell cell, Tile old) {
            const Tile tile = again.tiles.at(cell);
            retyped += tile.type == old.type ? 0 : 1;
            QVERIFY(tile.look == (tile.type == old.type ? old.look : Look{}));
            QCOMPARE(isDecorated(again, cell), tile.type == old.type);
        });
        QVERIFY(retyped > 0 && retyped < map.tiles.size());
    }
};

HEXWRIGHT_TEST(DecorationEditsTest)

} // namespace hexwright
