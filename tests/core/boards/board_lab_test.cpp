#include "balance/any_result.h"
#include "balance/batch_report.h"
#include "balance/explain/things.h"
#include "balance/sweep/sweep_report.h"
#include "balance/tune/proposal.h"
#include "boards.h"
#include "catalog/expectations.h"
#include "catalog/review.h"
#include "former_layouts.h"
#include "sim/recording.h"
#include "support/games.h"
#include "support/test.h"

namespace hexwright {

class BoardLabTest : public QObject {
    Q_OBJECT

    static balance::SweepPlan planOf(const Scenario& board, std::vector<std::string> vary, int maps = 0)
    {
        return balance::planSweep(
            board,
            {{.games = 20, .lineup = {{board.rules->readsCards() ? "novice" : "random"}}}, std::move(vary), maps});
    }

    static QString sizesOf(const QString& name, std::vector<std::string> vary)
    {
        const Scenario board = shippedBoard(name);
        const balance::SweepPlan plan = planOf(board, std::move(vary));
        const balance::SweepResult result = runSweep(board, plan, {});
        QStringList sizes;
        for (std::size_t point = 0; point < plan.points(); ++point) {
            const bool played = result.points[point].tally.games == 20;
            sizes << QString::fromStdString(played ? boardSizeText(boardSizeOf(scenarioOfPoint(board, plan, point)))
                                                   : result.points[point].problem().english());
        }
        return sizes.join(' ');
    }

    static QString textOf(const Report& report)
    {
        std::string text;
        for (const ReportSection& section : report.sections) {
            text += section.title.english() + '\n';
            for (const Statement& statement : section.statements)
                text += statement.text.english() + '\n';
            for (const std::vector<Statement>& row : section.table.rows)
                std::ranges::for_each(row, [&](const Statement& cell) { text += cell.text.english() + '|'; });
        }
        return QString::fromStdString(text);
    }

    static balance::BatchResult batchOf(const QString& name, std::int64_t games, balance::Lineup lineup = {{"novice"}},
                                        balance::Shard shard = {})
    {
        return balance::runBatch(shippedBoard(name), {.games = games, .lineup = std::move(lineup)},
                                 {.detail = balance::TallyDetail::Full}, shard);
    }

private slots:
    void aTargetForEachNationPlaysEveryPairing()
    {
        const balance::BatchResult result = batchOf("imperium", 49);
        const balance::Tally& tally = result.tally;
        QCOMPARE(tally.pairings.size(), 49);
        for (const auto& [nation, record] : tally.heroes) {
            std::int64_t wins = 0;
            for (const auto& [pair, games] : tally.pairings)
                wins += pair.first == pair.second
                            ? 0
                            : (pair.first == nation ? games.wins[0] : 0) + (pair.second == nation ? games.wins[1] : 0);
            QVERIFY((record == balance::WinRecord{12, wins}));
            QCOMPARE(tally.deeds.at(nation).sides, 14);
        }
        std::int64_t built = 0;
        for (const auto& [nation, deeds] : tally.deeds) {
            for (const auto& [card, times] : deeds.built)
                built += times;
        }
        QCOMPARE(built, tally.count("spawn"));

        const QString text = textOf(batchReport(result, {}));
        for (const char* part : {"Nations against all others", "In the 7 games with the same on both sides",
                                 "Pikes built", "The worst against all others ("})
            VERIFY_CONTAINS(text, part);
        QVERIFY2(!text.contains("hero", Qt::CaseInsensitive) && !text.contains("hex", Qt::CaseInsensitive),
                 qPrintable(text));

        QVERIFY(std::get<balance::BatchResult>(balance::readResultJson(balance::writeResultJson(result, {})).result)
                    .tally == tally);
        QString json = QString::fromStdString(balance::writeResultJson(result, {}));
        json.replace(R"("heroes": ["guilds", "guilds"])", R"("heroes": ["guilds", "Guilds"])");
        VERIFY_CONTAINS(errorOf([&] { balance::readResultJson(json.toStdString()); }), "“Guilds” is not among");
        balance::Tally halves = batchOf("imperium", 49, {{"novice"}}, {0, 2}).tally;
        halves += batchOf("imperium", 49, {{"novice"}}, {1, 2}).tally;
        QVERIFY(halves == tally);
    }

