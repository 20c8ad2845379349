#include "edit/scenario_edits.h"
#include "formats/formats.h"
#include "store/database.h"
#include "store/project_file.h"
#include "store/results.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class ProjectFileTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_folder;
    QString m_path;
    Project m_project;

    QVariant query(const QString& sql) const { return Database(m_path).value(sql); }
    int rowsIn(const QString& table) const { return query("SELECT count(*) FROM " + table).toInt(); }

private slots:
    /// Two scenarios, of which the second overrides a card and a deck.
    void init()
    {
        Scenario scenario = readScenarioFile(sourcePath("tests/data/everything.json")).scenario;
        m_project = {};
        applyPatch(m_project, importScenario(scenario));
        scenario.name = "Another";
        scenario.cards[0].armour = 0;
        scenario.cards[0].name = "Keeper";
        scenario.decks[0].shuffle = true;
        applyPatch(m_project, importScenario(scenario));
        m_project.settings = {{"size.tiny", "15x17"}, {"size.huge", "99x99"}};
        m_path = m_folder.emplace().path("ä 100%41 #1?.hexw");
        createProject(m_path, m_project);
    }

    void everythingComesBackInItsOrder()
    {
        const QByteArray bytes = bytesOfFile(m_path);
        QVERIFY(loadProject(m_path) == m_project);
        QCOMPARE(bytesOfFile(m_path), bytes);
        QCOMPARE(m_folder->names().size(), 1);
    }

    void anyTextComesBackTheSame_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("U+FFFE") << QByteArray("a\uFFFEb\uFFFF");
        QTest::newRow("a leading U+FFFE") << QByteArray("\uFFFEb");
        QTest::newRow("byte order marks") << QByteArray("\uFEFF\uFEFFb");
        QTest::newRow("NUL") << QByteArray("\0a\0", 3);
        QTest::newRow("beyond 16 bits") << QByteArray("\U0001F577\U0010FFFF\r\n");
        QTest::newRow("like a number") << QByteArray(" 007.0");
    }

    void anyTextComesBackTheSame()
    {
        QFETCH(const QByteArray, bytes);
        const std::string text = bytes.toStdString();
        Project project = m_project;
        ProjectScenario& scenario = project.editScenario("Another");
        scenario.name = scenario.briefing = scenario.pieces[0].name = text;
        project.cards.edit().push_back({.id = text, .text = text, .genus = text});
        project.decks.edit().push_back({.name = text, .cards = {{text}}});
        project.settings.push_back({text, text, text, text});
        project.playtests.edit().push_back({.scenario = text, .notes = text});
        const QString name = QString::fromUtf8("x" + bytes).mid(1);
        const QString hash = saveProject(m_path, m_project, project, {name}).hash;
        keepResult(m_path, revisionStamp(m_path, hash), {text, "balance", 1, "bot"}, text);

        const QString copy = m_folder->path("copy.hexw");
        saveProjectAs(copy, IfFileExists::Refuse, m_path, project, {.lineage = loadNewest(m_path).lineage});
        for (const QString& path : {m_path, copy}) {
            QVERIFY(loadProject(path) == project);
            QCOMPARE(listRevisions(path).back().name, name);
            QCOMPARE(listResults(path).at(0).scenario, text);
            QCOMPARE(loadResultJson(path, 1), text);
        }
        QCOMPARE(query("SELECT DISTINCT typeof(text) || typeof(hp) FROM cards"), "textinteger");
    }

    void aSaveStoresOnlyWhatChanged()
    {
        saveProject(m_path, m_project, m_project);
        QCOMPARE(rowsIn("revisions"), 1);

        const int chunks = rowsIn("tile_chunks");
        Project edited = m_project;
        edited.editScenario("Another").tiles.set({5, 5}, tileOf(Terrain::Loot));
        edited.cards.edit()[1].hp = 7;
        QVERIFY(saveProject(m_path, m_project, edited, {"After Tuesday"}).project == edited);
        QVERIFY(loadProject(m_path) == edited);
        QCOMPARE(rowsIn("tile_chunks"), chunks + 1);
        QCOMPARE(rowsIn("scenario_versions"), 3);
        QCOMPARE(rowsIn("card_versions"), std::ssize(*m_project.cards) + 1);
        QCOMPARE(rowsIn("deck_versions"), 1);
        QCOMPARE(query("SELECT r.name FROM revisions r JOIN revisions p ON r.parent = p.id"), "After Tuesday");
        QCOMPARE(query("SELECT hp FROM cards WHERE id = 'spider'"), 7);
        QCOMPARE(query("SELECT card FROM pieces WHERE scenario = 'Another' AND kind = 'breeder'"), "nest");
        QCOMPARE(query("SELECT sum(copies) FROM deck_cards WHERE deck = 'Shop'"), 3);
    }

    void aSaveLandsOnTopOfAnothers()
    {
        updateProject(m_path, importScenario({{.name = "Theirs"}}));
        Project edited = m_project;
        edited.editScenario("Another").briefing = "Ours";
        const Saved saved = saveProject(m_path, m_project, edited);
        QVERIFY(saved.notices.empty());
        QVERIFY(saved.project.findScenario("Theirs") != nullptr);
        QCOMPARE(saved.project.findScenario("Another")->briefing, "Ours");
        QVERIFY(loadProject(m_path) == saved.project);
    }

    void aSaveThatWouldNotOpenAgainChangesNothing()
    {
        const QByteArray bytes = bytesOfFile(m_path);
        Project edited = m_project;
        edited.scenarios[0].edit().briefing = "This one is written first";
        edited.editScenario("Another").pieces[0].count = 9;
        VERIFY_CONTAINS(errorOf([&] { saveProject(m_path, m_project, edited); }), "count");
        VERIFY_CONTAINS(errorOf([&] { saveProjectAs(m_path, IfFileExists::Replace, {}, edited); }), "count");
        QCOMPARE(bytesOfFile(m_path), bytes);
        QCOMPARE(m_folder->names().size(), 1);
    }

    void onlyReplacingOverwrites()
    {
        VERIFY_CONTAINS(errorOf([&] { createProject(m_path, {}); }), "exists already");
        QVERIFY(loadProject(m_path) == m_project);
        saveProjectAs(m_path, IfFileExists::Replace, {}, {});
        QVERIFY(loadProject(m_path) == Project{});
    }

    void aVanishedFileIsNotMadeAgain()
    {
        QFile::remove(m_path);
        VERIFY_CONTAINS(errorOf([&] { saveProject(m_path, m_project, m_project); }), "moved or deleted");
        QVERIFY(m_folder->names().isEmpty());
    }

    void damageThatSqliteCannotSeeIsFound_data()
    {
        QTest::addColumn<QString>("sql");
        for (const char* sql :
             {"UPDATE card_versions SET hp = hp + 1", "DELETE FROM scenario_version_pieces WHERE position = 4",
              "DELETE FROM revision_decks", "UPDATE tile_chunks SET tiles = x'7fffffff00'", "DELETE FROM revisions",
              "DROP TABLE deck_version_cards"})
            QTest::newRow(sql) << sql;
    }

    void damageThatSqliteCannotSeeIsFound()
    {
        QFETCH(const QString, sql);
        query(sql);
        VERIFY_CONTAINS(errorOf([&] { loadProject(m_path); }), m_path + ": the project is damaged");
    }
};

HEXWRIGHT_TEST(ProjectFileTest)
