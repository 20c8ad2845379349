#include "app/cli/program.h"
#include "support/art_scenarios.h"
#include "support/test.h"

using namespace hexwright;

class SimulateTest : public QObject {
    Q_OBJECT

    Scratch m_folder;

    ProgramRun simulate(const QString& arguments) const { return runProgram(m_folder, "simulate " + arguments); }

private slots:
    void initTestCase()
    {
        m_folder.write("duel.json", standaloneSample("duel.json"));
        m_folder.write("nest.json",
                       scenarioWith("'tiles': [{'at': [0, 0]}, {'at': [0, 1]}],"
                                    "'pieces': [{'kind': 'breeder', 'at': [0, 0], 'card': 'nest'}],"
                                    "'cards': [{'id': 'nest', 'kind': 'breeder', 'hp': 3, 'spawns': 'mite'},"
                                    "{'id': 'mite', 'name': 'Mite', 'kind': 'critter', 'hp': 2}]"));
    }

    void theSameSeedGivesTheSameGame()
    {
        const ProgramRun first = simulate("duel.json --json --seed 18446744073709551615");
        QCOMPARE(first.status, 0);
        QCOMPARE(first["seed"], "18446744073709551615");
        QVERIFY(first["rounds"].toArray().size() > 1);
        QCOMPARE(simulate("duel.json --json --seed 18446744073709551615").output, first.output);
        QVERIFY(simulate("duel.json --json --seed 18446744073709551614")["hash"] != first["hash"]);

        QCOMPARE(runProgram(m_folder, "new p.hexw").status, 0);
        QCOMPARE(runProgram(m_folder, "import p.hexw duel.json").status, 0);
        QCOMPARE(simulate("p.hexw --json --seed 18446744073709551615").output, first.output);
    }

    void aBoardIsToldInItsOwnWordsWithThoseWhoAreNamed()
    {
        for (const QString name : {"imperium", "imperium-battle", "citadel"})
            m_folder.write(name + ".json", bytesOfFile(sourcePath("scenarios/boards/" + name + ".json")));
        const QString turns =
            simulate("imperium.json --heroes Settlers,khanate --rounds 1 --save-replay a.replay.json").output;
        QVERIFY2(turns.contains(QRegularExpression("Seat 1 +Settlers.*\n *Seat 2 +Khanate")) && !turns.contains("Rad"),
                 qPrintable(turns));
        QCOMPARE(runProgram(m_folder, "replay a.replay.json").status, 0);
        VERIFY_CONTAINS(simulate("imperium.json --heroes romans").errors, "the scenario has guilds");
        VERIFY_CONTAINS(simulate("imperium-battle.json --rounds 30").output, "At 0:30");
        VERIFY_CONTAINS(simulate("citadel.json --rounds 0").output, " . . . . .     1 2 2 2 1");
    }

    void abilitiesAreToldAndARunawayEndsInAnError()
    {
        m_folder.write("fury.json", scenarioWith(R"(
            'tiles': [{'at': [0, 0]}, {'at': [1, 0]}], 'options': {'tieOrder': 'listed'},
            'pieces': [{'kind': 'start', 'at': [0, 0], 'seat': 1, 'card': 'giant'}, {'kind': 'unit', 'at': [1, 0], 'card': 'fury'}],
            'cards': [{'id': 'zeal', 'kind': 'status'}, {'id': 'awe', 'kind': 'status'},
                {'id': 'giant', 'kind': 'hero', 'hp': 900, 'ap': 1, 'abilities': [{'name': 'War cry', 'on': 'use', 'effects': [
                    {'do': 'status', 'card': 'zeal'}, {'do': 'status', 'card': 'awe'}, {'do': 'count', 'name': 'cries'}]}]},
                {'id': 'fury', 'kind': 'critter', 'hp': 9, 'ap': 1, 'minDamage': 1, 'maxDamage': 1, 'abilities': [
                    {'name': 'Frenzy', 'on': 'hit', 'if': [{'of': 'round', 'atLeast': 2}],
                     'effects': [{'do': 'bonus', 'stat': 'ap', 'amount': 1, 'rounds': 1}]}]}])"));
        m_folder.write("cry.json", R"([{"round": 1, "seat": 1, "do": "ability", "ability": " war  CRY "}])");
        const ProgramRun run = simulate("fury.json --script cry.json --json --save-replay fury.replay.json");
        const QJsonValue round = run["rounds"][0];
        QCOMPARE(round["events"][0]["type"], "ability");
        QCOMPARE(round["events"][0]["ability"], "War cry");
        QCOMPARE(round["events"][0]["card"], "giant");
        QCOMPARE(round["units"][0]["statuses"], QJsonArray({"awe", "zeal"}));
        QCOMPARE(round["units"][1]["statuses"], QJsonArray());
        QCOMPARE(round["counters"]["cries"], 1);
        VERIFY_CONTAINS(simulate("fury.json --script cry.json --rounds 1").output, "cries: 1");

        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, "fury.json: the game stops in round 2");
        VERIFY_CONTAINS(run["stopped"].toString(), "“fury”");
        const ProgramRun replay = runProgram(m_folder, "replay fury.replay.json --json");
        QCOMPARE(replay.status, 2);
        QCOMPARE(replay["rounds"], run["rounds"]);
        QCOMPARE(replay["stopped"], run["stopped"]);
    }

