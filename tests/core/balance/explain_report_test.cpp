#include "arenas.h"
#include "balance/explain/bouts.h"
#include "balance/explain/explain.h"
#include "balance/explain/explain_report.h"
#include "qtbase/text.h"
#include "support/test.h"

namespace hexwright::balance {
namespace {

/// An explanation whose games are made up, so that each sentence can be held to its figures.
struct MadeUpExplanation : Explanation {
    static constexpr std::int64_t each = 4000;

    /// Percents of all games. With one, the seats are a team.
    explicit MadeUpExplanation(const std::vector<int>& percents)
    {
        Scenario duel = arenaAt("scenarios/duel.json");
        for (const Cell cell : {Cell{3, 4}, Cell{5, 5}})
            duel.tiles.set(cell, tileOf(Terrain::Loot));
        scenario = std::make_shared<const Scenario>(duel);
        plan = Batch(duel, {.games = each, .lineup = {{"regular"}}}).plan();
        seats = {{1, 1}, {2, static_cast<int>(percents.size())}};
        tally.games = each;
        tally.wins = {percents.front() * each / 100, percents.back() * each / 100};
        tally.rounds.add(20, each);
    }

    /// It gives seat 1 so many points.
    Trial& add(Thing thing, int points)
    {
        constexpr std::int64_t byChance = 100;
        const Flips first{byChance + std::max(points, 0) * each / 100, byChance + std::max(-points, 0) * each / 100, 7,
                          9};
        const Flips second = seats[0].team == seats[1].team ? first : Flips{first.lost, first.gained, 9, 7};
        trials.push_back({.thing = std::move(thing), .games = each, .seats = {first, second}, .finished = true});
        trials.back().roundsAdded.add(0, each);
        return trials.back();
    }

    Trial& addLoot(Cell at, int points) { return add({.kind = ThingKind::Terrain, .id = "loot", .at = {at}}, points); }

    void addCard(const std::string& id, int points)
    {
        add({.kind = ThingKind::Card, .id = id, .seats = {1}, .twins = Twins::Equal}, points);
    }

    /// Both ways round, in 200 games each. The first seat wins ten points more than its plan would.
    void addPlans(const std::string& one, const std::string& other, int percent)
    {
        const auto addBout = [&](const std::string& first, const std::string& second, int wins) {
            bouts.push_back({.labels = {"plans", first, second},
                             .tally = {.games = 200, .wins = {2 * wins + 20, 180 - 2 * wins}},
                             .finished = true});
        };
        addBout(one, other, percent);
        addBout(other, one, 100 - percent);
    }
};

QString wordsOfReport(const Report& report)
{
    QStringList lines;
    for (const ReportSection& section : report.sections) {
        lines << translated(section.title);
        for (const Statement& statement : section.statements)
            lines << translated(statement.text);
        for (const std::vector<Statement>& row : section.table.rows) {
            QStringList cells;
            for (const Statement& cell : row)
                cells << translated(cell.text);
            lines << cells.join(" | ");
        }
    }
    return lines.join('\n');
}

QString toldOf(const Explanation& explanation)
{
    return wordsOfReport(explainReport(explanation, {}));
}

} // namespace

class ExplainReportTest : public QObject {
    Q_OBJECT

private slots:
    void itTellsWhereALeadComesFrom()
    {
        MadeUpExplanation lopsided({68, 32});
        lopsided.addLoot({5, 5}, 6);
        lopsided.addLoot({3, 4}, 12);
        QCOMPARE(toldOf(lopsided), "Who wins, and why\n"
                                   "Seat 1 wins 68% (67 to 69), where an even share would be 50%.\n"
                                   "About 12 points of that (10 to 14) come from the loot at 3,4.\n"
                                   "Another 6 (4 to 8) come from the loot at 5,5.\n"
                                   "That accounts for the lead of 18 points, as far as these games can tell.\n"
                                   "All this holds for regular players. For others it may differ.");
    }

    void anAbilityIsToldOfOnce()
    {
        for (const Twins twins : {Twins::None, Twins::Equal}) {
            MadeUpExplanation made(twins == Twins::None ? std::vector{60} : std::vector{50, 50});
            made.add({.kind = ThingKind::Ability, .id = "warden", .seats = {1}, .ability = 0, .twins = twins}, 12);
            QCOMPARE(toldOf(made).count("12 points"), 1);
            QCOMPARE(toldOf(made).contains("What abilities are worth"), twins == Twins::Equal);
        }
    }

