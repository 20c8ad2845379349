#include "sim/objectives.h"

#include "catalog/catalog.h"
#include "samples/samples.h"
#include "support/test.h"
#include "table.h"

namespace hexwright {

class ObjectivesTest : public QObject {
    Q_OBJECT

    /// "Win: text [seats gauge]", one a line.
    static QString linesOf(const RuleSet& rules, const Match& match)
    {
        std::string lines;
        for (const Objective& objective : rules.presenter().objectives(match)) {
            lines += objective.heading().english() + ": " + objective.text.english();
            for (const Gauge& gauge : objective.gauges) {
                lines += " [";
                for (const int seat : gauge.owners())
                    lines += '#' + std::to_string(seat) + ' ';
                lines += gauge.text.english() + ']';
            }
            lines += '\n';
        }
        return QString::fromStdString(lines);
    }

    static QString linesOf(const Playback& game) { return linesOf(game.rules(), game.match()); }
    static QString linesOf(const ArenaTable& table) { return linesOf(table.game()); }

    static const std::vector<Scenario>& everyScenario()
    {
        static const std::vector<Scenario> all = [] {
            std::vector<Scenario> found = boardCatalogue();
            const Project samples = sampleProject();
            for (const auto& sample : samples.scenarios)
                found.push_back(resolve(samples, *sample));
            return found;
        }();
        return all;
    }

    static Playback gameOf(const QString& name)
    {
        const Scenario& scenario = *std::ranges::find(everyScenario(), name.toStdString(), &Scenario::name);
        return {makeRuleSet(scenario), {1, {quickBotOf(scenario.rules)}}};
    }

private slots:
    void everySampleAndBoardTellsItsGoalAndNoSecret()
    {
        for (const Scenario& scenario : everyScenario()) {
            Playback game = gameOf(QString::fromStdString(scenario.name));
            const QString atFirst = linesOf(game);
            const std::vector<Objective> objectives = game.rules().presenter().objectives(game.match());
            QVERIFY2(!objectives.empty() && objectives.front().kind == Objective::Kind::Win &&
                         !objectives.front().text.empty() && !objectives.front().gauges.empty(),
                     scenario.name.c_str());
            bool moved = false;
            for (int steps = 0; steps < 60 && game.stepOnce(); ++steps) {
                const QString now = linesOf(game);
                moved = moved || now != atFirst;
                QVERIFY2(!now.contains('%'), qPrintable(now));
                QCOMPARE(linesOf(game.rules(), *game.match().seenBy(watcher)), now);
            }
            QVERIFY2(moved, scenario.name.c_str());
        }
    }

    void theSamplesSayItInADesignersWords_data()
    {
        QTest::addColumn<QString>("lines");
        const auto row = [](const char* name, const char* lines) { QTest::newRow(name) << QString(lines); };
        row("Duel", "Win: Be the last side standing [#1 ");
        row("Last Light",
            "Win: Survive until round 16 ends [Round 0 of 16]\nLose: No hero is left [Heroes standing: 2 of 2]\n");
        row("Breeder Hunt", "Win: Destroy every breeder [Breeders left: 3 of 3]\nLose: No hero is left [Lives left: ");
        row("Crossroads", "[Nexus held: 0 of 4 rounds]\nLose: Your side has no hero left [#1 Lives left: 3 of 3]");
        row("Floodgate", "[Wave 0 of 6 · enemies: 0]\nLose: 5 enemies reach Gate [leaks: 0 of 5]\n");
        row("Cinder Queen", "Win: Defeat Cinder Queen [Phase 1 of 2: 34 of 34 HP]\n");
        row("Safe Passage",
            "Win: Bring Wagon to Haven [#1 Hexes to go: 16 of 16]\nLose: Wagon falls [Wagon: 16 of 16 HP]\n");
        row("Gladius", "Win: Take the best of 3 rounds [#1 Rounds won: 0 of 2] [#2 Rounds won: 0 of 2]\n");
    }

    void theSamplesSayItInADesignersWords()
    {
        QFETCH(QString, lines);
        VERIFY_CONTAINS(linesOf(gameOf(QTest::currentDataTag())), lines);
    }

    void aCircuitIsWonWithNoStoneToGo()
    {
        Playback game = gameOf("Bridge");
        while (game.stepOnce()) {
        }
        const int winner = game.match().outcome().winningSeats().at(0);
        VERIFY_CONTAINS(linesOf(game), QString("[#%1 Stones to go: 0]").arg(winner));
        VERIFY_CONTAINS(linesOf(game), QString("[#%1 Cut off]").arg(3 - winner));
    }

