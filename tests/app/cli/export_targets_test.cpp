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
        QCOMPARE(run("export moved/p.hexw --all --json")["files"], QJsonArray({"moved/m0.txt", "moved/out/duel.json"}));
        QCOMPARE(bytesOfFile(folder.path("moved/out/duel.json")), duel);

        QVERIFY(QDir(folder.path("moved/out")).removeRecursively());
        folder.write("moved/m0.txt", "earlier");
        QCOMPARE(run("export moved/p.hexw --all").status, 2);
        QCOMPARE(bytesOfFile(folder.path("moved/m0.txt")), "earlier");
        QCOMPARE(run("export moved/p.hexw --forget moved/out/duel.json").status, 0);
        QCOMPARE(run("export moved/p.hexw --all --json")["files"], QJsonArray({"moved/m0.txt"}));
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

#include "export_targets_test.moc"
