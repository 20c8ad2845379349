#include "balance/sweep/sweep_plan.h"
#include "catalog/expectations.h"
#include "catalog/review.h"
#include "core/validate/inspection.h"
#include "edit/card_edits.h"
#include "edit/card_uses.h"
#include "edit/clip.h"
#include "links/card_links.h"
#include "measure/walk_map.h"
#include "samples/samples.h"
#include "serial/scenario_json.h"
#include "store/merge.h"
#include "strip_game.h"
#include "support/scratch.h"
#include "view/token_supply.h"

namespace hexwright::strips {

class UnitCardsTest : public QObject {
    Q_OBJECT

    static Project projectOf(const Scenario& map)
    {
        Project project;
        applyPatch(project, importScenario(map));
        return project;
    }

    /// With defenders in rows 1 and 2.
    static Project guardedRoad()
    {
        Scenario map = road();
        lay(map, 1, 1, 1, troopsOf("defender", 1));
        lay(map, 2, 1, 1, troopsOf("defender", 2));
        return projectOf(map);
    }

    static Scenario scenarioIn(const Project& project, const std::string& name = "Road")
    {
        return resolve(project, *project.findScenario(name));
    }

    static QString idsIn(const Project& project, const std::string& name = "Road")
    {
        QStringList ids;
        for (const Card& card : scenarioIn(project, name).cards)
            ids << QString::fromStdString(card.id);
        return ids.join(' ');
    }

    /// Those that are not about the layout.
    static std::vector<Finding> findingsOf(const Scenario& map)
    {
        std::vector<Finding> findings = review(map);
        std::erase_if(findings, [](const Finding& finding) {
            return finding.check.starts_with("start.") || finding.check.starts_with("seat.");
        });
        return findings;
    }

private slots:
    void onlyTheTerritorysSampleHasUnits()
    {
        const Project samples = sampleProject();
        QCOMPARE(idsIn(samples, "M0"), "army defender gatherer engineer");
        for (const auto& held : samples.scenarios) {
            const Scenario sample = resolve(samples, *held);
            QCOMPARE(std::ranges::count(sample.cards, CardKind::Unit, &Card::kind), sample.name == "M0" ? 4 : 0);
        }
        std::vector<Card> shipped = scenarioIn(samples, "M0").cards;
        for (Card& card : shipped) {
            card.text.clear();
            card.picture = {};
        }
        QVERIFY(shipped == fourUnits());
    }

    void anyIdMakesAConfigThatIsReadBack()
    {
        const std::string id = "a \"b\"\\\t\x01ü";
        Scenario map = road();
        map.cards[1].id = id;
        lay(map, 1, 1, 1, troopsOf(id, 1));
        Notices notices;
        const Scenario read = readScenarioJson(writeScenarioJson(map), notices);
        QVERIFY(read.cards == map.cards && read.tiles == map.tiles);
        QCOMPARE(UnitIndex(read.cards).chosenBy(read.tiles.detailsAt({0, 1}).config), &read.cards[1]);
    }

    void anotherCardsOwnSpeedStillOpens()
    {
        Notices notices;
        const auto cardOf = [&](const QByteArray& fields) {
            return readScenarioJson(scenarioWith("'cards': [{'id': 'a', " + fields + "}]").toStdString(), notices)
                .cards.at(0);
        };
        QVERIFY(cardOf("'kind': 'critter', 'speed': 'fast'").properties == Properties({{"speed", "\"fast\""}}));
        QCOMPARE(notices.size(), 1U);
        VERIFY_CONTAINS(errorOf([&] { cardOf("'speed': 0, 'kind': 'unit'"); }), "cards[0].speed");
    }

    void configsFollowARenamingAndStopADeletion()
    {
        Project project = guardedRoad();
        applyPatch(project, renameCard("defender", "guard"));
        QVERIFY(scenarioIn(project).tiles.detailsAt({0, 2}) == troopsOf("guard", 2));
        QCOMPARE(mentionsOfCard(project, "guard").at(0).what.english(), "the tile at 0,1");
        for (const Patch& patch : {deleteCard("guard"), setCardUsed("Road", "guard", false)})
            VERIFY_CONTAINS(errorOf([&] { applyPatch(project, patch); }), "the tile at 0,1 needs the card “guard”");
        applyPatch(project, deleteCard("gatherer"));
        QCOMPARE(idsIn(project), "army guard engineer");
    }

