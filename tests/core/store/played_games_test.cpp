#include "edit/difference.h"
#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "playlog/played_games.h"
#include "playlog/playtest_table.h"
#include "serial/game_json.h"
#include "serial/scenario_json.h"
#include "store/database.h"
#include "store/excerpt.h"
#include "store/merge.h"
#include "store/past_playtests.h"
#include "store/recovery_file.h"
#include "store/verification.h"
#include "support/accounts.h"
#include "support/scratch.h"
#include "support/test.h"

using namespace hexwright;

class PlayedGamesTest : public QObject {
    Q_OBJECT

    static Scenario scout()
    {
        Notices notices;
        return readScenarioJson(bytesOfFile(sourcePath("scenarios/boards/scout.json")).toStdString(), notices);
    }

    static Project patched(Project project, const Patch& patch)
    {
        applyPatch(project, patch);
        return project;
    }

    static Project withGames(const std::vector<Replay>& games)
    {
        Project project = patched({}, importScenario(scout()));
        for (const Replay& game : games)
            applyPatch(project, addPlayedGame(game));
        return project;
    }

    static Project withRemark(const Project& project, const std::string& remark)
    {
        Playtest game = project.playtests->front();
        game.notes = remark;
        game.replay = {};
        return patched(project, replacePlaytest(0, game));
    }

    static Project merged(const Project& base, const Project& ours, const Project& theirs, std::size_t remarks = 0)
    {
        Notices notices;
        Project project = mergeProjects(base, ours, theirs, notices);
        [&] { QCOMPARE(notices.size(), remarks); }();
        return project;
    }

    static QString refusalOf(const Replay& replay)
    {
        Notices notices;
        return errorOf([&] { playtestOf(readReplayJson(writeReplayJson(replay), notices)); });
    }

    const Replay m_game = replayWithAccount(scout(), "a1");
    const Replay m_noted = withNote(m_game, "Größe\n'; -- <b>", 3, Cell{1, -2});

private slots:
    void anAccountComesBackFromItsFile()
    {
        Replay replay = m_noted;
        replay.account->players[0].answers = {{"Fun?", "=1+1"}};
        replay.account->notes[0].unknown = {{"mood", "3"}};
        Notices notices;
        QVERIFY(readReplayJson(writeReplayJson(replay), notices) == replay);
        QCOMPARE(notices.size(), 1U);
        QVERIFY(replayOf(playtestOf(replay)) == replay);
    }

    void aMailedGameIsChecked()
    {
        const auto refusal = [&](const auto& change) {
            Replay replay = m_noted;
            change(replay);
            return refusalOf(replay);
        };
        VERIFY_CONTAINS(refusal([](Replay& game) { game.game.rounds[2].hash = 1; }), "leaves its record in round 3");
        VERIFY_CONTAINS(refusal([](Replay& game) { game.account->id = "../x"; }), "account: a game's “id”");
        VERIFY_CONTAINS(refusal([](Replay& game) { game.account->date = "today"; }), "not a date");
        VERIFY_CONTAINS(refusal([](Replay& game) { game.account->players[1].seat = 7; }), "seat 7");
        VERIFY_CONTAINS(refusal([](Replay& game) { game.account->notes[0].text.assign(8001, 'x'); }), "limit of 8000");
        VERIFY_CONTAINS(refusal([](Replay& game) { game.account->notes.resize(5001); }), "limit of 5000");
    }

    void itsFiguresComeFromPlayingIt()
    {
        const Outcome end = playedOut(makeRuleSet(scout()), {.players = {"random"}}).match().outcome();
        const Playtest expected{"2026-03-14",       "Scout",    "1 3fa2b1c4", 2, Ending::Win,
                                end.winningSeats(), end.rounds, 600};
        QVERIFY(withoutReplays(*withGames({m_game}).playtests) == std::vector{expected});
        QVERIFY(withoutReplays(*withGames({brokenOff(m_game)}).playtests) ==
                std::vector({Playtest{"2026-03-14", "Scout", "1 3fa2b1c4", 2}}));
    }

    void aGameIsKeptOnceAndKeepsItsCorrections()
    {
        QVERIFY(withGames({brokenOff(m_game), m_game, m_noted, m_game, brokenOff(m_game)}) == withGames({m_noted}));
        Playtest corrected = withGames({m_game}).playtests->front();
        corrected.seconds.reset();
        corrected.notes = "A long phone call";
        const Project project =
            patched(patched(withGames({m_game}), replacePlaytest(0, corrected)), addPlayedGame(m_noted));
        corrected.replay = keptFormOf(m_noted);
        QVERIFY(*project.playtests == std::vector{corrected});
        QVERIFY(patched(project, addPlaytests({corrected})) == project);
        QCOMPARE(differences(withGames({m_game}), project).at(0).text.english(), "playtests of “Scout” changed: 1");
    }

