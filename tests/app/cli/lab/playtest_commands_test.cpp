#include "app/cli/lab/lab_folder.h"
#include "support/test.h"

using namespace hexwright;

class PlaytestCommandsTest : public QObject {
    Q_OBJECT

    const QByteArray m_table = "date,scenario,winner,rounds,minutes\n2026-03-14,duel,1,10,20\n"
                               "2026-03-14,Duel,2,20,40\n2026-03-15,Duel,draw,15,30\n";

private slots:
    void aTableIsImportedOnceAndListedWithItsPace()
    {
        const Scratch folder;
        folder.write("games.csv", m_table);
        runProgram(folder, "new p.hexw --samples");
        QCOMPARE(runProgram(folder, "import p.hexw games.csv --playtests --dry-run --json")["added"].toInt(), 3);
        QCOMPARE(runProgram(folder, "import p.hexw games.csv --playtests").output, "Playtests added: 3\n");
        QCOMPARE(runProgram(folder, "import p.hexw games.csv --playtests --json")["skipped"].toInt(), 3);

        const QJsonValue duel = runProgram(folder, "playtests p.hexw --json -o out.csv")["scenarios"][0];
        QCOMPARE(duel["pace"]["minutesPerRound"].toDouble(), 2.0);
        QCOMPARE(duel["playtests"][1]["winners"][0].toInt(), 2);
        QCOMPARE(duel["playtests"][1]["version"].toString(), "present");
        QCOMPARE(runProgram(folder, "import p.hexw out.csv --playtests --json")["skipped"].toInt(), 3);
        VERIFY_CONTAINS(runProgram(folder, "playtests p.hexw --scenario duel").output, "A round takes 2.00");
        VERIFY_CONTAINS(runProgram(folder, "playtests p.hexw --revision 1").output, "no playtests");

        runProgram(folder, "import p.hexw p.hexw --scenario Duel --set roundLimit=3");
        const QJsonValue changed = runProgram(folder, "playtests p.hexw --json")["scenarios"][0];
        QCOMPARE(changed["playtests"][1]["version"].toString(), "earlier");
    }

    void aTimeLimitCoversTheGamesOfThePace()
    {
        const LabFolder folder;
        folder.writeDuel("slow.json", "{'bots': ['search:1000000']}");
        folder.write("games.csv", "minutes\n20\n30\n40\n");
        for (const char* step : {"new p.hexw", "import p.hexw slow.json", "import p.hexw games.csv --playtests"})
            QCOMPARE(folder.run(step).status, 0);
        const ProgramRun explained = folder.run("explain p.hexw --max-seconds 0.3 --json");
        QCOMPARE(explained["timedOut"], true);
        VERIFY_CONTAINS(explained.errors, "minutes are left out");
        VERIFY_CONTAINS(folder.run("tune p.hexw --max-seconds 0.3 --minutes 45 -o x.json").errors,
                        "raise --max-seconds");
        QCOMPARE(folder.run("tune p.hexw --max-seconds 0.3 -o x.json --json")["cutShort"], true);
    }

    void theGamesOfAPaceArePlayedOnce()
    {
        const LabFolder folder;
        qputenv("XDG_CACHE_HOME", QFile::encodeName(folder.path()));
        const auto restore = qScopeGuard([] { qunsetenv("XDG_CACHE_HOME"); });
        folder.write("games.csv", "minutes\n20\n30\n40\n");
        for (const char* step : {"new p.hexw", "import p.hexw duel.json", "import p.hexw games.csv --playtests"})
            QCOMPARE(folder.run(step).status, 0);
        const QByteArray listed = folder.run("playtests p.hexw --json").output;
        // No game fits into this time.
        const auto lacksPace = [&] {
            return folder.run("explain p.hexw --max-seconds 0.001").errors.contains("minutes are left out");
        };
        QVERIFY(!lacksPace());
        QCOMPARE(folder.run("playtests p.hexw --json").output, listed);

        folder.write("Hexwright/figures", folder.bytes("Hexwright/figures").chopped(1));
        QVERIFY(lacksPace());
        QCOMPARE(folder.run("playtests p.hexw --json").output, listed);
    }

