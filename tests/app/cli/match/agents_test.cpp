#include "app/cli/match/match_folder.h"
#include "support/test.h"

#include <QRegularExpression>

namespace hexwright {

class AgentsTest : public QObject {
    Q_OBJECT

    /// One stays in the agent's process group, and one leaves both the group and its parent.
    static constexpr const char* startsHelpers = "sleep 300 & echo $! >> pids; (setsid sleep 300 & echo $! >> pids)\n";

    static QStringList survivors(const MatchFolder& folder)
    {
        QStringList pids = folder.lines("pids");
        pids.removeIf([](const QString& pid) { return !QFile::exists("/proc/" + pid); });
        return pids;
    }

    /// A line of script that notes the most memory that the referee has used.
    static constexpr const char* notesMemory = "grep VmHWM /proc/$PPID/status >> memory\n";

    static int peakMegabytes(const MatchFolder& folder)
    {
        return folder.lines("memory").last().remove(QRegularExpression("\\D")).toInt() / 1024;
    }

private slots:
    void initTestCase()
    {
        if (!QFile::exists("/proc/self/status"))
            QSKIP("These need a shell and /proc");
    }

    void aSlowAgentLosesAndItsLateAnswerIsNotCarriedOver()
    {
        MatchFolder folder;
        // Its answer to game 1 comes only once that is lost, and would be illegal in game 2.
        const QString agent = folder.agent("[ -e late ] && echo 'resign' && exit\n"
                                           "touch late; cat > /dev/null; echo 'place(9,9)'; sleep 300");
        const ProgramRun run = folder.match(agent, "random", {"--set", "turnSeconds=2"});
        QCOMPARE(ofEachGame(run, "reason"), "time resigned");
        QCOMPARE(ofEachGame(run, "winner"), "2 2");
        QCOMPARE(run["result"], "win");
        QCOMPARE(survivors(folder), QStringList());
    }

    void aBotIsUnderTheClockToo()
    {
        const ProgramRun run = MatchFolder().run({MatchFolder::board("barrage"), "--agent", "search:1000000", "--agent",
                                                  "random", "--set", "bankSeconds=1", "--json"});
        QCOMPARE(ofEachGame(run, "reason"), "time time");
        QCOMPARE(run["winner"], 2);
    }

    void anIllegalAnswerLoses_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("off the board") << QByteArray("read turn; echo 'place(9,9)'; cat")
                                       << "no cell to play on at 9,9";
        QTest::newRow("no action") << QByteArray("echo hello") << "“hello” is not an action";
        QTest::newRow("not text") << QByteArray("printf '\\377\\0\\n'") << "is not an action";
        QTest::newRow("a flood of lines") << QByteArray("yes 'place(0,0)'") << "is not free";
        QTest::newRow("a flood without an end of line") << QByteArray("tr '\\0' x < /dev/zero") << "xxx…”";
    }

