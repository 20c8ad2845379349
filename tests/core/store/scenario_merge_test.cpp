#include "edit/card_edits.h"
#include "edit/deck_edits.h"
#include "edit/field_edits.h"
#include "edit/lane_edits.h"
#include "edit/piece_edits.h"
#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "serial/scenario_json.h"
#include "store/merge.h"
#include "support/scratch.h"
#include "support/test.h"

namespace hexwright {

class ScenarioMergeTest : public QObject {
    Q_OBJECT

    using Edit = std::function<void(Project&)>;

    static Project den()
    {
        Notices notices;
        Scenario scenario = readScenarioJson(
            scenarioWith(
                "'name': 'Den', 'tileTypes': [{'id': 'ice'}, {'id': 'lava'}],"
                "'pieces': [{'kind': 'unit', 'at': [1, 1], 'card': 'mite'}, {'kind': 'spawn', 'at': [2, 2], 'name': "
                "'A'}],"
                "'waves': [{'round': 1, 'point': 'A', 'card': 'mite'}, {'round': 5, 'point': 'A', 'card': 'mite'}],"
                "'cards': [{'id': 'mite', 'kind': 'critter', 'hp': 1}, {'id': 'kit', 'kind': 'item'}, {'id': 'spare', "
                "'hp': 7}],"
                "'decks': [{'name': 'Shop', 'cards': [{'card': 'kit'}, {'card': 'mite'}]}]")
                .toStdString(),
            notices);
        for (int index = 0; index < 25; ++index)
            scenario.tiles.set({index / 5, index % 5}, tileOf(Terrain::Generic));
        scenario.lanes.push_back({.name = "Spine", .hexes = {{2, 2}, {2, 3}}});
        scenario.areas.push_back({.name = "Gate", .hexes = {{4, 0}}});
        Project project;
        applyPatch(project, importScenario(scenario));
        return project;
    }

    static Edit inDen(const std::function<void(ProjectScenario&)>& edit)
    {
        return [edit](Project& project) { edit(project.scenarios[0].edit()); };
    }

    static Project after(Project project, const Edit& edit)
    {
        edit(project);
        return project;
    }

    static QString clashesOf(const Edit& ours, const Edit& theirs, Project& merged)
    {
        Notices notices;
        merged = mergeProjects(den(), after(den(), ours), after(den(), theirs), notices);
        std::string text;
        for (const Diagnostic& notice : notices)
            text += notice.cause.english();
        return QString::fromStdString(text);
    }

    static Edit shifting()
    {
        return inDen([](auto& den) {
            for (int r = 0; r < 5; ++r)
                den.tiles.set({5, r}, tileOf(Terrain::Generic));
            for (Piece& piece : den.pieces)
                ++piece.at.q;
        });
    }

    /// Names the lane, the area, the spawn point and a tile type.
    static Edit usingEveryName()
    {
        return inDen([](auto& den) {
            den.waves.push_back({.round = 9, .point = "A", .card = "mite", .lane = "Spine"});
            den.triggers.push_back({.when = TriggerKind::Area, .subject = "Gate"});
            den.triggers.push_back({.when = TriggerKind::Destroyed, .subject = "A"});
            den.triggers[0].effects.push_back({.kind = EffectKind::Tile, .type = "ice"});
        });
    }

private slots:
    void anyTwoChangesToDifferentThingsLandAsIfMadeInTurn()
    {
        const std::vector<Edit> edits{
            inDen([](auto& den) { den.briefing = "Run"; }),
            inDen([](auto& den) { den.options["roundLimit"] = 9; }),
            inDen([](auto& den) { den.options["goal"] = "survive"; }),
            inDen([](auto& den) { den.properties["art"] = "1"; }),
            inDen([](auto& den) { den.unknown["x"] = "1"; }),
            inDen([](auto& den) { den.targets.gap = 5; }),
            inDen([](auto& den) { den.targets.noWinner = 5; }),
            inDen([](auto& den) { den.tiles.set({0, 0}, {}); }),
            inDen([](auto& den) { den.tiles.set({5, 0}, tileOf(Terrain::Wall)); }),
            inDen([](auto& den) { den.tiles.set({3, 3}, {*findTileType(den.tileTypes, "lava")}); }),
            inDen([](auto& den) { den.tiles.setDetails({3, 3}, {.garrison = 2}); }),
            inDen([](auto& den) { den.tileTypes.back().name = "Lava"; }),
            inDen([](auto& den) { den.pieces[0].at = {1, 2}; }),
            inDen([](auto& den) { den.pieces[0].seat = 1; }),
            inDen([](auto& den) { den.pieces[1].facing = 3; }),
            inDen([](auto& den) { den.pieces.push_back({PieceKind::Synthesizer, {4, 4}}); }),
            inDen([](auto& den) { den.waves[0].count = 4; }),
            inDen([](auto& den) { den.waves[1].round = 6; }),
            inDen([](auto& den) { den.lanes.push_back({.name = "West"}); }),
            [](Project& project) { project.cards.edit()[0].hp = 2; },
            [](Project& project) { project.cards.edit()[0].text = "Bites"; },
            [](Project& project) { project.cards.edit()[0].properties["art"] = "1"; },
            [](Project& project) { project.cards.edit()[0].properties["set"] = "2"; },
            [](Project& project) { project.decks.edit()[0].cards[0].copies = 3; },
            [](Project& project) { project.decks.edit()[0].cards[1].copies = 4; },
            renameCard("mite", "tick").change,
            renameDeck("Shop", "Market").change,
            renameScenario("Den", "Lair").change,
        };
        for (std::size_t ours = 0; ours < edits.size(); ++ours) {
            for (std::size_t theirs = 0; theirs < edits.size(); ++theirs) {
                Project merged;
                QCOMPARE(clashesOf(edits[ours], edits[theirs], merged), "");
                const Project one = after(den(), edits[ours]);
                QVERIFY2(merged == (ours == theirs ? one : after(one, edits[theirs])),
                         qPrintable(QStringLiteral("edits %1 and %2").arg(ours).arg(theirs)));
            }
        }
    }

