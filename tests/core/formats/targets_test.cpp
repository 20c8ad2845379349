#include "edit/deck_edits.h"
#include "edit/scenario_edits.h"
#include "exporting/export_target.h"
#include "formats/tile_mapping.h"
#include "samples/samples.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class TargetsTest : public QObject {
    Q_OBJECT

    static Scenario foreignRow()
    {
        Scenario scenario;
        for (const char* id : {"Gg", "Gg^Fp", "Ww", "Wo", "Xu/[1]"}) {
            const auto index = static_cast<int>(scenario.tileTypes.size());
            scenario.tiles.set({index, 0}, {static_cast<TileTypeIndex>(firstCustomType + index), 3});
            scenario.tileTypes.push_back({id});
        }
        return scenario;
    }

private slots:
    void aMappingTurnsForeignTilesIntoTypes()
    {
        Scenario scenario = foreignRow();
        const Notices notices = mapTileTypes(scenario, {{"W*", "Wall"},
                                                        {"Wo", "none"},
                                                        {"*^F?", "Xu/[1]"},
                                                        {"G*", "generic"},
                                                        {"Qq", "trap"},
                                                        {"Xu*", "as trap"}});
        QStringList types;
        scenario.tiles.forEach([&](Cell /*cell*/, Tile tile) {
            types << QString::fromStdString(std::string(tileTypeId(scenario.tileTypes, tile.type)));
            QCOMPARE(tile.level, 3);
        });
        QCOMPARE(types, QStringList({"generic", "Xu/[1]", "wall", "Xu/[1]"}));
        QCOMPARE(scenario.tileTypes.size(), 1U);
        QVERIFY(scenario.tileTypes[0].behavesAs == Terrain::Trap);
        QCOMPARE(notices.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(notices[0].cause.english()), "“Qq”");
    }

    void effectsFollowAMappedType()
    {
        Scenario scenario = foreignRow();
        scenario.cards.emplace_back().effects = {{.kind = EffectKind::Tile, .type = "Ww"}};
        mapTileTypes(scenario, {{"Ww", "Trap"}});
        QCOMPARE(scenario.cards[0].effects[0].type, "trap");
    }

    void aMappingToNoTypeChangesNothing()
    {
        Scenario scenario = foreignRow();
        VERIFY_CONTAINS(errorOf([&] { mapTileTypes(scenario, {{"Gg", "generic"}, {"Ww", "water"}}); }), "“water”");
        QVERIFY(scenario == foreignRow());
    }

    void aTargetFollowsItsScenarioAndDeck()
    {
        Project project = sampleProject();
        ExportTarget target{"../out/a.x", "Duel", {"x", "Events", {{"size", 9}, {"legend", true}}, {{"wall", "a\"b"}}}};
        applyPatch(project, rememberTarget({"../out/a.x", "M0"}));
        applyPatch(project, rememberTarget(target));
        applyPatch(project, renameScenario("Duel", target.scenario = "Final"));
        applyPatch(project, renameDeck("Events", target.choices.deck = "Omens"));
        QVERIFY(exportTargets(project) == std::vector{target});
        Project other = project;
        applyPatch(project, deleteScenario("Final"));
        applyPatch(other, deleteDeck("Omens"));
        QVERIFY(project.settings.empty() && other.settings.empty());
    }
};

HEXWRIGHT_TEST(TargetsTest)
