#include "app/cli/program.h"
#include "playlog/played_games.h"
#include "store/database.h"
#include "store/history.h"
#include "support/test.h"
#include "support/web_client.h"

namespace hexwright {

/// The real `hexwright serve`, once it is ready.
class ServeRun {
public:
    ServeRun(const Scratch& folder, const QString& arguments)
    {
        startProgram(m_process, folder, QProcess::splitCommand("serve --json --port 0 " + arguments));
        while (!m_process.canReadLine() && m_process.waitForReadyRead()) {
        }
        line = m_process.readLine();
        link = QJsonDocument::fromJson(line)[u"seats"][0][u"url"].toString();
    }
    ~ServeRun() { kill(); }
    Q_DISABLE_COPY_MOVE(ServeRun)

    void kill()
    {
        m_process.kill();
        m_process.waitForFinished();
    }

    ProgramRun stop()
    {
        m_process.terminate();
        return finishProgram(m_process);
    }

    QByteArray line;
    QString link; ///< of the first seat

private:
    QProcess m_process;
};

class ServeTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;
    QString m_project;
    const QString m_againstBot = "game.hexw --bots human,random";

private slots:
    void init()
    {
        m_project = m_folder.emplace().path("game.hexw");
        m_folder->write("bridge.json", bytesOfFile(sourcePath("scenarios/boards/bridge.json")));
        QCOMPARE(runProgram(*m_folder, "new game.hexw").status, 0);
        QCOMPARE(runProgram(*m_folder, "import game.hexw bridge.json").status, 0);
    }

    void aKilledHostGoesOnAndItsGameBecomesAPlaytest()
    {
        const std::string revision = stampOf(listRevisions(m_project).back());
        ServeRun first(*m_folder, m_againstBot);
        const WebReply acted = actOnceAt(first.link);
        QCOMPARE(acted.status, 200);
        first.kill();

        ServeRun second(*m_folder, m_againstBot);
        QCOMPARE(second.line, first.line);
        QVERIFY(awaitTurnOf(first.link)["step"].toInt() > acted["step"].toInt());
        QVERIFY(playToEndAt(first.link)["outcome"].isObject());
        QTRY_COMPARE(loadProject(m_project).playtests->size(), 1U);
        QCOMPARE(webCall(first.link + "/answers", R"({"answers": ["Yes", "", ""]})").status, 200);
        const ProgramRun run = second.stop();
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, "");

        const Project project = loadProject(m_project);
        QCOMPARE(project.playtests->size(), 1U);
        QCOMPARE(project.playtests->front().revision, revision);
        QCOMPARE(replayOf(project.playtests->front())->account->players.at(0).answers.at(0).text, "Yes");
        QVERIFY(!bytesOfFile(m_project).contains(first.link.right(32).toUtf8()));

        const ServeRun third(*m_folder, m_againstBot);
        QVERIFY(third.link != first.link);
        QVERIFY(webCall(first.link + "/view")["outcome"].isObject());
    }

    void aLockedProjectDelaysNoTableAndLosesNoGame()
    {
        {
            ServeRun first(*m_folder, m_againstBot + " --tables 2");
            Database lock(m_project);
            lock.run("BEGIN IMMEDIATE");
            const QJsonArray tables = QJsonDocument::fromJson(first.line)[u"tables"].toArray();
            QCOMPARE(tables.size(), 2);
            for (const QJsonValue table : tables)
                QVERIFY(playToEndAt(table[u"seats"][0][u"url"].toString())["outcome"].isObject());
        }
        const ServeRun second(*m_folder, m_againstBot);
        QTRY_COMPARE(loadProject(m_project).playtests->size(), 2U);
    }

    void anEditDoesNotReachAGameUnderWay()
    {
        ServeRun first(*m_folder, "game.hexw");
        const QByteArray about = webCall(first.link + "/about").body;
        QCOMPARE(actOnceAt(first.link).status, 200);
        updateProject(m_project, {{}, [](Project& project) {
                                      project.editScenario(project.scenarios.front()->name).briefing = "Edited";
                                  }});
        QCOMPARE(webCall(first.link + "/about").body, about);
        first.kill();

        ServeRun second(*m_folder, "game.hexw");
        QCOMPARE(second.line, first.line);
        QCOMPARE(webCall(first.link + "/about").body, about);
        VERIFY_CONTAINS(second.stop().errors, "the scenario has changed");

        const ServeRun third(*m_folder, "game.hexw --new");
        QCOMPARE(webCall(third.link + "/about")["briefing"], "Edited");
        QCOMPARE(webCall(first.link + "/about").body, about);
    }

    void aScenarioFileGetsItsReplayBesideIt()
    {
        ServeRun host(*m_folder, "bridge.json");
        QCOMPARE(actOnceAt(host.link).status, 200);
        QCOMPARE(host.stop().status, 0);
        const ProgramRun closed = runProgram(*m_folder, "serve bridge.json --close --json");
        QCOMPARE(closed["closed"], 1);
        const QStringList replays = m_folder->names().filter(".replay.json");
        QCOMPARE(replays.size(), 1);
        VERIFY_CONTAINS(closed.errors, replays.front());
        QCOMPARE(runProgram(*m_folder, "replay " + replays.front()).status, 0);
    }

    void badInputIsRefused()
    {
        for (const auto& [arguments, cause] :
             std::map<QString, QString>{{"game.hexw --port 0 --bots human,wizard", "wizard"},
                                        {"game.hexw --port 0 --bots human,human,human", "3 players are named"},
                                        {"game.hexw --port 70000", "--port"},
                                        {"game.hexw --listen everywhere", "is no IP address"},
                                        {"missing.hexw --close", "missing.hexw"}}) {
            const ProgramRun run = runProgram(*m_folder, "serve " + arguments);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.errors, cause);
        }
    }
};

HEXWRIGHT_TEST(ServeTest)

} // namespace hexwright
