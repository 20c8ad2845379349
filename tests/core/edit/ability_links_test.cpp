#include "core/edit/den_of_asps.h"
#include "edit/ability_edits.h"
#include "edit/card_edits.h"
#include "edit/card_uses.h"
#include "edit/check_edits.h"
#include "edit/clip.h"
#include "edit/deck_edits.h"
#include "edit/field_edits.h"
#include "edit/lane_edits.h"
#include "edit/piece_edits.h"
#include "edit/resize.h"
#include "edit/shared_tile_types.h"
#include "formats/tile_mapping.h"
#include "links/effect_lists.h"
#include "support/test.h"
#include "validate/validate.h"

namespace hexwright {

class AbilityLinksTest : public QObject {
    Q_OBJECT

    /// In order, without the cards.
    static QString placesNamedIn(const Scenario& scenario)
    {
        QStringList names;
        for (const auto& [kind, name] : thingsNamedBy(scenario)) {
            if (kind != ReferenceKind::Card)
                names << QString::fromStdString(name);
        }
        return names.join(' ');
    }

    static QString idsOf(const auto& things, auto id)
    {
        QStringList ids;
        for (const std::string& each : namesIn(things, id))
            ids << QString::fromStdString(each);
        return ids.join(' ');
    }

    static QString obstacleAfter(const std::function<void(Scenario&)>& change)
    {
        Scenario scenario = denOfAsps();
        change(scenario);
        const std::optional<Finding> obstacle = obstacleToPlay(scenario);
        return obstacle ? QString::fromStdString(std::string(obstacle->check) + ": " + obstacle->message.english())
                        : "";
    }

private slots:
    void renamingOnAMapLeavesOtherScenariosAsTheyWere()
    {
        Project project = projectOfAsps();
        applyPatch(project, duplicateScenario("Den", "Copy"));
        const Scenario copy = resolved(project, "Copy");
        QCOMPARE(placesNamedIn(copy), "pool Depths lever Pit A Road thin");
        applyPatch(project, renameArea("Den", 0, "Hole"));
        applyPatch(project, renameLane("Den", 0, "Path"));
        applyPatch(project, renamePiece("Den", 1, "B"));
        QCOMPARE(placesNamedIn(resolved(project, "Den")), "pool Depths lever Hole B Path thin");
        QCOMPARE(findCardUse(*project.findScenario("Den"), "asp")->overridden, std::vector<std::string>{"abilities"});
        QVERIFY(resolved(project, "Copy") == copy);

        applyPatch(project, renameSharedTileType("thin", "ice"));
        applyPatch(project, renameSharedTileType("pool", "lake"));
        QCOMPARE(placesNamedIn(resolved(project, "Den")), "lake Depths lever Hole B Path ice");
        QCOMPARE(placesNamedIn(resolved(project, "Copy")), "lake Depths lever Pit A Road ice");
    }

    void aSavedCheckFollowsTheAbilitiesThatItUses()
    {
        Project project = projectOfAsps();
        const auto change = [&](const AbilityOwner& owner, const std::function<void(std::vector<Ability>&)>& edit) {
            applyPatch(project, changeAbilities(owner, {}, edit));
        };
        const auto recorded = [&] {
            QStringList labels;
            for (const RecordedAction& action : project.findScenario("Den")->checks.at(0).game.rounds.at(0).actions)
                labels << QString::fromStdString(action.text).mid(16);
            return labels.join(' ');
        };
        const auto use = [](const std::string& label, const char* card) {
            return RecordedAction{1, "ability 0,0 1,0 " + label, card};
        };
        change({"asp"}, [](auto& abilities) { abilities.push_back({}); });
        SavedCheck check{"Bite"};
        check.game.rounds.emplace_back().actions = {use("\"venom\"", "asp"), use("\"#3\"", "asp"),
                                                    use("\"Venom\"", "spare"), use("\"Crack\"", "")};
        applyPatch(project, addCheck("Den", check));

        change({"asp"}, [](auto& abilities) { abilities[0].name = "\"Fang\""; });
        QCOMPARE(recorded(), "\"\\\"Fang\\\"\" \"#3\" \"Venom\" \"Crack\"");
        change({"asp", {}, "Den"}, [](auto& abilities) { abilities[0].name = "Nip"; });
        change({{}, "thin", "Den"}, [](auto& abilities) { abilities[0].name = "Snap"; });
        QCOMPARE(recorded(), "\"Nip\" \"#3\" \"Venom\" \"Snap\"");
        change({"asp", {}, "Den"}, [](auto& abilities) { abilities.erase(abilities.begin()); });
        QCOMPARE(recorded(), "\"Nip\" \"#2\" \"Venom\" \"Snap\"");
    }

