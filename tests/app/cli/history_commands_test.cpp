#include "app/cli/program.h"
#include "store/history.h"
#include "support/test.h"

namespace hexwright {

class HistoryCommandsTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;

    ProgramRun run(const QString& commandLine) const { return runProgram(*m_folder, commandLine); }

private slots:
    void init()
    {
        m_folder.emplace().write("m0.txt", bytesOfFile(sourcePath("scenarios/m0.txt")));
        QCOMPARE(run("new p.hexw").status, 0);
        QCOMPARE(run("import p.hexw m0.txt").status, 0);
    }

    void resizeDropsAPieceOnlyWhenForced()
    {
        const ProgramRun refused = run("resize m0.txt --grow -2 --side north -o small.json");
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.errors, "at 3,3");
        VERIFY_CONTAINS(refused.errors, "--force");
        QVERIFY(!m_folder->names().contains("small.json"));

        const ProgramRun forced = run("resize m0.txt --grow -2 --side north --force -o small.json --json");
        QCOMPARE(forced.status, 0);
        QCOMPARE(forced["lost"][0]["at"][0].toArray(), QJsonArray({3, 3}));
        QCOMPARE(bytesOfFile(m_folder->path("small.json")).count("\"start\""), 1);
    }

    void aMapThatWasEditedElsewhereIsNotReplaced()
    {
        QCOMPARE(run("export p.hexw -o m0.tmx").status, 0);
        const auto edit = [&] { m_folder->write("m0.tmx", bytesOfFile(m_folder->path("m0.tmx")) + "<!-- edited -->"); };
        edit();
        VERIFY_CONTAINS(run("export p.hexw -o m0.tmx").errors, "edits that were never imported");
        QVERIFY(bytesOfFile(m_folder->path("m0.tmx")).endsWith("-->"));
        QCOMPARE(run("import p.hexw m0.tmx").status, 0);
        QCOMPARE(run("export p.hexw -o m0.tmx").status, 0);
        edit();
        QCOMPARE(run("export p.hexw -o m0.tmx --force").status, 0);
    }

    void aBoardTakesASize()
    {
        QCOMPARE(run("new boards.hexw --boards").status, 0);
        const QString crossfire = "resize boards.hexw --scenario Crossfire -o sized.json ";
        QCOMPARE(run(crossfire + "--size 7x6 --json")["tiles"].toInt(), 42);
        QCOMPARE(bytesOfFile(m_folder->path("sized.json")).count("\"unit\""), 28);
        VERIFY_CONTAINS(run(crossfire + "--size 3").errors, "--force drops them");
        VERIFY_CONTAINS(run(crossfire + "--size 6 --grow 1").errors, "either --grow or --size");
    }

    void stretchingKeepsTheStartsOnTheirBases()
    {
        QCOMPARE(run("resize p.hexw --grow 3 --stretch -o large.json").errors, "");
        QCOMPARE(run("import p.hexw large.json").status, 0);
        const ProjectScenario large = *loadProject(m_folder->path("p.hexw")).scenarios.at(0);
        QVERIFY(distance(large.grid, large.pieces[0].at, large.pieces[1].at) > distance(large.grid, {3, 3}, {5, 8}));
        for (const Piece& start : large.pieces) {
            QCOMPARE(large.tiles.at(start.at).level, 6);
            for (const Cell step : directions(large.grid))
                QCOMPARE(large.tiles.at(start.at + step).owner, start.seat);
        }
    }

    void revisionsAreListedComparedAndRestored()
    {
        QCOMPARE(run("history p.hexw --name \"as imported\"").status, 0);
        const int tiles = run("resize m0.txt --grow 1 -o large.json --json")["tiles"].toInt();
        QCOMPARE(run("import p.hexw large.json").status, 0);

        const QJsonValue between = run("diff p.hexw --revision \"as imported\" --revision 3 --json")["differences"];
        QCOMPARE(between.toArray().size(), 1);
        QCOMPARE(between[0]["change"].toString(), "added");
        QCOMPARE(between[0]["at"].toArray().size(), tiles - 26);
        QCOMPARE(run("diff m0.txt large.json --json")["differences"], between);
        QCOMPARE(run("diff p.hexw large.json").output, "There is no difference.\n");

        QCOMPARE(run("restore p.hexw --revision 2 --json")["revision"].toInt(), 4);
        QCOMPARE(run("diff p.hexw m0.txt").output, "There is no difference.\n");
        const QJsonValue revisions = run("history p.hexw --json")["revisions"];
        QCOMPARE(revisions[1]["name"].toString(), "as imported");
        QCOMPARE(revisions[3]["hash"], revisions[1]["hash"]);
    }

    void badUsageWritesNothing()
    {
        const QByteArray before = bytesOfFile(m_folder->path("p.hexw"));
        for (const auto& [commandLine, cause] : {std::pair("restore p.hexw --revision 9", "1 to 2"),
                                                 {"history m0.txt", "not a Hexwright project"},
                                                 {"diff p.hexw", "two sources"},
                                                 {"diff p.hexw gone.json", "gone.json"},
                                                 {"resize p.hexw --grow 600 -o x.json", "1024"},
                                                 {"resize p.hexw --grow two -o x.json", "--grow"},
                                                 {"resize p.hexw --grow 1 --side up -o x.json", "north"},
                                                 {"resize p.hexw --grow 1 -o p.hexw", "p.hexw"}}) {
            const ProgramRun refused = run(commandLine);
            VERIFY_CONTAINS(refused.errors, cause);
            QCOMPARE(refused.status, 2);
        }
        QCOMPARE(bytesOfFile(m_folder->path("p.hexw")), before);
        QCOMPARE(m_folder->names(), QStringList({"m0.txt", "p.hexw"}));
    }
};

HEXWRIGHT_TEST(HistoryCommandsTest)

} // namespace hexwright
