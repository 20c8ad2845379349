#include "app/cli/program.h"
#include "store/database.h"
#include "support/test.h"

#include <QJsonObject>

namespace hexwright {

/// Each folder of tests/data/releases was written by that release, and never changes.
class ReleasesTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;

    ProgramRun run(const QString& commandLine) const { return runProgram(*m_folder, commandLine); }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("release");
        const QFileInfoList releases =
            QDir(sourcePath("tests/data/releases")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!releases.isEmpty());
        for (const QFileInfo& release : releases)
            QTest::newRow(qPrintable(release.fileName())) << release.filePath();
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, release);
        m_folder.emplace();
        for (const QFileInfo& file : QDir(release).entryInfoList(QDir::Files))
            m_folder->write(file.fileName(), bytesOfFile(file.filePath()));
    }

    void theProjectOpensWholeAndReadingLeavesItAlone()
    {
        const QByteArray before = bytesOfFile(m_folder->path("project.hexw"));
        QCOMPARE(run("history project.hexw --verify").status, 0);
        QCOMPARE(run("history project.hexw --json")["revisions"][1]["name"].toString(), "Named");
        QCOMPARE(run("diff project.hexw scenario.json").output, "There is no difference.\n");
        QCOMPARE(run("playtests project.hexw --scenario Duel --json")["scenarios"][0]["playtests"].toArray().size(), 3);
        const ProgramRun kept = run("results project.hexw --show 1 --json");
        QCOMPARE(kept["games"].toInt(), 20);
        QCOMPARE(kept["hash"], run("merge result.json --json")["hash"]);
        QCOMPARE(bytesOfFile(m_folder->path("project.hexw")), before);
    }

    void theProjectTakesAnotherSaveAndKeepsItsExportTarget()
    {
        QCOMPARE(run("import project.hexw scenario.json --name Copy").status, 0);
        QCOMPARE(run("history project.hexw --verify").status, 0);
        QCOMPARE(run("export project.hexw --all").status, 0);
        QVERIFY(m_folder->names().contains("duel.tmj"));
    }

    void theProjectTakesAbilitiesAndKeepsItsPast()
    {
        m_folder->write("new.json", bytesOfFile(sourcePath("tests/data/everything.json")));
        const int past = static_cast<int>(run("history project.hexw --json")["revisions"].toArray().size());
        QCOMPARE(run("import project.hexw new.json").status, 0);
        QCOMPARE(run("history project.hexw --verify").status, 0);
        QCOMPARE(run("diff project.hexw new.json").output, "There is no difference.\n");
        // The project has had this card, so the scenario overrides it.
        QCOMPARE(Database(m_folder->path("project.hexw"))
                     .value("SELECT json ->> '$.abilities[0].name' FROM scenario_cards WHERE card = 'stalker' AND "
                            "overridden LIKE '%,abilities'"),
                 "Venom");
        QCOMPARE(run(QString("restore project.hexw --revision %1").arg(past)).status, 0);
        QCOMPARE(run("diff project.hexw scenario.json").output, "There is no difference.\n");
    }

    void theScenarioLosesNothing()
    {
        QCOMPARE(run("export scenario.json -o again.json").status, 0);
        const auto contentOf = [&](const QString& name) {
            QJsonObject content = QJsonDocument::fromJson(bytesOfFile(m_folder->path(name))).object();
            content.remove("version");
            QJsonObject pictures;
            for (const auto entry : content.take("pictures").toArray()) {
                const QJsonObject picture = entry.toObject();
                const QString beside = bytesOfFile(m_folder->path(picture["file"].toString())).toBase64();
                pictures[picture["id"].toString()] = picture["data"].toString(beside);
            }
            content["pictures"] = pictures;
            return content;
        };
        QVERIFY(contentOf("scenario.json").size() > 10);
        QCOMPARE(contentOf("again.json"), contentOf("scenario.json"));
    }

    void theReplaysPlayAsRecorded()
    {
        const QStringList replays = m_folder->names().filter(".replay.json");
        QVERIFY(replays.size() >= 6);
        for (const QString& replay : replays)
            QVERIFY2(run("replay --json " + replay)["verified"].toBool(), qPrintable(replay));
    }

    void aResultIsPlayedAgainByItsOwnBots()
    {
        const QJsonArray bots = QJsonDocument::fromJson(bytesOfFile(m_folder->path("result.json")))["bots"].toArray();
        QVERIFY(!bots.isEmpty());
        QCOMPARE(run("rerun result.json --json")["bots"].toArray(), bots);
    }

    void aNewerFileIsRefusedUntouched()
    {
        Database(m_folder->path("project.hexw")).run("PRAGMA user_version = 999");
        for (const QString name : {"scenario.json", "arena.replay.json", "result.json"}) {
            QJsonObject content = QJsonDocument::fromJson(bytesOfFile(m_folder->path(name))).object();
            content["version"] = 999;
            m_folder->write(name, QJsonDocument(content).toJson());
        }
        const QStringList names = m_folder->names();
        const QByteArray before = bytesOfFile(m_folder->path("project.hexw"));
        for (const char* commandLine :
             {"list project.hexw", "restore project.hexw --revision 1", "history project.hexw --name X",
              "validate scenario.json", "replay arena.replay.json", "merge result.json"}) {
            const ProgramRun refused = run(commandLine);
            VERIFY_CONTAINS(refused.errors, "newer Hexwright");
            QCOMPARE(refused.status, 2);
        }
        QCOMPARE(bytesOfFile(m_folder->path("project.hexw")), before);
        QCOMPARE(m_folder->names(), names);
    }
};

HEXWRIGHT_TEST(ReleasesTest)

} // namespace hexwright