    void takingAnAnswerBackHoldsUpNoLaterWords()
    {
        const auto answered = [](Replay game, const std::string& first, const std::string& others) {
            game.account->players[0].answers = {{"Fun?", first}, {"Fair?", others}, {"Long?", others}};
            return game;
        };
        const Replay full = answered(m_game, "Yes", "Yes");
        for (const Replay& later : {answered(m_game, "No", ""), answered(m_noted, "", "")}) {
            QVERIFY(withGames({full, later, m_game}) == withGames({later}));
            QVERIFY(merged(withGames({full}), withGames({full}), withGames({later})) == withGames({later}));
        }
    }

    void aGameFindsItsScenario()
    {
        const auto nameAfter = [&](const Project& project, const Patch& patch) {
            return patched(patched(project, patch), addPlayedGame(m_game)).playtests->back().scenario;
        };
        const Project earlier = withGames({replayWithAccount(scout(), "b2")});
        QCOMPARE(nameAfter(withGames({}), renameScenario("Scout", "Spy")), "Spy");
        QCOMPARE(nameAfter(withGames({}), deleteScenario("Scout")), "Scout");
        QCOMPARE(nameAfter(patched(earlier, renameScenario("Scout", "Spy")), duplicateScenario("Spy", "Scout")), "Spy");
        QCOMPARE(nameAfter(patched(earlier, duplicateScenario("Scout", "Spy")), deleteScenario("Scout")), "Scout");
    }

    void theFileKeepsThemAndAnswersQueries()
    {
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        Replay answered = replayWithAccount(scout(), "b2", 2);
        answered.account->players[1] = {2, "Bo", {}, {{"Fun?", "Yes"}}};
        createProject(path, patched(withGames({}), addPlaytests(std::vector(120, Playtest{.scenario = "Scout"}))));
        for (const Replay& game : {m_game, answered, m_noted})
            updateProject(path, addPlayedGame(game));
        const Saved saved = loadNewest(path);
        QVERIFY(replayOf(saved.project.playtests->at(120)) == m_noted);
        QVERIFY(restoreRevision(path, 1).project == saved.project);

        const QString copy = folder.path("q.hexw");
        saveProjectAs(copy, IfFileExists::Refuse, path, saved.project, {.lineage = saved.lineage});
        QVERIFY(replayOf(loadRevision(copy, 2).playtests->back()) == m_game);
        writeRecoveryFile(folder.path("r.hexw"), {{}, {}, saved.project});
        QVERIFY(replayOf(readRecoveryFile(folder.path("r.hexw")).edited.playtests->back()) == answered);
        QCOMPARE(placesOfReplays(pastPlaytests(path)).size(), 2U);

        Database database(copy);
        QCOMPARE(database.run("SELECT position, game, seat, round, q, r, text FROM player_notes"),
                 Rows({{120, "a1", 1, 3, 1, -2, "Größe\n'; -- <b>"}}));
        QCOMPARE(database.run("SELECT game, scenario, seat, name, question, text FROM player_answers"),
                 Rows({{"b2", "Scout", 2, "Bo", "Fun?", "Yes"}}));
        // One scenario, the moves of two games, and three accounts.
        QCOMPARE(database.value("SELECT count(*) FROM replay_texts").toInt(), 6);
    }

    void aDamagedReplayIsFoundAndMendedByASave()
    {
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        createProject(path, withGames({}));
        updateProject(path, addPlayedGame(m_noted));
        QVERIFY(verifyProject(path).revisions.empty() && !verifyProject(path).tables);
        Database(path).run("UPDATE replay_texts SET json = replace(json, '<b>', '')");
        VERIFY_CONTAINS(errorOf([&] { loadProject(path); }), "the replay of the game a1 is not as it was saved");
        QCOMPARE(verifyProject(path).revisions, std::vector<qint64>{2});
        saveProject(path, withGames({}), withGames({m_noted}));
        QVERIFY(verifyProject(path).revisions.empty());
    }

