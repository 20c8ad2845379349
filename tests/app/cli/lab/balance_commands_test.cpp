#include "app/cli/lab/lab_folder.h"
#include "support/test.h"

#include <csignal>

namespace hexwright {

class BalanceCommandsTest : public QObject {
    Q_OBJECT

    /// Sends the signal once the program has shown its progress.
    static ProgramRun interrupted(const LabFolder& folder, const QString& commandLine, int signal, int times)
    {
        QProcess process;
        startProgram(process, folder, QProcess::splitCommand(commandLine));
        process.setReadChannel(QProcess::StandardError);
        while (!process.peek(1000).contains("Ctrl+C") && process.waitForReadyRead()) {
        }
        for (int time = 0; time < times && process.processId() > 0; ++time) {
            kill(static_cast<pid_t>(process.processId()), signal);
            QTest::qSleep(1);
        }
        return finishProgram(process);
    }

private slots:
    void theJsonHasTheFixedKeysAndItsCountsAddUp()
    {
        const LabFolder folder;
        const ProgramRun run = folder.run("balance duel.json --games 40 --bots rush --set roundLimit=9 --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run["games"].toInt(), 40);
        QCOMPARE(run["bots"].toArray(), QJsonArray({"rush", "rush"}));
        int games = run["draws"].toInt(-99) + run["losses"].toInt(-99) + run["limits"].toInt(-99);
        for (int seat = 1; seat <= 2; ++seat) {
            const QJsonValue row = run["seats"][seat - 1];
            QCOMPARE(row["seat"].toInt(), seat);
            QCOMPARE(row["rate"].toDouble(), row["wins"].toDouble() / 40);
            QVERIFY(row["low"].toDouble(9) <= row["rate"].toDouble() &&
                    row["rate"].toDouble() < row["high"].toDouble());
            games += row["wins"].toInt();
        }
        QCOMPARE(games, 40);
        QVERIFY(run["rounds"]["mean"].toDouble(99) <= 9 && run["rounds"]["median"].toDouble(99) <= 9);
        QVERIFY(run["actions"].toInt() > 40);
        QCOMPARE(run["hash"].toString().size(), 16);
    }

    void regularPlaysUnlessABotIsNamed()
    {
        const LabFolder folder;
        folder.writeDuel("duel.json", "{'bots': []}");
        for (const QString command : {"balance --games 2", "sweep --games 1 --vary income=1,2", "simulate"}) {
            const auto run = [&](const char* bots) {
                return folder.run(command + " duel.json --set roundLimit=3 --json" + bots);
            };
            const ProgramRun unnamed = run("");
            QCOMPARE(unnamed.status, 0);
            QCOMPARE(unnamed.output, run(" --bots Regular").output);
            QVERIFY(unnamed["hash"] != run(" --bots random")["hash"]);
        }
        QCOMPARE(folder.run("balance duel.json --games 1 --json")["bots"].toArray(),
                 QJsonArray({"regular", "regular"}));
    }

    void mergedShardsAreTheWholeRun_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("batch") << "balance duel.json --games 20 --bots builder,rush --rotate bots,heroes";
        QTest::newRow("sweep") << "sweep duel.json --games 10 --vary grow=0,1 --minutes 30..60 --minutes-per-round 2";
    }

    void mergedShardsAreTheWholeRun()
    {
        QFETCH(QString, command);
        const LabFolder folder;
        QDir(folder.path()).mkdir("parts");
        for (const QString shard : {"0", "1", "2"})
            QCOMPARE(folder.run(command + QString(" --threads 1 --shard %1/3 -o parts/%1.json").arg(shard)).status, 0);
        const QByteArray whole = folder.run(command + " --threads 3 --json").output;
        QVERIFY(whole.contains("\"hash\""));
        QCOMPARE(folder.run("merge parts --json").output, whole);
        QCOMPARE(folder.run("rerun parts/1.json --json").output, whole);

        const ProgramRun missing = folder.run("merge parts/2.json parts/0.json -o out.json");
        QCOMPARE(missing.status, 2);
        VERIFY_CONTAINS(missing.errors, "missing: 1");
        QVERIFY(!folder.names().contains("out.json"));
    }

    void aResultIsWrittenInEachForm()
    {
        const LabFolder folder;
        const QString sweep = "sweep duel.json --games 4 --vary income=1,2 ";
        const QByteArray printed = folder.run(sweep + "--json -o r.json").output;
        QCOMPARE(folder.bytes("r.json"), printed);
        folder.run(sweep + "-o r.csv");
        VERIFY_CONTAINS(folder.bytes("r.csv"), "income,bots,games,tiles,seat 1 rate,");
        VERIFY_CONTAINS(folder.bytes("r.csv"), "\n2,builder,4,");
        folder.writeDuel("odd.json", {}, "<b>x</b>");
        folder.run("sweep odd.json --games 4 --vary income=1,2 -o r.html");
        VERIFY_CONTAINS(folder.bytes("r.html"), "&lt;b&gt;x&lt;/b&gt;");
        QVERIFY(!folder.bytes("r.html").contains("<b>x"));
        VERIFY_CONTAINS(folder.bytes("r.html"), R"(% <span class="range">()");
    }

