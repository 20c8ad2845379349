#include "app/cli/program.h"
#include "support/test.h"

#include <QJsonObject>

namespace hexwright {

class SolveCommandTest : public QObject {
    Q_OBJECT

    static ProgramRun runSolve(const QString& sample, const QString& options = {})
    {
        return runProgram(Scratch(), "solve \"" + sourcePath("scenarios/" + sample + ".json") + "\" " + options);
    }

private slots:
    void itPrintsTheWinnerAndAMap()
    {
        const ProgramRun run = runSolve("boards/relay");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, "Seat 2 wins under perfect play, by swapping after 4 of 16 openings.\n\n"
                             " x x x S\n"
                             "  x x S x\n"
                             "   x S x x\n"
                             "    S x x x\n\n"
                             "S  strong: seat 2 swaps and wins\n"
                             "x  weak: seat 2 plays on and wins\n");
    }

    void jsonHasEveryOpening()
    {
        const ProgramRun stack = runSolve("boards/stack", "--json");
        QCOMPARE(stack["winner"], 1);
        QCOMPARE(stack["winningMoves"].toArray().size(), 1);
        QCOMPARE(stack["winningMoves"][0], QJsonArray({2, 2}));
        QCOMPARE(stack["openings"].toArray().size(), 20);
        QCOMPARE(
            stack["openings"][12],
            QJsonObject(
                {{"action", "take(2,2)"}, {"at", QJsonArray{2, 2}}, {"verdict", "win"}, {"estimate", QJsonValue()}}));

        const ProgramRun relay = runSolve("boards/relay", "--json");
        QCOMPARE(relay["winner"], 2);
        QCOMPARE(relay["winningMoves"], QJsonArray());
        QCOMPARE(relay["openings"][3]["swap"], true);
        QCOMPARE(runSolve("boards/relay", "--json --set swap=false")["winningMoves"].toArray().size(), 4);
    }

    void aBoardTooLargeIsUnknown()
    {
        const ProgramRun run = runSolve("boards/grid", "--json --max-seconds 0.3");
        QCOMPARE(run.status, 0);
        QVERIFY(run["winner"].isNull());
        QCOMPARE(run["complete"], false);
        QCOMPARE(run["openings"][0]["verdict"], "unknown");
        QCOMPARE(run["openings"][0]["estimate"].isDouble(), run["simulations"].toInt() > 0);
    }

    void whatCannotBeSolvedIsRefused()
    {
        for (const auto& [sample, options, cause] :
             {std::tuple("duel", "", "only Circuit, Breach, Cache, Barrage and Citadel can be solved"),
              std::tuple("boards/gladius", "", "“Gladius” has the Gladius rules"),
              std::tuple("boards/relay", "--max-seconds 0", "is not a number of seconds above 0")}) {
            const ProgramRun run = runSolve(sample, options);
            QCOMPARE(run.status, 2);
            QCOMPARE(run.output, "");
            VERIFY_CONTAINS(run.errors, cause);
        }
    }
};

HEXWRIGHT_TEST(SolveCommandTest)

} // namespace hexwright
