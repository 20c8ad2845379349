#include "app/faults/writers.h"
#include "edit/scenario_edits.h"
#include "model/without_art.h"
#include "store/database.h"
#include "store/verification.h"
#include "support/art_scenarios.h"
#include "support/test.h"

#include <linux/capability.h>
#include <sys/prctl.h>

namespace hexwright {

/// Each command is run once for every call by which it changes a file, with the fault at that call.
class InterruptionTest : public QObject {
    Q_OBJECT

    std::map<QString, QByteArray> m_files;
    std::optional<Scratch> m_folder;

    void layOut()
    {
        m_folder.emplace();
        for (const auto& [name, bytes] : m_files)
            m_folder->write(name, bytes);
    }

    ProgramRun runWith(const QString& fault, int call)
    {
        QFETCH(const QString, command);
        layOut();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LD_PRELOAD", FAULT_INJECTOR);
        environment.insert("FAULT", fault);
        environment.insert("FAULT_AT", QString::number(call));
        environment.insert("FAULT_FOLDER", QDir(m_folder->path()).canonicalPath());
        environment.insert("FAULT_SOURCE", "other.hexw");
        environment.insert("FAULT_TARGET", "p.hexw");
        QProcess process;
        process.setProcessEnvironment(environment);
        startWriter(process, *m_folder, command);
        return finishProgram(process);
    }

    /// What the command writes to, as something to compare. Opening a project rolls an interrupted save back.
    QByteArray state() const
    {
        QFETCH(const QString, file);
        const QString path = m_folder->path(file);
        if (!QFile::exists(path) || !file.endsWith(".hexw"))
            return QFile::exists(path) ? "file " + bytesOfFile(path) : "none";
        const Saved newest = loadNewest(path);
        const bool whole = !verifyProject(path).any();
        return whole ? newest.hash.toLatin1() + QByteArray::number(std::ssize(listRevisions(path))) : "damaged";
    }

    std::pair<QByteArray, QByteArray> statesBeforeAndAfter()
    {
        layOut();
        const QByteArray before = state();
        runWith("none", 0);
        return {before, state()};
    }

    static void addCommands()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("file");
        QTest::newRow("save") << "editor p.hexw Added" << "p.hexw";
        QTest::newRow("save as") << "editor p.hexw Added other.hexw" << "other.hexw";
        QTest::newRow("new") << "new fresh.hexw" << "fresh.hexw";
        QTest::newRow("import") << "import p.hexw duel.json" << "p.hexw";
        QTest::newRow("import a deck") << "import p.hexw deck.csv --deck Shop" << "p.hexw";
        QTest::newRow("restore") << "restore p.hexw --revision 1" << "p.hexw";
        QTest::newRow("export") << "export duel.json -o old.json" << "old.json";
        QTest::newRow("export with a tile sheet") << "export duel.json -o duel.tmx" << "duel.tmx";
    }

private slots:
    void initTestCase()
    {
        const Scratch folder;
        for (const QString name : {"p", "other"}) {
            createProject(folder.path(name), {});
            updateProject(folder.path(name), addScenario(name.toStdString()));
            m_files[name + ".hexw"] = bytesOfFile(folder.path(name));
        }
        // Each picture adds calls that can fail, so one stands for all.
        Scenario duel = withoutArt(readScenarioFile(sourcePath("scenarios/duel.json")).scenario);
        duel.cards[0].picture = gladeScenario().cards[0].picture;
        m_files["duel.json"] = QByteArray::fromStdString(writeScenarioJson(duel));
        m_files["deck.csv"] = "Name,Qty\nSword,2\n";
        m_files["old.json"] = "an earlier export";
    }

    void aKillLeavesTheOldStateOrTheNew_data() { addCommands(); }

    void aKillLeavesTheOldStateOrTheNew()
    {
        const auto [before, after] = statesBeforeAndAfter();
        QVERIFY(before != after && after != "damaged");
        int call = 1;
        for (; runWith("kill", call).status != 0; ++call) {
            const QByteArray left = state();
            QVERIFY2(left == before || left == after, qPrintable(QString::number(call)));
            QVERIFY(call < 1000);
        }
        QVERIFY(call > 2);
    }

    void aFullDiskIsNamedAndLeavesTheOldState_data() { addCommands(); }

    void aFullDiskIsNamedAndLeavesTheOldState()
    {
        const auto [before, after] = statesBeforeAndAfter();
        int refusals = 0;
        for (int call = 1;; ++call) {
            const ProgramRun run = runWith("full", call);
            if (!run.errors.contains("fault injected"))
                break;
            QCOMPARE(state(), run.status == 0 ? after : before);
            if (run.status == 0)
                continue;
            ++refusals;
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.errors, " full");
            QCOMPARE(m_folder->names().size(), std::ssize(m_files));
        }
        QVERIFY(refusals > 0);
    }

    void aReadOnlyFolderIsNamedAndLeftAlone_data() { addCommands(); }

    void aReadOnlyFolderIsNamedAndLeftAlone()
    {
        QFETCH(const QString, command);
        layOut();
        const QByteArray before = state();
        QFile::setPermissions(m_folder->path(), QFile::ReadOwner | QFile::ExeOwner);
        QProcess process;
        process.setChildProcessModifier(
            [] { prctl(PR_CAPBSET_DROP, long{CAP_DAC_OVERRIDE}); }); // root may write anywhere
        startWriter(process, *m_folder, command);
        const ProgramRun run = finishProgram(process);
        QFile::setPermissions(m_folder->path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, QRegularExpression("read-only|Permission denied"));
        QCOMPARE(state(), before);
        QCOMPARE(m_folder->names().size(), std::ssize(m_files));
    }

    void aFileReplacedDuringASaveIsWholeAndTheSaveIsNotClaimed_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("save") << "editor p.hexw Duel";
        QTest::newRow("import") << "import p.hexw duel.json";
    }

    void aFileReplacedDuringASaveIsWholeAndTheSaveIsNotClaimed()
    {
        int call = 1;
        for (ProgramRun run; (run = runWith("replace", call)).errors.contains("fault injected"); ++call) {
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.errors, "replaced");
            QCOMPARE(scenarioNamesIn(m_folder->path("p.hexw")), QStringList{"other"});
        }
        QVERIFY(call > 2);
    }
};

HEXWRIGHT_TEST(InterruptionTest)

} // namespace hexwright