    void aReplayCountsOnceAndOutlivesARestoring()
    {
        const Scratch folder;
        folder.write("scout.json", bytesOfFile(sourcePath("scenarios/boards/scout.json")));
        runProgram(folder, "new p.hexw --samples");
        runProgram(folder, "simulate scout.json --bots random --save-replay bots.json");
        folder.write("ann.json", bytesOfFile(folder.path("bots.json")).replace(R"("random")", R"("Person")"));
        runProgram(folder, "import p.hexw scout.json");
        const auto import = [&](const QString& rest) {
            return runProgram(folder, "import p.hexw --playtests " + rest);
        };
        VERIFY_CONTAINS(import("ann.json bots.json").errors,
                        "bots.json: no seat of this replay was played by a person");
        VERIFY_CONTAINS(import("ann.json --scenario duel").errors,
                        "this game has the rules “breach”, but “Duel” has “arena”");
        QCOMPARE(import("ann.json --json")["replays"].toInt(), 1);
        QCOMPARE(import("ann.json --json")["replays"].toInt(), 0);

        QCOMPARE(runProgram(folder, "restore p.hexw --revision 2").status, 0);
        const QJsonValue listed = runProgram(folder, "playtests p.hexw --json")["scenarios"][0];
        QCOMPARE(listed["name"].toString(), "Scout");
        QCOMPARE(listed["people"]["replays"][0].toString(), "ann.json");
        QCOMPARE(listed["people"]["skills"][2]["skill"].toString(), "expert");
        VERIFY_CONTAINS(runProgram(folder, "balance p.hexw --scenario Scout --games 2 --bots random").output,
                        "Replays: how well people play");
    }

    void theyTravelAsJsonAndWithTheirProjectsScenario()
    {
        const Scratch folder;
        folder.write("games.csv", m_table + ",Duel,1+2,,42.52\n");
        // The playtest without rounds needs games.
        folder.write("quick.json", bytesOfFile(LabFolder().path("duel.json")));
        const auto create = [&](const QString& project) {
            runProgram(folder, "new " + project);
            QCOMPARE(runProgram(folder, "import " + project + " quick.json").status, 0);
        };
        create("p.hexw");
        runProgram(folder, "import p.hexw games.csv --playtests");
        const auto listed = [&](const QString& project) {
            return runProgram(folder, "playtests " + project + " --json").output;
        };
        const auto before = listed("p.hexw");
        runProgram(folder, "export p.hexw --scenario Duel -o duel.json");
        QCOMPARE(runProgram(folder, "import p.hexw duel.json").status, 0);
        QCOMPARE(listed("p.hexw"), before);

        folder.write("games.json", QString(before).toUtf8());
        runProgram(folder, "new q.hexw");
        VERIFY_CONTAINS(runProgram(folder, "import q.hexw games.json --playtests").errors,
                        "games.json: scenarios[0].playtests[0]: there is no scenario “Duel”");
        create("r.hexw");
        QCOMPARE(runProgram(folder, "import r.hexw games.json --playtests --json")["added"].toInt(), 4);
        QCOMPARE(listed("r.hexw"), before);
        QCOMPARE(runProgram(folder, "import r.hexw games.json --playtests --json")["skipped"].toInt(), 4);

        VERIFY_CONTAINS(runProgram(folder, "import q.hexw p.hexw --scenario Duel --name Feud").output,
                        "Playtests added: 4");
        runProgram(folder, "import q.hexw p.hexw --scenario Duel --name Feud");
        VERIFY_CONTAINS(runProgram(folder, "playtests q.hexw --scenario Feud").output, "this scenario: 4");
    }

