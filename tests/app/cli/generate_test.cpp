#include "program.h"
#include "store/project_file.h"
#include "support/test.h"

#include <QDir>

namespace hexwright {
namespace {

class GenerateCommandTest : public QObject {
    Q_OBJECT

private slots:
    void theSameSeedWritesTheSameMap()
    {
        const Scratch folder;
        const auto written = [&](const QString& seed) {
            runProgram(folder, "generate --steps 4 --players 6 --size 30x24 --set holes=20 -o map.json --seed " + seed);
            QFile file(folder.path() + "/map.json");
            return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
        };
        const QByteArray first = written("9");
        const QJsonDocument map = QJsonDocument::fromJson(first);
        QCOMPARE(map["rules"].toString(), "territory");
        QCOMPARE(map["pieces"].toArray().size(), 6);
        QCOMPARE(map["properties"]["generator.seed"].toString(), "9");
        QCOMPARE(map["properties"]["generator.holes"].toInt(), 20);
        QCOMPARE(written("9"), first);
        QVERIFY(QJsonDocument::fromJson(written("10"))["tiles"] != map["tiles"]);
        QCOMPARE(runProgram(folder, "validate map.json").status, 0);
    }

    void theFifthStepRunsByDefaultWhereItCan()
    {
        const Scratch folder;
        const ProgramRun made =
            runProgram(folder, "generate --players 3 --size 17x17 --seed 1 --name A -o a.json --json");
        QCOMPARE(made.status, 0);
        QCOMPARE(made["verdict"].toString(), "evened");
        QCOMPARE(made["after"]["sides"].toArray().size(), 3);
        for (const QJsonValue side : made["after"]["sides"].toArray())
            QVERIFY(side["rate"].toDouble() > 0.166 && side["rate"].toDouble() < 0.667);
        QVERIFY(runProgram(folder, "validate a.json --json")["findings"].toArray().isEmpty());

        const ProgramRun layout = runProgram(folder, "generate --rules none -o b.json --json");
        QVERIFY(layout.status == 0 && layout["verdict"].isUndefined() && layout.errors.isEmpty());
        const ProgramRun huge = runProgram(folder, "generate --size 200x200 -o c.json");
        QCOMPARE(huge.status, 0);
        VERIFY_CONTAINS(huge.errors, "too large to be evened out");
    }

    void evenOutWritesAFairCopy()
    {
        const Scratch folder;
        runProgram(folder, "generate --steps 4 --players 3 --size 17x17 --seed 1 -o a.json");
        const ProgramRun run = runProgram(folder, "even-out a.json -o b.json --json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run["verdict"].toString(), "evened");
        QVERIFY(!run["changed"].toArray().isEmpty() && QFile::exists(folder.path("b.json")));

        const ProgramRun undecided = runProgram(folder, "even-out a.json --set roundLimit=2 -o c.json");
        QCOMPARE(undecided.status, 1);
        VERIFY_CONTAINS(undecided.output, "too few of its games have a winner");
        QVERIFY(!QFile::exists(folder.path("c.json")));
        QCOMPARE(runProgram(folder, "even-out a.json -o a.json").status, 2);
    }

    void anArenaPlaysAtOnce()
    {
        const Scratch folder;
        const ProgramRun made =
            runProgram(folder, "generate --players 3 --rules arena --set roundLimit=4 -o a.json --json");
        QCOMPARE(made["players"].toInt(), 3);
        QCOMPARE(made["verdict"].toString(), "noWinners");
        const ProgramRun game = runProgram(folder, "simulate a.json --json");
        QCOMPARE(game["outcome"]["rounds"].toInt(), 4);
        QCOMPARE(game["rounds"][0]["spawners"].toArray().size(), 6);
    }

    void aTerritoryHasItsUnitsAndTheOptionsThatAreSet()
    {
        const Scratch folder;
        runProgram(folder, "generate --steps 4 --size 20x20 --set HighestLevel=11 -o map.json");
        QFile file(folder.path() + "/map.json");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QJsonDocument map = QJsonDocument::fromJson(file.readAll());
        QCOMPARE(map["cards"].toArray().size(), 4);
        QCOMPARE(map["options"]["highestLevel"].toInt(), 11);
        QCOMPARE(map["options"]["roundLimit"].toInt(), 520);
    }

    void aProjectGivesItsPresets()
    {
        const Scratch folder;
        Project project;
        project.settings = {{"size.tiny", "15x17"}, {"size.wide", "40x20"}};
        createProject(folder.path() + "/p.hexw", project);
        QCOMPARE(
            runProgram(folder, "generate --steps 4 --presets p.hexw --size wide -o a.json --json")["width"].toInt(),
            40);
        QCOMPARE(runProgram(folder, "generate --steps 4 --presets p.hexw -o a.json --json")["height"].toInt(), 17);
        VERIFY_CONTAINS(runProgram(folder, "generate --presets p.hexw --size small -o a.json").errors, "tiny, wide");
    }

    void minutesPickTheSize()
    {
        const Scratch folder;
        const ProgramRun plain = runProgram(folder, "generate --minutes 45 --steps 4 -o a.json --json");
        QCOMPARE(plain["pace"].toString(), "rules");
        QVERIFY(plain["width"].toInt() <= 17 && std::abs(plain["minutes"].toInt() - 45) <= 4);

        Project project;
        project.scenarios.emplace_back(
            ProjectScenario{{.name = "Slow", .rules = rulesNamed("territory"), .options = {{"minutesPerRound", 2}}}});
        createProject(folder.path() + "/p.hexw", project);
        const ProgramRun slow = runProgram(folder, "generate --minutes 80-100 --presets p.hexw --steps 4 -o a.json");
        VERIFY_CONTAINS(slow.output, QString("On maps of %1x%1 ").arg(plain["width"].toInt()));
        VERIFY_CONTAINS(slow.output, "at the pace that “Slow” assumes (minutes a round: 2.00)");
    }

    void aBadRequestWritesNothing()
    {
        const Scratch folder;
        const std::map<QString, QString> refusals{{"--players 24 --size 15x15", "35x35"},
                                                  {"--size huge", "small, medium, large, marathon"},
                                                  {"--size 2000x20", "1024"},
                                                  {"--players 1", "from 2 to 24"},
                                                  {"--rules circuit", "territory, arena, none"},
                                                  {"--steps 6", "from 1 to 5"},
                                                  {"--steps 5 --rules none", "without rules"},
                                                  {"--minutes 45 --size small", "either it or a size"},
                                                  {"--minutes 45 --set Width=30", "either it or a size"},
                                                  {"--minutes soon", "“soon” is not"},
                                                  {"--minutes 5", "The nearest is 15x15"},
                                                  {"--minutes 45 --rules none", "is not played"},
                                                  {"--minutes-per-round 2", "goes with --minutes"},
                                                  {"--set hole=3", "holes"}};
        for (const auto& [options, cause] : refusals) {
            const ProgramRun run = runProgram(folder, "generate -o map.json " + options);
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.errors, cause);
        }
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

} // namespace

HEXWRIGHT_TEST(GenerateCommandTest)

} // namespace hexwright