    void anIllegalAnswerLoses()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, cause);
        MatchFolder folder;
        const ProgramRun run = folder.match("random", folder.agent(script));
        QCOMPARE(ofEachGame(run, "reason"), "illegal illegal");
        QCOMPARE(run["winner"], 1);
        VERIFY_CONTAINS(run["games"][1]["text"].toString(), cause);
        QCOMPARE(survivors(folder), QStringList());
    }

    void anAgentThatCannotStartVoidsTheMatch()
    {
        MatchFolder folder;
        // Also if its opponent would have lost before its first turn. No shell reads the command.
        const ProgramRun run = folder.match(folder.agent("echo nonsense"), "./missing; touch made");
        QCOMPARE(run.status, 1);
        QCOMPARE(run["result"], "void");
        QVERIFY(run["winner"].isNull());
        QCOMPARE(ofEachGame(run, "winner"), "null");
        VERIFY_CONTAINS(ofEachGame(run, "text"),
                        "agent 2 failed. “./missing; touch made” is no bot, and cannot be started");
        QVERIFY(!folder.names().contains("made"));
    }

    void anAgentThatDiesLosesOnceItHasAnswered_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QString>("reasons");
        QTest::addColumn<QString>("cause");
        QTest::newRow("at once") << QByteArray("exit 0") << "void" << "ended with status 0";
        QTest::newRow("after a move")
            << QByteArray("[ -e once ] || { touch once; read turn; echo 'place(0,0)'; }; kill -KILL $$") << "quit quit"
            << "was killed";
        QTest::newRow("in game 2") << QByteArray("[ -e once ] && exit 3; touch once; echo resign") << "resigned quit"
                                   << "ended with status 3";
    }

    void anAgentThatDiesLosesOnceItHasAnswered()
    {
        QFETCH(QByteArray, script);
        QFETCH(QString, reasons);
        QFETCH(QString, cause);
        MatchFolder folder;
        // Its helpers keep its pipes open.
        const ProgramRun run = folder.match(folder.agent(startsHelpers + ("echo Farewell >&2\n" + script)), "random");
        QCOMPARE(run["result"], reasons == "void" ? "void" : "win");
        QCOMPARE(run.status, reasons == "void" ? 1 : 0);
        QCOMPARE(ofEachGame(run, "winner"), reasons == "void" ? "null" : "2 2");
        QCOMPARE(ofEachGame(run, "reason"), reasons);
        VERIFY_CONTAINS(ofEachGame(run, "text"), cause);
        VERIFY_CONTAINS(run.errors, "agent 1 wrote: Farewell");
        QCOMPARE(survivors(folder), QStringList());
    }

    void floodsCostNoMemory()
    {
#ifdef HEXWRIGHT_SANITIZED
        QSKIP("Sanitizers hold on to freed memory");
#endif
        MatchFolder folder;
        // The opener gives up only once 200 MB of each flood have been taken, in its turn and out of it.
        const QByteArray flood = "[ -e memory ] && echo resign && exit\nhead -c 200000000 /dev/zero";
        const QString opener =
            folder.agent(flood + " >&2\nuntil [ -e done ]; do sleep 0.05; done\n" + notesMemory + "echo resign");
        const ProgramRun run = folder.match(opener, folder.agent(flood + "; touch done; cat"));
        QCOMPARE(ofEachGame(run, "reason"), "resigned resigned resigned");
        QVERIFY2(peakMegabytes(folder) < 100, qPrintable(folder.lines("memory").join(' ')));
        QVERIFY(run.errors.size() < 20'000);
    }

    void anEndlessFloodOfErrorsLosesOnTime()
    {
        MatchFolder folder;
        const ProgramRun run = folder.match(folder.agent("yes >&2"), "random", {"--set", "turnSeconds=1"});
        QCOMPARE(ofEachGame(run, "reason"), "time time");
        QVERIFY(run.errors.size() < 2000);
        QCOMPARE(survivors(folder), QStringList());
    }

    void anAgentThatNeverReadsBlocksNothing()
    {
        MatchFolder folder;
        // With this name, a single turn is more than a pipe holds.
        folder.write("long.json", bytesOfFile(MatchFolder::board("relay")).replace("Relay", QByteArray(400'000, 'x')));
        const QString red = folder.agent("for r in 0 1 2 3; do echo \"place(0,$r)\"; done; sleep 300");
        const QString blue = folder.agent("exec <&-; for r in 0 1 2 3; do echo \"place(3,$r)\"; done; sleep 300");
        const ProgramRun run =
            folder.run({"long.json", "--agent", red, "--agent", blue, "--json", "--set", "turnSeconds=20"});
        QCOMPARE(ofEachGame(run, "reason"), "played played played");
        QCOMPARE(ofEachGame(run, "winner"), "1 2 1");
        QCOMPARE(survivors(folder), QStringList());
    }

    void nothingOutlivesAMatch()
    {
        MatchFolder folder;
        const QString agent =
            folder.agent("trap '' TERM INT HUP\n" + QByteArray(startsHelpers) + MatchFolder::playsOn + "\nsleep 300");
        const ProgramRun run = folder.match(agent, "search:50");
        QCOMPARE(ofEachGame(run, "reason"), "played played");
        QCOMPARE(folder.lines("pids").size(), 6);
        QCOMPARE(survivors(folder), QStringList());
    }

    void nothingOutlivesASignal_data()
    {
        QTest::addColumn<QString>("signal");
        QTest::addColumn<QString>("opener");
        QTest::newRow("Ctrl+C while a command thinks") << "-INT" << "random";
        QTest::newRow("SIGTERM while a bot thinks") << "-TERM" << "search:1000000";
    }

    void nothingOutlivesASignal()
    {
        QFETCH(QString, signal);
        QFETCH(QString, opener);
        MatchFolder folder;
        QProcess referee;
        startProgram(referee, folder,
                     {"match", MatchFolder::board("barrage"), "--agent", opener, "--agent",
                      folder.agent(startsHelpers + QByteArray("sleep 300")), "--json", "--set", "turnSeconds=60"});
        QTRY_COMPARE_WITH_TIMEOUT(folder.lines("pids").size(), 3, 60'000);
        QCOMPARE(survivors(folder).size(), 3);
        QProcess::execute("sh", {"-c", QStringLiteral("kill %1 %2").arg(signal).arg(referee.processId())});
        const ProgramRun run = finishProgram(referee);
        QCOMPARE(run.status, 130);
        QCOMPARE(run["result"], "void");
        QCOMPARE(survivors(folder), QStringList());
    }
};

HEXWRIGHT_TEST(AgentsTest)

} // namespace hexwright
