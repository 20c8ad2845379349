#include "arenas.h"
#include "balance/merge.h"
#include "support/test.h"

namespace hexwright::balance {

class ShardMergeTest : public QObject {
    Q_OBJECT

    const Scenario m_duel = arenaAt("tests/data/plain/duel.json");

    [[nodiscard]] AnyResult batch(Shard shard, const Plan& plan = {.games = 8}) const
    {
        return runBatch(m_duel, plan, {.detail = TallyDetail::Full}, shard);
    }

    [[nodiscard]] AnyResult sweep(Shard shard, const SweepRequest& request) const
    {
        return runSweep(m_duel, planSweep(m_duel, request), {}, shard);
    }

    /// By way of their JSON, from files that are named a, b and so on.
    static AnyResult merged(const std::vector<AnyResult>& shards)
    {
        ShardMerger merger;
        for (char file = 'a'; const AnyResult& shard : shards)
            merger.add(readResultJson(writeResultJson(shard, {})), {file++});
        return std::move(merger).finish().result;
    }

    static QString refusalOf(const std::vector<AnyResult>& shards)
    {
        return errorOf([&] { merged(shards); });
    }

private slots:
    void threadsAndShardsNeverChangeAResult()
    {
        const Plan plan{9, 7, {{"builder", "rush"}, {}, true, true}};
        for (const AnyResult& unsplit : {batch({}, plan), sweep({}, {plan, {"grow=-9,1", "heroes=warden+breaker"}}),
                                         sweep({}, {plan, {"size=3x3,small"}, 3})}) {
            QCOMPARE(gamesOf(unsplit), 7);
            const std::string json = writeResultJson(unsplit, {});
            QCOMPARE(writeResultJson(playAgain(unsplit, 3, {}), {}), json);
            for (const int count : {2, 9}) { // some of nine have no game
                std::vector<AnyResult> shards;
                for (int index = count; index-- > 0;)
                    shards.push_back(playAgain(readResultJson(json).result, 2, {}, {index, count}));
                QCOMPARE(writeResultJson(merged(shards), {}), json);
            }
        }
    }

    void missingShardsAreNamed()
    {
        VERIFY_CONTAINS(refusalOf({batch({3, 6}), batch({4, 6})}), "these are missing: 0-2,5");
    }

    void aRepeatedShardIsRefused()
    {
        VERIFY_CONTAINS(refusalOf({batch({0, 2}), batch({1, 2}), batch({0, 2})}),
                        "c: shard 0/2 is given twice, here and in a");
    }

    void aForeignShardIsRefusedWithWhatDiffers()
    {
        const AnyResult first = batch({0, 2});
        const Shard other{1, 2};
        VERIFY_CONTAINS(refusalOf({first, batch(other, {2, 8})}),
                        "b: this is not of the same run as a: its seed is 2, not 1");
        VERIFY_CONTAINS(refusalOf({first, batch(other, {1, 9})}), "number of games is 9, not 8");
        VERIFY_CONTAINS(refusalOf({first, batch(other, {1, 8, {{"rush"}}})}), "bots are rush, not builder");
        VERIFY_CONTAINS(refusalOf({first, batch(other, {1, 8, {.heroes = {"breaker"}}})}), "other heroes");
        VERIFY_CONTAINS(refusalOf({first, batch({1, 3})}), "number of shards is 3, not 2");
        Scenario edited = m_duel;
        ++edited.cards.front().hp;
        VERIFY_CONTAINS(refusalOf({first, runBatch(edited, {1, 8}, {}, other)}), "another version of it");

        const AnyResult grown = sweep(other, {{1, 2}, {"grow=1"}});
        VERIFY_CONTAINS(refusalOf({first, grown}), "from “sweep”, not from “balance”");
        VERIFY_CONTAINS(refusalOf({grown, sweep({0, 2}, {{1, 2}, {"grow=2"}})}), "varies grow=2, not grow=1");
        VERIFY_CONTAINS(refusalOf({grown, sweep({0, 2}, {{1, 2}, {"grow=1"}, 2})}), "number of maps is 2, not 1");
    }

    void aShardThatWasCutShortIsRefused()
    {
        const Progress stopped;
        QVERIFY(stopped.cancel());
        for (const AnyResult& unsplit : {batch({}), sweep({}, {{1, 2}, {"grow=1"}})})
            VERIFY_CONTAINS(refusalOf({playAgain(unsplit, 1, stopped, {1, 2})}), "shard 1/2 was cut short");
    }

    void aFileWhoseCountsDoNotAddUpIsRefused()
    {
        for (const AnyResult& unsplit : {batch({}), sweep({}, {{1, 8}, {"grow=1"}})}) {
            const QByteArray json =
                QByteArray::fromStdString(writeResultJson(unsplit, {})).replace("\"games\": 8", "\"games\": 9");
            VERIFY_CONTAINS(errorOf([&] { readResultJson(json.toStdString()); }), "do not add up");
        }
    }
};

HEXWRIGHT_TEST(ShardMergeTest)

} // namespace hexwright::balance