    void aChangeFindsItsWaveAndTriggerAmongSeveralThatWereDraggedTogether()
    {
        const Project base =
            after(den(), inDen([](auto& den) {
                      den.waves.clear();
                      for (const int round : {1, 3, 5}) {
                          den.waves.push_back({.round = round, .point = "A", .card = "mite", .count = round});
                          den.triggers.push_back({.number = round, .effects = {{.text = std::to_string(round)}}});
                      }
                  }));
        const Edit drag = inDen([](auto& den) {
            for (Wave& wave : den.waves)
                wave.round += 2;
            for (Trigger& trigger : den.triggers)
                trigger.number += 2;
        });
        const Edit raise = inDen([](auto& den) {
            for (Wave& wave : den.waves)
                wave.count += 2;
        });
        const Edit repeat = inDen([](auto& den) { den.waves[0].every = 4; });
        Notices notices;
        for (const Edit& edit : {drag, raise}) {
            const Project both = after(after(base, edit), repeat);
            QVERIFY(mergeProjects(base, after(base, edit), after(base, repeat), notices) == both);
            QVERIFY(mergeProjects(base, after(base, repeat), after(base, edit), notices) == both);
        }
        QVERIFY(notices.empty());

        const Edit reword = inDen([](auto& den) { den.triggers[1].effects[0].text = "Run"; });
        ClashLog clashes{ClashChoice::Theirs};
        const Project merged =
            mergeProjects(base, after(base, drag), after(base, reword), notices, clashes, AlikePlaytests::AreOneGame);
        std::string triggers;
        for (const Trigger& trigger : merged.scenarios[0]->triggers)
            triggers += std::to_string(trigger.number) + ':' + trigger.effects[0].text + ' ';
        QCOMPARE(triggers, "3:1 3:Run 7:5 ");
    }

    void aClashNamesThePartAndTheRestLands()
    {
        Project merged;
        const Edit ours = inDen([](auto& den) {
            den.tiles.set({3, 3}, tileOf(Terrain::Loot));
            den.pieces[0].at = {1, 2};
            den.waves[1].count = 2;
        });
        const Edit theirs = inDen([](auto& den) {
            den.tiles.set({3, 3}, tileOf(Terrain::Trap));
            den.pieces[0].at = {1, 3};
            den.waves[1].count = 3;
            den.briefing = "Run";
        });
        const QString clashes = clashesOf(ours, theirs, merged);
        for (const char* part : {"“Den”: the hex 3,3", "“Den”: the unit at 1,2", "“Den”: the wave"})
            VERIFY_CONTAINS(clashes, part);
        QVERIFY(*merged.scenarios[0] ==
                *after(after(den(), ours), inDen([](auto& den) { den.briefing = "Run"; })).scenarios[0]);
    }

    void tilesKeepTheirTypeWhenTheOtherSideChangesTheList()
    {
        Project merged;
        const Edit painting = inDen([](auto& den) { den.tiles.set({3, 3}, {firstCustomType + 1}); });
        for (const std::size_t deleted : {1U, 2U}) {
            clashesOf(painting, inDen([&](auto& den) {
                          den.tileTypes.erase(den.tileTypes.begin(), den.tileTypes.begin() + deleted);
                      }),
                      merged);
            QCOMPARE(merged.scenarios[0]->tileTypes.size(), 1U);
            QCOMPARE(tileTypeId(merged.scenarios[0]->tileTypes, merged.scenarios[0]->tiles.at({3, 3}).type), "lava");
        }
    }

