#include "app/cli/lab/lab_folder.h"
#include "support/test.h"

using namespace hexwright;

class SkillsCommandsTest : public QObject {
    Q_OBJECT

    /// So small that even experts are quick.
    static void writeRing(const LabFolder& folder, const QByteArray& targets = "{}")
    {
        folder.write("ring.json",
                     scenarioWith("'name': 'Ring', 'targets': " + targets + R"(, 'options': {'roundLimit': 3},
            'tiles': [{'at': [0, 0]}, {'at': [0, 1]}, {'at': [1, 0]}],
            'pieces': [{'kind': 'start', 'at': [0, 0], 'seat': 1, 'card': 'red'},
                       {'kind': 'start', 'at': [0, 1], 'seat': 2, 'card': 'red'}],
            'cards': [{'id': 'red', 'kind': 'hero', 'hp': 3, 'ap': 1, 'minDamage': 1, 'maxDamage': 3}])"));
    }

private slots:
    void eachSkillPlaysTheGamesThatItWouldAlone()
    {
        const LabFolder folder;
        writeRing(folder);
        const ProgramRun run = folder.run("balance ring.json --games 30 --skills --json -o all.csv");
        QCOMPARE(run["skills"].toArray().size(), 3);
        QCOMPARE(run["skills"][1]["hash"], run["hash"]);
        for (const auto& [index, bot, games] : {std::tuple(0, "novice", 30), {1, "regular", 30}, {2, "expert", 20}}) {
            const ProgramRun alone =
                folder.run(QString("balance ring.json --json --bots %1 --games %2").arg(bot).arg(games));
            QVERIFY(alone["skills"].isUndefined());
            for (const char* key : {"bots", "games", "seats", "rounds", "hash"})
                QCOMPARE(run["skills"][index][key], alone[key]);
        }
        VERIFY_CONTAINS(folder.bytes("all.csv"), "skillGames,,expert,20,");
        VERIFY_CONTAINS(folder.run("balance ring.json --expert-games 3").errors, "--expert-games goes with --skills");
    }

    void shardsRerunsAndKeptResultsHoldThem()
    {
        const LabFolder folder;
        writeRing(folder);
        folder.run("new p.hexw");
        folder.run("import p.hexw ring.json");
        const QString batch = "balance p.hexw --games 9 --bots rush --skills --expert-games 2 ";
        folder.run(batch + "-o whole.json");
        QCOMPARE(folder.json("whole.json")["skills"][2]["games"].toInt(), 2);
        for (const int shard : {0, 1, 2})
            QCOMPARE(folder.run(batch + QString("--shard %1/3 -o %1.json").arg(shard)).status, 0);
        folder.run("merge 2.json 0.json 1.json -o merged.json");
        folder.run("rerun whole.json -o again.json");
        folder.run("results p.hexw --show 1 -o kept.json");
        for (const char* name : {"merged.json", "again.json", "kept.json"})
            QCOMPARE(folder.bytes(name), folder.bytes("whole.json"));
        VERIFY_CONTAINS(folder.run("results p.hexw").output, "rush + skills");
        VERIFY_CONTAINS(folder.run("results p.hexw --compare 1,1").output, "Average rounds, for experts");
        folder.run("results p.hexw --show 1 -o kept.html");
        VERIFY_CONTAINS(folder.bytes("kept.html"), "Who wins, by skill");

        folder.run("balance p.hexw --games 9 --bots rush --shard 1/3 -o 1.json");
        VERIFY_CONTAINS(folder.run("merge 0.json 1.json 2.json").errors, "only one of them plays all three skills");
        folder.write("bad.json",
                     folder.bytes("whole.json").replace(R"(["novice", "novice"])", R"(["expert", "expert"])"));
        VERIFY_CONTAINS(folder.run("merge bad.json").errors,
                        "bad.json: skills[0]: these are not the games of “novice”");
    }

    void aCheckTellsOfSkillsAndOfMinutesThatItCannotJudge()
    {
        const LabFolder folder;
        writeRing(folder, "{'minutes': [100, 200]}");
        folder.run("new p.hexw");
        folder.run("import p.hexw ring.json");
        folder.run("import p.hexw ring.json --name Other");
        for (const QString source : {"ring.json", "p.hexw"}) {
            const QString check = "balance " + source + " --games 4 --check ";
            const ProgramRun unpaced = folder.run(check + "--json");
            QCOMPARE(unpaced.status, 0);
            VERIFY_CONTAINS(unpaced.errors, "the target in minutes of “Ring” was not checked");
            const ProgramRun paced = folder.run(check + "--minutes-per-round 1 --skills");
            QCOMPARE(paced.status, 1);
            QVERIFY(!paced.errors.contains("not checked"));
            VERIFY_CONTAINS(paced.output, "These verdicts hold for regular players.");
            VERIFY_CONTAINS(paced.output, "Too few games to tell for novices, regular players and experts.");
        }
        QCOMPARE(folder.run("balance p.hexw --games 4 --check --skills --json")["scenarios"][1]["skills"][2]["games"]
                     .toInt(),
                 4);
    }

    void aSolvedBoardSaysSoBesideItsRates()
    {
        const LabFolder folder;
        const QString board = sourcePath("scenarios/boards/scout.json");
        folder.write("board.json", bytesOfFile(board));
        VERIFY_CONTAINS(folder.run("balance board.json --games 4 --bots random -o r.json").output,
                        "This board is solved");
        QCOMPARE(folder.json("r.json")["solved"]["winner"].toInt(-1),
                 folder.run("solve board.json --json")["winner"].toInt(-2));
        VERIFY_CONTAINS(folder.run("merge r.json").output, "This board is solved");
    }
};

HEXWRIGHT_TEST(SkillsCommandsTest)
