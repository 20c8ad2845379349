#include "arenas.h"
#include "balance/batch_report.h"
#include "balance/fairness.h"
#include "balance/result_json.h"
#include "balance/usage.h"
#include "catalog/catalog.h"
#include "serial/json_document.h"
#include "support/games.h"
#include "support/test.h"

#include <thread>

namespace hexwright::balance {

class BatchTest : public QObject {
    Q_OBJECT

    static BatchResult played(const Scenario& scenario, const Plan& plan, int threads = 1, Shard shard = {})
    {
        return runBatch(scenario, plan, {threads, {}, TallyDetail::Full}, shard);
    }

    static QString fairness(const BatchResult& result)
    {
        return QString::fromStdString(Fairness(result).verdictFor(result.players().front())->text.english());
    }

private slots:
    void aDuelThatIsTheSameAfterAHalfTurnIsEven()
    {
        for (const char* bot : {"builder", "rush"}) {
            const BatchResult result = played(evenDuel(), {.games = 3000, .lineup = {{bot}}}, 2);
            QVERIFY(gapOf(result.tally, result.seats).covers(0));
            VERIFY_CONTAINS(fairness(result), "could be chance");
        }
    }

    void doublingOneHerosHealthShows()
    {
        const BatchResult result = played(duelWithAGiant(), {.games = 300});
        QVERIFY(result.tally.winRate(1).low > 0.7);
        VERIFY_CONTAINS(fairness(result), "Seat 2 is favoured for the bot builder, by ");
    }

    void rotationTellsAHerosBiasFromTheMaps()
    {
        const BatchResult result = played(duelWithAGiant(), {.games = 600, .lineup = {.rotateHeroes = true}});
        QVERIFY(gapOf(result.tally, result.seats).covers(0));
        QCOMPARE(result.tally.heroes.at("giant").games, 600);
        QVERIFY(result.tally.heroes.at("giant").wins > 450);
    }

    void rotatingBothPairsEachBotWithEachHeroInEachSeat()
    {
        const Batch batch(duelWithAGiant(), {.lineup = {{"Builder", "rush"}, {"WARDEN", "giant"}, true, true}});
        QStringList firstSeat;
        for (int game = 0; game < 5; ++game)
            firstSeat << QString::fromStdString(batch.assignmentOf(game).bots[0] + '/' +
                                                batch.assignmentOf(game).picks[0].hero);
        QCOMPARE(firstSeat.join(' '), "builder/warden rush/warden builder/giant rush/giant builder/warden");
    }

    void threadsAndShardsNeverChangeAResult()
    {
        for (const char* path : {"tests/data/plain/crossroads.json", "scenarios/m0.txt"}) {
            const Scenario scenario = arenaAt(path);
            const Plan plan{.seed = 5, .games = 61};
            const Tally whole = played(scenario, plan).tally;
            QVERIFY(played(scenario, plan, 7).tally == whole);
            Tally joined;
            for (const int index : {2, 0, 3, 1})
                joined += played(scenario, plan, 2, {index, 4}).tally;
            QVERIFY(joined == whole);
            QVERIFY(played(scenario, {.seed = 6, .games = 61}).tally.hash != whole.hash);
        }
    }

    void aBatchCountsWhatSteppingLogs()
    {
        const Batch batch(arenaAt("tests/data/plain/duel.json"), {.lineup = {{"builder", "rush"}, {}, true, true}});
        for (int number = 0; number < 6; ++number) {
            Playback game = playedOut(batch.rules(), batch.setupOf(number));
            decltype(Tally::events) events{};
            std::map<Cell, std::int64_t> spawns;
            int contact = 0;
            for (const auto& [position, round, phase, event, kind] : game.log()) {
                ++events[std::string(kind->id)];
                if (kind->id == "spawn")
                    ++spawns[event.at];
                if (contact == 0 && kind->id == "attack" && event.subject.seat + event.object.seat == 3)
                    contact = round;
            }
            const Tally tally = batch.play({number, number + 1}, {.detail = TallyDetail::Full});
            QVERIFY(tally.events == events);
            QCOMPARE(tally.rounds.percentile(1), game.match().outcome().rounds);
            QCOMPARE(tally.firstContact.percentile(1), contact);
            QCOMPARE(std::ssize(tally.leads), game.match().outcome().rounds - 1);
            QVERIFY(!spawns.empty());
            for (const auto& [cell, count] : spawns)
                QCOMPARE(tally.cells.at(cell).spawns, count);
        }
    }

