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

    void theExampleAgentPlaysEveryEngine_data()
    {
        QTest::addColumn<QString>("board");
        QTest::addColumn<QStringList>("shorter");
        for (const char* board : {"relay", "scout", "stack", "barrage", "citadel"})
            QTest::newRow(board) << board << QStringList();
        QTest::newRow("imperium") << "imperium" << QStringList{"--set", "roundLimit=5"};
        QTest::newRow("battle") << "imperium-battle" << QStringList{"--set", "totalSeconds=10"};
        QTest::newRow("gladius") << "gladius" << QStringList{"--set", "beatsPerRound=5"};
    }

    void theExampleAgentPlaysEveryEngine()
    {
        QFETCH(QString, board);
        QFETCH(QStringList, shorter);
        const MatchFolder folder;
        const ProgramRun run =
            folder.run(QStringList{MatchFolder::board(board), "--agent", "novice", "--agent",
                                   "python3 \"" + sourcePath("examples/agent.py") + '"', "--json", "--set",
                                   "turnSeconds=200", "--set", "bankSeconds=200", "--save-replays", "games"} +
                       shorter);
        QVERIFY2(ofEachGame(run, "reason").remove("played").trimmed().isEmpty() && run.status == 0,
                 run.output + run.errors.toUtf8());
        QCOMPARE(runProgram(folder, "replay --json games/game-2.replay.json")["verified"], true);
    }

    void aMixedMatchDrawsFromAllNineEngines()
    {
        MatchFolder folder;
        const QString quitter = folder.agent("echo resign");
        QSet<QString> engines;
        for (int seed = 1; seed < 20 && engines.size() < 9; ++seed) {
            const ProgramRun run = folder.run(
                {"--mixed", "--agent", quitter, "--agent", quitter, "--json", "--seed", QString::number(seed)});
            QSet<QString> distinct;
            for (const QJsonValue game : run["games"].toArray())
                distinct += game["engine"].toString();
            QCOMPARE(distinct.size(), run["games"].toArray().size());
            engines += distinct;
        }
        QCOMPARE(engines.size(), 9);
    }

    void anAgentReadsTheSameWhateverTheOtherChooses()
    {
        QSet<QByteArray> lines;
        // A command chooses only once the watcher has been asked, so it cannot have been asked first.
        for (const QByteArray other : {"guard", "dodge", "regular", "expert"}) {
            MatchFolder folder;
            const QString watcher = folder.agent("read -r turn; echo \"$turn\" >> seen; sleep 0.1; echo resign");
            const QString chooser =
                other.size() > 5
                    ? QString(other)
                    : folder.agent("until [ -e seen ]; do sleep 0.01; done; echo " + other + "; cat > /dev/null");
            const ProgramRun run = folder.run({MatchFolder::board("gladius"), "--agent", chooser, "--agent", watcher,
                                               "--json", "--set", "turnSeconds=200", "--save-replays", "games"});
            QCOMPARE(ofEachGame(run, "reason"), "resigned resigned");
            QCOMPARE(runProgram(folder, "replay --json games/game-2.replay.json")["verified"], true);
            lines += bytesOfFile(folder.path("seen"));
        }
        QCOMPARE(lines.size(), 1);
    }

    void onlyTheSecretSeedRepeatsABotsSecretChoices()
    {
        MatchFolder folder;
        const QString agent = folder.agent(MatchFolder::playsOn);
        const auto play = [&](const QStringList& more) {
            return folder.run(QStringList{MatchFolder::board("gladius"), "--agent", "random", "--agent", agent,
                                          "--json", "--seed", "5", "--set", "beatsPerRound=4", "--set",
                                          "turnSeconds=200", "--heroes", "Thraex,retiarius", "--save-replays",
                                          more.value(0)} +
                              more.mid(1));
        };
        const ProgramRun first = play({"first"});
        QCOMPARE(first["games"][1]["heroes"], QJsonArray({"thraex", "retiarius"}));
        QVERIFY(play({"other"})["secretSeed"] != first["secretSeed"]);
        play({"again", "--secret-seed", first["secretSeed"].toString()});
        QCOMPARE(bytesOfFile(folder.path("again/game-1.replay.json")),
                 bytesOfFile(folder.path("first/game-1.replay.json")));
    }

    void aMixedMatchIsABestOfThreeAndPrefersTheSource()
    {
        MatchFolder folder;
        folder.write("own.json", bytesOfFile(MatchFolder::board("relay")).replace("Relay", "Own"));
        const QString quitter = folder.agent("while read -r turn; do echo \"$turn\" >> turns; echo resign; done");
        const ProgramRun run = folder.run(
            {"own.json", "--mixed", "--agent", quitter, "--agent", quitter, "--set", "swap=false", "--json"});
        QCOMPARE(run["games"][0]["scenario"], "Own");
        QCOMPARE(run["games"][0]["winner"], 2);
        QCOMPARE(run["wins"][run["winner"].toInt() - 1], 2);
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
        QTest::newRow("a layout") << '"' + sourcePath("tests/data/layouts/citadel.json") + '"' + bots
                                  << "without rules";
        QTest::newRow("an unknown hero") << '"' + MatchFolder::board("gladius") + "\" --heroes caesar" + bots
                                         << "these are: murmillo";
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
