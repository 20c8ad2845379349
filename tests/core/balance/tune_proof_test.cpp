#include "balance/tune/confirmation.h"
#include "support/test.h"
#include "tune_maps.h"

#include <set>

namespace hexwright::balance {

/// How it proves a change, and what it spends on that.
class TuneProofTest : public QObject, TuneMaps {
    Q_OBJECT

private slots:
    void itsFiguresAreOfFreshSeedsAndOfExperts()
    {
        TuneRequest request = underRush();
        request.expertGames = 2;
        const Tuning tuning = tune(waveMap(), request);
        const Suggestion& best = tuning.suggestions.at(0);
        QVERIFY(best.games.plan.seed != tuning.plan.seed);
        const BeforeAndAfter experts = best.expertGames.value_or(BeforeAndAfter{});
        QCOMPARE(experts.plan.lineup.bots, std::vector<std::string>{"expert"});
        QCOMPARE(experts.after.games, 2);
        QCOMPARE(best.experts, ExpertVerdict::TooFewGames);
        for (const BeforeAndAfter& games : {best.games, experts}) {
            QCOMPARE(Batch(waveMap(), games.plan).play({0, games.before.games}).hash, games.before.hash);
            QCOMPARE(Batch(best.scenario, games.plan).play({0, games.plan.games}).hash, games.after.hash);
        }
    }

    void expertsJudgeFairnessByTheAimAndLengthByItsDirection()
    {
        const auto played = [](std::int64_t first, std::int64_t second, int rounds = 10) {
            Tally tally{.games = first + second, .wins = {first, second}};
            tally.rounds.add(rounds - 1, first);
            tally.rounds.add(rounds + 1, second);
            return tally;
        };
        const Aim evenSeats({}, {{1, 1}, {2, 2}}, {});
        const Confirmation evened{{{}, played(20, 180), played(500, 500)}, Proof::Met};
        const auto ofSeats = [&](const Tally& before, const Tally& after) {
            return expertVerdictOf(evenSeats, evened, {{}, before, after});
        };
        QCOMPARE(ofSeats(played(3, 27), played(28, 32)), ExpertVerdict::Confirmed);
        QCOMPARE(ofSeats(played(12, 18), played(28, 32)), ExpertVerdict::TooFewGames);
        QCOMPARE(ofSeats(played(0, 30), played(15, 45)), ExpertVerdict::Contradicted);
        QCOMPARE(ofSeats(played(3, 27), played(48, 12)), ExpertVerdict::Contradicted);
        QCOMPARE(ofSeats(played(0, 4), played(0, 4)), ExpertVerdict::TooFewGames);

        const Aim longer({.rounds = Band{18, 22}}, {{1, 1}, {2, 2}}, {});
        const Confirmation lengthened{{{}, played(100, 100), played(100, 100, 20)}, Proof::Met};
        const auto ofLength = [&](const Tally& after) {
            return expertVerdictOf(longer, lengthened, {{}, played(15, 15, 16), after});
        };
        QCOMPARE(ofLength(played(30, 30, 31)), ExpertVerdict::Confirmed);
        QCOMPARE(ofLength(played(30, 30, 12)), ExpertVerdict::Contradicted);
        QCOMPARE(ofLength(played(55, 5, 31)), ExpertVerdict::Contradicted);
    }

    void suggestionsDifferAndAreHeardOfInOrder()
    {
        TuneRequest request = underRush();
        request.wanted = 3;
        std::vector<Scenario> heard;
        request.found = [&](const Suggestion& suggestion) { heard.push_back(suggestion.scenario); };
        const Tuning tuning = tune(waveMap(), request);
        std::set<QString> titles;
        for (std::size_t index = 0; index < tuning.suggestions.size(); ++index) {
            const Suggestion& suggestion = tuning.suggestions[index];
            QVERIFY(suggestion.scenario == heard.at(index));
            QVERIFY(even(onOtherSeeds(suggestion.scenario)));
            titles.insert(titleOfEdits(suggestion).section(' ', 0, 4));
        }
        QCOMPARE(titles.size(), 3U);
    }