    void aCardOrADeckIsRenamedEverywhere()
    {
        Project project = projectOfAsps();
        applyPatch(project, duplicateScenario("Den", "Copy"));
        applyPatch(project, changeCard("asp", "Copy", {}, [](Card& card) { card.abilities[0].chance = 50; }));
        applyPatch(project, renameCard("poison", "bane"));
        applyPatch(project, renameCard("asp", "adder"));
        applyPatch(project, renameDeck("Depths", "Deep"));
        for (const char* name : {"Den", "Copy"}) {
            const Scenario scenario = resolved(project, name);
            QCOMPARE(scenario.cards[0].abilities[0].effects[0].card, "bane");
            QCOMPARE(scenario.triggers[0].conditions[0].reading.set.card, "adder");
            QCOMPARE(scenario.tileTypes[1].abilities[0].effects[0].deck, "Deep");
            QVERIFY(!obstacleToPlay(scenario));
        }
    }

    void whatAnAbilityNeedsIsNotDeletedUnderIt()
    {
        Project project = projectOfAsps();
        const auto refusalOf = [&](const Patch& patch) { return errorOf([&] { applyPatch(project, patch); }); };
        VERIFY_CONTAINS(refusalOf(deleteCard("poison")),
                        "the ability “Venom” of the card “asp” needs the card “poison”");
        VERIFY_CONTAINS(refusalOf(deleteDeck("Depths")), "ability 1 of the tile type “pool” needs the deck “Depths”");
        VERIFY_CONTAINS(refusalOf(setDeckUsed("Den", "Depths", false)), "needs the deck");
        applyPatch(project, deleteLane("Den", 0));
        applyPatch(project, deleteSharedTileType("pool"));
        QCOMPARE(placesNamedIn(resolved(project, "Den")), "generic lever Pit A thin");
        QCOMPARE(refusalOf(deleteDeck("Depths")), "");
    }

    void aScenarioTakesInWhatItsAbilitiesNameAtAnyDepth()
    {
        Project project = projectOfAsps();
        applyPatch(project, addScenario("New", defaultRules()));
        applyPatch(project, changeScenario("New", {}, [](ProjectScenario& edited) {
                       edited.tileTypes = {denOfAsps().tileTypes[1]};
                   }));
        QCOMPARE(idsOf(resolved(project, "New").decks, &Deck::name), "Depths");
        QCOMPARE(idsOf(resolved(project, "New").cards, &Card::id), "eel wet");
    }

    void aClipCarriesAllThatItNeedsIntoAnotherProject()
    {
        const Scenario den = denOfAsps();
        const Scenario clip = clipOf(den, {.tiles = {{1, 1}}, .pieces = {0}});
        Project project;
        applyPatch(project, addScenario("New", defaultRules()));
        applyPatch(project, pasteClip("New", clip, Isometry{GridKind::Hex}, Symmetry()));
        for (const Scenario& scenario : {clip, resolved(project, "New")}) {
            QCOMPARE(idsOf(scenario.cards, &Card::id), "asp eel poison wet");
            QCOMPARE(idsOf(scenario.tileTypes, &TileType::id), "pool thin");
            QVERIFY(scenario.decks == den.decks);
        }
    }

