#include "edit/difference.h"
#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "links/needs.h"
#include "model/layout_choice.h"
#include "support/art_scenarios.h"
#include "support/test.h"

using namespace hexwright;

class SharedArtTest : public QObject {
    Q_OBJECT

    /// "Glade" and "Copse", which are alike, and "Bare".
    static Project woods()
    {
        Project project;
        applyPatch(project, importScenario(gladeScenario()));
        applyPatch(project, duplicateScenario("Glade", "Copse"));
        applyPatch(project, importScenario({ScenarioBody{.name = "Bare"}}));
        return project;
    }

    static Scenario whole(const Project& project, const char* name)
    {
        return resolve(project, *project.findScenario(name));
    }

    static Patch colouring(std::optional<std::string> scenario, const std::string& color)
    {
        return changeTileType("grass", std::move(scenario), {}, [color](TileType& type) { type.color = color; });
    }

    static QStringList told(const Project& from, const Project& to)
    {
        QStringList lines;
        for (const Difference& difference : differences(from, to))
            lines << QString::fromStdString(difference.scenario + '|' + difference.text.english());
        return lines;
    }

private slots:
    void aScenarioCarriesOnlyWhatItUses()
    {
        Project project = woods();
        QCOMPARE(project.tileTypes->size(), 2U);
        QVERIFY(whole(project, "Glade") == gladeScenario());
        QVERIFY(whole(project, "Bare").tileTypes.empty() && whole(project, "Bare").layouts.empty());
        QCOMPARE(useTileType(project, "Bare", "oak"), firstCustomType);
        QCOMPARE(unusedTileTypes(project, whole(project, "Bare")).size(), 1U);
        VERIFY_CONTAINS(errorOf([&] { useTileType(project, "Bare", "elm"); }), "no tile type “elm”");
        applyPatch(project, addScenario("New"));
        QCOMPARE(whole(project, "New").tileTypes.at(0).id, "grass");
    }

    void anyEditSharesItsNewTypes()
    {
        Project project = woods();
        const Project before = project;
        const Patch undo = applyPatch(
            project, changeScenario("Bare", {}, [](ProjectScenario& bare) { bare.tileTypes.push_back({"bog"}); }));
        QVERIFY(findSharedTileType(project, "bog") != nullptr);
        applyPatch(project, undo);
        QVERIFY(project == before);
    }

    void anEffectBringsTheTypeThatItLays()
    {
        Project project = woods();
        applyPatch(project, changeScenario("Bare", {}, [](ProjectScenario& bare) {
                       bare.triggers.push_back({.effects = {{.kind = EffectKind::Tile, .type = "oak"}}});
                   }));
        QCOMPARE(whole(project, "Bare").tileTypes.at(0).id, "oak");
        applyPatch(project, renameSharedTileType("oak", "elm"));
        QCOMPARE(whole(project, "Bare").triggers[0].effects[0].type, "elm");
        QCOMPARE(whole(project, "Copse").tileTypes[1].id, "elm");
        applyPatch(project, deleteSharedTileType("elm"));
        QCOMPARE(whole(project, "Bare").triggers[0].effects[0].type, "wall");
        QVERIFY(whole(project, "Glade").layers[1].tiles.empty());
    }

    void copiesFollowInWhatTheyDoNotOverride()
    {
        Project project = woods();
        applyPatch(project, colouring("Copse", "#ff0000"));
        applyPatch(project, changeTileType("grass", {}, {}, [](TileType& type) {
                       type.color = "#00ff00";
                       type.art.blend = 80;
                   }));
        const TileType inCopse = whole(project, "Copse").tileTypes[0];
        QCOMPARE(whole(project, "Glade").tileTypes[0].color, "#00ff00");
        QCOMPARE(inCopse.color, "#ff0000");
        QCOMPARE(inCopse.art.blend, 80);
        QCOMPARE(overridesOf(project, inCopse).size(), 1U);
        applyPatch(project, resetTileType("Copse", "grass", "color"));
        QVERIFY(whole(project, "Copse").tileTypes == *project.tileTypes);
    }

    void renamingAnAreaOverridesOnlyATypeThatOthersUse()
    {
        Project project = woods();
        applyPatch(project, changeTileType("grass", {}, {}, [](TileType& type) {
                       type.abilities = {{.effects = {{.kind = EffectKind::Heal, .to = UnitSet{.area = "Pit"}}}}};
                   }));
        for (const bool alone : {false, true}) {
            Project renamed = project;
            if (alone)
                applyPatch(renamed, deleteScenario("Copse"));
            followRename(renamed, "Glade", renaming(ReferenceKind::Area, "Pit", "Hole"));
            const TileType grass = whole(renamed, "Glade").tileTypes[0];
            QCOMPARE(thingsNamedBy(grass).at(0).second, "Hole");
            QCOMPARE(overridesOf(renamed, grass).empty(), alone);
        }
    }

    void aTypeOfAnotherNameIsLeftAlone()
    {
        Project project = woods();
        applyPatch(project, changeTileType("grass", "Copse", {}, [](TileType& type) { type.name = "Lava"; }));
        const Scenario copse = whole(project, "Copse");
        applyPatch(project, colouring({}, "#123456"));
        QCOMPARE(whole(project, "Glade").tileTypes.at(0).color, "#123456");
        setSharedTileType(project, {.id = "moss", .name = "Moss"});
        for (const Patch& removal : {deleteSharedTileType("grass"), mergeTileTypeInto("grass", "moss")}) {
            Project without = project;
            applyPatch(without, removal);
            QVERIFY(!findTileType(whole(without, "Glade").tileTypes, "grass"));
            QVERIFY(whole(without, "Copse") == copse);
        }
    }

