#include "program.h"
#include "support/test.h"

#include <QJsonObject>

using namespace hexwright;

class CardTableCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void importingAgainShowsWhatChanges()
    {
        const Scratch folder;
        const auto run = [&](const QString& line) { return runProgram(folder, line); };
        QCOMPARE(run("new p.hexw").status, 0);
        folder.write("Swarm.csv", "Qty,Name,HP\n3,Drone,2\n1,Queen,9\n");
        QCOMPARE(run("import p.hexw Swarm.csv").status, 0);
        QCOMPARE(run("list p.hexw --json")["decks"],
                 QJsonArray({QJsonObject{{"name", "Swarm"}, {"cards", 2}, {"copies", 4}, {"role", "other"}}}));

        folder.write("next.csv", "Name,HP\nDrone,5\n");
        const QByteArray before = bytesOfFile(folder.path("p.hexw"));
        const ProgramRun dry = run("import p.hexw next.csv --deck Swarm --dry-run");
        VERIFY_CONTAINS(dry.output, "“drone”");
        VERIFY_CONTAINS(dry.errors, "stay in the deck: 1");
        QCOMPARE(bytesOfFile(folder.path("p.hexw")), before);

        const ProgramRun real = run("import p.hexw next.csv --deck Swarm --json");
        QCOMPARE(real["differences"].toArray().size(), 1);
        QCOMPARE(real["decks"][0]["copies"], 4);
        QCOMPARE(run("export p.hexw --deck Swarm -o out.tsv").status, 0);
        QCOMPARE(bytesOfFile(folder.path("out.tsv")).replace('\t', ','),
                 "qty,id,name,kind,text,cost,hp\r\n3,drone,Drone,other,,0,5\r\n1,queen,Queen,other,,0,9\r\n");
        QCOMPARE(run("import p.hexw out.tsv --deck Swarm --json")["differences"], QJsonArray());
        QCOMPARE(run("export out.tsv -o out.json").status, 0);
    }

    void anImportSaysWhichColumnItTookAndAsksOnlyOnce()
    {
        const Scratch folder;
        const auto run = [&](const QString& line) { return runProgram(folder, line); };
        run("new p.hexw");
        folder.write("d.csv", "Name,Stk,Mood\nAnt,4,sly\n");
        const ProgramRun asked = run("import p.hexw d.csv");
        QCOMPARE(asked.status, 2);
        VERIFY_CONTAINS(asked.errors, "--column \"Stk=copies\"");
        VERIFY_CONTAINS(run("import p.hexw d.csv --column Stock=copies").errors, "no column “Stock”; it has Name, Stk");
        VERIFY_CONTAINS(run("import p.hexw d.csv --column Stk").errors, "HEADING=FIELD");
        VERIFY_CONTAINS(run("import p.hexw d.csv --column Stk=copies").errors,
                        "d.csv: columns: Name → name; Stk → copies; Mood → property");
        folder.write("d.csv", "Name,Stk,Mood\nAnt,5,sly\n");
        const ProgramRun again = run("import p.hexw d.csv --json");
        QCOMPARE(again["decks"][0]["copies"], 5);
        QCOMPARE(again["columns"][1].toObject(),
                 QJsonObject({{"file", "d.csv"}, {"heading", "Stk"}, {"field", "copies"}, {"by", "remembered"}}));
    }

    void aTableThatIsASourceCanBeToldItsColumns()
    {
        const Scratch folder;
        const auto run = [&](const QString& line) { return runProgram(folder, line); };
        folder.write("d.csv", "Name,Luck\nAnt,4\n");
        folder.write("e.csv", "Name,Qty\nAnt,4\n");
        VERIFY_CONTAINS(run("export d.csv -o x.csv").errors, "--column \"Luck=copies\"");
        QCOMPARE(run("export d.csv -o x.csv --deck d --column Luck=copies").status, 0);
        VERIFY_CONTAINS(QString(bytesOfFile(folder.path("x.csv"))), "4,ant,Ant");
        QCOMPARE(run("validate d.csv --column Luck=property").status, 0);
        QCOMPARE(run("diff d.csv e.csv --column Luck=copies").status, 0);
        VERIFY_CONTAINS(run("diff e.csv e.csv --column Lack=copies").errors, "no column “Lack”");
    }

    void aRefusedTableGetsNoNoticeOfWhatIsKept()
    {
        const Scratch folder;
        runProgram(folder, "new p.hexw");
        folder.write("d.csv", "Name,Type,HP\nOrc,critter,3+\n");
        const ProgramRun refused = runProgram(folder, "import p.hexw d.csv");
        VERIFY_CONTAINS(refused.errors, "cannot be played");
        QVERIFY(!refused.errors.contains("kept as properties"));
    }

    void badTablesWriteNothing()
    {
        const Scratch folder;
        QCOMPARE(runProgram(folder, "new p.hexw").status, 0);
        const QByteArray before = bytesOfFile(folder.path("p.hexw"));
        folder.write("good.csv", "Name\nDrone\n");
        folder.write("open.csv", "Name,Text\nA,a\nB,\"b\nC,c\n");
        folder.write("old.csv", "Name\nK\xE4"
                                "fer\n");
        folder.write("book.xlsx", "PK");
        const std::map<QString, QString> causes{{"import p.hexw good.csv open.csv", "open.csv: line 3"},
                                                {"import p.hexw old.csv", "--encoding"},
                                                {"import p.hexw book.xlsx --deck D", "damaged"},
                                                {"validate book.xls", "save it as .xlsx"},
                                                {"import p.hexw good.csv a.json", "no card table"},
                                                {"import p.hexw good.csv --name N", "--deck names"},
                                                {"import p.hexw good.csv --scenario None", "no scenario"}};
        for (const auto& [line, cause] : causes) {
            const ProgramRun run = runProgram(folder, line);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.errors, cause);
        }
        QCOMPARE(bytesOfFile(folder.path("p.hexw")), before);
        VERIFY_CONTAINS(runProgram(folder, "import p.hexw old.csv --encoding windows-1252").output, "käfer");
    }
};

HEXWRIGHT_TEST(CardTableCommandsTest)