    void aBossIsFollowedFromItsWaveOrTriggerThroughItsPhases_data()
    {
        QTest::addColumn<QString>("comes");
        QTest::newRow("wave") << "], 'waves': [{'round': 2, 'point': 'A', 'card': 'shell'}]";
        QTest::newRow("trigger")
            << ", {'when': {'round': 2}, 'effects': [{'do': 'spawn', 'point': 'A', 'card': 'shell'}]}]";
    }

    void aBossIsFollowedFromItsWaveOrTriggerThroughItsPhases()
    {
        QFETCH(QString, comes);
        ArenaTable table({{".."},
                          "hero 0,0; spawn 1,0 name='A'",
                          R"(
            'cards': [{'id': 'shell', 'name': 'Shell', 'kind': 'critter', 'hp': 4, 'abilities': [
                          {'on': 'death', 'effects': [{'do': 'summon', 'card': 'moth'}]}]},
                      {'id': 'moth', 'kind': 'critter', 'hp': 2, 'abilities': [
                          {'on': 'death', 'effects': [{'do': 'count', 'name': 'bosses'}]}]}],
            'triggers': [{'when': {'counter': 'bosses', 'atLeast': 1}, 'effects': [{'do': 'win'}]})" +
                              comes.toStdString(),
                          {"2 1 attack 0,0 1,0", "3 1 attack 0,0 1,0", "4 1 attack 0,0 1,0"}});
        VERIFY_CONTAINS(linesOf(table.to(1)), "Win: Defeat Shell [Shell comes in round 2]\n");
        VERIFY_CONTAINS(linesOf(table.to(2)), "[Phase 1 of 2: 2 of 4 HP]\n");
        VERIFY_CONTAINS(linesOf(table.to(3)), "[Phase 2 of 2: 2 of 2 HP]\n");
        VERIFY_CONTAINS(linesOf(table.to(4)), "Win: Defeat Shell [Fallen: 1 of 1]\n");
    }

    void aBossWhoseKillWinsShowsItsHealth()
    {
        ArenaTable table({{".."},
                          "hero 0,0; spawn 1,0 name='A'",
                          R"(
            'cards': [{'id': 'ogre', 'name': 'Ogre', 'kind': 'critter', 'hp': 4}],
            'waves': [{'round': 2, 'point': 'A', 'card': 'ogre'}],
            'triggers': [{'when': {'kills': 1, 'card': 'ogre'}, 'effects': [{'do': 'win'}]}])",
                          {"2 1 attack 0,0 1,0", "3 1 attack 0,0 1,0"}});
        VERIFY_CONTAINS(linesOf(table.to(1)), "Win: Defeat Ogre [Ogre comes in round 2]\n");
        VERIFY_CONTAINS(linesOf(table.to(2)), "[Ogre: 2 of 4 HP]\n");
        VERIFY_CONTAINS(linesOf(table.to(3)), "[Fallen: 1 of 1]\n");
    }

    void whatWinsForTheWildIsALoss()
    {
        ArenaTable table({{".."},
                          "hero 0,0; spawn 1,0 name='A'",
                          R"(
            'cards': [{'id': 'bomb', 'name': 'Bomb', 'kind': 'critter', 'hp': 1, 'abilities': [
                          {'on': 'death', 'effects': [{'do': 'win'}]}]}],
            'waves': [{'round': 1, 'point': 'A', 'card': 'bomb'}])",
                          {"1 1 attack 0,0 1,0"}});
        VERIFY_CONTAINS(linesOf(table), "Win: Nothing wins this scenario\nLose: Bomb falls [");
        QCOMPARE(table.to(2).game().match().outcome().result, Result::Loss);
    }

    void otherTriggersAndCountersAreTold()
    {
        ArenaTable table({{"....."},
                          "hero 0,0",
                          R"(
            'areas': [{'name': 'Exit', 'hexes': [[4, 0]]}],
            'triggers': [{'when': {'round': 1}, 'repeat': true,
                          'effects': [{'do': 'count', 'name': 'doom'}, {'do': 'count', 'name': 'score', 'amount': 2}]},
                         {'when': {'counter': 'doom', 'atLeast': 9}, 'effects': [{'do': 'lose'}]},
                         {'when': {'area': 'Exit'}, 'effects': [{'do': 'win'}]}])",
                          {"1 1 move 0,0 1,0"}});
        QCOMPARE(linesOf(table.to(2)), "Win: Bring a hero to Exit [#1 Hexes to go: 3 of 4]\n"
                                       "Lose: The counter doom reaches 9 [doom: 2 of 9]\n"
                                       "Lose: No hero is left [Heroes standing: 1 of 1]\n"
                                       "Time:  [Round 2 of 50, then nobody wins]\n"
                                       "Count: score: 4\n");
        VERIFY_CONTAINS(linesOf(ArenaTable({{".."}, "hero 0,0"})), "Win: Nothing wins this scenario\n");
    }
};

HEXWRIGHT_TEST(ObjectivesTest)

} // namespace hexwright
