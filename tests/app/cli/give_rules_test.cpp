#include "app/cli/program.h"
#include "support/test.h"

namespace hexwright {

class GiveRulesCommandTest : public QObject {
    Q_OBJECT

    static void copyLayouts(const Scratch& folder)
    {
        for (const QString name : {"gladius.json", "imperium.json"})
            folder.write(name, bytesOfFile(sourcePath("tests/data/layouts/" + name)));
    }

private slots:
    void aProjectsLayoutsGetTheirRulesInOneRevision()
    {
        const Scratch folder;
        copyLayouts(folder);
        runProgram(folder, "new p.hexw");
        runProgram(folder, "import p.hexw gladius.json imperium.json");
        VERIFY_CONTAINS(runProgram(folder, "simulate p.hexw --scenario Gladius").errors, "hexwright give-rules");
        const ProgramRun run = runProgram(folder, "give-rules p.hexw");
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.output, "Gladius: Cards added: 4");
        QCOMPARE(runProgram(folder, "history p.hexw --json")["revisions"].toArray().size(), 3);
        QCOMPARE(runProgram(folder, "validate p.hexw --json")["findings"], QJsonArray());
        QCOMPARE(runProgram(folder, "simulate p.hexw --scenario Gladius").status, 0);
        QCOMPARE(runProgram(folder, "give-rules p.hexw").status, 2);
    }

    void aFileIsNeverChangedInPlace()
    {
        const Scratch folder;
        copyLayouts(folder);
        VERIFY_CONTAINS(runProgram(folder, "give-rules gladius.json").errors, "with -o");
        QCOMPARE(runProgram(folder, "give-rules gladius.json -o gladius.json").status, 2);
        QCOMPARE(runProgram(folder, "give-rules gladius.json -o new.json --json")["scenarios"][0]["rules"], "gladius");
        VERIFY_CONTAINS(runProgram(folder, "give-rules new.json -o newer.json").errors, "has rules already");
    }
};

HEXWRIGHT_TEST(GiveRulesCommandTest)

} // namespace hexwright
