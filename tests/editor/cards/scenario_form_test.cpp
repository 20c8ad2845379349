#include "editor/cards/den_fixture.h"

namespace hexwright {

class ScenarioFormTest : public QObject {
    Q_OBJECT

private slots:
    void aTriggerFollowsItsRenamedArea()
    {
        DenFixture editor;
        editor.document().apply(changeScenario("One", {}, [](auto& edited) { edited.areas = {{"Bridge", {{4, 5}}}}; }));
        editor.settle();
        editor.click("addTrigger");
        editor.choose("triggers.0.when", "An area is entered");
        editor.click("field.triggers.0.repeat");
        editor.type("triggers.0.effects.0.text", "Run");
        editor.click("field.triggers.0.addEffect");
        editor.choose("triggers.0.effects.1.do", "Win the game");
        editor.click("raise.triggers.0.effects.1.heading");
        editor.press(Qt::Key_Escape);
        QVERIFY(editor.find("field.triggers.0.when") == nullptr);

        editor.click("field.areas");
        editor.click("label.areas.0");
        editor.enter("areaName", "Gate");
        const Trigger expected{TriggerKind::Area, 0, "Gate", {{.kind = EffectKind::Win}, {.text = "Run"}}, true};
        QVERIFY(editor.scenario().triggers == std::vector{expected});
    }

    void aTileTypeIsMadePaintedAndDeleted()
    {
        DenFixture editor;
        editor.click("addTileType");
        editor.typeKeys("Lava");
        editor.enter("tileTypes.0.id", "lava");
        editor.choose("tileTypes.0.behavesAs", "Trap");
        editor.click("swatch.tileTypes.0.color");
        editor.click("shade.36");
        QCOMPARE(editor.scenario().tileTypes.at(0).color, "#f2f2f2");
        editor.enter("tileTypes.0.color", "hot");
        VERIFY_CONTAINS(editor.textOf("toast"), "not a colour");
        editor.enter("tileTypes.0.color", "#F40");
        QVERIFY(editor.scenario().tileTypes.at(0) == TileType("lava", "Lava", "#ff4400", Terrain::Trap));

        editor.willChoosePicture(Qt::green);
        editor.click("field.tileTypes.0.picture");
        editor.click("tile.lava");
        QCOMPARE(editor.colorIn("tile.lava", {0.5, 0.35}), QColor(Qt::green));
        editor.clickCell({2, 5});
        const Project painted = editor.project();
        QCOMPARE(editor.scenario().tiles.at({2, 5}).type, firstCustomType);

        editor.click("remove.tileTypes.0.heading");
        QVERIFY(editor.scenario().tiles.at({2, 5}) == tileOf(Terrain::Trap));
        editor.undo();
        QVERIFY(editor.project() == painted);
    }

    void propertiesAreAddedRenamedAndRemoved()
    {
        DenFixture editor;
        editor.click("field.properties");
        for (const auto& [name, value] : {std::pair("music", "cave.ogg"), {"fog", "[1, 2]"}}) {
            editor.click("field.properties:add");
            editor.typeKeys(name);
            editor.press(Qt::Key_Tab);
            editor.typeKeys(value);
            editor.press(Qt::Key_Return);
        }
        QVERIFY(editor.scenario().properties == Properties({{"music", "\"cave.ogg\""}, {"fog", "[1,2]"}}));

        editor.enter("name.properties.fog", "music");
        VERIFY_CONTAINS(editor.textOf("toast"), "taken");
        QCOMPARE(editor.textOf("field.name.properties.fog"), "fog");
        editor.click("remove.properties.music");
        QVERIFY(editor.scenario().properties == Properties({{"fog", "[1,2]"}}));
    }

    void rulesWithoutAnEngineTakeOptionsOfAnyName()
    {
        DenFixture editor;
        editor.choose("rules", "Layout only");
        editor.choose("grid", "Squares");
        editor.click("field.options");
        editor.click("field.addOption");
        editor.enter("name.options.option", "minutes");
        editor.enter("options.minutes", "1.5");
        QVERIFY(editor.scenario().options == Options({{"minutes", 1.5}}));
        QCOMPARE(editor.scenario().grid, GridKind::Square);
    }
};

HEXWRIGHT_TEST(ScenarioFormTest)

} // namespace hexwright