    void aMergeFollowsARenamingIntoTheOtherSidesTiles()
    {
        const Project base = guardedRoad();
        Project ours = base;
        Project theirs = base;
        applyPatch(ours, renameCard("engineer", "sapper"));
        applyPatch(theirs, changeScenario("Road", {}, [](ProjectScenario& edited) {
                       edited.tiles.setDetails({0, 5}, troopsOf("engineer", 1));
                   }));
        applyPatch(theirs, changeCard("defender", {}, {}, [](Card& card) { card.speed = 75; }));
        Notices notices;
        const Scenario merged = scenarioIn(mergeProjects(base, ours, theirs, notices));
        QVERIFY(merged.tiles.detailsAt({0, 5}) == troopsOf("sapper", 1));
        QCOMPARE(merged.cards.at(1).speed, 75);
        QVERIFY(notices.empty());
    }

    void aConfigBringsOnlyUnitsAndOnlyIntoATerritory()
    {
        Project project = guardedRoad();
        applyPatch(project, addCard({.id = "spider", .kind = CardKind::Critter}, {}));
        for (const std::string rules : {"arena", "territory"}) {
            applyPatch(project, addScenario(rules, rulesNamed(rules)));
            applyPatch(project, changeScenario(rules, {}, [](ProjectScenario& edited) {
                           edited.tiles.setDetails(edited.tiles.cells()[0], troopsOf("Defender", 0));
                           edited.tiles.setDetails(edited.tiles.cells()[1], troopsOf("spider", 0));
                       }));
        }
        QCOMPARE(idsIn(project, "arena"), "");
        QCOMPARE(idsIn(project, "territory"), "defender");
    }

    void aPastedTileBringsItsUnitIntoATerritory()
    {
        const Shared<Scenario> clip(clipOf(scenarioIn(guardedRoad()), {.tiles = {{0, 1}}}));
        for (const std::string rules : {"arena", "territory"}) {
            Project project;
            applyPatch(project, addScenario("Other", rulesNamed(rules)));
            applyPatch(project, pasteClip("Other", clip, Isometry{GridKind::Hex}, Symmetry(GridKind::Hex)));
            QCOMPARE(idsIn(project, "Other"), rules == "arena" ? "" : "defender");
        }
    }

    void theShippedUnitsLeaveTheProjectsCardsAlone()
    {
        Scenario map = road();
        map.cards.clear();
        Project project = projectOf(map);
        applyPatch(project, addCard({.id = "army", .kind = CardKind::Critter}, {}));
        applyPatch(project, addCard({.id = "defender", .kind = CardKind::Unit, .hp = 9}, {}));
        applyPatch(project, bringUnits("Road", *sampleProject().cards));
        QCOMPARE(idsIn(project), "army-2 defender gatherer engineer");
        QCOMPARE(project.findCard("defender")->hp, 9);
        QCOMPARE(linesOf(findingsOf(scenarioIn(project))), "");
    }

    void aConfigThatNamesNoUnitIsFoundAndMended()
    {
        Scenario map = road();
        lay(map, 1, 1, 1, troopsOf("defendr", 1));
        lay(map, 2, 1, 1, troopsOf("defendr", 2));
        lay(map, 3, 1, 1, troopsOf("ore", 0));
        lay(map, 4, 1, 1, {.config = R"({"unit":"ore"})"});
        const std::vector<Finding> findings = findingsOf(map);
        QCOMPARE(
            linesOf(findings),
            "config.unknown-unit warning: “defendr” is no unit of the scenario, so armies spawn on 2 tiles; did "
            "you mean “defender”? @0,1 @0,2\n"
            "config.unknown-unit warning: “ore” is no unit of the scenario, so armies spawn on the tile at 0,3 @0,3");
        QVERIFY(afterFix(map, findings[0]).tiles.detailsAt({0, 2}) == troopsOf("defender", 2));
        QCOMPARE(afterFix(map, findings[1]).tiles.detailsAt({0, 3}).config, "");
        map.cards.clear();
        QCOMPARE(linesOf(findingsOf(map)), "");
    }