    void territoryHeatCountsEveryHexEnteredAndEveryUnitLost()
    {
        // Seat 1's seven units could go five hexes, but fall to the garrison of the third.
        Scenario strip{{.rules = rulesNamed("territory")}};
        for (int row = 0; row <= 20; ++row)
            strip.tiles.set({0, row}, {typeIndexOf(Terrain::Generic), 1, static_cast<std::uint8_t>(row < 3 ? 1 : 0)});
        strip.pieces = {{.kind = PieceKind::Start, .at = {0, 0}, .seat = 1},
                        {.kind = PieceKind::Start, .at = {0, 20}, .seat = 2}};
        strip.tiles.setDetails({0, 0}, {.garrison = 6});
        strip.tiles.setDetails({0, 3}, {.garrison = 50});
        setOption(strip, "speed=5");
        setOption(strip, "roundLimit=1");

        const Tally tally = played(withQuickBot(strip), {.games = 10}).tally;
        QVERIFY(tally.cells.at({0, 1}) == CellCounts{.traffic = 10});
        QVERIFY(tally.cells.at({0, 2}) == CellCounts{.traffic = 10});
        QVERIFY(tally.cells.at({0, 3}) == CellCounts({.deaths = 10 * 2 * 7, .traffic = 10}));
        QVERIFY(!tally.cells.contains({0, 4}) && !tally.cells.contains({0, 5}));
        QCOMPARE(tally.count("death"), 10 * 2 * 7);
    }

    void cancellingKeepsTheFinishedGamesAndNoPartOfAnother()
    {
        const Batch batch(evenDuel(), {});
        RunOptions running{.detail = TallyDetail::Full};
        running.finished = [&](std::int64_t game, const Outcome& /*outcome*/) {
            if (game == 9)
                std::ignore = running.progress.cancel();
        };
        QVERIFY(batch.play({0, 1000}, running) == batch.play({0, 10}, {.detail = TallyDetail::Full}));
    }

    void specimensHaveTheirLengths()
    {
        const Batch batch(evenDuel(), {});
        const Tally tally = batch.play({0, 201});
        const auto lengthOf = [&](ExampleGame example) {
            const std::int64_t game = gameOf(tally, example);
            return batch.play({game, game + 1}).rounds.median();
        };
        QCOMPARE(lengthOf(ExampleGame::Shortest), tally.rounds.counts().begin()->first);
        QCOMPARE(lengthOf(ExampleGame::Typical), tally.rounds.median());
        QCOMPARE(lengthOf(ExampleGame::Longest), tally.rounds.counts().rbegin()->first);
    }

    void whatIsNeverUsedIsNamed()
    {
        // Two heroes run straight at each other, down one column.
        const BatchResult result = played(arenaAt("bench/lopsided-traps.json"), {.games = 50, .lineup = {{"rush"}}});
        QCOMPARE(cardsNeverPlayed(result).size(), 6);
        QCOMPARE(cellsNeverVisited(result).size(), 91 - 7);
        const std::vector<Heatmap> maps = heatmapsOf(result);
        QCOMPARE(maps[1].reading->at({0, 2}), 100);
        QVERIFY(maps[2].reading->empty());
        QCOMPARE(result.tally.firstContact.counts(), (std::map<int, std::int64_t>{{1, 50}}));
    }

    void everyKindOfCardCountsWhenItIsPlayed()
    {
        const BatchResult result = played(arenaAt("tests/data/plain/duel.json"), {.games = 200});
        QStringList never;
        for (const Card* card : cardsNeverPlayed(result))
            never << QString::fromStdString(card->id);
        QCOMPARE(never.join(' '), "outrider breaker sentry burrow");
    }

