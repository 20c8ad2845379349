#include "catalog/card_kinds.h"
#include "edit/card_cells.h"
#include "edit/card_edits.h"
#include "edit/card_uses.h"
#include "edit/difference.h"
#include "edit/named_numbers.h"
#include "edit/scenario_edits.h"
#include "formats/cards/card_import.h"
#include "formats/formats.h"
#include "model/layout_choice.h"
#include "qtbase/text.h"
#include "render/card_content.h"
#include "serial/scenario_json.h"
#include "store/card_records.h"
#include "store/merge.h"
#include "store/project_file.h"
#include "support/scratch.h"
#include "support/test.h"
#include "validate/validate.h"

using namespace hexwright;

class OwnKindsTest : public QObject {
    Q_OBJECT

    /// With single quotes for double ones.
    static Scenario scenarioWith(const std::string& cards, const std::string& rest = "'rules': 'frontline'")
    {
        Notices notices;
        std::string json = "{'format': 'hexwright', 'version': 2, 'name': 'War', 'grid': 'square', " + rest +
                           ", 'cards': [" + cards + "]}";
        std::ranges::replace(json, '\'', '"');
        return readScenarioJson(json, notices);
    }

    static Project war()
    {
        Project project;
        applyPatch(project, importScenario(scenarioWith(
                                "{'id': 'pikes', 'kind': 'troop', 'hp': 5, 'attack': 7, 'beats': 'riders'},"
                                "{'id': 'riders', 'name': 'Riders', 'kind': 'troop', 'hp': 4, 'move': 9},"
                                "{'id': 'guilds', 'kind': 'nation', 'mining': 2}")));
        return project;
    }

    static Patch setting(const std::string& card, const std::string& stat, const std::string& value,
                         const std::optional<std::string>& onlyIn = {})
    {
        return changeCard(card, onlyIn, {}, [=](Card& edited) { edited.setStat(stat, value); });
    }

    static Project after(Project project, const std::vector<Patch>& patches)
    {
        for (const Patch& patch : patches)
            applyPatch(project, patch);
        return project;
    }

    static Scenario played(const Project& project) { return resolve(project, *project.scenarios.front()); }
    static QString statsOf(const Card& card) { return qstring(optionsJson(card.stats)).replace('"', '\''); }

    static std::vector<Card> cardsIn(const QByteArray& table)
    {
        return readScenarioFile(Scratch().write("deck.csv", table)).scenario.cards;
    }

    /// A card of each own kind, with nothing at its default.
    static std::vector<Card> unusualCards()
    {
        std::vector<Card> cards;
        for (const AnyKind kind : allCardKinds().subspan(builtInKinds().size())) {
            Card& card = cards.emplace_back(Card{.id = std::string(nameOf(kind))});
            card.setKind(kind);
            for (const OptionSpec& stat : kind.own->stats) {
                const std::string_view word = stat.choices.empty() ? stat.namesKind : stat.choices.back();
                if (const auto* on = std::get_if<bool>(&stat.defaultValue))
                    card.setStat(stat.id, !*on);
                else if (std::holds_alternative<std::string>(stat.defaultValue))
                    card.setStat(stat.id, std::string(word.empty() ? "Some words" : word));
                else
                    card.setStat(stat.id, std::int64_t{stat.max});
            }
        }
        return cards;
    }

private slots:
    void everyKindIsDeclaredSoundly()
    {
        for (const AnyKind kind : allCardKinds().subspan(builtInKinds().size())) {
            QVERIFY(findCardKind(nameOf(kind)) == kind);
            for (const OwnKind::CommonField& common : kind.own->fields)
                QVERIFY(findCardField(common.id) != nullptr);
            for (const OptionSpec& stat : kind.own->stats) {
                QVERIFY(findCardField(stat.id) == nullptr && stat.id != "id" && stat.id != unknownKeysField);
                QVERIFY(stat.namesKind.empty() || findCardKind(stat.namesKind));
            }
        }
    }

    void everyStatSurvivesEachFile()
    {
        Scenario scenario;
        scenario.cards = unusualCards();
        QVERIFY(!scenario.cards.empty());
        Card critter{.id = "rat", .kind = CardKind::Critter};
        for (const Card& card : scenario.cards) {
            QVERIFY(cardFrom(recordOf(card)) == card);
            QCOMPARE(recordOf(card).row[2].toString(), qstring(card.id));
            for (const OptionSpec& stat : card.ownKind->stats)
                critter.properties.emplace(stat.id, "3");
        }
        scenario.cards.push_back(critter);
        const Scratch files;
        for (const QString& name : {files.path("all.json"), files.path("all.csv")}) {
            writeScenarioFile(scenario, name);
            QVERIFY2(readScenarioFile(name).scenario.cards == scenario.cards, bytesOfFile(name));
        }
    }