    void unitsWithoutAnArmyGetOne()
    {
        Scenario map = road();
        map.cards.erase(map.cards.begin());
        const std::vector<Finding> findings = findingsOf(map);
        VERIFY_CONTAINS(linesOf(findings), "unit.no-army warning: ");
        QVERIFY(afterFix(map, findings.at(0)).cards.back() == fourUnits().front());
    }

    void aNinthKindStopsPlay()
    {
        Scenario map = road();
        for (const char* id : {"e", "f", "g", "h"})
            map.cards.push_back({.id = id, .kind = CardKind::Unit});
        QCOMPARE(linesOf(findingsOf(map)), "");
        map.cards.push_back({.id = "i", .kind = CardKind::Unit});
        QCOMPARE(linesOf(findingsOf(map)), "unit.too-many error stops: the scenario has 9 kinds of unit, counting the "
                                           "army, and these rules take 8");
        VERIFY_CONTAINS(errorOf([&] { makeRuleSet(map); }), "9 kinds of unit");
    }

    void whatTheRulesDoNotReadIsStillOnlyIgnored()
    {
        Scenario map = road();
        map.cards[0].armour = 2;
        map.pieces.push_back({.kind = PieceKind::Breeder, .at = {0, 12}});
        map.tileTypes = {{.id = "bog", .moveCost = 3, .abilities = {Ability{.on = Occasion::Enter}}}};
        QCOMPARE(linesOf(findingsOf(map)),
                 "field.ignored warning: the rules ignore “armour” on a card of the kind Unit: “army”\n"
                 "field.ignored warning: the Territory rules ignore “abilities” on the tile type “bog”\n"
                 "field.ignored warning: the Territory rules ignore the breeder at 0,12 @0,12");
    }

    void aWalkCountsSlowGroundAsTheRulesDo()
    {
        Scenario map = road();
        lay(map, 2, 1, 1, {}, Terrain::Difficult);
        const auto roundsOfTwoSteps = [&] {
            const WalkMap walks(map);
            return walks.costOf(walks.ticksOfStep({0, 1}, {0, 2}) + walks.ticksOfStep({0, 2}, {0, 3}));
        };
        QCOMPARE(roundsOfTwoSteps(), 3);
        map.lanes = {{.hexes = {{0, 1}, {0, 2}, {0, 3}}}};
        QCOMPARE(roundsOfTwoSteps(), 2);
    }

    void sweepsAndSettingsReachTheirNumbers()
    {
        Scenario map = road();
        setOptionOrNumber(map, "Gatherer.carries=8");
        QCOMPARE(map.cards[2].carries, 8);
        const balance::SweepPlan plan = balance::planSweep(map, {{.games = 2}, {"size=20x20", "defender.speed=25"}, 1});
        const Scenario generated = scenarioOfPoint(map, plan, 0);
        map.cards[1].speed = 25;
        QVERIFY(generated.cards == map.cards);
    }

    void savedChecksSpeakOfBasesAndLevels()
    {
        const Expectation fall{.round = 2, .claim = Claim::Event, .event = "destroyed"};
        QVERIFY(describe(fall, rulesNamed("territory")).english().find("“Home base taken”") != std::string::npos);
        QVERIFY(describe(fall, rulesNamed("arena")).english().find("“Breeder destroyed”") != std::string::npos);
    }

    void eachSeatHasTokensOfEachKindHoweverLargeTheMap()
    {
        Notices notices;
        std::map<std::string, int> worth;
        for (const TokenSort& sort : TokenSupply(road()).sorts(notices)) {
            if (sort.front.seat == 2 && sort.front.kind == TokenKind::Column && sort.back.kind == TokenKind::Garrison)
                worth[sort.marker.english()] += sort.copies * sort.front.count;
        }
        QVERIFY(
            (worth == std::map<std::string, int>{{"Army", 140}, {"Defender", 14}, {"Engineer", 14}, {"Gatherer", 14}}));

        Scenario marathon = openField(100);
        marathon.rules = rulesNamed("territory");
        for (int seat = 1; seat <= limits::seats; ++seat)
            marathon.pieces.push_back(startOf(seat, {4 * seat, 5}));
        int tokens = 0;
        for (const TokenSort& sort : TokenSupply(marathon).sorts(notices))
            tokens += sort.copies;
        QCOMPARE(tokens, limits::seats * (21 + 36 + 12 + 17 + 18 + 5));
    }
};

HEXWRIGHT_TEST(UnitCardsTest)

} // namespace hexwright::strips
