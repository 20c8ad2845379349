#include "app/cli/program.h"
#include "support/test.h"

namespace hexwright {

class TuneCommandTest : public QObject {
    Q_OBJECT

    const QByteArray m_map = bytesOfFile(sourcePath("bench/lopsided-wave.json"));

    /// The games bound it, and never the clock.
    static ProgramRun tuneIn(const Scratch& folder, const QString& arguments)
    {
        return runProgram(folder, "tune map.json --bots rush --max-seconds 10000 --expert-games 1 " + arguments);
    }

private slots:
    void itWritesAMapThatBalanceFindsEven()
    {
        const Scratch folder;
        folder.write("map.json", m_map);
        const ProgramRun run = tuneIn(folder, "-o fair.json --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run["verdict"].toString(), "found");
        QCOMPARE(run["edits"][0]["kind"].toString(), "twin");
        QCOMPARE(run["secondBot"]["bots"][0].toString(), "expert");
        QCOMPARE(run["experts"].toString(), "tooFewGames");
        QCOMPARE(run["causes"][0]["what"].toString(), "wave");
        QCOMPARE(bytesOfFile(folder.path("map.json")), m_map);
        QCOMPARE(runProgram(folder, "validate fair.json").status, 0);

        const QString balance = "balance fair.json --bots rush --json --games %1 --seed %2";
        const double rate = runProgram(folder, balance.arg(4000).arg(777))["seats"][0]["rate"].toDouble();
        QVERIFY(std::abs(rate - 0.5) <= 0.05);
        const QJsonValue confirmed = run["confirmed"];
        const QString again = balance.arg(confirmed["after"]["games"].toInt()).arg(confirmed["seed"].toString());
        QCOMPARE(runProgram(folder, again)["seats"], confirmed["after"]["seats"]);
    }

    void itListsFurtherSuggestions()
    {
        const Scratch folder;
        folder.write("map.json", m_map);
        const QString two = "--suggestions 2 --max-games 100000 -o fair.json";
        const QJsonArray others = tuneIn(folder, two + " --json")["others"].toArray();
        QCOMPARE(others.size(), 1);
        VERIFY_CONTAINS(tuneIn(folder, two).output, "Or: " + others[0]["edits"][0]["title"].toString());
    }

    void itReachesTheMinutesThatAreAskedFor()
    {
        const Scratch folder;
        folder.write("map.json", m_map);
        const ProgramRun run = tuneIn(folder, "--minutes 45 --minutes-per-round 6 --cards -o long.json --json");
        QCOMPARE(run.status, 0);
        QVERIFY(!run["setsLength"].toArray().isEmpty());
        const double rounds = runProgram(folder, "balance long.json --bots rush --json")["rounds"]["mean"].toDouble();
        QVERIFY(std::abs(6 * rounds - 45) <= 4.5);
        QVERIFY(!bytesOfFile(folder.path("long.json")).contains("minutes"));
    }

    void itStartsFromMergedShardsOfExplain()
    {
        const Scratch folder;
        folder.write("map.json", m_map);
        for (const int shard : {0, 1})
            runProgram(folder, QString("explain map.json --bots rush --games 100 --shard %1/2 -o %1.json").arg(shard));
        const QJsonValue causes = runProgram(folder, "merge 0.json 1.json -o why.json --json")["causes"];
        QCOMPARE(causes[0]["what"].toString(), "wave");
        QCOMPARE(tuneIn(folder, "--causes why.json -o fair.json --json")["causes"], causes);
        VERIFY_CONTAINS(tuneIn(folder, "--causes 0.json -o fair.json").errors, "not the whole result");
        VERIFY_CONTAINS(tuneIn(folder, "--causes why.json --set income=1 -o fair.json").errors, "another scenario");
    }

    void mergedShardsWriteTheChangedScenario()
    {
        const Scratch folder;
        folder.write("map.json", m_map);
        const QString shard = "--rounds 8..12 --max-games 5000 --shard %1/2 -o %1.json";
        VERIFY_CONTAINS(tuneIn(folder, shard.arg(0)).output, "This is only shard 0/2");
        QCOMPARE(runProgram(folder, "rerun 0.json --shard 1/2 -o 1.json").status, 0);
        VERIFY_CONTAINS(runProgram(folder, "merge 0.json 1.json -o 1.json").errors, "never overwritten");
        VERIFY_CONTAINS(runProgram(folder, "merge 0.json 1.json --into p.hexw").errors, "--into does not go with");
        const ProgramRun run = runProgram(folder, "merge 1.json 0.json -o long.json --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run["verdict"].toString(), "found");
        const double rounds = runProgram(folder, "balance long.json --bots rush --json")["rounds"]["mean"].toDouble();
        QVERIFY(rounds >= 8 && rounds <= 12);
        QVERIFY(!bytesOfFile(folder.path("long.json")).contains("targets"));
    }

    void shardsThatFindNothingSucceedAndTheirMergeSaysNo()
    {
        const Scratch folder;
        folder.write("map.json", m_map);
        const QString shard = "--set roundLimit=1 --keep options,cards --max-games 600 --shard %1/2 -o %1.json";
        for (const int index : {0, 1})
            QCOMPARE(tuneIn(folder, shard.arg(index)).status, 0);
        const ProgramRun run = runProgram(folder, "merge 0.json 1.json -o fair.json");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.output, "Nothing was shown to help");
        QVERIFY(!folder.names().contains("fair.json"));
    }

    void anEvenMapIsWrittenUnchanged()
    {
        const Scratch folder;
        folder.write("map.json", QByteArray(m_map).replace("[2, -4], \"name\"", "[1, -1], \"name\""));
        const ProgramRun run = tuneIn(folder, "-o fair.json");
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.output, "already meets its aim");
        runProgram(folder, "export map.json -o same.json");
        QCOMPARE(bytesOfFile(folder.path("fair.json")), bytesOfFile(folder.path("same.json")));
    }