    void aBadStatIsRefusedWithItsPlace()
    {
        const auto errorFor = [](const std::string& stat) {
            return errorOf([&] { scenarioWith("{'id': 'a', 'kind': 'Troop', " + stat + '}'); });
        };
        VERIFY_CONTAINS(errorFor("'attack': -1"), "cards[0].attack");
        VERIFY_CONTAINS(errorFor("'figure': 'dragon'"), "cards[0].figure: “dragon” is not one of pikes");
        VERIFY_CONTAINS(errorFor("'speed': 'fast'"), "cards[0].speed");
        QCOMPARE(errorFor("'mining': 'much'"), "");
    }

    void aScenarioOverridesOneStat()
    {
        Project project = after(war(), {setting("pikes", "move", "8", "War"), setting("pikes", "attack", "9")});
        QVERIFY(project.scenarios[0]->cardUses[0].overridden == std::vector<std::string>{"move"});
        QCOMPARE(statsOf(played(project).cards[0]), "{'attack': 9, 'beats': 'riders', 'move': 8}");
        applyPatch(project, setting("pikes", "beats", "", "War"));
        QCOMPARE(statsOf(played(project).cards[0]), "{'attack': 9, 'move': 8}");
        const Scratch files;
        createProject(files.path("war.hexw"), project);
        QVERIFY(loadProject(files.path("war.hexw")) == project);
        applyPatch(project, changeCard("pikes", {}, {}, [](Card& card) { card.setKind(CardKind::Critter); }));
        QVERIFY(played(project).cards[0].stats.empty());
    }

    void editsMergeStatByStat()
    {
        for (const std::optional<std::string>& onlyIn : {std::optional<std::string>(), {"War"}}) {
            Notices notices;
            const Project merged = mergeProjects(war(), after(war(), {setting("pikes", "attack", "9", onlyIn)}),
                                                 after(war(), {setting("pikes", "move", "8", onlyIn)}), notices);
            QVERIFY(notices.empty());
            QCOMPARE(statsOf(played(merged).cards[0]), "{'attack': 9, 'beats': 'riders', 'move': 8}");
        }
        Notices notices;
        mergeProjects(war(), after(war(), {setting("pikes", "attack", "9")}),
                      after(war(), {setting("pikes", "attack", "8")}), notices);
        VERIFY_CONTAINS(qstring(notices.at(0).cause.english()), "Attack (mine 9, theirs 8)");
    }

    void theHistoryNamesTheStat()
    {
        const auto changes = differences(war(), after(war(), {setting("pikes", "attack", "9")}));
        VERIFY_CONTAINS(qstring(changes.at(0).text.english()), "Attack 7 → 9");
    }

    void aStatHoldsOnToTheCardThatItNames()
    {
        Project project = after(war(), {setting("riders", "beats", "riders", "War"), renameCard("riders", "knights")});
        QCOMPARE(statsOf(played(project).cards[0]), "{'attack': 7, 'beats': 'knights'}");
        QCOMPARE(statsOf(played(project).cards[1]), "{'beats': 'knights', 'move': 9}");
        VERIFY_CONTAINS(errorOf([&] { applyPatch(project, deleteCard("knights")); }), "“pikes” needs the card");
        project = after(project, {addScenario("Other"), setCardUsed("Other", "pikes", true)});
        QVERIFY(findCardUse(*project.findScenario("Other"), "knights") != nullptr);
    }

    void aCardOfAnotherKindIsFound()
    {
        const auto findingFor = [](const std::string& rules, const std::string& cards) {
            const std::string keys =
                "'rules': '" + rules + "', 'pieces': [{'kind': 'start', 'at': [0, 0], 'seat': 1, 'card': 'a'}]";
            for (const Finding& finding : validate(scenarioWith(cards, keys))) {
                if (finding.check == "card.wrong-kind" || finding.check == "card.unknown")
                    return qstring(finding.message.english());
            }
            return QString();
        };
        QCOMPARE(findingFor("frontline", "{'id': 'a', 'kind': 'nation'}"), "");
        VERIFY_CONTAINS(findingFor("arena", "{'id': 'a', 'kind': 'nation'}"), "Nation; what fits there is: Hero");
        VERIFY_CONTAINS(findingFor("frontline", "{'id': 'a', 'kind': 'hero'}"), "Hero; what fits there is: Nation");
        const std::string troop = "{'id': 'a', 'kind': 'nation'}, {'id': 'b', 'kind': 'troop', 'beats': '";
        VERIFY_CONTAINS(findingFor("frontline", troop + "a'}"), "what fits there is: Troop");
        VERIFY_CONTAINS(findingFor("frontline", troop + "nobody'}"), "“nobody”, which is not in the scenario");
    }

