#include "editor/art/art_desk.h"

namespace hexwright {

class ArtFormTest : public QObject {
    Q_OBJECT

private slots:
    void variantsAreWeighedPlacedAddedAndRemoved()
    {
        ArtDesk editor;
        editor.loadMeadow();
        editor.click("tile.grass");
        editor.click("tileVariant.3");
        editor.clickCell({4, 4});
        const QColor third = editor.colorOn({4, 4});

        const QString art = editor.openType("grass") + "art.";
        editor.click("picture." + art + "variants.1");
        editor.enter(art + "sprite.weight", "5");
        editor.enter(art + "sprite.size", "50");
        const std::vector<Sprite> variants = editor.shared("grass").art.variants;
        QVERIFY(variants[0].weight == 1 && variants[1].weight == 5);
        QCOMPARE(variants[1].place.width, Sprite::fineness);

        editor.click("remove." + art + "chosen");
        QCOMPARE(int{editor.lookAt({4, 4}).variant}, 2);
        editor.willChoose(savedPicture(hexPicture(Qt::red), editor.path("poppies.png")));
        editor.click("field." + art + "addVariants");
        QCOMPARE(editor.shared("grass").art.variants.size(), 3U);
        QCOMPARE(editor.colorOn({4, 4}), third);
    }

    void anEditIsForAllScenariosUnlessItIsForOne()
    {
        ArtDesk editor;
        editor.loadMeadow();
        editor.click("duplicateScenario");
        const QString grass = editor.openType("grass");
        editor.enter(grass + "name", "Lawn");
        editor.choose(grass + "scope", "Only “Map 2”");
        editor.enter(grass + "moveCost", "4");
        const auto grassOf = [&](int scenario) {
            return *std::ranges::find(editor.project().scenarios[scenario]->tileTypes, "grass", &TileType::id);
        };
        QVERIFY(grassOf(0).name == "Lawn" && !grassOf(0).moveCost);
        QVERIFY(grassOf(1).name == "Lawn" && grassOf(1).moveCost == 4);
        editor.click("field." + grass + "dropOverride");
        QVERIFY(grassOf(1) == grassOf(0));
    }

    void aTypeBecomesVariantsOfAnotherEverywhere()
    {
        ArtDesk editor;
        editor.loadMeadow();
        editor.click("tile.desert");
        editor.clickCell({4, 4});
        editor.click("duplicateScenario");
        editor.choose(editor.openType("desert") + "mergeInto", "Grass");
        QVERIFY(findSharedTileType(editor.project(), "desert") == nullptr);
        QCOMPARE(editor.shared("grass").art.variants.size(), 4U);
        editor.click("scenarios.Map");
        QCOMPARE(editor.typeAt({4, 4}), "grass");
        QCOMPARE(editor.colorOn({4, 4}), QColor(Qt::yellow));
        for (const TileType& copy : editor.scenario().tileTypes)
            QVERIFY(overridesOf(editor.project(), copy).empty());
    }

    void aTypeLeavesThisScenarioBeforeItLeavesAll()
    {
        ArtDesk editor;
        editor.loadMeadow();
        editor.click("tile.desert");
        editor.clickCell({4, 4});
        editor.click("duplicateScenario");
        const ProjectScenario other = *editor.project().findScenario("Map");
        editor.click("remove." + editor.openType("desert") + "heading");
        QCOMPARE(editor.typeAt({4, 4}), "generic");
        QVERIFY(*editor.project().findScenario("Map") == other);
        VERIFY_CONTAINS(editor.textOf("toast"), "remove it again");
        editor.click("remove." + editor.openType("desert") + "heading");
        QVERIFY(findSharedTileType(editor.project(), "desert") == nullptr);
        QCOMPARE(editor.project().findScenario("Map")->tiles.at({4, 4}).type, plainType);
    }

    void anotherTypeTakesOverStandingIn()
    {
        ArtDesk editor;
        editor.loadMeadow();
        editor.click("allTileTypes");
        editor.click("tileTypes.desert");
        editor.click("field.tileTypes.2.art.standsIn");
        QVERIFY(!editor.shared("grass").art.standsIn);
        QCOMPARE(editor.colorOn({4, 4}), QColor(Qt::yellow));
    }

    void aSelectedTileShowsItsVariantAndTurn()
    {
        ArtDesk editor;
        editor.loadMeadow();
        editor.press(Qt::Key_R);
        editor.clickCell({4, 4});
        editor.click("picture.tile.variant.2");
        editor.choose("tile.turn", "120°");
        QVERIFY(editor.lookAt({4, 4}) == (Look{.variant = 3, .turn = 2}));
    }
};

HEXWRIGHT_TEST(ArtFormTest)

} // namespace hexwright
