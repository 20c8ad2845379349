#include "program.h"
#include "support/test.h"

#include <QJsonObject>

using namespace hexwright;

class LinksCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkbookGivesDecksAndPlaytests()
    {
        const Scratch folder;
        const auto run = [&](const QString& line) { return runProgram(folder, line); };
        for (const QString name : {"game.xlsx", "plays.xlsx"})
            folder.write(name, bytesOfFile(sourcePath("tests/data/workbooks/" + name)));
        run("new p.hexw --samples");
        VERIFY_CONTAINS(run("import p.hexw game.xlsx --deck One").errors, "--sheet");
        QCOMPARE(run("import p.hexw game.xlsx --json")["decks"].toArray().size(), 2);
        QCOMPARE(run("import p.hexw game.xlsx --sheet old --deck Clubs --no-link --json")["decks"][0]["copies"], 9);
        VERIFY_CONTAINS(run("import p.hexw plays.xlsx").errors, "--playtests");
        QCOMPARE(run("import p.hexw plays.xlsx --playtests --json")["added"], 2);
        QCOMPARE(run("links p.hexw --json")["links"].toArray().size(), 3);
        QCOMPARE(run("links p.hexw --unlink game.xlsx --json")["links"][0]["sheet"], "Games");
    }

    void changesAreShownAndThenTaken()
    {
        const Scratch folder;
        const auto run = [&](const QString& line) { return runProgram(folder, line); };
        run("new p.hexw");
        folder.write("D.csv", "Name,Cost\nAnt,1\n");
        run("import p.hexw D.csv");
        folder.write("D.csv", "Name,Cost\nAnt,2\n");
        const QByteArray before = bytesOfFile(folder.path("p.hexw"));
        VERIFY_CONTAINS(run("links p.hexw").output, "Cost 1 → 2");
        QCOMPARE(bytesOfFile(folder.path("p.hexw")), before);
        VERIFY_CONTAINS(run("links p.hexw --refresh").output, "Cost 1 → 2");
        QCOMPARE(run("links p.hexw --json")["links"][0]["state"], "current");

        folder.write("theirs.hexw", before);
        const ProgramRun refused = run("links theirs.hexw --refresh");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, "--allow");
        QVERIFY(!refused.output.contains("Cost"));
        VERIFY_CONTAINS(run("links theirs.hexw --refresh --allow").output, "Cost 1 → 2");
    }

    void anExportSparesAnEditedTable()
    {
        const Scratch folder;
        const auto run = [&](const QString& line) { return runProgram(folder, line); };
        run("new p.hexw");
        folder.write("D.csv", "Name,Cost\nAnt,1\n");
        folder.write("mine.csv", "Name,Cost\nBee,1\n");
        run("import p.hexw D.csv");
        VERIFY_CONTAINS(run("export p.hexw --deck D -o mine.csv").errors, "never imported");
        QCOMPARE(run("export p.hexw --deck D -o out.csv").status, 0);
        folder.write("D.csv", "Name,Cost\nAnt,2\n");
        run("links p.hexw --refresh");
        QCOMPARE(run("export p.hexw --deck D -o out.csv").status, 0);

        const QByteArray edited = bytesOfFile(folder.path("out.csv")).replace("Ant", "Emmet");
        folder.write("out.csv", edited);
        QCOMPARE(run("export p.hexw --deck D -o out.csv").status, 2);
        QCOMPARE(bytesOfFile(folder.path("out.csv")), edited);
        run("import p.hexw out.csv --deck D");
        QCOMPARE(run("export p.hexw --deck D -o out.csv").status, 0);
        QCOMPARE(run("export p.hexw --deck D -o mine.csv --force").status, 0);
    }
};

HEXWRIGHT_TEST(LinksCommandTest)