    void hexesAreNotCarriedOntoAShiftedMap()
    {
        Project merged;
        VERIFY_CONTAINS(
            clashesOf(shifting(), inDen([](auto& den) { den.tiles.set({3, 3}, tileOf(Terrain::Wall)); }), merged),
            "laid out anew");
        QVERIFY(merged.scenarios[0] == after(den(), shifting()).scenarios[0]);
    }

    void norAreTheHexesOfEffects()
    {
        const Effect wall{.kind = EffectKind::Tile, .at = Cell{3, 3}, .type = "wall"};
        const auto walling = [&](Card& card) { card.effects.push_back(wall); };
        Project merged;
        for (const Edit& edit : {inDen([&](auto& den) { den.triggers.push_back({.number = 2, .effects = {wall}}); }),
                                 changeCard("kit", "Den", {}, walling).change}) {
            for (const auto& [ours, theirs] : {std::pair(shifting(), edit), std::pair(edit, shifting())}) {
                VERIFY_CONTAINS(clashesOf(ours, theirs, merged), "laid out anew");
                QVERIFY(merged.scenarios[0] == after(den(), ours).scenarios[0]);
            }
        }
        VERIFY_CONTAINS(clashesOf(
                            shifting(), [&](Project& project) { walling(project.cards.edit()[1]); }, merged),
                        "the card “kit” names the hex 3,3");
        QCOMPARE(clashesOf(shifting(), usingEveryName(), merged), "");
    }

    void newUsesFollowARenaming()
    {
        for (const Patch& rename : {renameLane("Den", 0, "New"), renameArea("Den", 0, "New"),
                                    renamePiece("Den", 1, "New"), renameSharedTileType("ice", "new")}) {
            const Project wanted = after(after(den(), usingEveryName()), rename.change);
            Project merged;
            QCOMPARE(clashesOf(rename.change, usingEveryName(), merged), "");
            QVERIFY(merged == wanted);
            QCOMPARE(clashesOf(usingEveryName(), rename.change, merged), "");
            QVERIFY(merged == wanted);
        }
    }

    void aNewUseOfWhatIsGoneIsNamed()
    {
        const std::map<QString, Edit> removals{
            {"wave 3 names “Spine”", deleteLane("Den", 0).change},
            {"trigger 1 names “Gate”", inDen([](auto& den) { den.areas[0] = {.name = "Door", .hexes = {{0, 4}}}; })},
            {"trigger 2 names “A”", deletePieces("Den", {1}).change},
            {"trigger 1 names “ice”", deleteSharedTileType("ice").change}};
        Project merged;
        for (const auto& [notice, removal] : removals) {
            VERIFY_CONTAINS(clashesOf(removal, usingEveryName(), merged), notice);
            VERIFY_CONTAINS(clashesOf(usingEveryName(), removal, merged), notice);
        }
        VERIFY_CONTAINS(clashesOf(deleteSharedTileType("ice").change,
                                  inDen([](auto& den) { den.tiles.set({3, 3}, {firstCustomType}); }), merged),
                        "the tile type “ice” is kept");
    }

    void changesThatGetInEachOthersWayAreTold()
    {
        Project merged;
        const Edit placing =
            inDen([](auto& den) { den.pieces.push_back({.kind = PieceKind::Unit, .at = {4, 4}, .card = "spare"}); });
        VERIFY_CONTAINS(clashesOf(placing, inDen([](auto& den) { den.tiles.set({4, 4}, {}); }), merged),
                        "together stop play");
        VERIFY_CONTAINS(clashesOf(placing, deleteCard("spare").change, merged), "the card “spare” is kept");
        QCOMPARE(resolve(merged, *merged.scenarios[0]).cards.back().hp, 7);
        VERIFY_CONTAINS(clashesOf(renameCard("kit", "pack").change, renameCard("kit", "bag").change, merged),
                        "“bag” in theirs");
        QVERIFY(merged == after(den(), renameCard("kit", "pack").change));
    }

    void overridesOfDifferentFieldsLand()
    {
        Project merged;
        QCOMPARE(clashesOf(changeCard("mite", "Den", {}, [](Card& card) { card.hp = 5; }).change,
                           changeCard("mite", "Den", {}, [](Card& card) { card.ap = 6; }).change, merged),
                 "");
        const Card mite = resolve(merged, *merged.scenarios[0]).cards[0];
        QCOMPARE(std::pair(mite.hp, mite.ap), std::pair(5, 6));
    }
};

HEXWRIGHT_TEST(ScenarioMergeTest)

} // namespace hexwright