    void m0PlaysAndReplays()
    {
        m_folder.write("m0.txt", bytesOfFile(sourcePath("scenarios/m0.txt")));
        m_folder.write("hold.json", requoted("[{'round': 1, 'seat': 1, 'do': 'produce', 'at': [3, 3]}]"));
        const ProgramRun held = simulate("m0.txt --script hold.json --rounds 2 --json");
        const QJsonArray tiles = held["rounds"][1]["tiles"].toArray();
        QCOMPARE(tiles.size(), 14);
        const QByteArray home =
            requoted("[{'at': [3, 3], 'owner': 1, 'level': 6, 'rule': 'produce', 'stockpile': 6, 'garrison': 12}]");
        QVERIFY(tiles.contains(QJsonDocument::fromJson(home)[0]));
        VERIFY_CONTAINS(simulate("m0.txt --rounds 1").output, "Seat 2: home base 10500/10500 HP, tiles: 7, units: 6");

        const ProgramRun game = simulate("m0.txt --bots marshal,random --save-replay m0.replay.json --json");
        QCOMPARE(game["outcome"]["result"], "win");
        const ProgramRun again = runProgram(m_folder, "replay m0.replay.json --json");
        QCOMPARE(again.status, 0);
        QCOMPARE(again["hash"], game["hash"]);
    }

    void jsonHasTheStateAfterEachRound()
    {
        const ProgramRun game = simulate("nest.json --rounds 3 --json");
        const QJsonValue rounds = game["rounds"];
        QCOMPARE(rounds.toArray().size(), 3);
        QCOMPARE(rounds[1]["round"], 2);
        QCOMPARE(rounds[1]["events"][0]["type"], "flip");
        QCOMPARE(rounds[1]["events"][0]["at"], QJsonArray({0, 0}));
        QCOMPARE(rounds[1]["spawners"][0]["flipped"], true);
        QCOMPARE(rounds[1]["units"], QJsonArray());
        QCOMPARE(rounds[2]["units"][0]["card"], "mite");
        QCOMPARE(game["outcome"]["result"], "open");
        QCOMPARE(game["outcome"]["rounds"], 3);
    }

    void setChangesAnOption()
    {
        const ProgramRun game = simulate("--set roundLimit=2 --set income=1 nest.json --rounds 2 --json");
        QCOMPARE(game["outcome"]["result"], "limit");
        QCOMPARE(game["rounds"].toArray().size(), 2);
    }

    void theAccountTellsEachRound()
    {
        const QString account = simulate("nest.json --rounds 3").output;
        for (const char* part : {"\nRound 1\n", "\nRound 3\n", "Wild  Mite", "still open after round 3"})
            VERIFY_CONTAINS(account, part);
    }

    void whatCannotBePlayedIsRefused()
    {
        m_folder.write("off.json", scenarioWith("'pieces': [{'kind': 'synthesizer', 'at': [4, 5]}]"));
        m_folder.write("script.json", requoted("[{'round': 1}]"));
        const QMap<QString, QString> errors{{"off.json", "off.json: "},
                                            {"duel.json --seed -1", "--seed"},
                                            {"duel.json --seed 18446744073709551616", "--seed"},
                                            {"duel.json --rounds many", "--rounds"},
                                            {"duel.json --set roundLimt=3", "roundLimit"},
                                            {"duel.json --bots nobody", "rush"},
                                            {"duel.json --bots person", "only in the editor"},
                                            {"duel.json --script script.json", "script.json: [0]: “seat” is missing"}};
        for (const QString& arguments : errors.keys()) {
            const ProgramRun refused = simulate(arguments + " --json");
            VERIFY_CONTAINS(refused.errors, errors[arguments]);
            QCOMPARE(refused.status, 2);
            QCOMPARE(refused.output, "");
        }
    }
};

HEXWRIGHT_TEST(SimulateTest)