    void tilesKeepTheirPicturesWhenVariantsMove()
    {
        Project project = woods();
        const auto edit = [&](auto change) { applyPatch(project, changeTileType("grass", {}, {}, change)); };
        const auto variant = [&] { return int{whole(project, "Copse").tiles.at({0, 0}).look.variant}; };
        edit([](TileType& type) { type.art.variants = {{.origin = "a"}, {.origin = "b"}, {.origin = "c"}}; });
        project.editScenario("Copse").tiles.set({0, 0}, {.type = firstCustomType, .look = {.variant = 3}});
        edit([](TileType& type) { type.art.variants = {{.origin = "b"}, {.origin = "c"}, {.origin = "d"}}; });
        QCOMPARE(variant(), 2);
        edit([](TileType& type) { type.art.variants = {{.origin = "b"}, {.origin = "d"}}; });
        QCOMPARE(variant(), 0);
    }

    void aNewScenarioWearsOnlyArtThatFits()
    {
        Project project = woods();
        applyPatch(project, importScenario({ScenarioBody{.name = "Squares", .grid = GridKind::Square}}));
        dressNewScenario(project, "Squares");
        QVERIFY(whole(project, "Squares").tileTypes.empty());
    }

    void everyMemberCanBeOverridden()
    {
        const Scenario everything = readScenarioFile(sourcePath("tests/data/everything.json")).scenario;
        for (const Scenario& scenario : {everything, gladeScenario()}) {
            for (const TileType& type : scenario.tileTypes) {
                TileType copy{type.id};
                for (const TileTypeMember& member : tileTypeMembers())
                    member.copy(type, copy);
                QVERIFY(copy == type);
            }
        }
    }

    void deletingATypeNumbersTheRestAnew()
    {
        Project project = woods();
        applyPatch(project, deleteSharedTileType("grass"));
        const Scenario glade = whole(project, "Glade");
        QVERIFY(glade.tiles.at({0, 0}) == plainTile);
        QVERIFY(glade.layers[1].tiles.at({40, -3}) ==
                (Tile{.type = firstCustomType, .look = {.variant = 1, .turn = 1}}));
        QCOMPARE(project.tileTypes->size(), 1U);
    }

    void artPastALimitIsRefused()
    {
        Project project = woods();
        const Patch tooSoft = changeTileType("grass", {}, {}, [](TileType& type) { type.art.blend = 101; });
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, tooSoft); }), "the tile type “grass”: “blend” has 101");
        QVERIFY(project == woods());
    }

    void anImportChangesNoOtherScenario()
    {
        Project project = woods();
        applyPatch(project, importScenario({ScenarioBody{.name = "Camp"}, {{.id = "scout", .kind = CardKind::Drone}}}));
        const Project before = project;
        Scenario other = gladeScenario();
        other.name = "Other";
        other.tileTypes[0].art.rank = 9;
        other.layouts[0].paper = "#000000";
        other.layouts[0].kinds.push_back(CardKind::Drone);
        other.cards.push_back({.id = "spy", .kind = CardKind::Drone});
        for (int times = 0; times < 2; ++times) {
            applyPatch(project, importScenario(other));
            for (const char* name : {"Glade", "Camp"})
                QVERIFY(whole(project, name) == whole(before, name));
            const Scenario held = whole(project, "Other");
            QVERIFY(held.tileTypes == other.tileTypes);
            for (std::size_t card = 0; card < held.cards.size(); ++card)
                QCOMPARE(layoutOf(held.cards[card], held.layouts).paper,
                         layoutOf(other.cards[card], other.layouts).paper);
            QCOMPARE(project.layouts->size(), 3U);
        }
    }

    void aScenarioThatComesBackBringsItsChangedLayout()
    {
        Project project;
        Scenario glade = gladeScenario();
        applyPatch(project, importScenario(glade));
        glade.layouts[0].paper = "#000000";
        applyPatch(project, importScenario(glade));
        QVERIFY(*project.layouts == glade.layouts && whole(project, "Glade") == glade);
    }

    void differencesNameEachChangeOnce()
    {
        const Project before = woods();
        Project after = before;
        applyPatch(after, changeTileType("grass", {}, {}, [](TileType& type) { type.art.blend = 5; }));
        after.layouts.edit()[0].boxes.pop_back();
        ProjectScenario& glade = after.editScenario("Glade");
        glade.pointy = false;
        glade.source = {};
        glade.tiles.set({1, 0}, {.type = firstCustomType, .look = {.turn = 1}});
        glade.layers[0].opacity = 50;
        glade.layers[1].tiles.set({0, 0}, {});
        glade.pieces[0].picture = {};
        QCOMPARE(told(before, after),
                 QStringList({"|the tile type “grass” changes: Blending", "|the layout “Beast” changes: the boxes",
                              "Glade|the hexes get flat tops", "Glade|the files that it was imported from change",
                              "Glade|the variant, rotation or flip changes on 1 of the tiles",
                              "Glade|the layer “Shade” changes: Opacity 40 → 50",
                              "Glade|the layer “Trees” changes on 1 of its cells",
                              "Glade|the synthesizer at 1,0 changes: Picture"}));
    }
};

HEXWRIGHT_TEST(SharedArtTest)
