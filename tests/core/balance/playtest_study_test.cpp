#include "balance/playtests/fit.h"
#include "balance/playtests/sections.h"
#include "base/random.h"
#include "edit/scenario_edits.h"
#include "samples/samples.h"
#include "support/games.h"
#include "support/test.h"

using namespace hexwright;
using namespace hexwright::balance;

class PlaytestStudyTest : public QObject {
    Q_OBJECT

    static constexpr double truePace = 2.5;

    const Project m_samples = sampleProject();
    const Scenario m_duel = withQuickBot(resolve(m_samples, *m_samples.findScenario("Duel")));

    /// Up to a quarter faster or slower than the true pace.
    static int secondsFor(int rounds, Random& random)
    {
        return static_cast<int>(rounds * truePace * 60 * random.between(750, 1250) / 1000);
    }

    static Playtest won(int seat, int rounds = 20)
    {
        return {"", "Duel", "", 2, Ending::Win, {seat}, rounds, rounds * 150};
    }

    static std::vector<Playtest> record(int firstWins, int secondWins, int rounds = 20)
    {
        std::vector games(firstWins, won(1, rounds));
        games.insert(games.end(), secondWins, won(2, rounds));
        return games;
    }

    PlaytestStudy studyOf(std::vector<Playtest> games, const PlayedScenarios& played = {}) const
    {
        Project project = m_samples;
        project.playtests = std::move(games);
        return studyPlaytests(project, m_duel, played);
    }

    /// Even, in 15 to 25 rounds.
    static BatchResult evenBots()
    {
        BatchResult result{.seats = {{1, 1}, {2, 2}}, .tally = {.games = 1100, .wins = {550, 550}}};
        result.plan.lineup.bots = {"builder"};
        for (int rounds = 15; rounds <= 25; ++rounds)
            result.tally.rounds.add(rounds, 100);
        return result;
    }

    static QString wordsOf(const PlaytestStudy& study, const BatchResult* result = nullptr)
    {
        QStringList lines;
        for (const ReportSection& section : playtestSections(study, result)) {
            for (const Statement& statement : section.statements)
                lines << QString::fromStdString(statement.text.english());
        }
        return lines.join('\n');
    }

