#include "app/cli/program.h"
#include "support/art_scenarios.h"
#include "support/test.h"

#include <QRegularExpression>

using namespace hexwright;

class ReplayTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    ProgramRun m_game;

    ProgramRun run(const QString& commandLine) const { return runProgram(m_folder, commandLine); }

    /// With the first match of a pattern in the saved game replaced.
    ProgramRun replayWith(const QString& pattern, const QString& replacement, const QString& options = {}) const
    {
        QString text = bytesOfFile(m_folder.path("game.json"));
        const auto found = QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).match(text);
        m_folder.write("changed.json",
                       text.replace(found.capturedStart(), found.capturedLength(), replacement).toUtf8());
        return run("replay changed.json " + options);
    }

private slots:
    void initTestCase()
    {
        m_folder.write("duel.json", standaloneSample("duel.json"));
        m_game = run("simulate duel.json --json --seed 18446744073709551615 --bots builder,search:5 --set income=3 "
                     "--save-replay game.json");
        QCOMPARE(m_game.status, 0);
    }

    void aGameThatACorrectedRuleChangesSaysWhereAndWhy()
    {
        m_folder.write("old.json", bytesOfFile(sourcePath("tests/data/older_rules/territory.replay.json")));
        const ProgramRun old = run("replay old.json --json");
        QCOMPARE(old.status, 1);
        QCOMPARE(old["divergence"]["round"], 18);
        VERIFY_CONTAINS(old["divergence"]["cause"].toString(), "Since then, the oldest units march first");
        QCOMPARE(old["rounds"].toArray().size(), 34);
    }

    void aReplayIsTheSameGameAndNeedsNoOtherFile()
    {
        const ProgramRun again = run("replay game.json --json");
        QCOMPARE(again.status, 0);
        QCOMPARE(again["verified"], true);
        for (const QString key : {"seed", "rounds", "outcome", "hash"})
            QCOMPARE(again[key], m_game[key]);
    }

    void aScriptWithRefusedActionsReplays()
    {
        m_folder.write("script.json", requoted("[{'round': 1, 'seat': 1, 'do': 'move', 'at': [99, 99]}]"));
        const ProgramRun scripted =
            run("simulate duel.json --json --script script.json --rounds 2 --save-replay short.json");
        VERIFY_CONTAINS(scripted.output, "refused");
        QCOMPARE(run("replay short.json --json")["hash"], scripted["hash"]);
    }

    void aDivergenceNamesItsFirstRound()
    {
        const ProgramRun moreIncome = replayWith(requoted("'income': 3"), requoted("'income': 4"), "--json");
        QCOMPARE(moreIncome.status, 1);
        QCOMPARE(moreIncome["divergence"]["round"], 2);
        QCOMPARE(moreIncome["rounds"].toArray().size(), 2);

        const ProgramRun illegal = replayWith("move \\S+ [-0-9,]+", "move 0,0 0,1");
        QCOMPARE(illegal.status, 1);
        VERIFY_CONTAINS(illegal.output, "in round 1: a recorded action is refused");
    }

    void aDamagedReplayNamesWhatIsWrong_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("error");
        QTest::newRow("cut off") << "pieces.*" << "" << "line ";
        QTest::newRow("foreign") << "hexwright-replay" << "hexwright" << "not a Hexwright replay";
        QTest::newRow("newer") << ": 2," << ": 3," << "replay is from a newer Hexwright";
        QTest::newRow("seed") << "18446744073709551615" << "many" << "seed: “many” is not a seed";
        QTest::newRow("hash") << "(?<=hash.: .)[0-9a-f]+" << "xyz" << "rounds[0].hash: “xyz” is not a hash";
        QTest::newRow("no hash") << ".hash.: .[0-9a-f]+., " << "" << "rounds[0]: “hash” is missing";
        QTest::newRow("verb") << "move " << "dance " << "rounds[0].actions[0]: “dance";
        QTest::newRow("seat") << "\\[\\[[12]" << "[[7" << "rounds[0].actions[0]: the scenario has no start for seat 7";
        QTest::newRow("card") << "lancer" << "pike" << "no card “pike”";
    }

    void aDamagedReplayNamesWhatIsWrong()
    {
        QFETCH(QString, pattern);
        QFETCH(QString, replacement);
        QFETCH(QString, error);
        const ProgramRun damaged = replayWith(pattern, replacement);
        QCOMPARE(damaged.status, 2);
        QCOMPARE(damaged.output, "");
        VERIFY_CONTAINS(damaged.errors, "changed.json");
        VERIFY_CONTAINS(damaged.errors, error);
    }

    void aReplayIsNeverSavedOverItsSource()
    {
        QCOMPARE(run("simulate duel.json --save-replay duel.json").status, 2);
        QCOMPARE(bytesOfFile(m_folder.path("duel.json")), standaloneSample("duel.json"));
    }

    void validatePlaysSavedChecks()
    {
        m_folder.write(
            "checked.json",
            scenarioWith(
                "'tiles': [{'at': [0, 0]}, {'at': [0, 1]}],"
                "'pieces': [{'kind': 'breeder', 'at': [0, 0], 'card': 'nest'}],"
                "'cards': [{'id': 'nest', 'kind': 'breeder', 'hp': 1, 'spawns': 'mite'},"
                "{'id': 'mite', 'kind': 'critter', 'hp': 1}],"
                "'checks': [{'name': 'Young', 'seed': 1, 'rounds': [{'hash': '0'}, {'hash': '0'}, {'hash': '0'}],"
                "'expect': [{'round': 3, 'that': 'unit', 'card': 'mite'}]}]"));
        QCOMPARE(run("new p.hexw").status, 0);
        QCOMPARE(run("import p.hexw checked.json").status, 0);
        QCOMPARE(run("validate p.hexw").status, 0);
        const ProgramRun capped = run("validate p.hexw --set wildCap=0 --json");
        QCOMPARE(capped.status, 1);
        QCOMPARE(capped["findings"][0]["check"], "check.failed");
    }
};

HEXWRIGHT_TEST(ReplayTest)