    void checkExitsWithOneForAMissedTarget()
    {
        const LabFolder folder;
        folder.writeDuel("met.json", "{'rounds': [1, 40]}", "Met");
        folder.writeDuel("missed.json", "{'rounds': [1, 2]}", "Missed");
        QCOMPARE(folder.run("balance met.json --games 10 --check").status, 0);
        QCOMPARE(folder.run("balance missed.json --games 10 --check").status, 1);
        QCOMPARE(folder.run("balance missed.json --games 10 -o r.json").status, 0);
        QCOMPARE(folder.run("merge r.json --check").status, 1);
        VERIFY_CONTAINS(folder.run("balance duel.json --games 1 --check").errors, "no target is set");
        QCOMPARE(folder.run("sweep missed.json --games 4 --check --vary roundLimit=2,40").status, 0);
        QCOMPARE(folder.run("sweep missed.json --games 4 --check --vary roundLimit=30,40").status, 1);

        folder.run("new p.hexw");
        folder.run("import p.hexw met.json missed.json");
        const QByteArray before = folder.bytes("p.hexw");
        const ProgramRun all = folder.run("balance p.hexw --games 10 --check --json");
        QCOMPARE(all.status, 1);
        QCOMPARE(all["scenarios"][0]["missed"], false);
        QCOMPARE(all["scenarios"][1]["missed"], true);
        QCOMPARE(folder.run("balance p.hexw --games 10 --check --scenario Met").status, 0);
        QCOMPARE(folder.bytes("p.hexw"), before);
    }

    void targetsTravelOrAreReportedAsLeftOut()
    {
        const LabFolder folder;
        folder.writeDuel("a.json", "{'bots': ['rush'], 'winRate': [45, 55], 'minutes': [30, 60], 'noWinner': 0}");
        for (const char* step :
             {"new p.hexw", "import p.hexw a.json", "export p.hexw -o b.tmx", "export b.tmx -o c.json"})
            QCOMPARE(folder.run(step).status, 0);
        QCOMPARE(folder.json("c.json")["targets"], folder.json("a.json")["targets"]);
        VERIFY_CONTAINS(folder.run("export a.json -o d.map").errors, "the balance targets are left out");
    }

    void aSweepTakesItsPaceFromThePlaytests()
    {
        const LabFolder folder;
        folder.write("games.csv", "rounds,minutes\n10,30\n20,60\n15,45\n");
        for (const char* step : {"new p.hexw", "import p.hexw duel.json", "import p.hexw games.csv --playtests"})
            QCOMPARE(folder.run(step).status, 0);
        const QByteArray answer = folder.run("sweep p.hexw --games 4 --vary roundLimit=1..4 --minutes 5..10").output;
        VERIFY_CONTAINS(answer, "Met by: roundLimit=2, roundLimit=3.");
        VERIFY_CONTAINS(answer, "at the pace of the playtests: 3.00");

        QCOMPARE(folder.run("import p.hexw duel.json --name Other").status, 0);
        for (const QString command : {"sweep --vary roundLimit=1,2", "balance"})
            VERIFY_CONTAINS(folder.run(command + " p.hexw --scenario Other --games 4").output,
                            "at a pace borrowed from other scenarios");
        folder.run("sweep p.hexw --scenario Other --games 4 --vary income=1,2 -o s.csv");
        VERIFY_CONTAINS(folder.bytes("s.csv"), ",borrowed,");
        QCOMPARE(folder.run("balance p.hexw --scenario Other --games 4 --json")["pace"]["borrowed"], 3);
    }

    void ctrlCKeepsWhatWasFinished()
    {
        const LabFolder folder;
        folder.run("new p.hexw");
        folder.run("import p.hexw duel.json");
        const ProgramRun run =
            interrupted(folder, "balance p.hexw --games 100000000 --threads 1 --json -o r.json", SIGINT, 1);
        QCOMPARE(run.status, 130);
        VERIFY_CONTAINS(run.errors, QRegularExpression(R"(\d+% done, .*\d.* left)"));
        QCOMPARE(run["complete"], false);
        QVERIFY(run["games"].toInt() > 0);
        QCOMPARE(folder.bytes("r.json"), run.output);
        QCOMPARE(folder.run("results p.hexw --json")["results"][0]["games"], run["games"]);
        VERIFY_CONTAINS(folder.run("merge r.json").errors, "cut short");
    }

    void aSignalThatComesTwiceAtOnceStillKeepsASweep()
    {
        const LabFolder folder;
        const ProgramRun run =
            interrupted(folder, "sweep duel.json --vary grow=0,1 --games 100000000 --threads 1 --json", SIGTERM, 2);
        QCOMPARE(run.status, 130);
        QVERIFY(run["points"][0]["games"].toInt() > 0);
        QCOMPARE(run["points"][1]["games"], 0);
    }

    void badUsageWritesNothing_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* command, const char* cause) { QTest::newRow(command) << command << cause; };
        row("balance duel.json --games 0 -o r.json", "--games");
        row("balance duel.json --shard 2/2 -o r.json", "is not I/N");
        row("balance duel.json --rotate seats -o r.json", "not one of bots, heroes");
        row("balance duel.json -o r.txt", ".json, .csv or .html");
        row("balance duel.json -o nowhere/r.json", "no file can be written there");
        row("balance duel.json -o duel.json", "never overwritten");
        row("balance duel.json --shard 0/2 --check -o r.json", "give --check to “merge”");
        row("balance duel.json --shards 2 -o r.json", "goes with --slurm");
        row("sweep duel.json -o r.json", "say what to vary");
        row("sweep duel.json --vary grow=1 --minutes 60..30 -o r.json", "--minutes: “60..30” is not a rising range");
        row("sweep duel.json --vary grow=-9 -o r.json", "duel.json: no variation can be played; at grow=-9: shrinking");
        row("merge duel.json -o r.json", "duel.json: this is no result");
    }

    void badUsageWritesNothing()
    {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        const LabFolder folder;
        const ProgramRun run = folder.run(command);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, cause);
        QCOMPARE(run.output, "");
        QCOMPARE(folder.names(), {"duel.json"});
    }
};

HEXWRIGHT_TEST(BalanceCommandsTest)

} // namespace hexwright
