#include "arenas.h"
#include "balance/playtests/against_bots.h"
#include "balance/playtests/footprints.h"
#include "balance/playtests/playtest_report.h"
#include "balance/playtests/thinking.h"
#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "playlog/played_games.h"
#include "support/accounts.h"
#include "support/test.h"

namespace hexwright::balance {

class PlaytestReportTest : public QObject {
    Q_OBJECT

    static Scenario scout()
    {
        return withQuickBot(readScenarioFile(sourcePath("scenarios/boards/scout.json")).scenario);
    }

    /// The project lacks the scenario, which spares asking the skills about each choice.
    static PlaytestStudy studyOf(const Scenario& scenario, const std::vector<Replay>& games)
    {
        Project project;
        for (const Replay& game : games)
            applyPatch(project, addPlayedGame(game));
        return studyPlaytests(project, scenario, {});
    }

    static std::vector<Replay> gamesOf(const Scenario& scenario, int count, const std::string& bot = "random")
    {
        std::vector<Replay> games;
        for (int game = 1; game <= count; ++game)
            games.push_back(replayWithAccount(scenario, bot + std::to_string(game), game, bot));
        return games;
    }

    static Replay against(Replay replay, const std::string& bot)
    {
        replay.game.seats[1].player = bot;
        replay.account->players.pop_back();
        replay.account->id += bot;
        replay.account->seconds = 30;
        return replay;
    }

    static std::vector<std::string> linesOf(const Report& report, const std::string& title)
    {
        std::vector<std::string> lines;
        for (const ReportSection& section : report.sections) {
            for (const Statement& statement : section.statements) {
                if (section.title.english() == title)
                    lines.push_back(statement.text.english());
            }
        }
        return lines;
    }

private slots:
    void botsAndUnfinishedGamesBendNeitherPaceNorWins()
    {
        std::vector<Replay> games = gamesOf(scout(), 3);
        const PlaytestStudy alone = studyOf(scout(), games);
        games.insert(games.end(), {against(games[0], "expert"), against(games[1], "expert"),
                                   against(games[2], "novice"), brokenOff(replayWithAccount(scout(), "x"))});
        const PlaytestStudy study = studyOf(scout(), games);
        QCOMPARE(study.pace.value().playtests, 3);
        QCOMPARE(study.pace->minutesPerRound.value, alone.pace.value().minutesPerRound.value);
        const Report report = playtestReport(scout(), study, nullptr, {});
        QCOMPARE(report.sections.at(1).chart.value().series[0].name.english(), "People (games: 3)");

        std::vector<Statement> remarks;
        const std::vector<GamesAgainstBots> lineups = gamesAgainstBots(study, remarks);
        QCOMPARE(lineups.at(0).bots, std::vector<std::string>{"novice"});
        const auto wins = std::ranges::count(
            std::array{study.games[0].playtest.winners, study.games[1].playtest.winners}, std::vector{1});
        QVERIFY(lineups.at(1).bySeats.at({1}) == WinRecord(2, wins));
    }

    void gamesAgainstBotsAloneAreNotCalledTooFewAmongPeople()
    {
        const PlaytestStudy study = studyOf(scout(), {against(replayWithAccount(scout(), "a"), "expert")});
        QStringList titles;
        for (const ReportSection& section : playtestReport(scout(), study, nullptr, {}).sections)
            titles << QString::fromStdString(section.title.english());
        QVERIFY(titles.contains("Playtests: people against bots"));
        QVERIFY(!titles.contains("Playtests: who wins") && !titles.contains("Playtests: pace"));
    }

    void aReplayLeavesTheFootprintsOfTheSameGameInABatch()
    {
        const Scenario duel = withQuickBot(evenDuel());
        const Batch batch(duel, {});
        const Replay replay = replayWithAccount(duel, "a", batch.seedOf(0), "builder");
        const Footprints both = footprintsOf(studyOf(duel, {replay}), {});
        QVERIFY(both.people.cells == batch.play({0, 1}, {.detail = TallyDetail::Full}).cells);
        QCOMPARE(both.bots.games, 20);
    }

    void whatBotsDidInPeoplesGamesIsNotCounted()
    {
        const Replay replay = replayWithAccount(scout(), "a");
        const Footprints footprints = footprintsOf(studyOf(scout(), {against(replay, "expert")}), {});
        std::int64_t steps = 0;
        for (const auto& [cell, counts] : footprints.people.cells)
            steps += counts.traffic;
        QCOMPARE(steps, std::ssize(replay.account->players[0].thinking));
    }

