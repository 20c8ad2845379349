#include "program.h"
#include "store/database.h"
#include "store/project_file.h"
#include "support/test.h"

namespace hexwright {

class CopiesCommandTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;

    ProgramRun run(const QString& commandLine) const { return runProgram(*m_folder, commandLine); }

    void set(const QString& file, int Card::* field, int value) const
    {
        updateProject(m_folder->path(file), {{}, [&](Project& project) { project.cards.edit()[0].*field = value; }});
    }

    [[nodiscard]] std::pair<int, int> figuresIn(const std::string& scenario) const
    {
        const Project project = loadProject(m_folder->path("mine.hexw"));
        const Card card = resolve(project, *project.findScenario(scenario)).cards.at(0);
        return {card.hp, card.ap};
    }

private slots:
    void init()
    {
        m_folder.emplace().write("den.json",
                                 scenarioWith("'name': 'Den', 'cards': [{'id': 'mite', 'hp': 1, 'ap': 1}]"));
        run("new mine.hexw");
        run("import mine.hexw den.json");
        m_folder->write("anna.hexw", bytesOfFile(m_folder->path("mine.hexw")));
        set("mine.hexw", &Card::hp, 2);
        set("anna.hexw", &Card::ap, 3);
    }

    void aCopyIsMergedAndItsClashesAreNamed()
    {
        const ProgramRun merged = run("import mine.hexw anna.hexw");
        VERIFY_CONTAINS(merged.output, "AP 1 → 3");
        QCOMPARE(merged.errors, "");
        QCOMPARE(figuresIn("Den"), std::pair(2, 3));
        VERIFY_CONTAINS(run("import mine.hexw anna.hexw").output, "Nothing changes");

        set("anna.hexw", &Card::hp, 4);
        const ProgramRun clashing = run("import mine.hexw anna.hexw --json");
        QCOMPARE(clashing.status, 0);
        VERIFY_CONTAINS(clashing.errors, "HP (yours 2, theirs 4)");
        QCOMPARE(clashing["merged"][0]["clashes"].toArray().size(), 1);
    }

    void oneScenarioOfACopyUndoesNothingEither()
    {
        QCOMPARE(run("import mine.hexw anna.hexw --scenario Den").status, 0);
        QCOMPARE(figuresIn("Den"), std::pair(2, 3));
        QCOMPARE(run("import mine.hexw anna.hexw --name Hers").status, 0);
        QCOMPARE(figuresIn("Hers"), std::pair(1, 3));
    }

    void aHalfSyncedFileIsNotCalledWhole()
    {
        Database(m_folder->path("mine.hexw")).run("INSERT INTO revision_cards VALUES (4, 0, 1)");
        const ProgramRun verified = run("history mine.hexw --verify --json");
        QCOMPARE(verified.status, 1);
        QVERIFY(verified["damagedTables"].toBool());
        VERIFY_CONTAINS(run("import mine.hexw den.json").errors,
                        "mine.hexw: the project is damaged (its parts do not fit");
    }
};

HEXWRIGHT_TEST(CopiesCommandTest)

} // namespace hexwright

#include "copies_test.moc"