    void aFileOfTheFourthSchemaKeepsItsHashes()
    {
        const Scratch folder;
        const QString path = folder.path("p.hexw");
        const Saved first = createProject(path, patched(withGames({}), addPlaytests({{.scenario = "Scout"}})));
        for (const char* statement :
             {"DROP VIEW player_answers", "DROP VIEW player_notes", "DROP VIEW played_games",
              "DROP TABLE playtest_version_replays", "DROP TABLE replay_texts", "PRAGMA user_version = 4"})
            Database(path).run(statement);
        QCOMPARE(loadNewest(path).hash, first.hash);
        QCOMPARE(pastPlaytests(path).size(), 1U);
        updateProject(path, addPlayedGame(m_game));
        QVERIFY(loadRevision(path, 1) == first.project);
        QVERIFY(replayOf(loadProject(path).playtests->back()) == m_game);
        QCOMPARE(folder.names(), QStringList({"p.hexw", "p.v4-backup.hexw"}));
    }

    void oneIdIsOneGameInAMerge()
    {
        const Project none = withGames({});
        const Project plain = withGames({m_game});
        const Project noted = withGames({m_noted});
        const Replay twin = replayWithAccount(scout(), "b2");
        QVERIFY(merged(none, plain, noted) == noted && merged(none, noted, plain) == noted);
        QVERIFY(merged(none, plain, withGames({twin})) == withGames({m_game, twin}));
        QVERIFY(merged(plain, withRemark(plain, "x"), noted) == withRemark(noted, "x"));
        QVERIFY(merged(plain, noted, withRemark(plain, "x")) == withRemark(noted, "x"));
        QVERIFY(merged(plain, withRemark(plain, "x"), withRemark(noted, "y"), 1) == withRemark(noted, "x"));
        QVERIFY(merged(plain, none, withGames({m_game, twin})) == withGames({twin}));
        QVERIFY(merged(plain, none, noted) == noted && merged(plain, noted, none) == noted);
        const Patch rename = renameScenario("Scout", "Spy");
        QVERIFY(merged(plain, patched(plain, rename), noted) == patched(noted, rename));
        QVERIFY(excerptOf(noted, "Scout", plain).playtests == noted.playtests);
    }

    void aTableNeitherDropsNorDoublesAReplay()
    {
        const Scratch folder;
        const auto imported = [&](const Project& project, const QByteArray& table) {
            return *patched(project, importPlaytests(readPlaytestFile(folder.write("t.csv", table), {project})))
                        .playtests;
        };
        const Project project = withGames({m_noted, brokenOff(replayWithAccount(scout(), "b2"))});
        std::vector<Playtest> games = *project.playtests;
        QVERIFY(imported(project, playtestTableBytes(games)) == games);
        games[0].notes = "Close";
        QVERIFY(imported(project, playtestTableBytes(games)) == games);

        // Another game of that evening, typed below an export from before the second had arrived.
        const Project later = withGames({m_game, replayWithAccount(scout(), "c3", 3)});
        Playtest typed = withoutReplays(*later.playtests)[1];
        typed.rounds = 99;
        typed.seconds = 60;
        games = *later.playtests;
        const QByteArray table = playtestTableBytes(std::array{games[0], typed});
        games.push_back(typed);
        QVERIFY(imported(later, table) == games);
    }

    void aRowOfAGameWithBotsNeverPassesForOneAmongPeople()
    {
        const Scratch folder;
        Replay solo = replayWithAccount(scout(), "b2", 2);
        solo.game.seats[1].player = "expert";
        const Project project = withGames({m_game, solo});
        const QString table = folder.path("t.csv");
        for (int time = 0; time < 2; ++time)
            writePlaytestTable(table, *project.playtests, {project}, {});
        QCOMPARE(readPlaytestFile(table, {project}).skipped, 2);
        QVERIFY(readPlaytestFile(table, {withGames({})}).playtests == withoutReplays(*withGames({m_game}).playtests));
    }

    void theQuestionsAreFewAndShort()
    {
        QCOMPARE(questionsOf({}).size(), 3U);
        const Project asked = patched({}, setQuestions({" Fun\nat all? ", "", "Why?"}));
        QCOMPARE(questionsOf(asked), std::vector<std::string>({"Fun at all?", "Why?"}));
        QVERIFY(questionsOf(patched(asked, setQuestions({}))).empty());
        QVERIFY(patched(asked, setQuestions(defaultQuestions())) == Project());
        VERIFY_CONTAINS(errorOf([] { patched({}, setQuestions({"a", "b", "c", "d"})); }), "at most 3 questions");
        VERIFY_CONTAINS(errorOf([] { patched({}, setQuestions({std::string(201, 'a')})); }), "200 characters");
    }
};

HEXWRIGHT_TEST(PlayedGamesTest)
