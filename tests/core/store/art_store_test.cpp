#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "store/database.h"
#include "store/excerpt.h"
#include "store/history.h"
#include "store/merge.h"
#include "store/project_file.h"
#include "store/recovery_file.h"
#include "store/verification.h"
#include "support/art_scenarios.h"
#include "support/test.h"

using namespace hexwright;

class ArtStoreTest : public QObject {
    Q_OBJECT

    /// "Glade", and "Bare" without any art.
    static Project woods()
    {
        Project project;
        applyPatch(project, importScenario(gladeScenario()));
        applyPatch(project, importScenario({ScenarioBody{.name = "Bare"}}));
        return project;
    }

    static Project after(const std::vector<Patch>& patches)
    {
        Project project = woods();
        for (const Patch& patch : patches)
            applyPatch(project, patch);
        return project;
    }

    static Patch inGlade(std::function<void(ProjectScenario&)> change)
    {
        return changeScenario("Glade", {}, std::move(change));
    }
    static Patch inGrass(std::function<void(TileType&)> change)
    {
        return changeTileType("grass", {}, {}, std::move(change));
    }

    static Patch inBeast(const std::function<void(CardLayout&)>& change)
    {
        return {{}, [change](Project& project) { change(project.layouts.edit()[0]); }};
    }

    static Patch planting(const char* layer, Cell cell)
    {
        return inGlade([=](ProjectScenario& glade) {
            const auto found = std::ranges::find(glade.layers, layer, &DecorationLayer::name);
            DecorationLayer& planted =
                found != glade.layers.end() ? *found : glade.layers.emplace_back(DecorationLayer{layer});
            planted.tiles.set(cell, {findTileType(glade.tileTypes, "oak").value_or(noTile)});
        });
    }

    static QString merging(const std::vector<Patch>& ours, const std::vector<Patch>& theirs, Project& merged)
    {
        Notices notices;
        merged = mergeProjects(woods(), after(ours), after(theirs), notices);
        QStringList told;
        for (const Diagnostic& notice : notices)
            told << QString::fromStdString(notice.cause.english());
        return told.join('\n');
    }

private slots:
    void allOfItIsSavedAndCopied()
    {
        const Scratch folder;
        Project project = woods();
        applyPatch(project, importScenario(dressedUp(readScenarioFile(sourcePath("scenarios/duel.json")).scenario, 1)));
        applyPatch(project, inGlade([](ProjectScenario& glade) {
                       glade.source.files.push_back({"empty", Asset::fromBytes({})});
                   }));
        const Saved saved = createProject(folder.path("a.hexw"), project);
        const Project loaded = loadProject(folder.path("a.hexw"));
        QVERIFY(loaded == project);
        QCOMPARE(loaded.findScenario("Glade")->source.files[0].content.bytes(), "Gg, Ww\n");
        QVERIFY(loaded.layouts->at(0).fonts[0].file.bytes().starts_with("OTTO"));

        const Saved copy = saveProjectAs(folder.path("b.hexw"), IfFileExists::Refuse, folder.path("a.hexw"), {},
                                         {.lineage = saved.lineage});
        QVERIFY(copy.notices.empty() && loadRevision(folder.path("b.hexw"), 1) == project);
        QVERIFY(!verifyProject(folder.path("b.hexw")).any());

        writeRecoveryFile(folder.path("recovery"), {.edited = project});
        QVERIFY(readRecoveryFile(folder.path("recovery")).edited == project);
    }

    void layersAreChunksAndTypesAreRows()
    {
        const Scratch folder;
        createProject(folder.path("a.hexw"), woods());
        Database database(folder.path("a.hexw"));
        QCOMPARE(database.value("SELECT group_concat(id || ' ' || behavesAs) FROM tile_types").toString(),
                 "grass generic,oak wall");
        QCOMPARE(database.value("SELECT width FROM layouts WHERE name = 'Small'").toInt(), 440);
        QCOMPARE(database.value("SELECT count(*) FROM scenario_version_layer_chunks WHERE layer = 1").toInt(), 2);
        QCOMPARE(database.value("SELECT json ->> '$.layers[1]' FROM scenarios").toString(), R"({"name":"Trees"})");
    }

    void damageToAnyOfItIsFound()
    {
        for (const char* harm :
             {"UPDATE scenario_version_layer_chunks SET layer = 0", "UPDATE tile_type_versions SET name = 'x'",
              "UPDATE layout_versions SET width = 1", "DELETE FROM pictures WHERE length(bytes) = 7"}) {
            const Scratch folder;
            createProject(folder.path("a.hexw"), woods());
            Database(folder.path("a.hexw")).run(harm);
            QVERIFY2(!verifyProject(folder.path("a.hexw")).revisions.empty(), harm);
        }
    }

    void scenariosOfAnOlderProjectMayDisagree()
    {
        const Scratch folder;
        Project older;
        for (const Terrain terrain : {Terrain::Wall, Terrain::Trap})
            older.scenarios.emplace_back(ProjectScenario{
                {.name = std::string(nameOf(terrain)), .tileTypes = {{.id = "type", .behavesAs = terrain}}}});
        createProject(folder.path("a.hexw"), older);
        const Project loaded = loadProject(folder.path("a.hexw"));
        QVERIFY(loaded.scenarios == older.scenarios);
        QVERIFY(*loaded.tileTypes == older.scenarios[0]->tileTypes);
    }

