#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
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

    void setOption(const QString& file, const std::string& id, int value) const
    {
        updateProject(m_folder->path(file),
                      {{}, [&](Project& project) { project.editScenario("Den").options[id] = value; }});
    }

    [[nodiscard]] Project mine() const { return loadProject(m_folder->path("mine.hexw")); }

    [[nodiscard]] std::pair<int, int> figuresIn(const std::string& scenario) const
    {
        const Project project = mine();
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
        VERIFY_CONTAINS(clashing.output, "HP (mine 2, theirs 4)");
        QCOMPARE(clashing["merged"][0]["clashes"].toArray().size(), 1);
    }

    void oneScenarioOfACopyUndoesNothingEither()
    {
        QCOMPARE(run("import mine.hexw anna.hexw --scenario Den").status, 0);
        QCOMPARE(figuresIn("Den"), std::pair(2, 3));
        QCOMPARE(run("import mine.hexw anna.hexw --name Hers").status, 0);
        QCOMPARE(figuresIn("Hers"), std::pair(1, 3));
    }

    void oneScenarioBringsItsOwnClashAndNoOther()
    {
        setOption("mine.hexw", "income", 5);
        setOption("anna.hexw", "income", 6);
        for (const char* name : {"Nest", "Hive"})
            updateProject(m_folder->path("anna.hexw"), addScenario(name));
        QCOMPARE(run("import mine.hexw anna.hexw --scenario nest").errors, "");
        QCOMPARE(scenarioNames(mine()), NameSet({"Den", "Nest"}));
        QCOMPARE(figuresIn("Den"), std::pair(2, 1));
        VERIFY_CONTAINS(run("import mine.hexw anna.hexw --scenario Den").output, "run: hexwright clashes mine.hexw");
        QCOMPARE(run("clashes mine.hexw --both 1").output, "No clash is open.\n");
        QCOMPARE(scenarioNames(mine()), NameSet({"Den", "Den (2)", "Nest"}));
        QVERIFY(mine().findScenario("Den")->options.at("income") == OptionValue(5));
        QVERIFY(mine().findScenario("Den (2)")->options.at("income") == OptionValue(6));
        QCOMPARE(run("import mine.hexw anna.hexw").errors, "");
        QCOMPARE(scenarioNames(mine()), NameSet({"Den", "Den (2)", "Hive", "Nest"}));
    }

    void whatOneScenarioBroughtIsNotTakenForOurOwnChange()
    {
        for (const int limit : {20, 25}) {
            setOption("anna.hexw", "roundLimit", limit);
            QCOMPARE(run("import mine.hexw anna.hexw --scenario Den").errors, "");
            QVERIFY(mine().findScenario("Den")->options.at("roundLimit") == OptionValue(limit));
        }
        const QByteArray before = bytesOfFile(m_folder->path("mine.hexw"));
        VERIFY_CONTAINS(run("import mine.hexw anna.hexw --scenario Den").output, "Nothing changes");
        QCOMPARE(bytesOfFile(m_folder->path("mine.hexw")), before);
        set("anna.hexw", &Card::ap, 5);
        QCOMPARE(run("import mine.hexw anna.hexw").errors, "");
        QCOMPARE(figuresIn("Den"), std::pair(2, 5));
    }

    void aCorrectedPlaytestDoesNotComeBack()
    {
        updateProject(m_folder->path("mine.hexw"), addPlaytests({{.scenario = "Den", .rounds = 45}}));
        m_folder->write("anna.hexw", bytesOfFile(m_folder->path("mine.hexw")));
        updateProject(m_folder->path("mine.hexw"), replacePlaytest(0, {.scenario = "Den", .rounds = 54}));
        updateProject(m_folder->path("anna.hexw"), addPlaytests({{.scenario = "Den", .rounds = 7}}));
        for (const QString option : {"--scenario Den", "--name Den", ""}) {
            QCOMPARE(run("import mine.hexw anna.hexw " + option).status, 0);
            QCOMPARE(mine().playtests->size(), 2U);
            QCOMPARE(mine().playtests->front().rounds, 54);
        }
    }

    void aReplacementNamesWhatItOverrides()
    {
        VERIFY_CONTAINS(run("import mine.hexw den.json").errors,
                        "in “Den”, the import overrides yours: the card “mite” changes: HP 2 → 1");
        QCOMPARE(run("import mine.hexw den.json").errors, "");
        setOption("mine.hexw", "income", 5);
        VERIFY_CONTAINS(run("import mine.hexw anna.hexw --set roundLimit=9").errors, "option income 5 → none");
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
