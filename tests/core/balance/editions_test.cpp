#include "arenas.h"
#include "balance/batch_report.h"
#include "balance/comparison.h"
#include "balance/merge.h"
#include "balance/usage.h"
#include "serial/game_json.h"
#include "sim/bots.h"
#include "sim/editions.h"
#include "support/test.h"

namespace hexwright::balance {

class EditionsTest : public QObject {
    Q_OBJECT

    static std::string released(const QString& name)
    {
        return bytesOfFile(sourcePath("tests/data/releases/1.0.0/" + name)).toStdString();
    }

    /// The first release's or, for later rules, the fuzzer's, which no tuning of the samples changes either.
    static std::string fixedReplay(const QString& name)
    {
        const bool isReleased = QFileInfo::exists(sourcePath("tests/data/releases/1.0.0/" + name));
        return isReleased ? released(name) : bytesOfFile(sourcePath("fuzz/seeds/replay/" + name)).toStdString();
    }

    static BatchResult resultOfTheFirstRelease()
    {
        return std::get<BatchResult>(readResultJson(released("result.json")).result);
    }

private slots:
    /// If this fails, results of before and after would be merged and compared. Add to the GameType's changes.
    void anEditionAlwaysPlaysTheSame_data()
    {
        QTest::addColumn<int>("edition");
        QTest::addColumn<QString>("hashes"); // of the other bots, and of the skills
        QTest::newRow("arena") << 3 << "ee8c5cf9f90c7bc0 e3d2fc783fa79b76";
        QTest::newRow("territory") << 3 << "eaf8e29a5eda431e db211f455d42286e";
        QTest::newRow("circuit") << 1 << "f6ee314d786c1c0b c6fa9087142345b9";
        QTest::newRow("breach") << 1 << "0df0b7191799ce5f 6f832283a1cef5e3";
        QTest::newRow("cache") << 1 << "6af1daed183df919 7cefa2b6f9a0dc82";
        QTest::newRow("barrage") << 1 << "2e229d16cd08a2c1 89bd4a4c58480d74";
        QTest::newRow("citadel") << 1 << "23a682f64e6e8a01 8222ef251a39e9f7";
        QTest::newRow("frontline") << 1 << "32fd012090a06d9f 4e3120591fd785e6";
        QTest::newRow("battle") << 1 << "110fe264f1588b20 a6974d07011127d8";
        QTest::newRow("gladius") << 1 << "d2e526b140332c94 b8eb1a0947a390e3";
    }

    void anEditionAlwaysPlaysTheSame()
    {
        Notices notices;
        Scenario scenario =
            readReplayJson(fixedReplay(QTest::currentDataTag() + QStringLiteral(".replay.json")), notices).scenario;
        scenario.options.erase("tieOrder");
        if (ticksASecondOf(scenario) > 0)
            scenario.options["totalSeconds"] = std::int64_t{20};
        Hasher all;
        for (const BotInfo& bot : botsFor(scenario.rules)) {
            if (skillOf(bot.name))
                continue;
            const bool isSlow = bot.name == "search";
            all.add(
                runBatch(scenario, {.games = isSlow ? 1 : 30, .lineup = Lineup{{isSlow ? "search:3" : bot.name}}}, {})
                    .tally.hash);
        }
        QTEST(editionOf(scenario.rules), "edition");
        const Plan skills{.games = 3, .lineup = {.bots = {"novice", "regular", "expert"}, .rotateBots = true}};
        const QString hashes =
            QString::fromStdString(hashText(all.value()) + ' ' + hashText(runBatch(scenario, skills, {}).tally.hash));
        QTEST(hashes, "hashes");
    }

    void shardsOfTwoEditionsAreNotMerged()
    {
        BatchResult older = resultOfTheFirstRelease();
        older.plan.games *= 2;
        older.shard = {0, 2};
        ShardMerger merger;
        merger.add({older}, "old.json");
        const AnyResult newer = playAgain(older, 1, {}, {1, 2});
        VERIFY_CONTAINS(errorOf([&] { merger.add(readResultJson(writeResultJson(newer, {})), "new.json"); }),
                        "another version of the rules or bots played it (edition 3, not 1)");
    }

    void anOlderResultIsMarkedAndNotCompared()
    {
        const BatchResult older = resultOfTheFirstRelease();
        const BatchResult newer = std::get<BatchResult>(playAgain(older, 1, {}));
        const auto firstWords = [](const BatchResult& result) {
            return QString::fromStdString(batchReport(result, {}).sections.front().statements.front().text.english());
        };
        VERIFY_CONTAINS(firstWords(older), "older rules. Since then, the seed orders");
        QVERIFY(!firstWords(newer).contains("older rules"));
        QVERIFY(!changesBetween(older, newer).front().change);
        QVERIFY(changesBetween(older, older).front().change);
        QVERIFY2(cardsNeverPlayed(older).empty(), "its counts of cards were wrong");
    }
};

HEXWRIGHT_TEST(EditionsTest)

} // namespace hexwright::balance
