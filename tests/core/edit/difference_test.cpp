#include "core/edit/two_scenarios.h"
#include "edit/difference.h"
#include "support/test.h"

namespace hexwright {

class DifferenceTest : public QObject {
    Q_OBJECT

    static QString afterChanging(const std::function<void(Project&)>& change)
    {
        const Project before = twoScenarios();
        Project after = before;
        change(after);
        QStringList lines;
        for (const Difference& difference : differences(before, after))
            lines << QString::fromStdString(difference.scenario + ": " + difference.text.english());
        return lines.join(" | ");
    }

    static QString inOne(const std::function<void(ProjectScenario&)>& change)
    {
        return afterChanging([&](Project& project) { change(project.editScenario("One")); });
    }

private slots:
    void eachChangeToAScenarioIsToldInWords()
    {
        QCOMPARE(inOne([](auto& /*one*/) {}), "");
        QCOMPARE(inOne([](auto& one) { one.name = "First"; }), "First: Name One → First");
        QCOMPARE(inOne([](auto& one) { one.tiles.set({4, 4}, tileOf(Terrain::Wall)); }),
                 "One: 1 × Generic becomes Wall");
        QCOMPARE(inOne([](auto& one) { one.tiles.setDetails({4, 4}, {.garrison = 2}); }),
                 "One: the level, owner or properties change on 1 of the tiles");
        QCOMPARE(inOne([](auto& one) { one.pieces[0].at = {2, 2}; }), "One: the breeder at 4,4 moves to 2,2");
        QCOMPARE(inOne([](auto& one) { one.pieces[0].facing = 2; }), "One: the breeder at 4,4 changes: Facing 0 → 2");
        QCOMPARE(inOne([](auto& one) { std::ranges::reverse(one.pieces); }), "One: the order of the pieces changes");
        QCOMPARE(inOne([](auto& one) { one.lanes[0].width = 2; }), "One: the lane “West” changes: Width 1 → 2");
        QCOMPARE(inOne([](auto& one) { one.lanes[0].waypoints = {{3, 3}}; }),
                 "One: the lane “West” changes: Waypoints");
        QCOMPARE(inOne([](auto& one) { one.options["roundLimit"] = std::int64_t{9}; }),
                 "One: option roundLimit none → 9");
        QCOMPARE(inOne([](auto& one) { one.sketch.opacity = 9; }), "One: the sketch changes");
        QCOMPARE(inOne([](auto& one) { one.options["blank"] = std::string(); }), "One: some detail changes");
        QCOMPARE(inOne([](auto& one) { one.deckUses[0].own = *twoScenarios().findDeck("Events"); }),
                 "One: the scenario's cards, decks or overrides change");
    }

    void wavesAndTriggersGoByWhatTheyAreAndNotByTheirNumbers()
    {
        const auto between = [](const std::vector<Wave>& was, const std::vector<Wave>& is) {
            Scenario before;
            before.pieces = {{.kind = PieceKind::Spawn, .at = {2, 3}, .name = "Gate"}};
            Scenario after = before;
            before.waves = was;
            after.waves = is;
            return differences(before, after);
        };
        const Wave early{.round = 2, .point = "Gate", .card = "rat"};
        const Wave late{.round = 6, .point = "Gate", .card = "rat"};
        const Wave boss{.round = 9, .point = "Gate", .card = "ogre"};
        const Wave larger{.round = 6, .point = "Gate", .card = "rat", .count = 4};
        const std::vector<Difference> found = between({early, late, boss}, {larger, boss});
        QCOMPARE(found.size(), 2U);
        VERIFY_CONTAINS(QString::fromStdString(found[0].text.english()), "changes: Count 1 → 4");
        QCOMPARE(found[0].at, std::vector<Cell>({{2, 3}}));
        QCOMPARE(found[1].change, Change::Removed);
        VERIFY_CONTAINS(QString::fromStdString(found[1].text.english()), "Round 2");
        QCOMPARE(between({early, boss}, {boss, early}).at(0).text.english(), "the order of the waves changes");
        VERIFY_CONTAINS(inOne([](auto& one) { one.triggers.insert(one.triggers.begin(), Trigger{.number = 7}); }),
                        "One: the trigger “Round 7 begins");
    }

    void whatTheProjectSharesIsToldOnce()
    {
        QCOMPARE(afterChanging([](Project& project) { project.cards.edit()[1].hp = 3; }),
                 ": the card “spider” changes: HP 2 → 3");
        QCOMPARE(afterChanging([](Project& project) { project.decks.edit()[0].cards[0].copies = 5; }),
                 ": the deck “Events” changes: ambush 2 → 5");
        QCOMPARE(afterChanging([](Project& project) { project.scenarios.pop_back(); }),
                 ": the scenario “Two” is removed");
        QCOMPARE(afterChanging([](Project& project) { std::ranges::reverse(project.scenarios); }),
                 ": the order of the scenarios changes");
    }
};

HEXWRIGHT_TEST(DifferenceTest)

} // namespace hexwright