    void whenNothingHelpsNothingIsWritten()
    {
        const Scratch folder;
        folder.write("map.json", m_map);
        const ProgramRun run =
            tuneIn(folder, "--set roundLimit=1 --keep \"Options, cards\" --max-games 5000 -o fair.json");
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.output, "Nothing was shown to help");
        QCOMPARE(folder.names(), QStringList{"map.json"});
    }

    void itShowsProgressAndReportsWhenStopped()
    {
#ifdef Q_OS_WIN
        QSKIP("A console program cannot be asked to stop from here");
#endif
        const Scratch folder;
        folder.write("map.json", m_map);
        QProcess process;
        startProgram(
            process, folder,
            QProcess::splitCommand(u"tune map.json --bots search --threads 1 --max-seconds 300 -o fair.json --json"));
        process.setReadChannel(QProcess::StandardError);
        QVERIFY(process.waitForReadyRead(-1));
        process.terminate();
        const ProgramRun run = finishProgram(process);
        VERIFY_CONTAINS(run.errors, "Ctrl+C keeps");
        QCOMPARE(run.status, 130);
        QVERIFY(run["cutShort"].toBool());
    }

    void badUsageIsRefused_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("error");
        QTest::newRow("no file") << "" << "--output is required";
        QTest::newRow("the source") << "-o map.json" << "never overwritten";
        QTest::newRow("no folder") << "-o no/fair.json" << "no file can be written there";
        QTest::newRow("no format") << "-o fair.foo" << "not a kind of scenario file";
        QTest::newRow("no shard file") << "-o part.txt --shard 0/2" << "is written as .json";
        QTest::newRow("no time") << "-o fair.json --max-seconds 0" << "not a number of seconds";
        QTest::newRow("no part") << "-o fair.json --keep tiles,wavs" << "“wavs” is none of pieces, tiles";
        QTest::newRow("no pace") << "-o fair.json --minutes 45" << "--minutes needs a pace";
        QTest::newRow("no bot") << "-o fair.json --bots nope" << "there is no bot";
    }

    void badUsageIsRefused()
    {
        QFETCH(const QString, arguments);
        QFETCH(const QString, error);
        const Scratch folder;
        folder.write("map.json", m_map);
        const ProgramRun run = runProgram(folder, "tune map.json " + arguments);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, error);
        QCOMPARE(folder.names(), QStringList{"map.json"});
        QCOMPARE(bytesOfFile(folder.path("map.json")), m_map);
    }
};

HEXWRIGHT_TEST(TuneCommandTest)

} // namespace hexwright