    void eachNumberHasAPath()
    {
        Scenario scenario = played(war());
        QCOMPARE(numberAt(scenario, "pikes.attack").value, 7);
        setNumber(scenario, numberAt(scenario, "guilds.mining"), 3);
        QCOMPARE(statsOf(scenario.cards[2]), "{'mining': 3}");
        VERIFY_CONTAINS(errorOf([&] { numberAt(scenario, "guilds.hp"); }), "has no number");
    }

    void aBlockOfCellsSetsTheKindFirst()
    {
        const std::vector<const CardField*> all = cardColumns(allCardKinds());
        CardCells block{.kinds = allCardKinds()};
        for (const std::string_view id : {"attack", "beats", "figure", "kind"})
            block.columns.push_back(*std::ranges::find(all, id, &CardField::id));
        block.rows = {{"", {"8", "Riders", "Horse archers", "troop"}}};
        QCOMPARE(statsOf(after(war(), {setCardCells({}, block)}).cards->back()),
                 "{'attack': 8, 'beats': 'riders', 'figure': 'horseArchers'}");
        block.rows = {{"guilds", {"8"}}};
        VERIFY_CONTAINS(errorOf([&] { after(war(), {setCardCells({}, block)}); }), "Nation has no “Attack”");
    }

    void aColumnIsAStatOnlyOfTheKindThatHasIt()
    {
        const std::vector<Card> cards = cardsIn("Attack,Name,Sets up,Kind,HP\n9,Ram,yes,Troop,5\n3,Rat,,critter,1\n");
        QCOMPARE(statsOf(cards.at(0)), "{'attack': 9, 'setsUp': true}");
        QVERIFY(cards.at(0).properties.empty());
        QVERIFY(cards.at(1).properties == Properties({{"Attack", "3"}}));
        QVERIFY(cardsIn("Name,Type,Attack\nRam,Troop,9\n").at(0).properties ==
                Properties({{"Attack", "9"}, {"Type", "\"Troop\""}}));
        VERIFY_CONTAINS(errorOf([] { cardsIn("Id,Kind,Attack\nram,troop,much\n"); }), "line 2, column “Attack”");
    }

    void aTableOffersOnlyTheStatsOfItsKinds()
    {
        const auto offersAttack = [](const QByteArray& text) {
            const Scratch files;
            const MappedTable mapped = openCardTable(tablesIn(files.write("t.csv", text)).front());
            return std::ranges::count(mapped.offered, "attack", &ColumnField::id) > 0;
        };
        QVERIFY(offersAttack("Id,Kind,Atk\nram,troop,9\n"));
        QVERIFY(!offersAttack("Id,Kind,Attack\nrat,critter,9\n"));
    }

    void whatTheOptionsLeaveUnreadIsNotShown()
    {
        for (const bool isRealTime : {false, true}) {
            Scenario scenario = played(war());
            scenario.options["realTime"] = isRealTime;
            const Glossary glossary(scenario);
            const CardContent pikes(scenario.cards[0], shippedLayouts().front(), glossary, {});
            QCOMPARE(pikes.stats().size(), 3);
            QCOMPARE(pikes.stats().back().title, isRealTime ? "Reload" : "Move");
            QCOMPARE(numberAt(scenario, "pikes.move").isLeftOut, isRealTime);
        }
    }

    void aPrintedCardShowsItsStats()
    {
        const Scenario scenario = played(war());
        const Glossary glossary(scenario);
        const CardLayout& layout = shippedLayouts().front();
        const CardContent pikes(scenario.cards[0], layout, glossary, {});
        QCOMPARE(pikes.textOf({.field = "kindLine"}), "Troop");
        QCOMPARE(pikes.textOf({.field = "rules"}), "Beats: Riders");
        QCOMPARE(pikes.stats().at(1).title + pikes.stats().at(1).value, "Attack7");
        const CardContent guilds(scenario.cards[2], layout, glossary, {});
        QVERIFY(guilds.stats().empty());
        VERIFY_CONTAINS(guilds.textOf({.field = "rules"}), "Mining 2. ");

        const std::array layouts{CardLayout{.name = "Heroes", .kinds = {CardKind::Hero}},
                                 CardLayout{.name = "Nations", .kinds = {scenario.cards[2].exactKind()}}};
        QCOMPARE(qstring(layoutOf(scenario.cards[2], layouts).name), "Nations");
    }
};

HEXWRIGHT_TEST(OwnKindsTest)