    void anOlderProjectKeepsWhatItHadUnderTheNewNames()
    {
        const Scratch folder;
        Project older;
        older.scenarios.emplace_back(ProjectScenario{{.name = "Old",
                                                      .pieces = {{.unknown = {{"picture", R"("gate.png")"}}}},
                                                      .unknown = {{"source", R"("my notebook")"}}}});
        older.cards.edit().push_back({.id = "a", .unknown = {{"layout", "7"}}});
        createProject(folder.path("a.hexw"), older);
        const Project loaded = loadProject(folder.path("a.hexw"));
        QCOMPARE(loaded.scenarios[0]->unknown.at("source_v1"), R"("my notebook")");
        QCOMPARE(loaded.scenarios[0]->pieces[0].unknown.at("picture_v1"), R"("gate.png")");
        QCOMPARE(loaded.cards->at(0).unknown.at("layout_v1"), "7");
    }

    void changesToDifferentPartsAllLand()
    {
        const std::vector<Patch> changes{
            inGrass([](TileType& type) { type.art.blend = 1; }),
            inGrass([](TileType& type) { type.art.variants.resize(1); }),
            changeTileType("grass", "Glade", {}, [](TileType& type) { type.color = "#ff0000"; }),
            setTileTypeUsed("Bare", "grass", true),
            inBeast([](CardLayout& layout) { layout.paper.clear(); }),
            inBeast([](CardLayout& layout) { layout.boxes[1].place.left = 1; }),
            inBeast([](CardLayout& layout) { layout.boxes[1].bold = true; }),
            inGlade([](ProjectScenario& glade) { glade.pointy = false; }),
            inGlade([](ProjectScenario& glade) { glade.source = {}; }),
            inGlade([](ProjectScenario& glade) { glade.pieces[0].picture = {}; }),
            inGlade([](ProjectScenario& glade) { glade.pieces[0].name = "Well"; }),
            inGlade([](ProjectScenario& glade) { glade.layers[1].opacity = 9; }),
            inGlade([](ProjectScenario& glade) {
                glade.tiles.set({1, 0}, {firstCustomType, 4, 0, glade.tiles.at({1, 0}).look});
            }),
            inGlade([](ProjectScenario& glade) {
                glade.tiles.set({1, 0}, {firstCustomType, glade.tiles.at({1, 0}).level, 0, {.turn = 2}});
            }),
            planting("Trees", {1, 1}),
            planting("Trees", {2, 2}),
            planting("New", {1, 1}),
            planting("New", {2, 2})};
        for (const Patch& ours : changes) {
            for (const Patch& theirs : changes) {
                Project merged;
                const QByteArray pair =
                    QByteArray::number(&ours - changes.data()) + ' ' + QByteArray::number(&theirs - changes.data());
                QCOMPARE(merging({ours}, {theirs}, merged), "");
                QVERIFY2(merged == after({ours, theirs}), pair);
            }
        }
    }

    void theirChangeFollowsOurRenaming()
    {
        const Patch renameLayout{{}, [](Project& project) { project.layouts.edit()[0].name = "Creature"; }};
        const Patch renameLayer = inGlade([](ProjectScenario& glade) { glade.layers[1].name = "Oaks"; });
        const std::vector ours{renameSharedTileType("grass", "turf"), renameLayout, renameLayer};
        std::vector theirs{inGrass([](TileType& type) { type.art.rank = 7; }), setTileTypeUsed("Bare", "grass", true),
                           inBeast([](CardLayout& layout) { layout.width = 700; }), planting("Trees", {5, 5})};
        Project merged;
        QCOMPARE(merging(ours, theirs, merged), "");
        theirs.insert(theirs.end(), ours.begin(), ours.end());
        QVERIFY(merged == after(theirs));
    }

    void aClashInATypeSparesTheScenarios()
    {
        Project merged;
        QCOMPARE(merging({inGrass([](TileType& type) { type.art.blend = 1; })},
                         {inGrass([](TileType& type) { type.art.blend = 2; })}, merged),
                 "both sides changed the tile type “grass”: Blending. Yours stands, and theirs stays in the history");
        QCOMPARE(merged.scenarios.size(), 2U);
        QCOMPARE(merged.scenarios[0]->tileTypes[0].art.blend, 1);
    }

    void aDeletedTypeStaysIfTheyPaintedALayerWithIt()
    {
        Project merged;
        QCOMPARE(merging({deleteSharedTileType("oak")}, {planting("Trees", {5, 5})}, merged),
                 "the tile type “oak” is kept: one side deleted it while the other changed or used it");
        const ProjectScenario& glade = *merged.scenarios[0];
        QCOMPARE(glade.layers[1].tiles.size(), 1);
        QCOMPARE(tileTypeId(glade.tileTypes, glade.layers[1].tiles.at({5, 5}).type), "oak");
    }

    void anExcerptBringsTheArtOfItsScenario()
    {
        const std::vector ofGlade{inGrass([](TileType& type) { type.art.rank = 7; }),
                                  inBeast([](CardLayout& layout) { layout.width = 700; })};
        std::vector all = ofGlade;
        all.push_back(changeScenario("Bare", {}, [](ProjectScenario& bare) { bare.tileTypes.push_back({"bog"}); }));
        QVERIFY(excerptOf(after(all), "Glade", woods()) == after(ofGlade));
    }
};

HEXWRIGHT_TEST(ArtStoreTest)
