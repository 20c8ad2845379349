#include "program.h"
#include "support/test.h"

#include <QDir>
#include <QRegularExpression>

using namespace hexwright;

class ExportTargetsTest : public QObject {
    Q_OBJECT

private slots:
    void allTargetsAreWrittenOrNone()
    {
        const Scratch folder;
        const auto run = [&](const QString& line) { return runProgram(folder, line); };
        QVERIFY(QDir(folder.path()).mkpath("game/out"));
        QCOMPARE(run("new game/p.hexw --samples").status, 0);
        VERIFY_CONTAINS(run("export game/p.hexw --all").errors, "no export target");
        QCOMPARE(run("export game/p.hexw --scenario M0 -o game/m0.txt --remember").status, 0);
        QCOMPARE(run("export game/p.hexw --scenario Duel -o game/out/duel.json --remember").status, 0);
        const QByteArray duel = bytesOfFile(folder.path("game/out/duel.json"));

        QVERIFY(QDir(folder.path()).rename("game", "moved"));
        QVERIFY(QFile::remove(folder.path("moved/out/duel.json")));
        const QJsonArray files = run("export moved/p.hexw --all --json")["files"].toArray();
        QVERIFY(files.contains("moved/m0.txt") && files.contains("moved/out/duel.json"));
        QCOMPARE(bytesOfFile(folder.path("moved/out/duel.json")), duel);

        QVERIFY(QDir(folder.path("moved/out")).removeRecursively());
        folder.write("moved/m0.txt", "earlier");
        QCOMPARE(run("export moved/p.hexw --all").status, 2);
        QCOMPARE(bytesOfFile(folder.path("moved/m0.txt")), "earlier");
        QCOMPARE(run("export moved/p.hexw --forget moved/out/duel.json").status, 0);
        QCOMPARE(run("export moved/p.hexw --all --json")["files"], QJsonArray({"moved/m0.txt"}));
    }

