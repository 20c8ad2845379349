#include "app/cli/match/match_folder.h"
#include "support/test.h"

namespace hexwright {

class MatchCommandTest : public QObject {
    Q_OBJECT

private slots:
    void theStrongerBotWinsFromEitherPlace()
    {
        const MatchFolder folder;
        const ProgramRun run = folder.match("random", "Search:2000", {"--seed", "7"});
        QCOMPARE(run["result"], "win");
        QCOMPARE(run["winner"], 2);
        QCOMPARE(ofEachGame(run, "winner"), "2 2");
        QCOMPARE(ofEachGame(run, "opener"), "1 2");
        QCOMPARE(folder.match("random", "Search:2000", {"--seed", "7"}).output, run.output);
        VERIFY_CONTAINS(folder.run({MatchFolder::board("relay"), "--agent", "search", "--agent", "random"}).output,
                        "\nAgent 1 wins the match, 2 to 0\n");
    }

    void theExampleAgentPlaysEveryEngine()
    {
        const QString example = "python3 \"" + sourcePath("examples/agent.py") + '"';
        QSet<QString> engines;
        for (int seed = 1; seed < 20 && engines.size() < 4; ++seed) {
            const ProgramRun run =
                MatchFolder().run({"--mixed", "--agent", "random", "--agent", example, "--json", "--seed",
                                   QString::number(seed), "--set", "turnSeconds=200", "--set", "bankSeconds=200"});
            const QStringList rules = ofEachGame(run, "rules").split(' ');
            const QSet<QString> distinct(rules.begin(), rules.end());
            QCOMPARE(distinct.size(), rules.size());
            QCOMPARE(ofEachGame(run, "reason"), rules.size() == 2 ? "played played" : "played played played");
            QCOMPARE(run["wins"][run["winner"].toInt() - 1], 2);
            engines += distinct;
        }
        QCOMPARE(engines.size(), 4);
    }

    void aMixedMatchIsABestOfThreeAndPrefersTheSource()
    {
        MatchFolder folder;
        folder.write("own.json", bytesOfFile(MatchFolder::board("relay")).replace("Relay", "Own"));
        const QString quitter = folder.agent("while read -r turn; do echo \"$turn\" >> turns; echo resign; done");
        const ProgramRun run = folder.run(
            {"own.json", "--mixed", "--agent", quitter, "--agent", quitter, "--set", "swap=false", "--json"});
        QCOMPARE(run["games"][0]["scenario"], "Own");
        QCOMPARE(ofEachGame(run, "winner"), "2 1 2");
        QCOMPARE(run["winner"], 2);
        VERIFY_CONTAINS(folder.lines("turns").first(), R"("swap": false)");
    }

    void aSecondMatchLeavesTheReplaysOfTheFirst()
    {
        MatchFolder folder;
        std::ignore = folder.match("search:2000", "random", {"--save-replays", "games"});
        const QByteArray first = bytesOfFile(folder.path("games/game-1.replay.json"));
        const ProgramRun run = folder.match("random", "search:2000", {"--save-replays", "games", "--seed", "7"});
        QCOMPARE(ofEachGame(run, "replay"), "games/game-3.replay.json games/game-4.replay.json");
        QCOMPARE(bytesOfFile(folder.path("games/game-1.replay.json")), first);
        QCOMPARE(QDir(folder.path("games")).entryList(QDir::Files | QDir::Hidden).size(), 4);
    }

    void replaysShowEachGameToItsEnd()
    {
        MatchFolder folder;
        const ProgramRun run = folder.match(folder.agent("echo nonsense"), "random", {"--save-replays", "games"});
        QCOMPARE(run.status, 0);
        for (const int game : {1, 2}) {
            const QString file = QStringLiteral("games/game-%1.replay.json").arg(game);
            const ProgramRun replay = runProgram(folder, "replay --json " + file);
            QCOMPARE(replay["verified"], true);
            QCOMPARE(replay["outcome"]["winners"], QJsonArray{3 - game});
            VERIFY_CONTAINS(bytesOfFile(folder.path(file)), "agent 1.sh");
        }
    }

    void badUsageIsRefused_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const QString bots = " --agent random --agent random";
        QTest::newRow("one agent") << "--mixed --agent random" << "give --agent twice";
        QTest::newRow("no source") << bots << "SOURCE is required";
        QTest::newRow("no board game") << '"' + sourcePath("scenarios/duel.json") + '"' + bots << "is not a board game";
        QTest::newRow("a layout") << '"' + MatchFolder::board("citadel") + '"' + bots << "without rules";
        QTest::newRow("a bad strength") << "--mixed --agent random --agent search:0" << "from 1 to";
        QTest::newRow("a blank") << "--mixed --agent random --agent \" \"" << "cannot be blank";
        QTest::newRow("a person") << "--mixed --agent random --agent person" << "only in the editor";
        QTest::newRow("an unknown option") << "--mixed --set swop=true" + bots << "did you mean “swap”";
        QTest::newRow("no folder") << "--mixed --save-replays file/games" + bots << "the folder cannot be made";
    }

    void badUsageIsRefused()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Scratch folder;
        folder.write("file", "");
        const ProgramRun run = runProgram(folder, "match " + arguments);
        QCOMPARE(run.status, 2);
        QCOMPARE(run.output, "");
        VERIFY_CONTAINS(run.errors, cause);
    }
};

HEXWRIGHT_TEST(MatchCommandTest)

} // namespace hexwright
