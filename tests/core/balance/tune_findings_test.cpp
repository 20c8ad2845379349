#include "arenas.h"
#include "balance/tune/confirmation.h"
#include "catalog/catalog.h"
#include "support/test.h"

namespace hexwright::balance {

class TuneFindingsTest : public QObject {
    Q_OBJECT

    static TuneRequest requestFor(const std::string& bot, std::int64_t expertGames = 0)
    {
        return {.bots = {bot}, .expertGames = expertGames, .maxSeconds = std::nullopt, .maxGames = 20'000};
    }

    /// Its games take about five rounds.
    static Scenario bareArena(std::int64_t roundLimit, Band rounds)
    {
        Scenario map = arenaAt("bench/lopsided-wave.json");
        map.waves.clear();
        map.pieces.pop_back();
        map.options["roundLimit"] = roundLimit;
        map.targets.rounds = rounds;
        return map;
    }

    static QString wordsOf(const Report& report)
    {
        QString words;
        for (const ReportSection& section : report.sections) {
            for (const Statement& statement : section.statements)
                words += QString::fromStdString(statement.text.english()) + '\n';
        }
        return words;
    }

private slots:
    void anAimBeyondTheRoundLimitIsReachedWithFewGames()
    {
        const Tuning tuning = tune(bareArena(8, {18, 22}), requestFor("rush"));
        QCOMPARE(tuning.verdict, TuneVerdict::Found);
        const Suggestion& best = tuning.suggestions.front();
        QCOMPARE(best.tweaks.front().numbers.at(0).path, std::string("roundLimit"));
        const Tally tally = Batch(best.scenario, {777, 1000, {{"rush"}}}).play({0, 1000});
        QVERIFY(std::abs(tally.meanRounds().value - 20) <= 2 && tally.noWinner().value <= 0.05);
        QVERIFY2(tuning.gamesPlayed < 4000, qPrintable(QString::number(tuning.gamesPlayed)));
        QVERIFY(tuning.diagnosis.lengthTrials.front().rounds.value > 8);
        VERIFY_CONTAINS(wordsOf(tuning.report), "tried with a round limit of");
    }

    void whatIsChangedIsAmongWhatSetsTheLength()
    {
        TuneRequest request = requestFor("rush");
        request.wanted = 3;
        const Tuning tuning = tune(bareArena(50, {7, 9}), request);
        QVERIFY(tuning.suggestions.size() > 1 && !tuning.diagnosis.room);
        for (const Suggestion& suggestion : tuning.suggestions) {
            const Tweak& tweak = suggestion.tweaks.front();
            const auto titleOfTrial = [](const LengthTrial& trial) { return trial.tweak.title.english(); };
            QCOMPARE(std::ranges::count(tuning.diagnosis.lengthTrials, tweak.title.english(), titleOfTrial), 1);
            QCOMPARE(wordsOf(tuning.report).count("depends on " + QString::fromStdString(tweak.subject.english())), 1);
        }
    }

    void expertsContradictAChangeThatLeavesABoardForced()
    {
        Scenario board{{.name = "Small", .rules = rulesNamed("circuit")}};
        board.options["swap"] = false;
        board.targets.winRate = Band{30, 58};
        for (int cell = 0; cell < 9; ++cell)
            board.tiles.set({cell / 3, cell % 3}, plainTile);
        TuneRequest request = requestFor("random");
        request.kept = {TunedPart::Size};
        QCOMPARE(tune(board, request).verdict, TuneVerdict::Found);

        request.expertGames = 20;
        const Tuning tuning = tune(board, request);
        QCOMPARE(tuning.verdict, TuneVerdict::OnlyCloser);
        const Suggestion& best = tuning.suggestions.front();
        QVERIFY(best.experts == ExpertVerdict::Contradicted && !best.meetsAim);
        const Tally ofExperts = best.expertGames.value_or(BeforeAndAfter{}).after;
        QVERIFY(ofExperts.games >= 8 && std::min(ofExperts.wins.at(0), ofExperts.wins.at(1)) == 0);
        VERIFY_CONTAINS(wordsOf(tuning.report), "Experts contradict");
    }

    void expertsNeverConfirmWhatMissesForThem()
    {
        const auto played = [](std::int64_t first, std::int64_t second) {
            return Tally{.games = first + second, .wins = {first, second}};
        };
        const Aim evenSeats({}, {{1, 1}, {2, 2}}, {});
        const Confirmation closer{{{}, played(20, 180), played(350, 650)}, Proof::Closer};
        const auto verdictOn = [&](const Tally& after) {
            return expertVerdictOf(evenSeats, closer, {{}, played(0, 30), after});
        };
        QCOMPARE(verdictOn(played(0, 60)), ExpertVerdict::Contradicted);
        QCOMPARE(verdictOn(played(15, 45)), ExpertVerdict::TooFewGames);
        QCOMPARE(verdictOn(played(25, 35)), ExpertVerdict::Confirmed);
    }
};

HEXWRIGHT_TEST(TuneFindingsTest)

} // namespace hexwright::balance
