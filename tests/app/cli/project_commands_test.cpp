#include "app/cli/program.h"
#include "grid/hex.h"
#include "store/project_file.h"
#include "support/test.h"

#include <QJsonObject>

using namespace hexwright;

class ProjectCommandsTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;

    ProgramRun run(const QString& commandLine) const { return runProgram(*m_folder, commandLine); }
    QByteArray bytesOf(const QString& name) const { return bytesOfFile(m_folder->path(name)); }

    QMap<QString, QByteArray> allFiles() const
    {
        QMap<QString, QByteArray> files;
        for (const QString& name : m_folder->names())
            files[name] = bytesOf(name);
        return files;
    }

    void verifyRefused(const QString& commandLine, const QString& error) const
    {
        const auto before = allFiles();
        const ProgramRun refused = run(commandLine);
        VERIFY_CONTAINS(refused.errors, error);
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.output, "");
        QVERIFY2(allFiles() == before, qPrintable(commandLine));
    }

private slots:
    void init()
    {
        m_folder.emplace().write("m0.txt", bytesOfFile(sourcePath("scenarios/m0.txt")));
        m_folder->write("all.json", bytesOfFile(sourcePath("tests/data/everything.json")));
        QCOMPARE(run("new p.hexw").status, 0);
    }

    void m0ComesBackFromSqlite()
    {
        QCOMPARE(run("import p.hexw m0.txt --name M0").status, 0);
        const Project project = loadProject(m_folder->path("p.hexw"));
        const ProjectScenario& map = *project.findScenario("M0");
        int touches = 0;
        map.tiles.forEach([&](Cell cell, Tile /*tile*/) {
            for (const Cell step : hexDirections)
                touches += map.tiles.contains(cell + step) ? 1 : 0;
        });
        QCOMPARE(map.tiles.size(), 26);
        QCOMPARE(touches, 2 * 51);
        QCOMPARE(hexDistance(map.pieces.at(0).at, map.pieces.at(1).at), 7);
        QCOMPARE(run("export p.hexw -o back.txt").errors, "");
        QCOMPARE(bytesOf("back.txt"), bytesOf("m0.txt"));
    }

    void aScenarioComesBackByteForByte()
    {
        QCOMPARE(run("import p.hexw all.json").status, 0);
        QCOMPARE(run("import p.hexw all.json --json")["scenarios"][0]["replaced"], true);
        QCOMPARE(run("export p.hexw -o back.any --format JSON").status, 0);
        const QByteArray file = "pictures/e4fb6c9551c2fd0b.png";
        const QByteArray inside = requoted("'data': '" + bytesOf(file).toBase64());
        QCOMPARE(bytesOf("back.any").replace(requoted("'file': '" + file), inside), bytesOf("all.json"));
        const ProgramRun list = run("list p.hexw --json");
        QCOMPARE(list["scenarios"].toArray().size(), 1);
        QCOMPARE(list["scenarios"][0]["rules"], "arena");
        QCOMPARE(list["decks"][0]["cards"], 1);
        QCOMPARE(list["decks"][0]["copies"], 3);
    }

    void aStarterIsJudgedInMinutesWithoutPlaytests()
    {
        verifyRefused("new s.hexw --starter siege", "tower-defence");
        QCOMPARE(run("new s.hexw --starter conquest").status, 0);
        VERIFY_CONTAINS(run("balance s.hexw --games 10").output, "an assumed pace");
    }

    void theSamplesAreBuiltIn()
    {
        QCOMPARE(run("new s.hexw --samples").status, 0);
        VERIFY_CONTAINS(run("list s.hexw").output, "M0");
        QCOMPARE(run("validate s.hexw").status, 0);
        QCOMPARE(run("export s.hexw --scenario m0 -o back.txt").status, 0);
        QCOMPARE(bytesOf("back.txt"), bytesOf("m0.txt"));
    }

    void validateAnswersNoOnlyForAnError()
    {
        m_folder->write("off.json", scenarioWith("'pieces': [{'kind': 'spawn', 'at': [4, 5]}]"));
        const ProgramRun error = run("validate off.json --json");
        QCOMPARE(error.status, 1);
        QCOMPARE(error["findings"][0]["check"], "piece.off-map");
        QCOMPARE(error["findings"][0]["severity"], "error");
        QCOMPARE(error["findings"][0]["at"][0], QJsonArray({4, 5}));
        m_folder->write("odd.json", scenarioWith("'cards': [{'id': 'a', 'minDamage': 2, 'maxDamage': 1}]"));
        const ProgramRun warning = run("validate odd.json");
        QCOMPARE(warning.status, 0);
        VERIFY_CONTAINS(warning.output, "card.damage-range");
    }

    void anAcceptedErrorIsListedApartAndPasses()
    {
        const QByteArray parted = "'tiles': [{'at': [0, 0]}, {'at': [0, 1]}, {'at': [0, 3]}]";
        m_folder->write("parted.json", scenarioWith(parted));
        const ProgramRun open = run("validate parted.json --json");
        QCOMPARE(open.status, 1);
        QJsonObject accepted = open["findings"][0].toObject();
        accepted["reason"] = "An island";
        m_folder->write("parted.json",
                        scenarioWith(parted + ", 'accepted': [" + QJsonDocument(accepted).toJson() + "]"));
        const ProgramRun passed = run("validate parted.json --json");
        QCOMPARE(passed.status, 0);
        QCOMPARE(passed["findings"], QJsonArray());
        QCOMPARE(passed["accepted"][0]["reason"], "An island");
    }

    void aBadFileIsNamedAndNothingIsWritten()
    {
        QCOMPARE(run("import p.hexw all.json").status, 0);
        const QByteArray project = bytesOf("p.hexw");
        constexpr int lowByteOfSchemaVersion = 63;
        constexpr int applicationId = 68;
        m_folder->write("empty.hexw", "");
        m_folder->write("text.hexw", "Dear diary");
        m_folder->write("foreign.hexw", QByteArray(project).replace(applicationId, 4, "ELSE"));
        m_folder->write("half.hexw", project.left(project.size() / 2));
        m_folder->write("short.hexw", project.chopped(1));
        m_folder->write("newer.hexw", QByteArray(project).replace(lowByteOfSchemaVersion, 1, "c"));
        m_folder->write("foreign.json", requoted("{'type': 'map'}"));
        m_folder->write("half.json", bytesOf("all.json").left(900));
        m_folder->write("newer.json", requoted("{'format': 'hexwright', 'version': 3}"));
        m_folder->write("notes.doc", "Dear diary");
        const QMap<QString, QString> causes{{"absent.hexw", "no such file"},
                                            {"empty.hexw", "empty"},
                                            {"text.hexw", "not a Hexwright project"},
                                            {"foreign.hexw", "another program's database"},
                                            {"half.hexw", "cut off"},
                                            {"short.hexw", "cut off"},
                                            {"newer.hexw", "newer Hexwright"},
                                            {"absent.json", "no such file"},
                                            {"foreign.json", "not a Hexwright scenario"},
                                            {"half.json", "cut off"},
                                            {"newer.json", "newer Hexwright"},
                                            {"notes.doc", "not a kind of scenario file"}};
        for (const QString& file : causes.keys()) {
            QStringList commands{"validate %1", "simulate %1", "export %1 -o all.json", "import p.hexw m0.txt %1"};
            if (file.endsWith(".hexw"))
                commands << "list %1" << "import %1 m0.txt";
            for (const QString& command : commands)
                verifyRefused(command.arg(file), "error: " + file + ": ");
            verifyRefused("validate " + file, causes[file]);
        }
    }

    void textFollowsTheSystemsLanguageAndJsonDoesNot()
    {
        const Scratch folder;
        const QString game = "simulate \"" + sourcePath("scenarios/duel.json") + "\" --rounds 2";
        const QByteArray json = runProgram(folder, game + " --json").output;
        VERIFY_CONTAINS(runProgram(folder, "list").errors, "PROJECT is required");
        qputenv("LANGUAGE", "de");
        const auto restore = qScopeGuard([] { qputenv("LANGUAGE", "en"); });
        VERIFY_CONTAINS(runProgram(folder, game).output, "hat die Initiative");
        QCOMPARE(runProgram(folder, game + " --json").output, json);
        VERIFY_CONTAINS(runProgram(folder, "list --help").output, "Aufruf: hexwright list [OPTIONEN] PROJECT");
        VERIFY_CONTAINS(runProgram(folder, "list a b").errors, "„b“ wurde nicht erwartet");
        VERIFY_CONTAINS(runProgram(folder, game + " --seed").errors, "--seed braucht einen Wert");
        VERIFY_CONTAINS(runProgram(folder, game + " --rounds 3").errors, "--rounds darf nur einmal");
    }

    void badUsageWritesNothing()
    {
        verifyRefused("export p.hexw -o out.json", "no scenario");
        QCOMPARE(run("import p.hexw all.json m0.txt").status, 0);
        verifyRefused("", "a command is needed");
        verifyRefused("lsit p.hexw", "there is no command “lsit”");
        verifyRefused("list p.hexw --colour", "--colour");
        verifyRefused("new p.hexw", "p.hexw: a file of this name exists already");
        verifyRefused("new absent/p.hexw", "there is no folder");
        verifyRefused("export p.hexw -o out.json", "“m0”");
        verifyRefused("export p.hexw -o out.json --scenario M1", "there is no scenario “M1”");
        verifyRefused("export all.json -o ./all.json", "this is the source");
        verifyRefused("export all.json -o p.hexw --format json", "never writes a project");
        verifyRefused("export all.json -o out.doc", ".json");
        verifyRefused("import p.hexw all.json m0.txt --name Both", "--name");
        verifyRefused("import p.hexw m0.txt m0.txt", "has a scenario “m0” too");
    }

    void writersAtOnceAllLand()
    {
        std::array<QProcess, 6> writers;
        for (std::size_t i = 0; i < writers.size(); ++i)
            startProgram(writers.at(i), *m_folder, {"import", "p.hexw", "m0.txt", "--name", QString::number(i)});
        for (QProcess& writer : writers)
            QCOMPARE(finishProgram(writer).errors, "");
        QCOMPARE(run("list p.hexw --json")["scenarios"].toArray().size(), 6);
    }

    void aNameCannotSteerTheTerminal()
    {
        m_folder->write("name.json", scenarioWith("'name': 'a\\u001b[2J\\u009b', '\\u001b': 1"));
        for (const char* command :
             {"import p.hexw name.json", "list p.hexw", "list p.hexw --json", "simulate p.hexw --rounds 1"}) {
            const ProgramRun shown = run(command);
            const QString text = shown.output + shown.errors;
            VERIFY_CONTAINS(text, "1b[2J");
            QVERIFY2(!text.contains(QChar(0x1b)) && !text.contains(QChar(0x9b)), command);
        }
    }

    void helpAndVersionGoToTheOutput()
    {
        VERIFY_CONTAINS(run("--version").output, "hexwright ");
        VERIFY_CONTAINS(run("simulate --help").output, "--seed");
        QCOMPARE(run("--help").status, 0);
    }
};

HEXWRIGHT_TEST(ProjectCommandsTest)