    void aStrangersTargetStaysInItsFolderUntilAllowed_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("link"); // becomes a link to `victim`, or its folder
        QTest::addColumn<QString>("victim");
        QTest::newRow("a step up") << "mine/a.json" << "" << "mine/a.json";
        QTest::newRow("a folder that begins alike") << "theirs2/a.json" << "" << "theirs2/a.json";
        QTest::newRow("a hidden folder") << "theirs/.git/a.json" << "" << "theirs/.git/a.json";
        QTest::newRow("a linked folder") << "theirs/out/a.json" << "theirs/out" << "mine/a.json";
        QTest::newRow("a linked file") << "theirs/a.json" << "theirs/a.json" << "mine/a.json";
        QTest::newRow("a linked tile sheet") << "theirs/a.tmx" << "theirs/a-hexwright.png" << "mine/a.json";
    }

    void aStrangersTargetStaysInItsFolderUntilAllowed()
    {
        QFETCH(const QString, target);
        QFETCH(const QString, link);
        QFETCH(const QString, victim);
        const Scratch folder;
        const auto run = [&](const QString& line) { return runProgram(folder, line); };
        for (const char* name : {"mine", "theirs2", "theirs/.git", "theirs/out"})
            QVERIFY(QDir(folder.path()).mkpath(name));
        QCOMPARE(run("new theirs/made.hexw --samples").status, 0);
        QCOMPARE(run("export theirs/made.hexw --scenario M0 -o theirs/m0.txt --remember").status, 0);
        QCOMPARE(run("export theirs/made.hexw --scenario Duel --remember -o " + target).status, 0);
        QCOMPARE(run("export theirs/made.hexw --all").status, 0); // its maker has named the place
        QVERIFY(QFile::rename(folder.path("theirs/made.hexw"), folder.path("theirs/p.hexw")));
        QVERIFY(QFile::remove(folder.path("theirs/m0.txt")));
        QFile::remove(folder.path(victim));
        if (!link.isEmpty()) {
            const bool isFolder = QFileInfo(folder.path(link)).isDir();
            QVERIFY(isFolder ? QDir(folder.path(link)).removeRecursively() : QFile::remove(folder.path(link)));
            QVERIFY(QFile::link(isFolder ? "../mine" : "../" + victim, folder.path(link)));
        }

        QCOMPARE(run("export theirs/p.hexw --all").status, 2);
        QVERIFY(!QFile::exists(folder.path(victim)) && !QFile::exists(folder.path("theirs/m0.txt")));
        folder.write(victim, "precious");
        VERIFY_CONTAINS(run("export theirs/p.hexw --all").errors, QRegularExpression(victim + ".*--allow-outside"));
        QCOMPARE(bytesOfFile(folder.path(victim)), "precious");

        const QByteArray project = bytesOfFile(folder.path("theirs/p.hexw"));
        QCOMPARE(run("export theirs/p.hexw --all --allow-outside").status, 0);
        QCOMPARE(bytesOfFile(folder.path("theirs/p.hexw")), project);
        folder.write(victim, "stale");
        QCOMPARE(run("export theirs/p.hexw --all").status, 0);
        QVERIFY(bytesOfFile(folder.path(victim)).size() > 100);
    }

    void aChosenFileDoesNotVouchForALinkBesideIt()
    {
        const Scratch folder;
        const Scratch elsewhere;
        folder.write("a.json", scenarioWith("'tiles': [{'at': [0, 0]}]"));
        QVERIFY(QFile::link(elsewhere.write("notes", "mine"), folder.path("a-hexwright.png")));
        VERIFY_CONTAINS(runProgram(folder, "export a.json -o a.tmx").errors, "--allow-outside");
        QCOMPARE(bytesOfFile(elsewhere.path("notes")), "mine");
        QCOMPARE(runProgram(folder, "export a.json -o " + elsewhere.path("a.tmx")).status, 0);
    }

    void aMissingSourceIsCalledMissing()
    {
        const Scratch folder;
        for (const char* line :
             {"export gone.json -o b.json", "export gone.hexw -o b.json", "export gone.json -o gone.json",
              "resize gone.json --grow 1 -o b.json", "tune gone.json -o b.json",
              "balance gone.json --games 1 -o b.json", "merge gone.json -o b.json",
              "simulate gone.json --save-replay b.json", "playtests gone.hexw -o b.csv"})
            VERIFY_CONTAINS(runProgram(folder, line).errors, QRegularExpression(R"(gone\.\w+: there is no such file)"));
    }

    void anExportSparesWhatIsNotItsOwn()
    {
        const Scratch folder;
        folder.write("a.json", scenarioWith("'tiles': [{'at': [0, 0]}]"));
        folder.write("map.json", "{}");
        folder.write("Den.h", "mine");
        QCOMPARE(runProgram(folder, "export a.json --format tmj -o map.json --map map.json").status, 2);
        QCOMPARE(runProgram(folder, "export a.json --format unreal -o Den.csv").status, 0);
        QCOMPARE(bytesOfFile(folder.path("map.json")), "{}");
        QCOMPARE(bytesOfFile(folder.path("Den.h")), "mine");
        VERIFY_CONTAINS(bytesOfFile(folder.path("HexwrightRows.h")), "HexwrightRows.generated.h");
    }

    void aStampTellsOfTheRevisionAndOfChangesToIt()
    {
        const Scratch folder;
        const auto stamp = [&](const QString& more) {
            runProgram(folder, "export p.hexw --scenario Duel --size 16 -o a.svg " + more);
            return QRegularExpression(R"(\b(\d) [0-9a-f]{8}(\+?))")
                .match(bytesOfFile(folder.path("a.svg")))
                .capturedTexts()
                .mid(1);
        };
        runProgram(folder, "new p.hexw --samples");
        QCOMPARE(stamp("--remember"), QStringList({"1", ""}));
        QCOMPARE(stamp("--set roundLimit=3"), QStringList({"2", "+"}));
    }

    void whatDoesNotGoTogetherIsRefused()
    {
        const Scratch folder;
        folder.write("a.json", scenarioWith("'tiles': [{'at': [0, 0]}]"));
        folder.write("map.json", R"({"wall": 3})");
        const QMap<QString, QString> causes{{"", "give one of"},
                                            {"--all", "only a project"},
                                            {"--all --format json", "--format goes only with -o"},
                                            {"-o b.json --remember", "only a project"},
                                            {"-o b.json --map map.json", "no use for --map"},
                                            {"-o b.json --deck Events", "no use for --deck"}};
        for (const QString& arguments : causes.keys()) {
            const ProgramRun run = runProgram(folder, "export a.json " + arguments);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.errors, causes[arguments]);
        }
        QCOMPARE(folder.names().size(), 2);
    }
};

HEXWRIGHT_TEST(ExportTargetsTest)
