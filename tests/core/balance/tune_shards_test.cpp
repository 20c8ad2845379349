#include "balance/merge.h"
#include "balance/tune/chain_json.h"
#include "balance/tune/search.h"
#include "balance/tune/tune_run_json.h"
#include "support/test.h"
#include "tune_maps.h"

#include <set>

namespace hexwright::balance {

/// How shards share out the search, and what their merge makes of it.
class TuneShardsTest : public QObject, TuneMaps {
    Q_OBJECT

    static TuneRun runOf(const Scenario& map)
    {
        TuneRun run{.scenario = std::make_shared<const Scenario>(map)};
        run.request = underRush();
        return run;
    }

    /// As a shard that has found nothing.
    static TuneRun unplayed(const TuneRun& run, Shard shard)
    {
        const Progress noGames;
        std::ignore = noGames.cancel();
        TuneRun part = tuned(run, 1, noGames, shard);
        part.finished = true;
        return part;
    }

    static TuneRun merged(const std::vector<TuneRun>& shards)
    {
        ShardMerger merger;
        for (const TuneRun& shard : shards)
            merger.add(readResultJson(writeTuneJson(shard)), "shard");
        return std::get<TuneRun>(std::move(merger).finish().result);
    }

    static Chain chainIn(const std::string& json, const Scenario& map)
    {
        Notices notices;
        JsonDocument document(json, notices);
        return readChain(document.root(), map, {});
    }

private slots:
    void shardsShareOutTheFirstEdits()
    {
        const Scenario map = waveMap();
        const auto firstEdits = [&](Shard shard, std::size_t count) {
            TuneRequest request = underRush();
            request.shard = shard;
            const Plan plan{1, 0, {request.bots}};
            const Aim aim({}, {{1, 1}, {2, 2}}, {});
            TuneBudget budget(request);
            ContenderPool pool(map, plan, aim, budget, request);
            ChainSearch search(pool, aim, budget, request, map.grid);
            std::set<std::string> edits;
            for (const Contender* child : search.childrenOf(pool.original(), count, Strictness::Lenient)) {
                // Every sort of edit survives its file.
                const std::string json = chainJson(child->chain);
                Scenario changed = map;
                makeTweaks(changed, chainIn(json, map));
                edits.insert(changed == pool.scenarioOf(*child) ? json : "differs");
            }
            return edits;
        };
        std::set<std::string> all;
        std::size_t drawn = 0;
        for (const int index : {0, 1, 2}) {
            std::set<std::string> own = firstEdits({index, 3}, 20);
            drawn += own.size();
            all.merge(own);
        }
        QVERIFY(!all.contains("differs"));
        QCOMPARE(all.size(), drawn);
        QVERIFY(drawn >= 60);
        QVERIFY(std::ranges::includes(all, firstEdits({}, 20)));
    }

    void theBestOfAllIsProvenOnSeedsThatNoShardSaw()
    {
        TuneRun request = runOf(waveMap());
        request.request.maxGames = 5000;
        const std::vector shards{tuned(request, 1, {}, {0, 2}), tuned(request, 1, {}, {1, 2})};
        const TuneRun whole = proven(merged(shards), 1, {});
        QCOMPARE(whole.verdict, TuneVerdict::Found);
        const Suggestion& best = whole.tuning->suggestions.at(0);
        QVERIFY(best.scenario == whole.changedScenario() && even(onOtherSeeds(best.scenario)));
        QCOMPARE(Batch(best.scenario, best.games.plan).play({0, best.games.plan.games}).hash, best.games.after.hash);
        for (const TuneRun& shard : shards)
            QVERIFY(shard.tuning->suggestions.at(0).games.plan.seed != best.games.plan.seed);
        QVERIFY(shards[0].changedScenario() != shards[1].changedScenario());
        QCOMPARE(whole.tuning->editsTried, shards[0].tuning->editsTried + shards[1].tuning->editsTried);
        QCOMPARE(writeTuneJson(proven(merged({shards[1], shards[0]}), 3, {})), writeTuneJson(whole));
    }

    void aShardsWordIsNoProof()
    {
        TuneRun lucky = unplayed(runOf(waveMap()), {0, 2});
        const Chain idle{{TweakKind::ChangeTile, 0, 0, typeIndexOf(Terrain::Wall), {{-4, 0}}}};
        lucky.shortlist.nominees = {{idle, true, 0}};
        TuneRun other = unplayed(runOf(waveMap()), {1, 2});
        QCOMPARE(proven(merged({lucky, other}), 1, {}).verdict, TuneVerdict::NothingHelps);

        other.shortlist.nominees = {{{{.kind = TweakKind::Remove, .things = {thingsIn(waveMap()).at(0)}}}, true, 9000}};
        const TuneRun whole = proven(merged({lucky, other}), 1, {});
        QCOMPARE(whole.verdict, TuneVerdict::Found);
        QVERIFY(whole.changedScenario().waves.empty());
    }

    void shardsOfAnotherRequestAreRefused()
    {
        const TuneRun usual = runOf(waveMap());
        const TuneRun first = unplayed(usual, {0, 2});
        const auto refusalOf = [&](const std::function<void(TuneRun&)>& change) {
            TuneRun other = unplayed(usual, {1, 2});
            change(other);
            return errorOf([&] { merged({first, other}); });
        };
        VERIFY_CONTAINS(errorOf([&] { merged({first}); }), "these are missing: 1");
        VERIFY_CONTAINS(errorOf([&] { merged({first, first}); }), "given twice");
        VERIFY_CONTAINS(refusalOf([](TuneRun& run) { run.finished = false; }), "was cut short");
        VERIFY_CONTAINS(refusalOf([](TuneRun& run) { run.plan.seed = 2; }), "its seed is 2");
        VERIFY_CONTAINS(refusalOf([](TuneRun& run) { run.rounds = Band{3, 4}; }), "other targets");
        VERIFY_CONTAINS(refusalOf([](TuneRun& run) { run.request.pace = Pace{{3, 3, 3}}; }), "another pace");
        VERIFY_CONTAINS(refusalOf([](TuneRun& run) { run.request.kept = {TunedPart::Waves}; }), "keeps other parts");
        VERIFY_CONTAINS(refusalOf([](TuneRun& run) { run.request.maxSeconds = 9; }), "--max-seconds");
    }

    void anEditThatDoesNotFitIsRefused_data()
    {
        QTest::addColumn<QString>("edits");
        QTest::addColumn<QString>("error");
        const auto row = [](const char* edits, const char* error = "cannot be made") {
            QTest::newRow(edits) << edits << error;
        };
        row("[]");
        row("[{'kind': 'move', 'value': 1}]");
        row("[{'kind': 'move', 'subject': 9, 'value': 1, 'cells': [[0, 0]]}]");
        row("[{'kind': 'tile', 'value': 200, 'cells': [[0, 0]]}]");
        row("[{'kind': 'stretch', 'subject': 9, 'value': 1}]");
        row("[{'kind': 'twin'}]");
        row("[{'kind': 'number', 'paths': ['warden.hp'], 'value': 1, 'reach': 'twins'}]");
        row("[{'kind': 'remove', 'things': [{'what': 'wave', 'places': [7]}]}]", "no such thing");
    }

    void anEditThatDoesNotFitIsRefused()
    {
        QFETCH(const QString, edits);
        QFETCH(const QString, error);
        VERIFY_CONTAINS(errorOf([&] { chainIn(requoted(edits.toUtf8()).toStdString(), waveMap()); }), error);
    }
};

HEXWRIGHT_TEST(TuneShardsTest)

} // namespace hexwright::balance
