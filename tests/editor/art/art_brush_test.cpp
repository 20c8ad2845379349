#include "editor/art/art_desk.h"

namespace hexwright {

class ArtBrushTest : public QObject {
    Q_OBJECT

private slots:
    void chanceIsSettledAsThePreviewShowedIt()
    {
        ArtDesk editor;
        editor.loadMeadow();
        editor.click("tile.grass");
        std::set<int> variants;
        for (int r = 0; r <= 8; ++r) {
            editor.hover({4, r});
            const Look foreseen = editor.edit().overlay().editMarks.sheets.back().sheet->tiles.at({4, r}).look;
            editor.clickCell({4, r});
            QVERIFY(editor.lookAt({4, r}) == foreseen);
            variants.insert(foreseen.variant);
        }
        QVERIFY(variants.size() > 1 && !variants.contains(0));
        variants.clear();
        for (int clicks = 0; clicks < 8; ++clicks) {
            editor.clickCell({4, 4});
            variants.insert(editor.lookAt({4, 4}).variant);
        }
        QVERIFY(variants.size() > 1);
    }

    void aChosenVariantIsTurnedPickedAndMirrored()
    {
        ArtDesk editor;
        editor.loadMeadow();
        editor.click("tile.grass");
        editor.click("tileVariant.2");
        editor.press(Qt::Key_Z);
        editor.click("do.turn-right");
        editor.clickCell({2, 4});
        QVERIFY(editor.lookAt({2, 4}) == (Look{.variant = 2, .turn = 2}));

        editor.click("tile.wall");
        editor.rightClick({2, 4});
        editor.edit().symmetry()->choose("mirror");
        editor.clickCell({3, 3});
        QVERIFY(editor.lookAt({3, 3}) == editor.lookAt({2, 4}));
        QVERIFY(editor.lookAt({5, 2}) == (Look{.variant = 2, .flippedAcross = 1, .turn = 4}));
        editor.press(Qt::Key_X);
        editor.clickCell({3, 3});
        QVERIFY(editor.lookAt({3, 3}) == (Look{.variant = 2, .flippedAcross = 1, .turn = 4}));
    }

    void aTypeJoinsTheScenarioWithItsFirstTile()
    {
        ArtDesk editor;
        editor.loadMeadow();
        const Project loaded = editor.project();
        editor.click("tile.water");
        QVERIFY(editor.project() == loaded);
        editor.drag({4, 2}, {4, 5});
        QCOMPARE(editor.typeAt({4, 5}), "water");
        QCOMPARE(editor.colorOn({4, 3}), QColor(Qt::blue));
        editor.undo();
        QVERIFY(editor.project() == loaded);
    }

    void decorationNeverReachesTheRules()
    {
        ArtDesk editor;
        editor.loadMeadow();
        editor.click("tile.desert");
        editor.drag({4, 2}, {4, 5});
        const Project before = editor.project();
        const TileMap tiles = editor.scenario().tiles;
        editor.click("tile.tree");
        editor.press(Qt::Key_F);
        editor.clickCell({4, 3});
        QCOMPARE(editor.scenario().layers.at(0).tiles.size(), 4);
        QCOMPARE(editor.colorOn({4, 3}), QColor(Qt::magenta));
        editor.press(Qt::Key_E);
        editor.drag({4, 4}, {4, 8});
        QCOMPARE(editor.scenario().layers.at(0).tiles.cells(), (Cells{{4, 2}, {4, 3}}));
        QVERIFY(editor.scenario().tiles == tiles);
        editor.undo();
        editor.undo();
        QVERIFY(editor.project() == before);
    }

    void layersAreMadeOrderedHiddenAndDeleted()
    {
        ArtDesk editor;
        editor.loadMeadow();
        const Project loaded = editor.project();
        editor.click("layersButton");
        editor.click("addLayer");
        editor.enter("layer.name", "Puddles");
        editor.enter("layer.opacity", "50");
        editor.click("tile.water");
        editor.clickCell({2, 4});
        QVERIFY(editor.scenario().tiles == loaded.scenarios[0]->tiles);
        QCOMPARE(editor.scenario().layers.at(0).opacity, 50);

        editor.click("addLayer");
        editor.click("lowerLayer");
        QCOMPARE(editor.scenario().layers.at(1).name, "Puddles");
        editor.click("lowerLayer");
        QVERIFY(editor.scenario().layers.at(0).below);
        editor.click("deleteLayer");

        editor.click("paintOn.layer.Puddles");
        editor.click("show.layer.Puddles");
        editor.clickCell({2, 5});
        VERIFY_CONTAINS(editor.textOf("toast"), "hidden layer “Puddles”");
        QCOMPARE(editor.scenario().layers.at(0).tiles.size(), 1);
        editor.click("paintOn.tiles");
        editor.clickCell({2, 5});
        QCOMPARE(editor.typeAt({2, 5}), "water");
        editor.document().goTo(1);
        QVERIFY(editor.project() == loaded);
    }

    void aRuleTileWhosePictureHasNoGroundIsNoHole()
    {
        ArtDesk editor;
        editor.willChoose(savedPicture(withBlock(clearCanvas(64, 64), {0, 0, 9, 9}, Qt::red), editor.path("rock.png")));
        editor.click("loadArt");
        editor.click("confirmArt");
        editor.clickCell({4, 4});
        QCOMPARE(editor.colorOn({4, 4}), QColor(specOf(Terrain::Wall).rgb));
    }

    void aBareTileAndItsPictureInALayerAreOneThing()
    {
        ArtDesk editor;
        editor.loadMeadow();
        editor.prepare([](ProjectScenario& scenario) {
            const TileTypeIndex grass = *findTileType(scenario.tileTypes, "grass");
            scenario.layers = {{.name = "Ground"}};
            for (const Cell cell : {Cell{4, 4}, Cell{2, 4}}) {
                scenario.tiles.set(cell, {.type = grass, .look = {.bare = 1}});
                scenario.layers[0].tiles.set(cell, {.type = grass, .look = {.variant = 3, .turn = 1}});
            }
        });
        const Look look{.variant = 3, .turn = 1};
        editor.rightClick({4, 4});
        editor.clickCell({6, 4});
        QVERIFY(editor.lookAt({6, 4}) == look);
        editor.click("tile.tree");
        editor.clickCell({4, 4});
        QVERIFY(editor.lookAt({4, 4}) == look);
        editor.press(Qt::Key_E);
        editor.clickCell({2, 4});
        QVERIFY(!editor.scenario().tiles.contains({2, 4}) && !editor.scenario().layers[0].tiles.contains({2, 4}));
    }

    void oneOfHundredsIsFoundByName()
    {
        ArtDesk editor;
        editor.prepare([](ProjectScenario& scenario) {
            for (int number = 0; number < 500; ++number)
                scenario.tileTypes.push_back({.id = "kind-" + std::to_string(number)});
        });
        QVERIFY(editor.find("tile.kind-499") == nullptr);
        editor.type("tileFilter", "499");
        editor.settle();
        editor.click("tile.kind-499");
        editor.clickCell({4, 4});
        QCOMPARE(editor.typeAt({4, 4}), "kind-499");
    }
};

HEXWRIGHT_TEST(ArtBrushTest)

} // namespace hexwright
