#include "edit/difference.h"
#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "model/limits.h"
#include "store/database.h"
#include "store/merge.h"
#include "store/played_scenarios.h"
#include "store/recovery_file.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class PlaytestStoreTest : public QObject {
    Q_OBJECT

    static Project patched(Project project, const Patch& patch)
    {
        applyPatch(project, patch);
        return project;
    }

    /// A game of “Duel” for each letter, which is its notes.
    static std::vector<Playtest> lettered(const QString& letters)
    {
        std::vector<Playtest> games;
        for (const QChar letter : letters)
            games.push_back({.scenario = "Duel", .notes = QString(letter).toStdString()});
        return games;
    }

    static Project withGames(const QString& letters)
    {
        return patched(patched({}, addScenario("Duel")), addPlaytests(lettered(letters)));
    }

    static QString lettersOf(const Project& project, const std::string& scenario = "Duel")
    {
        QString letters;
        for (const Playtest& game : *project.playtests)
            letters += game.scenario == scenario ? QString::fromStdString(game.notes) : "?";
        return letters;
    }

    const Playtest m_full{"2026-03-14", "Duel", "1 3fa2b1c4", 4, Ending::Win, {1, 3}, 12, 2550, "Größe'; --"};

private slots:
    void theyComeBackAndCanBeQueried()
    {
        const Scratch folder;
        const Project project = patched(withGames(QString(250, 'a')), addPlaytests({m_full}));
        createProject(folder.path("p.hexw"), project);
        QVERIFY(loadProject(folder.path("p.hexw")) == project);

        Database database(folder.path("p.hexw"));
        QCOMPARE(database.run("SELECT * FROM playtests WHERE seats NOT NULL").at(0),
                 Row({250, "2026-03-14", "Duel", "1 3fa2b1c4", 4, "win", "1+3", 12, 42.5, "Größe'; --"}));
        QCOMPARE(database.value("SELECT count(*) FROM playtests WHERE minutes IS NULL").toInt(), 250);
        database.run("UPDATE playtest_version_games SET rounds = 13 WHERE rounds = 12");
        VERIFY_CONTAINS(errorOf([&] { loadProject(folder.path("p.hexw")); }), "damaged");
    }

    void anotherGameStoresOnlyTheLastBlockAgain()
    {
        const Scratch folder;
        createProject(folder.path("p.hexw"), withGames(QString(3005, 'a')));
        const auto rows = [&] {
            return Database(folder.path("p.hexw")).value("SELECT count(*) FROM playtest_version_games").toInt();
        };
        const int before = rows();
        updateProject(folder.path("p.hexw"), addPlaytests({m_full}));
        QCOMPARE(rows() - before, 6);
    }

    void aFileOfTheFirstSchemaIsReadAndThenTakesThem()
    {
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        createProject(path, withGames(""));
        for (const char* statement : {"DROP VIEW player_answers",
                                      "DROP VIEW player_notes",
                                      "DROP VIEW played_games",
                                      "DROP TABLE playtest_version_replays",
                                      "DROP TABLE replay_texts",
                                      "DROP VIEW layouts",
                                      "DROP VIEW tile_types",
                                      "DROP TABLE revision_layouts",
                                      "DROP TABLE revision_tile_types",
                                      "DROP TABLE layout_versions",
                                      "DROP TABLE tile_type_versions",
                                      "DROP TABLE scenario_version_layer_chunks",
                                      "DROP TABLE revision_merges",
                                      "DROP TABLE deck_version_json",
                                      "DROP VIEW playtests",
                                      "DROP TABLE results",
                                      "DROP TABLE revision_playtests",
                                      "DROP TABLE playtest_version_games",
                                      "DROP TABLE playtest_versions",
                                      "PRAGMA user_version = 1"})
            Database(path).run(statement);
        const QByteArray before = bytesOfFile(path);
        QVERIFY(loadProject(path) == withGames(""));
        QCOMPARE(bytesOfFile(path), before);
        updateProject(path, addPlaytests(lettered("a")));
        QCOMPARE(lettersOf(loadProject(path)), "a");
        QCOMPARE(Database(path).value("SELECT count(*) FROM playtests").toInt(), 1);

        updateProject(path, addPlaytests(lettered("b")));
        QCOMPARE(folder.names(), QStringList({"p.hexw", "p.v1-backup.hexw"}));
        QCOMPARE(Database(folder.path("p.v1-backup.hexw")).value("PRAGMA user_version").toInt(), 1);
        QVERIFY(loadProject(folder.path("p.v1-backup.hexw")) == withGames(""));
    }

    void theyAreRecovered()
    {
        const Scratch folder;
        writeRecoveryFile(folder.path("r.hexw"), {{"p.hexw"}, {withGames("a")}, withGames("ab")});
        const UnsavedWork work = readRecoveryFile(folder.path("r.hexw"));
        QCOMPARE(lettersOf(work.base.project) + ' ' + lettersOf(work.edited), "a ab");
    }

    void theyMerge_data()
    {
        QTest::addColumn<QString>("ours");
        QTest::addColumn<QString>("theirs");
        QTest::addColumn<QString>("merged");
        QTest::addColumn<int>("notices");
        QTest::newRow("both add") << "aabc" << "aabde" << "aabcde" << 0;
        QTest::newRow("both add a game like the other's") << "aabc" << "aabc" << "aabcc" << 1;
        QTest::newRow("one adds a game like an old one") << "aabc" << "aaba" << "aabca" << 0;
        QTest::newRow("they remove one of two alike") << "aabc" << "ab" << "abc" << 0;
        QTest::newRow("both remove the same") << "ab" << "ab" << "ab" << 0;
        QTest::newRow("the same correction") << "aaB" << "aaB" << "aaB" << 0;
        QTest::newRow("different corrections") << "aaB" << "aaC" << "aaBC" << 1;
    }

    void theyMerge()
    {
        QFETCH(const QString, ours);
        QFETCH(const QString, theirs);
        Notices notices;
        QTEST(lettersOf(mergeProjects(withGames("aab"), withGames(ours), withGames(theirs), notices)), "merged");
        QTEST(static_cast<int>(notices.size()), "notices");
    }

    void gamesAddedElsewhereFollowARenaming()
    {
        const Project renamed = patched(withGames("a"), renameScenario("Duel", "Feud"));
        QCOMPARE(lettersOf(renamed, "Feud"), "a");
        Notices notices;
        QCOMPARE(lettersOf(mergeProjects(withGames("a"), renamed, withGames("ab"), notices), "Feud"), "ab");
        QCOMPARE(lettersOf(mergeProjects(withGames("a"), withGames("ab"), renamed, notices), "Feud"), "ab");
        QCOMPARE(differences(withGames("a"), renamed).size(), 1U);

        const Project replaced = patched(patched(withGames("a"), deleteScenario("Duel")), addScenario("Other"));
        QCOMPARE(lettersOf(mergeProjects(withGames("a"), replaced, withGames("ab"), notices)), "ab");
    }

    void theyOutliveTheirScenario()
    {
        const Project project = withGames("ab");
        QCOMPARE(lettersOf(patched(project, deleteScenario("Duel"))), "ab");
        QCOMPARE(lettersOf(patched(project, importScenario(resolve(project, *project.scenarios[0])))), "ab");
    }

    void restoringKeepsThem()
    {
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        createProject(path, withGames("a"));
        updateProject(path, addPlaytests(lettered("b")));
        QCOMPARE(lettersOf(restoreRevision(path, 1).project), "ab");
        QCOMPARE(listRevisions(path).size(), 2U);

        updateProject(path, renameScenario("Duel", "Feud"));
        const Saved restored = restoreRevision(path, 1);
        QVERIFY(restored.project == withGames("ab"));
        QCOMPARE(restored.hash, loadNewest(path).hash);
    }

    void aStampFindsTheScenarioAsItWasPlayed()
    {
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        const std::string stamp = revisionStamp(path, createProject(path, withGames("")).hash);
        updateProject(path, changeScenario("Duel", {}, [](ProjectScenario& duel) { duel.briefing = "New"; }));
        updateProject(path, renameScenario("Duel", "Feud"));
        const auto played = playedScenariosIn(path, loadProject(path));
        QCOMPARE(played(stamp, "Feud").value().briefing, "");
        QCOMPARE(played(stampOf(listRevisions(path)[1]), "Feud").value().briefing, "New");
        QVERIFY(!played("1 00000000", "Feud") && !played(stamp, "Other"));
        QCOMPARE(findRevision(path, QString::fromStdString(stamp)).number, 1);
    }

    void theyShowInADifference()
    {
        QStringList texts;
        for (const Difference& difference : differences(withGames("aab"), withGames("acd")))
            texts << QString::fromStdString(difference.text.english());
        QCOMPARE(texts, QStringList({"playtests of “Duel” removed: 2", "playtests of “Duel” added: 2"}));
    }

    void editsAreChecked()
    {
        QCOMPARE(lettersOf(patched(withGames("abcd"), removePlaytests({3, 0, 3}))), "bc");
        QCOMPARE(lettersOf(patched(withGames("abc"), replacePlaytest(1, lettered("x")[0]))), "axc");
        const auto refusal = [](const Patch& patch) { return errorOf([&] { patched(withGames("a"), patch); }); };
        VERIFY_CONTAINS(refusal(removePlaytests({1})), "no longer there");
        VERIFY_CONTAINS(refusal(replacePlaytest(1, m_full)), "no longer there");
        VERIFY_CONTAINS(refusal(addPlaytests({{.scenario = "Duet"}})), "no scenario “Duet”");
        VERIFY_CONTAINS(refusal(addPlaytests({{"2026-02-29", "Duel"}})), "not a date");
        VERIFY_CONTAINS(refusal(addPlaytests({{"", "Duel", "", 2, Ending::Win, {3}}})), "seat 3 cannot have won");
        VERIFY_CONTAINS(refusal(addPlaytests({{"", "Duel", "", 2, Ending::Win}})), "needs a winning seat");
        VERIFY_CONTAINS(refusal(addPlaytests({{.scenario = "Duel", .rounds = 0}})), "rounds");
        VERIFY_CONTAINS(refusal(addPlaytests({{.scenario = "Duel", .seconds = 0}})), "24 hours");
        VERIFY_CONTAINS(refusal(addPlaytests(std::vector(limits::playtests, m_full))), "limit of 100000");
    }
};

HEXWRIGHT_TEST(PlaytestStoreTest)