    void theWorstOfManyIsNoClearMissByChance()
    {
        const auto isClearMiss = [](int wins, int games) {
            balance::Tally tally;
            tally.games = 4 * std::int64_t{games};
            for (const char* nation : {"a", "b", "c", "d", "e", "f"})
                tally.heroes[nation] = {.games = games, .wins = games / 2};
            tally.heroes["g"] = {.games = games, .wins = wins};
            Targets targets;
            targets.heroWinRate = Band{40, 60};
            const balance::Judgement worst = balance::worstOf(balance::judge(targets, tally, {}));
            return worst.missed() && !worst.withinNoise();
        };
        QVERIFY(!isClearMiss(1, 12));
        QVERIFY(isClearMiss(10, 120));
    }

    void thoseWhoAreNamedKeepTheirSeats()
    {
        const balance::BatchResult named = batchOf("gladius", 4, {{"novice"}, {"thraex", "retiarius"}});
        QVERIFY(named.tally.pairings.empty() && named.tally.deeds.size() == 2);
        VERIFY_CONTAINS(textOf(batchReport(named, {})), "Not judged: they did not take turns");

        const Scenario gladius = shippedBoard("gladius");
        QVERIFY(planOf(gladius, {"size=7"}).batch.lineup.pairHeroes);
        const balance::SweepResult swept =
            runSweep(gladius, planOf(gladius, {"heroes=thraex+retiarius,retiarius+thraex"}), {});
        VERIFY_CONTAINS(textOf(sweepReport(swept, {})), "Gladiators against each other");
    }

    void realTimeReadsAsTimesAndNeedsNoPace()
    {
        const balance::BatchResult result = batchOf("imperium-battle", 1);
        const int seconds = result.tally.rounds.percentile(0);
        const std::optional<balance::Pace> pace = balance::exactPaceOr(*result.scenario, {});
        QVERIFY(pace && std::abs(pace->minutesFor(result.tally.meanRounds()).value * 60 - seconds) < 1e-6);
        const QString text = textOf(batchReport(result, pace));
        VERIFY_CONTAINS(text, QString::asprintf("Average time: %d:%02d", seconds / 60, seconds % 60));
        QVERIFY2(!text.contains("rounds") && !text.contains("pace"), qPrintable(text));
        QVERIFY(!balance::exactPaceOr(shippedBoard("imperium"), {}));
    }

    void turnsAndRealTimeEachOfferTheirOwnOptions()
    {
        const auto offers = [](const char* name, const char* id) {
            return std::ranges::count(balance::axesOf(shippedBoard(name), {}), id, &balance::AxisChoice::id) > 0;
        };
        QVERIFY(offers("imperium", "ordersPerTurn") && !offers("imperium", "toughness") &&
                offers("imperium", "heroes"));
        QVERIFY(!offers("imperium-battle", "ordersPerTurn") && offers("imperium-battle", "toughness"));
    }

    void explainingTriesTheTroopsAndTheGround()
    {
        std::set<std::string> ids;
        for (const balance::Thing& thing : balance::thingsIn(shippedBoard("frontline")))
            ids.insert(thing.id);
        for (const char* id : {"first", "ore", "riders"})
            QVERIFY2(ids.contains(id), id);
    }

    void everyRuleSetIsSweptBySize()
    {
        for (const char* name : {"grid", "scout", "staircase", "barrage"}) {
            QCOMPARE(sizesOf(name, {"size=4..6,5x4"}), "4x4 5x5 6x6 5x4");
            QCOMPARE(sizesOf(name, {"width=4,7", "height=5,6"}), "4x5 4x6 7x5 7x6");
        }
        for (const char* name : {"citadel", "imperium", "gladius"})
            QCOMPARE(sizesOf(name, {"size=7,8,9x8"}), "7x7 8x8 9x8");
        QCOMPARE(sizesOf("stack", {"grow=-1..1"}), "3x2 5x4 7x6");
        VERIFY_CONTAINS(sizesOf("crossfire", {"height=4,3"}), "5x4 at this size there is no room");
    }

    void aPointPlaysWhatTheModeOfThatSizePlays()
    {
        const Scenario grid = shippedBoard("grid");
        const balance::SweepPlan plan = planOf(grid, {"size=5"});
        QCOMPARE(runSweep(grid, plan, {}).points[0].tally.hash,
                 balance::runBatch(shippedBoard("bridge"), plan.batch, {}).tally.hash);
    }