    void aStopReachesIntoADeepSearch()
    {
        const RunOptions running;
        const std::jthread stopper([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            std::ignore = running.progress.cancel();
        });
        // Its first action alone would outlast the test's time limit.
        Scenario large = arenaAt("tests/data/plain/duel.json");
        for (Card& card : large.cards)
            card.ap = 1000;
        QCOMPARE(runBatch(large, {.games = 1, .lineup = Lineup{{"search:1000000"}}}, running).tally.games, 0);
    }

    void aResultComesBackFromItsJson()
    {
        BatchResult result = played(arenaAt("tests/data/plain/duel.json"),
                                    {~0ULL, 90, {{"rush", "builder"}, {}, true, true}}, 1, {1, 3});
        result.revision = "7 3fa2b1c4";
        const std::string json = writeBatchJson(result);
        const BatchResult read = readOwnJson(json, readBatchJson);
        QVERIFY(read.tally == result.tally);
        QVERIFY(read.plan == result.plan);
        QCOMPARE(fingerprintOf(*read.scenario), result.fingerprint);
        QCOMPARE(writeBatchJson(read), json);

        const QString forged = QString::fromStdString(json).replace("\"games\": 30,\n", "\"games\": 31,\n");
        VERIFY_CONTAINS(errorOf([&] { readOwnJson(forged.toStdString(), readBatchJson); }),
                        "rounds: these counts do not add up");
    }

    void onlyWhatDecidesAGameChangesTheFingerprint()
    {
        Scenario duel = evenDuel();
        const std::uint64_t before = fingerprintOf(duel);
        duel.name = "Other";
        duel.briefing = duel.cards[0].text = "Words";
        duel.targets.gap = 5;
        QCOMPARE(fingerprintOf(duel), before);
        Scenario walled = duel;
        walled.tiles.set({0, 0}, tileOf(Terrain::Wall));
        ++duel.cards[2].hp;
        QVERIFY(fingerprintOf(walled) != before);
        Scenario held = duel;
        held.tiles.setDetails(held.pieces.front().at, {.properties = {{"note", "1"}}});
        QCOMPARE(fingerprintOf(held), fingerprintOf(duel));
        held.tiles.setDetails(held.pieces.front().at, {.garrison = 5});
        QVERIFY(fingerprintOf(held) != fingerprintOf(duel));
        QVERIFY(fingerprintOf(duel) != before);
    }

    void regularPlaysUnlessTheTargetsOrThePlanNameABot()
    {
        Scenario duel = evenDuel();
        const auto botsUnder = [&](const Lineup& lineup) { return Batch(duel, {.lineup = lineup}).plan().lineup.bots; };
        QCOMPARE(botsUnder({}), std::vector<std::string>{"builder"});
        QCOMPARE(botsUnder({{"Expert"}}), std::vector<std::string>{"expert"});
        duel.targets.bots.clear();
        QCOMPARE(botsUnder({}), std::vector<std::string>{"regular"});
    }

    void aBadLineupIsRefused()
    {
        const auto refusal = [](const Lineup& lineup) {
            return errorOf([&] { Batch(evenDuel(), {.lineup = lineup}); });
        };
        VERIFY_CONTAINS(refusal({{"sloth"}}), "there is no bot “sloth”");
        VERIFY_CONTAINS(refusal({{"rush", "rush", "rush"}}), "3 players are named");
        VERIFY_CONTAINS(refusal({{}, {"spider"}}), "there is no hero “spider”; the scenario has warden");
    }

    void aSandboxAndAnEmptyShardHaveReports()
    {
        Scenario sandbox = evenDuel();
        sandbox.pieces.erase(sandbox.pieces.begin(), sandbox.pieces.begin() + 2);
        const BatchResult result = played(sandbox, {.games = 3});
        QCOMPARE(result.tally.limits, 3);
        QCOMPARE(batchReport(result).sections.front().table.rows.front()[0].text.english(), "Round limit");
        QCOMPARE(
            batchReport(played(evenDuel(), {.games = 1}, 2, {0, 2})).sections.front().statements.front().text.english(),
            "No game was finished.");
    }
};

HEXWRIGHT_TEST(BatchTest)

} // namespace hexwright::balance