    void aMailedGameBecomesOnePlaytestAndTravelsWhole()
    {
        const Scratch folder;
        const auto run = [&](const QString& line) { return runProgram(folder, line); };
        folder.write("scout.json", bytesOfFile(sourcePath("scenarios/boards/scout.json")));
        run("simulate scout.json --bots random --rounds 2 --save-replay bots.json");
        const auto mail = [&](const QString& name, const QByteArray& notes) {
            const QByteArray account = requoted("'account': {'id': 'a1b2', 'notes': [" + notes + "]}, 'seed':");
            folder.write(name, bytesOfFile(folder.path("bots.json"))
                                   .replace(R"("random")", R"("person")")
                                   .replace(R"("seed":)", account));
        };
        mail("early.json", "");
        mail("late.json", R"({'seat': 1, 'round': 2, 'text': '<script>\u001b[2J'})");
        for (const char* step : {"new p.hexw", "import p.hexw scout.json", "new q.hexw", "import q.hexw scout.json"})
            QCOMPARE(run(step).status, 0);
        const ProgramRun import = run("import p.hexw early.json late.json early.json --playtests --json");
        for (const char* count : {"added", "corrected", "skipped", "replays"})
            QCOMPARE(import[count].toInt(), 1);

        VERIFY_CONTAINS(run("playtests p.hexw -o report.html").output, R"(Round 2: “<script>\x1b[2J”)");
        VERIFY_CONTAINS(bytesOfFile(folder.path("report.html")), "“&lt;script&gt;");
        folder.write("games.json", QString(run("playtests p.hexw --json -o games.csv").output).toUtf8());
        for (const char* file : {"games.json", "games.csv"})
            QCOMPARE(run(QString("import p.hexw --playtests --json ") + file)["skipped"].toInt(), 1);
        QCOMPARE(run("import q.hexw games.json --playtests --json")["added"].toInt(), 1);
        QCOMPARE(run("playtests p.hexw --game a1 -o p.replay.json").status, 0);
        QCOMPARE(run("playtests q.hexw --game a1b2 -o q.replay.json").status, 0);
        QCOMPARE(bytesOfFile(folder.path("q.replay.json")), bytesOfFile(folder.path("p.replay.json")));
        QCOMPARE(run("replay q.replay.json").status, 0);
        VERIFY_CONTAINS(run("playtests p.hexw --game b -o x.json").errors, "no game “b”");
    }

    void theQuestionsCanBeShownAndSet()
    {
        const Scratch folder;
        runProgram(folder, "new p.hexw");
        QCOMPARE(runProgram(folder, "playtests p.hexw --questions").output.count('\n'), 3);
        runProgram(folder, "playtests p.hexw --question Fun? --question fair?");
        QCOMPARE(runProgram(folder, "playtests p.hexw --questions").output, "Fun?\nfair?\n");
    }

    void anExportReplacesOnlyWhatTheProjectHas()
    {
        const Scratch folder;
        const auto run = [&](const QString& line) { return runProgram(folder, line); };
        const auto sheet = [&] { return bytesOfFile(folder.path("sheet.csv")); };
        run("new p.hexw --samples");
        QCOMPARE(run("playtests p.hexw -o sheet.csv").status, 0);
        QCOMPARE(run("playtests p.hexw -o sheet.csv").status, 0);
        folder.write("sheet.csv", sheet() + ",Duel,,,1,10,20,\n");
        VERIFY_CONTAINS(run("playtests p.hexw -o sheet.csv").errors, "no playtests to write");
        folder.write("games.csv", m_table);
        run("import p.hexw games.csv --playtests");
        const QByteArray filled = sheet();
        VERIFY_CONTAINS(run("playtests p.hexw -o sheet.csv").errors, "import it first");
        QCOMPARE(sheet(), filled);

        run("import p.hexw sheet.csv --playtests");
        QCOMPARE(run("playtests p.hexw -o sheet.csv").status, 0);
        QCOMPARE(sheet().count('\n'), 5);
        folder.write("games.csv", QByteArray(m_table).replace("20,40", "21,40"));
        const ProgramRun correction = run("import p.hexw games.csv --playtests --json");
        QCOMPARE(correction["corrected"].toInt(), 1);
        VERIFY_CONTAINS(correction.errors, "line 3 corrects a game: rounds “20” → “21”");
        QCOMPARE(run("playtests p.hexw -o sheet.csv").status, 0);
        VERIFY_CONTAINS(sheet(), ",21,40,");
    }

    void nothingIsHalfImported()
    {
        const Scratch folder;
        folder.write("good.csv", m_table);
        folder.write("bad.csv", m_table + "2026-03-16,Duel,1,12,1:15\n");
        runProgram(folder, "new p.hexw --samples");
        const QByteArray before = bytesOfFile(folder.path("p.hexw"));
        const ProgramRun run = runProgram(folder, "import p.hexw good.csv bad.csv --playtests");
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, "bad.csv: line 5, column “minutes”");
        QCOMPARE(runProgram(folder, "playtests p.hexw -o p.hexw").status, 2);
        QCOMPARE(bytesOfFile(folder.path("p.hexw")), before);
    }
};

HEXWRIGHT_TEST(PlaytestCommandsTest)