    Scenario shortDuel() const
    {
        Scenario scenario = m_duel;
        scenario.options["roundLimit"] = std::int64_t{3};
        return scenario;
    }

private slots:
    void theStatisticsMatchTheTables()
    {
        for (const auto& [freedom, t] : {std::pair(2, 4.303), {8, 2.306}, {12, 2.179}, {30, 2.042}, {1000, 1.962}})
            QVERIFY(std::abs(t95(freedom) - t) < 0.001);
        // Fisher's tea taster: (16 + 1) of 70 ways, on either side.
        QVERIFY(std::abs(chanceOfGap(3, 4, 1, 4) - 34.0 / 70) < 1e-9);
        QVERIFY(std::abs(chanceOfGap(0, 5, 500'000'000, 1'000'000'000) - 2.0 / 32) < 1e-6);
        // Paces of 1, 2 and 3 have the mean 2 and the standard error 0.577.
        const Pace pace = *fitPace(std::array<StudiedGame, 3>{
            {{{.rounds = 10, .seconds = 600}}, {{.rounds = 10, .seconds = 1200}}, {{.rounds = 10, .seconds = 1800}}}});
        QCOMPARE(pace.minutesPerRound.value, 2.0);
        QVERIFY(std::abs(pace.minutesPerRound.high - 4.484) < 0.001);
    }

    void theIntervalCoversAKnownPace()
    {
        Random random(7);
        for (const bool withRounds : {true, false}) {
            for (const int count : {3, 8, 40}) {
                int covered = 0;
                for (int trial = 0; trial < 1000; ++trial) {
                    std::vector<StudiedGame> games(count);
                    for (StudiedGame& game : games) {
                        const int rounds = random.between(6, 14) + random.between(6, 14);
                        game.playtest.seconds = secondsFor(rounds, random);
                        if (withRounds)
                            game.playtest.rounds = rounds;
                        else
                            game.simulatedRounds = Estimate{20, 20, 20};
                    }
                    covered += fitPace(games)->minutesPerRound.covers(truePace) ? 1 : 0;
                }
                QVERIFY2(covered >= 910 && covered <= 975, qPrintable(QString("%1: %2").arg(count).arg(covered)));
            }
        }
    }

    void gamesAtAKnownPaceGiveItBack()
    {
        Random random(3);
        std::vector<Playtest> games;
        RunOptions running;
        running.finished = [&](std::int64_t /*game*/, const Outcome& outcome) {
            games.push_back(
                {.scenario = "Duel", .rounds = outcome.rounds, .seconds = secondsFor(outcome.rounds, random)});
        };
        runBatch(m_duel, {.seed = 99, .games = 200}, running);
        const Estimate counted = studyOf(games).pace->minutesPerRound;
        QVERIFY(counted.covers(truePace) && counted.margin() < 0.1);

        for (Playtest& game : games)
            game.rounds.reset();
        const PlaytestStudy study = studyOf(games);
        QVERIFY(std::abs(study.pace->minutesPerRound.value - truePace) < 0.25);
        QVERIFY(study.pace->minutesPerRound.margin() > counted.margin());
        VERIFY_CONTAINS(wordsOf(study), "(bots: builder; games: 400): 200");
        VERIFY_CONTAINS(wordsOf(study), "200 are compared with the present scenario");
    }

    void gamesWithoutRoundsAreMeasuredAgainstWhatWasPlayed()
    {
        int lookUps = 0;
        const PlaytestStudy study =
            studyOf(std::vector<Playtest>(4, {.scenario = "Duel", .revision = "1 11111111", .seconds = 450}),
                    [&](const std::string& /*stamp*/, const std::string& /*name*/) {
                        ++lookUps;
                        return shortDuel();
                    });
        QCOMPARE(study.pace->minutesPerRound.value, truePace);
        QCOMPARE(lookUps, 1);
        VERIFY_CONTAINS(wordsOf(study), "earlier version of the scenario: 4");
    }

    void tooFewGiveNoPace()
    {
        const PlaytestStudy study = studyOf({won(1), won(2), {.scenario = "Duel", .seats = 5, .seconds = 600}});
        QVERIFY(!study.pace);
        VERIFY_CONTAINS(wordsOf(study), "Too few playtests for a pace");
        VERIFY_CONTAINS(wordsOf(study), "Too few playtests to go by: 2");
        QCOMPARE(wordsOf(studyOf({})), "This scenario has no playtests.");
        VERIFY_CONTAINS(wordsOf(studyOf({won(1), won(2), {.scenario = "Duel", .rounds = 20, .seconds = 6000}})),
                        "rough");
        QVERIFY(!wordsOf(studyOf(record(2, 1))).contains("rough"));
    }

    void otherScenariosOfItsRulesHelpOut()
    {
        Project project = m_samples;
        applyPatch(project, duplicateScenario("Duel", "Twin"));
        applyPatch(project, duplicateScenario("Duel", "Plain"));
        project.editScenario("Plain").rules = Rules();
        project.playtests = std::vector<Playtest>{won(1),
                                                  won(2),
                                                  {.scenario = "Twin", .rounds = 20, .seconds = 6600},
                                                  {.scenario = "Plain", .rounds = 1, .seconds = 6000}};
        const PlaytestStudy study = studyPlaytests(project, m_duel, {});
        QCOMPARE(study.pace->minutesPerRound.value, 3.5);
        VERIFY_CONTAINS(wordsOf(study), "other scenarios with the same rules count too: 1");
        project.playtests.edit().push_back(won(1));
        QCOMPARE(studyPlaytests(project, m_duel, {}).pace->minutesPerRound.value, truePace);
    }

    void otherSeatsSetThePaceOnlyForWantOfItsOwn()
    {
        std::vector<Playtest> games = record(2, 1);
        games.push_back({.scenario = "Duel", .seats = 4, .rounds = 20, .seconds = 6600});
        QCOMPARE(studyOf(games).pace->minutesPerRound.value, truePace);
        games.erase(games.begin());
        QCOMPARE(studyOf(games).pace->minutesPerRound.value, 3.5);
        VERIFY_CONTAINS(wordsOf(studyOf(games)), "playtests with another count too: 1");
    }

    void disagreementIsFound()
    {
        const BatchResult bots = evenBots();
        const QString words = wordsOf(studyOf(record(17, 3, 30)), &bots);
        VERIFY_CONTAINS(words, "People and bots disagree, by more than chance. Seat ");
        VERIFY_CONTAINS(words, "people take 30.0 rounds, and bots 20.0");
        const Chart chart = *playtestSections(studyOf(record(17, 3)), &bots).at(1).chart;
        QCOMPARE(chart.series.at(0).data.at(0).text.english(), "85.0% (64.0 to 94.8)");
        QCOMPARE(chart.series.at(1).data.at(0).value, 0.5);
    }

    void agreementIsSeldomCalledDisagreement()
    {
        const BatchResult bots = evenBots();
        PlaytestStudy study = studyOf(record(12, 8, 21));
        QCOMPARE(wordsOf(study, &bots).count("could be chance"), 2);
        Random random(5);
        qsizetype alarms = 0;
        for (int trial = 0; trial < 400; ++trial) {
            for (StudiedGame& game : study.games)
                game.playtest = won(random.between(1, 2), random.between(15, 25));
            alarms += wordsOf(study, &bots).count("disagree");
        }
        QVERIFY2(alarms <= 2 * 400 / 20, qPrintable(QString::number(alarms)));
    }

    void likeIsComparedWithLike()
    {
        std::vector<Playtest> games = record(3, 3);
        for (Playtest& game : games)
            game.revision = "2 22222222";
        games.insert(games.end(), 30, {"", "Duel", "1 11111111", 2, Ending::Win, {1}});
        games.insert(games.end(), 20, {"", "Duel", "2 22222222", 3, Ending::Win, {1}});
        const auto played = [&](const std::string& stamp, const std::string& /*name*/) {
            Scenario scenario = stamp[0] == '1' ? shortDuel() : m_duel;
            scenario.briefing = stamp;
            return scenario;
        };
        const BatchResult bots = evenBots();
        const QString words = wordsOf(studyOf(games, played), &bots);
        VERIFY_CONTAINS(words, "earlier version of the scenario: 30");
        VERIFY_CONTAINS(words, "left out of the win rates and lengths: 20");
        QVERIFY(!words.contains("disagree"));
        games.erase(games.begin(), games.begin() + 2);
        VERIFY_CONTAINS(wordsOf(studyOf(games, played), &bots), "those of earlier versions count too: 30");
    }

    void itCanBeCancelled()
    {
        Project project = m_samples;
        project.playtests = record(1, 1);
        const Progress progress;
        QVERIFY(progress.cancel());
        QVERIFY_THROWS_EXCEPTION(Cancelled, studyPlaytests(project, m_duel, {}, progress));
    }
};

HEXWRIGHT_TEST(PlaytestStudyTest)