    void anEvenMapIsLeftAlone()
    {
        const Tuning tuning = tune(evenDuel(), underRush());
        QCOMPARE(tuning.verdict, TuneVerdict::AlreadyFine);
        QVERIFY(tuning.suggestions.empty() && tuning.editsTried == 0);
    }

    void novicesAreAskedToo()
    {
        const TuneRequest request = underRush();
        const Aim aim({}, {{1, 1}, {2, 2}}, {});
        TuneBudget allowance(request);
        QVERIFY(Confirmer(giantMap(), aim, allowance, request).isUnevenForNovices());
        QVERIFY(!Confirmer(emptyMap(), aim, allowance, request).isUnevenForNovices());
    }

    void aLoneTeamNeedsTargets()
    {
        VERIFY_CONTAINS(errorOf([] { tune(arenaAt("tests/data/plain/last-light.json"), {}); }), "nothing to aim for");
    }

    void threadsDoNotChangeTheAnswer()
    {
        TuneRequest request = underRush();
        request.wanted = 2;
        const Tuning one = tune(waveMap(), request);
        request.threads = 5;
        const Tuning five = tune(waveMap(), request);
        QCOMPARE(five.gamesPlayed, one.gamesPlayed);
        for (const std::size_t index : {0U, 1U}) {
            QVERIFY(five.suggestions.at(index).scenario == one.suggestions.at(index).scenario);
            QCOMPARE(five.suggestions[index].games.after.hash, one.suggestions[index].games.after.hash);
        }
    }

    void itKeepsWithinItsGames()
    {
        TuneRequest request = underRush();
        request.wanted = 3;
        for (request.maxGames = 1; request.maxGames < 4000; request.maxGames = 2 * request.maxGames + 1) {
            const Tuning tuning = tune(waveMap(), request);
            QVERIFY(tuning.gamesPlayed <= request.maxGames);
            QVERIFY(tuning.cutShort);
        }
    }

    void cancellingKeepsWhatWasConfirmed()
    {
        TuneRequest request = underRush();
        request.wanted = 3;
        request.found = [&](const Suggestion&) { std::ignore = request.progress.cancel(); };
        const Tuning tuning = tune(waveMap(), request);
        QCOMPARE(tuning.verdict, TuneVerdict::Found);
        QCOMPARE(tuning.suggestions.size(), 1U);
        QVERIFY(tuning.cutShort);
    }

    void aCancelledConfirmationClaimsNoGames()
    {
        const Scenario map = waveMap();
        TuneRequest request = underRush();
        request.expertGames = 60;
        const Aim aim({}, {{1, 1}, {2, 2}}, {});
        TuneBudget allowance(request);
        Confirmer confirmer(map, aim, allowance, request);
        Confirmation played = confirmer.confirm(emptyMap(), false);
        QCOMPARE(played.proof, Proof::Met);
        QVERIFY(request.progress.cancel());
        confirmer.askExperts(emptyMap(), played);
        QVERIFY(!played.expertGames && played.experts == ExpertVerdict::TooFewGames);
        QCOMPARE(confirmer.confirm(emptyMap(), false).proof, Proof::None);
    }

    void onlyALimitThatWillEndTheRunHurriesIt()
    {
        TuneRequest request = underRush();
        request.maxSeconds = 1e9;
        TuneBudget ample(request);
        QVERIFY(ample.grant(100, TunePhase::Search));
        QVERIFY(!ample.lacksTimeFor(3000) && !ample.mustSettleDoubt());
        QVERIFY(ample.grant(request.maxGames / 4, TunePhase::Search));
        QVERIFY2(ample.mustSettleDoubt() && !ample.hurried(), "a count settles it the same on any machine");

        TuneRequest late = underRush();
        late.maxSeconds = 0;
        TuneBudget spent(late);
        QVERIFY(spent.lacksTimeFor(0) && spent.mustSettleDoubt() && spent.hurried());
    }
};

HEXWRIGHT_TEST(TuneProofTest)

} // namespace hexwright::balance
