#include "arenas.h"
#include "balance/any_result.h"
#include "balance/batch_report.h"
#include "balance/pressure.h"
#include "balance/result_json.h"
#include "catalog/review.h"
#include "edit/named_numbers.h"
#include "edit/scenario_edits.h"
#include "serial/scenario_json.h"
#include "support/test.h"
#include "view/descriptions.h"
#include "view/token_supply.h"

namespace hexwright::balance {

class PressureTest : public QObject {
    Q_OBJECT

    /// Nothing can move or strike, so that all is known. From round 2 an event costs the keeper 3 health.
    static Scenario stillLife(const QByteArray& wave, const QByteArray& more = "'options': {'roundLimit': 9}")
    {
        QByteArray tiles = "{'at': [-3, 0]}";
        for (int q = 0; q < 30; ++q)
            tiles += ", {'at': [" + QByteArray::number(q) + ", 0]}";
        Notices notices;
        return readScenarioJson(
            scenarioWith("'name': 'Still', 'rules': 'arena', 'targets': {'bots': ['rush']}, 'tiles': [" + tiles + R"(],
            'pieces': [{'kind': 'start', 'at': [-3, 0], 'seat': 1, 'card': 'keeper'}, {'kind': 'spawn', 'at': [0, 0], 'name': 'A'}],
            'cards': [{'id': 'keeper', 'kind': 'hero', 'hp': 9999},
                      {'id': 'frost', 'kind': 'event', 'effects': [{'do': 'damage', 'amount': 3}]},
                      {'id': 'nest', 'kind': 'breeder', 'hp': 9, 'spawns': 'stone'},
                      {'id': 'stone', 'name': 'Stone', 'kind': 'critter', 'hp': 5, 'ap': 1, 'abilities': [
                          {'on': 'update', 'effects': [{'do': 'kill'}]}]}],
            'decks': [{'name': 'Weather', 'role': 'event', 'cards': [{'card': 'frost'}]}],
            'waves': [{'point': 'A', 'card': 'stone', )" +
                         wave + "}], " + more)
                .toStdString(),
            notices);
    }

    static Scenario rising() { return stillLife("'round': 2, 'every': 2, 'until': 7, 'count': 1, 'grows': 2"); }

    static BatchResult played(const Scenario& scenario, std::int64_t games = 3, int threads = 1, Shard shard = {})
    {
        return runBatch(scenario, {.games = games}, {threads, {}, TallyDetail::Full}, shard);
    }

    static std::vector<double> each(const Pressure& pressure, double RoundPressure::* figure)
    {
        std::vector<double> figures;
        figures.reserve(pressure.rounds.size());
        for (const RoundPressure& round : pressure.rounds)
            figures.push_back(round.*figure);
        return figures;
    }

    static std::optional<Finding> findingOf(const Scenario& scenario, std::string_view check)
    {
        const std::vector<Finding> findings = review(scenario);
        const auto found = std::ranges::find(findings, check, &Finding::check);
        return found == findings.end() ? std::nullopt : std::optional(*found);
    }

    static Wave waveAfterFix(const Scenario& scenario, std::string_view check)
    {
        Project project;
        applyPatch(project, importScenario(scenario));
        applyPatch(project, findingOf(scenario, check).value().fix.value());
        return project.scenarios.front()->waves.front();
    }

private slots:
    void aWaveGrowsUntilItsLastRound()
    {
        const Pressure pressure = pressureOf(played(rising()));
        QCOMPARE(each(pressure, &RoundPressure::wildFigures), (std::vector<double>{0, 1, 0, 3, 0, 5, 0, 0, 0}));
        QCOMPARE(each(pressure, &RoundPressure::wildHealth), (std::vector<double>{0, 5, 0, 15, 0, 25, 0, 0, 0}));
        QCOMPARE(each(pressure, &RoundPressure::healthLost), (std::vector<double>{0, 3, 3, 3, 3, 3, 3, 3, 3}));
        QCOMPARE(describeRound(pressure, 4).english(), "Round 4 typically has 3.0 wild figures on the board, with 15 "
                                                       "health in all, and costs the players 3.0 health.");
        QCOMPARE(describeRound(pressure, 10).english(), "No game has lasted until round 10.");
    }

    void theMapIsClearedOnceAWaveHasEnded()
    {
        Scenario scenario = rising();
        scenario.triggers.push_back({.when = TriggerKind::Cleared, .effects = {{.kind = EffectKind::Lose}}});
        const Pressure pressure = pressureOf(played(scenario));
        QCOMPARE(each(pressure, &RoundPressure::lost), (std::vector<double>{0, 0, 0, 0, 0, 0, 1}));
        QVERIFY(pressure.triggers == (std::map<int, RoundShares>{{0, {{7, 1.0}}}}));
    }

    void breedersAreToldFromWaves()
    {
        Scenario scenario = rising();
        scenario.pieces.push_back({.kind = PieceKind::Breeder, .at = {29, 0}, .card = "nest"});
        QVERIFY(pressureOf(played(scenario)).breeders ==
                (std::map<int, RoundShares>{{2, {{3, 1.0}, {5, 1.0}, {7, 1.0}, {9, 1.0}}}}));
    }

    void aCountPastEveryLimitOnlyFillsTheBoard()
    {
        const Scenario scenario = stillLife("'round': 1, 'every': 1, 'count': 1000000, 'grows': 1000000",
                                            "'options': {'roundLimit': 2200, 'wildCap': 2, 'goal': 'survive'}");
        const BatchResult result = played(scenario, 1);
        QCOMPARE(result.tally.rounds.percentile(1), 2200);
        QCOMPARE(result.tally.count("spawn"), 4400);
        QCOMPARE(std::ssize(pressureOf(result).rounds), Ledger::mostRounds);
    }

    void itIsTheSameOnAnyThreadsAndInShardsAndFiles()
    {
        Scenario scenario = arenaAt("scenarios/breeder-hunt.json");
        scenario.triggers.push_back({.number = 2, .effects = {{}}, .repeat = true});
        const BatchResult whole = played(scenario, 12);
        const Ledger& ledger = whole.tally.ledger;
        QVERIFY(!ledger.rounds.empty() && !ledger.triggered.empty() && !ledger.bred.empty());
        Tally sum;
        for (const int index : {1, 0})
            sum +=
                std::get<BatchResult>(readResultJson(writeBatchJson(played(scenario, 12, 2, {index, 2}))).result).tally;
        QVERIFY(sum.ledger == ledger);
        QVERIFY(runBatch(scenario, {.games = 12}, {.detail = TallyDetail::Rounds}).tally.ledger == ledger);
        QVERIFY(pressureOf(runBatch(scenario, {.games = 2}, {})).rounds.empty());

        const Pressure pressure = pressureOf(whole);
        const std::vector<double> lost = each(pressure, &RoundPressure::lost);
        QCOMPARE(std::llround(12 * std::reduce(lost.begin(), lost.end())), whole.tally.losses);
        QCOMPARE(std::ssize(pressure.rounds), whole.tally.rounds.percentile(1));
    }

    void aFileWhoseRoundsDoNotFitIsRefused()
    {
        Scenario scenario = rising();
        scenario.triggers.push_back({.number = 4, .effects = {{}}});
        const QString json = QString::fromStdString(writeBatchJson(played(scenario)));
        const auto errorWith = [&](const char* sound, const char* spoilt) {
            return errorOf(
                [&] { readResultJson(QString(json).replace(requoted(sound), requoted(spoilt)).toStdString()); });
        };
        VERIFY_CONTAINS(errorWith("'round': 3, 'games': 3, 'lost'", "'round': 4, 'games': 3, 'lost'"),
                        "must follow one another");
        VERIFY_CONTAINS(errorWith("'trigger': 0, 'round': 4", "'trigger': 1, 'round': 4"), "triggered");
        VERIFY_CONTAINS(errorWith("'trigger': 0, 'round': 4", "'trigger': 0, 'round': 10"), "triggered");
    }

    void theReportDrawsIt()
    {
        const Report report = batchReport(played(rising()));
        const auto section = std::ranges::find(report.sections, "Pressure, round by round",
                                               [](const ReportSection& part) { return part.title.english(); });
        QVERIFY(section != report.sections.end());
        VERIFY_CONTAINS(QString::fromStdString(section->statements.at(0).text.english()), "strongest in round 6");
        QCOMPARE(section->chart.value().series.at(0).data.at(5).value, 25.0);
    }

    void aTypicalBoardIsARealPositionOfThatRound()
    {
        const BatchResult result = played(arenaAt("scenarios/last-light.json"), 30);
        const TypicalBoards boards(result, {});
        QCOMPARE(boards.lastRound(), result.tally.rounds.percentile(1));
        QVERIFY(boards.boardIn(0) == nullptr && boards.boardIn(boards.lastRound() + 1) == nullptr);

        const Batch batch(*result.scenario, result.plan);
        Playback game(batch.rules(), batch.setupOf(boards.gameIn(5)));
        while ((game.match().moment().round < 5 || game.match().moment().seats == 0) && game.stepOnce()) {
        }
        QVERIFY(*boards.boardIn(5) == game.match().view());
        const double mean = pressureOf(result).rounds[4].wildHealth;
        QVERIFY(std::abs(static_cast<double>(game.match().wildForce().health) - mean) < mean / 2);
    }

    void onlyAFileThatUsesThemIsOfVersionTwo()
    {
        Scenario scenario = evenDuel();
        const auto written = [&] { return QString::fromStdString(writeScenarioJson(scenario)); };
        VERIFY_CONTAINS(written(), "\"version\": 1");
        for (const char* path : {"wave1.until", "wave1.grows"}) {
            scenario = evenDuel();
            setNumber(scenario, numberAt(scenario, path), 8);
            QVERIFY(scenario.waves != evenDuel().waves);
            VERIFY_CONTAINS(written(), "\"version\": 2");
            Notices notices;
            QVERIFY(readScenarioJson(written().toStdString(), notices).waves == scenario.waves);
        }
    }

    void itIsWordedAndGivenTokens()
    {
        const Scenario scenario = rising();
        QCOMPARE(summaryOf(scenario.waves[0], titlesIn(scenario.cards)).english(),
                 "Rounds 2 to 6: 1 × Stone at A, 2 more each time");
        QCOMPARE((TokenSupply(scenario).copies.at({TokenKind::Critter, wildSeat, "stone"})), 8);
    }

    void checksFindAWaveThatCannotRepeatOrOutgrowsTheBoard()
    {
        QVERIFY(!findingOf(rising(), "wave.comes-once") && !findingOf(rising(), "wave.too-large"));
        const Scenario early = stillLife("'round': 5, 'every': 2, 'until': 3");
        QCOMPARE(findingOf(early, "wave.comes-once").value().message.english(),
                 "wave 1 comes only in round 5, since it may not come again after round 3");
        QCOMPARE(waveAfterFix(early, "wave.comes-once").until, 0);
        QCOMPARE(waveAfterFix(stillLife("'round': 5, 'grows': 2"), "wave.comes-once").grows, 0);

        const Scenario flood = stillLife("'round': 1, 'every': 2, 'count': 0, 'grows': 30");
        QVERIFY(!findingOf(flood, "wave.incomplete"));
        VERIFY_CONTAINS(QString::fromStdString(findingOf(flood, "wave.too-large").value().message.english()),
                        "grows to 90 in round 7");
        QCOMPARE(waveAfterFix(flood, "wave.too-large").until, 5);
    }
};

HEXWRIGHT_TEST(PressureTest)

} // namespace hexwright::balance
