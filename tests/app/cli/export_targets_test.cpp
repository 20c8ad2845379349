#include "program.h"
#include "support/test.h"

#include <QDir>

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