    void aCauseHasItsHexesAndItsGame()
    {
        MadeUpExplanation lopsided({68, 32});
        lopsided.plan.lineup = {{"rush", "builder"}, {}, true};
        lopsided.addLoot({3, 4}, 12);
        const Evidence evidence = *explainReport(lopsided, {}).sections.at(0).statements.at(1).evidence;
        QCOMPARE(evidence.cells, (std::vector<Cell>{{3, 4}}));
        const GameSetup setup = Batch(*lopsided.scenario, lopsided.plan).setupOf(7);
        QCOMPARE(evidence.game->seed, setup.seed);
        QCOMPARE(evidence.game->bots, (std::vector<std::string>{"builder", "rush"}));
        VERIFY_CONTAINS(translated(howToPlay(*evidence.game)),
                        QStringLiteral("simulate --seed %1 --bots builder,rush").arg(setup.seed));
    }

    void causesAreSetAgainstTheLead_data()
    {
        QTest::addColumn<int>("first");
        QTest::addColumn<int>("second");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("less") << 8 << 0 << "That leaves about 10 of the lead’s 18 points";
        QTest::newRow("more") << 20 << 10 << "That is more than the lead of 18 points";
        QTest::newRow("both ways") << 28 << -10
                                   << "Seat 2 gets about 10 points (8 to 12) from the loot at 5,5.\n"
                                      "That accounts for the lead";
        QTest::newRow("against") << -10 << 0 << "That does not explain the lead of 18 points";
        QTest::newRow("none") << 0 << 0 << "No single thing explains that";
    }

    void causesAreSetAgainstTheLead()
    {
        QFETCH(int, first);
        QFETCH(int, second);
        QFETCH(QString, sentence);
        MadeUpExplanation lopsided({68, 32});
        lopsided.addLoot({3, 4}, first);
        lopsided.addLoot({5, 5}, second);
        VERIFY_CONTAINS(toldOf(lopsided), sentence);
    }

    void fewGamesRuleOutNoCause()
    {
        MadeUpExplanation lopsided({68, 32});
        Trial& trial = lopsided.addLoot({3, 4}, 0);
        trial.games = 5;
        trial.seats = {Flips{}, Flips{}};
        VERIFY_CONTAINS(toldOf(lopsided), "No cause was found, but so few games could miss one");
    }

    void anEvenMapIsCalledSoOnlyWithEnoughGames()
    {
        MadeUpExplanation even({50, 50});
        VERIFY_CONTAINS(toldOf(even), "The seats look even. None wins more than 50%, and the true gap is at most 3 "
                                      "points.\nEverything that can be taken away is the same for each side.");
        even.addLoot({3, 4}, 10);
        even.addLoot({5, 5}, -10);
        VERIFY_CONTAINS(toldOf(even), "others may make up for them.\nSeat 1 gets about 10 points");
        even.tally = {.games = 12, .wins = {8, 4}};
        VERIFY_CONTAINS(toldOf(even), "too few to tell whether that is luck");
        even.tally = {.wins = {0, 0}};
        QCOMPARE(toldOf(even), "Who wins, and why\nNo game was finished.");
    }

    void itSaysWhatIsStillOpen()
    {
        MadeUpExplanation hurried({68, 32});
        hurried.addLoot({3, 4}, 12);
        hurried.addLoot({5, 5}, 0).finished = false;
        VERIFY_CONTAINS(toldOf(hurried), "It was stopped with 1 of 2 things still open");
        hurried.timedOut = true;
        VERIFY_CONTAINS(toldOf(hurried), "Time ran out with 1 of 2 things still open");
        QVERIFY(!toldOf(hurried).contains("no single thing"));
        QVERIFY(wordsOfReport(reportSoFar(hurried)).endsWith("the loot at 3,4.\nThings still to be settled: 1 of 2."));
    }

    void aTeamGetsAndLosesPoints()
    {
        MadeUpExplanation team({73});
        team.addLoot({3, 4}, -20);
        VERIFY_CONTAINS(toldOf(team),
                        "The team wins 73% (72 to 74).\nThe team loses about 20 points (18 to 22) to the loot at 3,4.");
    }

    void aBoardHasOnlyWhatCanBeTold()
    {
        const Scenario board = arenaAt("scenarios/boards/grid.json");
        const QString told = toldOf(explain(unplayedExplanation(board, {.games = 40}), {}));
        VERIFY_CONTAINS(told, "Random play says little about good play");
        for (const char* absent : {"settled by round", "Worth", "Hero", "Plan"})
            QVERIFY2(!told.contains(absent), qPrintable(told));
    }

    void itTellsWhenAGameIsSettled()
    {
        MadeUpExplanation even({50, 50});
        even.tally.course = {.trailing = 1000, .comebacks = 250};
        even.tally.course.settled.add(5, 2000);
        even.tally.course.settled.add(9, 1000);
        even.tally.course.settled.add(20, 1000);
        VERIFY_CONTAINS(toldOf(even), "usually settled by round 9:");
        VERIFY_CONTAINS(toldOf(even), "comes back to win 25% (22 to 28)");
        const Chart chart = *explainReport(even, {}).sections.at(1).chart;
        QCOMPARE(chart.series.at(0).data.at(4).value, 0.5);
        QCOMPARE(chart.series.at(1).data.at(18).value, 0.0);
    }