    void aPastedTypeThatGetsAnotherIdStillLaysItself()
    {
        Project project = projectOfAsps();
        const Scenario clip = clipOf(denOfAsps(), {.tiles = {{3, 1}}});
        project.editScenario("Den").tileTypes[2].moveCost = 2;
        for (int times = 0; times < 2; ++times)
            applyPatch(project, pasteClip("Den", clip, Isometry{GridKind::Hex}, Symmetry()));
        const std::vector<TileType>& types = project.findScenario("Den")->tileTypes;
        QCOMPARE(types.size(), 4U);
        QCOMPARE(types[3].abilities[0].effects[0].type, "lever-2");
    }

    void mappingATileTypeAwayFollowsIntoAbilities()
    {
        Scenario scenario = denOfAsps();
        mapTileTypes(scenario, {{"pool", "wall"}});
        QCOMPARE(scenario.tileTypes[0].abilities[0].effects[0].type, "wall");
    }

    void stretchingMovesTheHexesOfAbilitiesAsThoseOfTriggers()
    {
        Project project = projectOfAsps();
        Scenario before = resolved(project, "Den");
        before.triggers = {{.effects = before.tileTypes[2].abilities[0].effects},
                           {.effects = before.cards[0].abilities[1].effects}};
        applyPatch(project, takeResized(resized(before, {.grow = 4, .stretch = true}).scenario));
        const Scenario after = resolved(project, "Den");
        QVERIFY(hexesNamedBy(after.tileTypes) != hexesNamedBy(before.tileTypes));
        QVERIFY(hexesNamedBy(after.cards) != hexesNamedBy(before.cards));
        QCOMPARE(hexesNamedBy(after.tileTypes), hexesNamedBy(after.triggers[0]));
        QCOMPARE(hexesNamedBy(after.cards), hexesNamedBy(after.triggers[1]));
    }

    void shrinkingTellsWhatAbilitiesLose()
    {
        QStringList losses;
        for (const Loss& loss : resized(denOfAsps(), {.grow = -1}).losses)
            losses << QString::fromStdString(loss.what.english());
        VERIFY_CONTAINS(losses.join('\n'), "“Pit”, which the ability “Call” of the card “asp” names");
        VERIFY_CONTAINS(losses.join('\n'), "the hex that the tile type “lever” changes");
    }

    void aWrongNameInAnAbilityStopsPlay()
    {
        QCOMPARE(obstacleAfter([](Scenario& /*den*/) {}), "");
        QCOMPARE(obstacleAfter([](Scenario& den) { den.areas[0].name = "Pits"; }),
                 "ability.unknown-name: the ability “Call” of the card “asp” names the area “Pit”, which is not on the "
                 "map; did you mean “Pits”?");
        VERIFY_CONTAINS(obstacleAfter([](Scenario& den) { den.decks.clear(); }), "names the deck “Depths”");
        VERIFY_CONTAINS(obstacleAfter([](Scenario& den) { den.lanes.clear(); }), "names the lane “Road”");
        VERIFY_CONTAINS(obstacleAfter([](Scenario& den) { den.tileTypes[1].id = "x"; }), "names the tile type “pool”");
        VERIFY_CONTAINS(obstacleAfter([](Scenario& den) { den.cards[1].id = "x"; }),
                        "card.unknown: the ability “Venom”");
        VERIFY_CONTAINS(obstacleAfter([](Scenario& den) { den.cards[3].kind = CardKind::Item; }),
                        "ability.wrong-kind: the card “eel” names “wet”");
        VERIFY_CONTAINS(obstacleAfter([](Scenario& den) { den.triggers[0].when = TriggerKind::Counter; }),
                        "trigger 1 names no counter");
        // A wave does without its lane.
        QCOMPARE(
            obstacleAfter([](Scenario& den) { den.waves = {{.round = 1, .point = "A", .card = "asp", .lane = "x"}}; }),
            "");
    }

    void theFixOfAMisspeltNameReachesTheAbility()
    {
        Project project = projectOfAsps();
        project.editScenario("Den").areas[0].name = "Pits";
        applyPatch(project, obstacleToPlay(resolved(project, "Den")).value().fix.value());
        QVERIFY(!obstacleToPlay(resolved(project, "Den")));
    }
};

HEXWRIGHT_TEST(AbilityLinksTest)

} // namespace hexwright