    void cardsDifferOnlyByMoreThanChance()
    {
        const Scenario duel = withQuickBot(readScenarioFile(sourcePath("tests/data/plain/duel.json")).scenario);
        const auto linesFor = [&](int games, const std::string& bot) {
            const Report report = playtestReport(duel, studyOf(duel, gamesOf(duel, games, bot)), nullptr, {2});
            [&] { QCOMPARE(report.heatmaps.at(0).reading->most, report.heatmaps.at(1).reading->most); }();
            return QString::fromStdString(linesOf(report, "Playtests: cards and abilities").at(0));
        };
        VERIFY_CONTAINS(linesFor(5, "builder"), "No card or ability differs");
        VERIFY_CONTAINS(linesFor(5, "rush"), "Only in the bots’ games");
        VERIFY_CONTAINS(linesFor(1, "rush"), "Too few");
    }

    void thinkingIsTiedToItsRound()
    {
        Replay replay = replayWithAccount(scout(), "a");
        replay.account->players[1].thinking[3] = 42'000;
        replay.account->players[1].thinking[0] = 0;
        const PlaytestStudy study = studyOf(scout(), {replay});
        const ThinkingTimes times = thinkingTimesOf(study);
        QCOMPARE(times.bySeat.at(2).total(), std::ssize(replay.account->players[1].thinking) - 1);
        const TimedChoice& longest = times.longest.at(0);
        QCOMPARE(longest.milliseconds, 42'000);
        int before = 0;
        for (const RecordedRound& round : std::span(replay.game.rounds).first(longest.round - 1))
            before += static_cast<int>(std::ranges::count(round.actions, 2, &RecordedAction::seat));
        QCOMPARE(before, 3);
        QCOMPARE(times.byRound.at(longest.round).percentile(1), 42'000);
    }

    void notesGoByRoundAndAnswersByQuestion()
    {
        Scenario earlier = scout();
        earlier.pieces.pop_back();
        const Cell hex = scout().pieces.front().at;
        Replay ann = withNote(withNote(replayWithAccount(scout(), "a"), "Late", 9), "Two\nlines %1", 2, hex);
        ann.account->players[0].name = "Ann";
        ann.account->players[0].answers = {{"Fun?", "Yes"}, {"Fair?", ""}};
        ann.account->players[1].answers = {{"Fun?", "No"}};
        const Replay old = withNote(replayWithAccount(earlier, "b"), "Far", 1, Cell{900, 900});
        const Report report = playtestReport(scout(), studyOf(scout(), {old, ann}), nullptr, {});
        QCOMPARE(
            linesOf(report, "Players’ notes"),
            std::vector<std::string>({"Round 2, at " + cellText(hex) + ": “Two lines %1” · Ann, seat 1, 2026-03-14",
                                      "Round 9: “Late” · Ann, seat 1, 2026-03-14",
                                      "Round 1, at 900,900: “Far” · seat 1, 2026-03-14, earlier version"}));
        QCOMPARE(linesOf(report, "Answers: Fun?").size(), 2U);
        QVERIFY(linesOf(report, "Answers: Fair?").empty());
        const auto notes =
            std::ranges::find(report.sections, "Players’ notes", [](const auto& each) { return each.title.english(); });
        const Evidence& evidence = *notes->statements[0].evidence;
        QVERIFY(evidence.cells == std::vector{hex} && evidence.game->playtest == "a" && evidence.game->round == 2);
        QVERIFY(notes->statements[2].evidence->cells.empty());
    }

    void aKeptGameTellsTheSkillOnce()
    {
        const Replay replay = replayWithAccount(scout(), "a");
        Project project;
        applyPatch(project, importScenario(scout()));
        applyPatch(project, addPlayedGame(replay));
        const PeoplesSkill people = peoplesSkillOf(project, scout());
        QVERIFY(people.choices > 0);
        // No choice could be compared in this time.
        QVERIFY(peoplesSkillOf(project, scout(), {}, Deadline(0)).replays == people.replays);
        project.settings.push_back(settingOf(people.replays.at(0)));
        QCOMPARE(peoplesSkillOf(project, scout()).choices, people.choices);
        Notices notices;
        QCOMPARE(compareChoices(replay, notices, {}, 1, 1).setting, people.replays[0].setting);
        applyPatch(project, removePlaytests({0}));
        QVERIFY(peoplesSkillOf(project, scout()).replays.empty());
    }
};

HEXWRIGHT_TEST(PlaytestReportTest)

} // namespace hexwright::balance