    void aLeadThatSeesNoDefeatComingIsLeftOut()
    {
        MadeUpExplanation team({50});
        Scenario together = *team.scenario;
        for (Piece& piece : together.pieces)
            piece.team = 1;
        team.scenario = std::make_shared<const Scenario>(together);
        team.tally.course.settled.add(5, MadeUpExplanation::each);
        team.tally.course.trailing = 100;
        QVERIFY(!toldOf(team).contains("When it is settled"));
        team.tally.course.trailing = 2000;
        VERIFY_CONTAINS(toldOf(team), "the players come back to win 0%");
    }

    void cardsAreWeighedAgainstTheirCost()
    {
        MadeUpExplanation duel({50, 50});
        Scenario priced = *duel.scenario;
        for (Card& card : priced.cards)
            card.cost = card.id == "plating" ? 10 : 5;
        duel.scenario = std::make_shared<const Scenario>(priced);
        for (const auto& [card, points] : {std::pair("lancer", 5), {"sentry", 15}, {"plating", 0}})
            duel.addCard(card, points);
        VERIFY_CONTAINS(toldOf(duel), "for their cost: Sentry.\nOverpriced, as they give less than the average for "
                                      "their cost: Plating.");
        const Chart chart = *explainReport(duel, {}).sections.at(1).chart;
        QCOMPARE(chart.places, (std::vector<double>{5, 5, 10}));
        QVERIFY(std::abs(chart.series.at(0).data.at(0).value - 15) < 0.1 && std::abs(*chart.slope - 1) < 0.01);

        duel.trials.clear();
        duel.addCard("lancer", 5);
        duel.addCard("sentry", 6);
        VERIFY_CONTAINS(toldOf(duel), "No card is clearly a bargain");
    }

    void aPlanBeatsAllOnlyOutsideTheNoise()
    {
        const auto toldWith = [](int rushOverBuilder, int builderOverGearless, int gearlessOverRush) {
            MadeUpExplanation duel({50, 50});
            duel.addPlans("rush", "builder", rushOverBuilder);
            duel.addPlans("builder", "no-gear", builderOverGearless);
            duel.addPlans("no-gear", "rush", gearlessOverRush);
            return toldOf(duel);
        };
        VERIFY_CONTAINS(toldWith(70, 50, 30), "One plan beats all others: “rush”.");
        VERIFY_CONTAINS(toldWith(70, 50, 30), "“rush” | – | 70% (65 to 74) | 70% (65 to 74)");
        VERIFY_CONTAINS(toldWith(70, 70, 70), "No plan beats all others");
        VERIFY_CONTAINS(toldWith(70, 50, 46),
                        "No plan is shown to beat all others. Not clearly beaten: “rush”, “No gear”.");
    }

    void aPlanBeatsAllOnlyIfItBeatsGoodPlay()
    {
        MadeUpExplanation duel({50, 50});
        duel.addPlans("builder", "rush", 70);
        duel.plan.lineup = {{"rush"}};
        VERIFY_CONTAINS(toldOf(duel), "Of these, “builder” does best, but it may just be the better bot.");
        duel.plan.lineup = {{"regular"}};
        duel.addPlans("regular", "rush", 90);
        duel.addPlans("regular", "builder", 80);
        VERIFY_CONTAINS(toldOf(duel), "No plan beats all others: “regular”, which keeps to none, does better");
    }

    void boutsSeatEachPairBothWaysRound()
    {
        const std::vector<Bout> bouts = boutsOf(Batch(arenaAt("scenarios/duel.json"), {.lineup = {{"novice"}}}));
        const auto boutOf = [&](const std::vector<std::string>& labels) {
            return bouts.at(std::ranges::find(bouts, labels, &Bout::labels) - bouts.begin());
        };
        QCOMPARE(bouts.size(), 3U * 2 + 6 * 5);
        QCOMPARE(boutOf({"plans", "novice", "rush"}).lineup, (Lineup{{"novice", "rush"}}));
        QCOMPARE(boutOf({"heroes", "breaker", "warden"}).lineup, (Lineup{{"novice", "novice"}, {"breaker", "warden"}}));
        const Bout bout = boutOf({"plans", "rush", "no-drones"});
        QCOMPARE(bout.lineup, (Lineup{{"rush", "novice"}}));
        QCOMPARE(bout.bans, (std::vector<Ban>{{2, "lancer"}, {2, "sentry"}, {2, "bulwark"}, {2, "grapple"}}));

        for (const Bout& alone : boutsOf(Batch(arenaAt("scenarios/last-light.json"), {})))
            QCOMPARE(alone.labels.size(), 2U);
    }
};

HEXWRIGHT_TEST(ExplainReportTest)

} // namespace hexwright::balance
