#include "app/faults/writers.h"
#include "edit/scenario_edits.h"
#include "store/database.h"
#include "store/file_header.h"
#include "support/test.h"

namespace hexwright {

class SharingTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;
    QString m_path;

    ProgramRun run(const QString& commandLine) const
    {
        QProcess process;
        startWriter(process, *m_folder, commandLine);
        return finishProgram(process);
    }

private slots:
    void init()
    {
        m_folder.emplace().write("m0.txt", bytesOfFile(sourcePath("scenarios/m0.txt")));
        m_path = m_folder->path("p.hexw");
        createProject(m_path, {});
    }

    void twelveEditorsAndCommandLinesAtOnceAllLand()
    {
        std::array<QProcess, 12> writers;
        QStringList names;
        for (QProcess& writer : writers) {
            names.append(QStringLiteral("Level%1").arg(10 + names.size()));
            startWriter(writer, *m_folder,
                        (names.size() % 2 == 0 ? "editor p.hexw " : "import p.hexw m0.txt --name ") + names.last());
        }
        for (QProcess& writer : writers) {
            const ProgramRun finished = finishProgram(writer);
            QVERIFY2(finished.status == 0, qPrintable(finished.errors));
        }
        QStringList found = scenarioNamesIn(m_path);
        found.sort();
        QCOMPARE(found, names);
        QCOMPARE(run("history p.hexw --verify").output, "Every revision is whole\n");
    }

    void lookingAtTheFileDoesNotUnlockASaveOnAnotherThread()
    {
        const auto anotherProcessCanWrite = [&] {
            return QProcess::execute("sqlite3", {m_path, "BEGIN IMMEDIATE"}) == 0;
        };
        QVERIFY(anotherProcessCanWrite());
        Database saving(m_path);
        saving.run("BEGIN IMMEDIATE");
        QVERIFY(isDatabaseFile(m_path));
        QCOMPARE(listRevisions(m_path).size(), 1U);
        QVERIFY(!anotherProcessCanWrite());
    }

    void aDamagedRevisionIsNamedAndTheOneBeforeOpens_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::newRow("a row") << "UPDATE scenario_versions SET tiles = 1 WHERE name = 'Duel'";
        QTest::newRow("a chunk") << "UPDATE tile_chunks SET tiles = x'00' WHERE hash NOT IN "
                                    "(SELECT chunk FROM scenario_version_chunks WHERE version = 1)";
        QTest::newRow("a list") << "DELETE FROM revision_cards WHERE revision = 3";
    }

    void aDamagedRevisionIsNamedAndTheOneBeforeOpens()
    {
        QFETCH(const QString, damage);
        const QString importDuel = "import p.hexw \"" + sourcePath("scenarios/duel.json") + '"';
        QCOMPARE(run("import p.hexw m0.txt").status, 0);
        QCOMPARE(run(importDuel).status, 0);
        Database(m_path).run(damage);

        const ProgramRun refused = run("list p.hexw");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "in revision 3. Revision 2 is whole");
        const ProgramRun verified = run("history p.hexw --verify --json");
        QCOMPARE(verified.status, 1);
        QCOMPARE(verified["damaged"].toArray(), QJsonArray{3});

        const ProgramRun editor = run("editor p.hexw Added");
        QCOMPARE(editor.status, 0);
        VERIFY_CONTAINS(editor.errors, "This is revision 2");
        QCOMPARE(scenarioNamesIn(m_path), QStringList({"m0", "Added"}));

        // The same content again must not be stored as a pointer to its damaged copy.
        QCOMPARE(run(importDuel).status, 0);
        QCOMPARE(scenarioNamesIn(m_path), QStringList({"m0", "Added", "Duel"}));
    }

    void damageToWhatIsOpenIsMendedByTheNextSave()
    {
        updateProject(m_path, addScenario("Open"));
        const Saved base = loadNewest(m_path);
        Database(m_path).run("UPDATE scenario_versions SET json = ''");
        Project edited = base.project;
        applyPatch(edited, addScenario("Added"));
        const Saved saved = saveProject(m_path, base.project, edited, {.baseHash = base.hash});
        QCOMPARE(saved.notices.size(), 1U);
        QVERIFY(loadProject(m_path) == edited);
    }
};

HEXWRIGHT_TEST(SharingTest)

} // namespace hexwright