    void onlyAxesThatMakeSenseAreOffered()
    {
        for (const char* name : {"relay", "longmarch", "stack", "barrage"}) {
            const Scenario board = shippedBoard(name);
            QStringList ids;
            for (const balance::AxisChoice& axis : balance::axesOf(board, {})) {
                ids << QString::fromStdString(axis.id);
                QVERIFY(!sizesOf(name, {axis.id + '=' + axis.suggested}).contains("room"));
            }
            QCOMPARE(ids.join(' '),
                     board.rules == rulesNamed("circuit") ? "size width height grow swap" : "size width height grow");
        }
        const Scenario grid = shippedBoard("grid");
        VERIFY_CONTAINS(errorOf([&] { planOf(grid, {"seats=2"}); }), "neither an axis");
        VERIFY_CONTAINS(errorOf([&] { planOf(grid, {"size=4..33"}); }), "from 1 to 32");
        VERIFY_CONTAINS(errorOf([&] { planOf(grid, {"size=small"}); }), "such as 6 or 5x4");
        VERIFY_CONTAINS(errorOf([&] { planOf(grid, {"size=4"}, 3); }), "not generated");
        VERIFY_CONTAINS(errorOf([&] { planOf(grid, {"size=4", "width=5"}); }), "both sides");
        VERIFY_CONTAINS(errorOf([&] { planOf(formerLayout("citadel"), {"size=4"}); }), "cannot be played");
    }

    void tuningResizesABoardThatPlaysTooShort()
    {
        Scenario board = withQuickBot(shippedBoard("scout"));
        board.targets.rounds = {28, 50};
        const balance::Tuning tuning =
            balance::tune(board, {.expertGames = 0, .maxSeconds = std::nullopt, .maxGames = 60'000});
        QCOMPARE(tuning.verdict, balance::TuneVerdict::Found);
        VERIFY_CONTAINS(QString::fromStdString(tuning.suggestions[0].tweaks[0].title.english()), "Resize the board to");
    }

    void tuningEvensOutALopsidedBoard()
    {
        const Scenario board =
            withQuickBot(drawnBoard(rulesNamed("breach"), {"1111", "....", "....", "....", ".2..", "2.22"}));
        const balance::Tuning tuning = balance::tune(
            board,
            {.kept = {balance::TunedPart::Tiles}, .expertGames = 0, .maxSeconds = std::nullopt, .maxGames = 100'000});
        QCOMPARE(tuning.verdict, balance::TuneVerdict::Found);
        const Scenario& tuned = tuning.suggestions[0].scenario;
        QVERIFY(tuned.tiles == board.tiles);
        QVERIFY(std::abs(balance::runBatch(tuned, {.seed = 77, .games = 4000}, {}).tally.winRate(0).value - 0.5) <
                0.06);
    }

    void aSavedCheckHoldsUntilTheBoardChanges()
    {
        Scenario board = shippedBoard("scout");
        Playback game = playedOut(makeRuleSet(board), {1, {"random"}});
        board.checks = {{"Whole game", recordOf(game), suggestExpectations(game)}};
        QCOMPARE(board.checks[0].expectations.size(), game.match().view().tokens.size() + 1);
        QVERIFY(review(board).empty());
        static_cast<ScenarioBody&>(board) = resized(board, {.size = BoardSize{5, 8}}).scenario;
        QCOMPARE(review(board).at(0).check, "check.failed");
    }

    void savedChecksHoldOnBoardsWithCardsAndHeights()
    {
        for (const char* name : {"citadel", "imperium", "imperium-battle", "gladius"}) {
            Scenario board = shippedBoard(name);
            Playback game(makeRuleSet(board), {1, {"novice"}});
            while (game.match().moment().round < 2 && game.step(Stride::Round)) {
            }
            board.checks = {{"Opening", recordOf(game), suggestExpectations(game)}};
            QVERIFY2(board.checks[0].expectations.size() > 2 && review(board).empty(), name);
            board.checks[0].expectations.push_back({.round = 1, .claim = Claim::Win});
            QCOMPARE(review(board).at(0).check, "check.failed");
        }
    }

    void noEditReachesForAPieceThatAResizeTookAway()
    {
        Scenario board = shippedBoard("scout");
        const balance::Chain chain{{balance::TweakKind::Stretch, static_cast<int>(Side::East), 0, -2},
                                   {balance::TweakKind::MovePiece, 9, 0, 1, {{1, 2}}}};
        QVERIFY(!makeTweaks(board, chain));
    }
};

HEXWRIGHT_TEST(BoardLabTest)

} // namespace hexwright
