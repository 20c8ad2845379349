#include "arenas.h"
#include "balance/any_result.h"
#include "balance/batch_report.h"
#include "balance/playtests/known_figures.h"
#include "balance/playtests/lengths.h"
#include "balance/playtests/likeness.h"
#include "balance/playtests/study.h"
#include "edit/scenario_edits.h"
#include "playlog/replay_import.h"
#include "support/replays.h"
#include "support/test.h"

namespace hexwright::balance {

class PeoplesSkillTest : public QObject {
    Q_OBJECT

    /// The chances of four actions, in per cent.
    using Habit = std::array<int, 4>;
    /// The regular player's best action is also the novice's, and it takes that more often.
    static constexpr std::array<Habit, 3> habits{{{50, 25, 25, 0}, {85, 10, 5, 0}, {30, 70, 0, 0}}};

    static int draw(const Habit& habit, Random& random)
    {
        int action = 0;
        for (int roll = random.below(100); roll >= habit[action]; ++action)
            roll -= habit[action];
        return action;
    }

    /// Three choices a round, with two tries of each skill.
    static ComparedReplay gameOfHabit(const Habit& person, int rounds, Random& random)
    {
        ComparedReplay replay{"playtests.replay.1", "Scout", "game.json", "breach"};
        replay.rounds.resize(rounds);
        for (ChoicesOfRound& round : replay.rounds) {
            for (; round.choices < 3; ++round.choices) {
                const int taken = draw(person, random);
                for (std::size_t skill = 0; skill < habits.size(); ++skill) {
                    const std::array tries{draw(habits[skill], random), draw(habits[skill], random)};
                    round.skills[skill].withPerson +=
                        static_cast<int>(std::ranges::count(tries, taken)) * Agreement::whole / 2;
                    round.skills[skill].withItself += tries[0] == tries[1] ? Agreement::whole : 0;
                }
            }
        }
        return replay;
    }

    static Scenario scout() { return readScenarioFile(sourcePath("scenarios/boards/scout.json")).scenario; }

    static Project projectOfNovices()
    {
        Project project;
        applyPatch(project, importScenario(scout()));
        Random random(1);
        applyPatch(project, addReplay({gameOfHabit(habits[0], 3000, random)}));
        return project;
    }

private slots:
    void fewChoicesSeldomRuleOutTheTruthAndManyFindIt()
    {
        Random random(3);
        for (const Skill skill : allSkills) {
            const auto index = static_cast<int>(skill);
            int lost = 0;
            for (int run = 0; run < 200; ++run)
                lost += peoplesSkillOf({gameOfHabit(habits[index], 8, random)}).skills[index].ruledOut ? 1 : 0;
            QVERIFY2(lost <= 10, qPrintable(QString::number(lost)));
            QVERIFY(peoplesSkillOf({gameOfHabit(habits[index], 3000, random)}).skill() == skill);
            QVERIFY(!peoplesSkillOf({gameOfHabit(habits[index], 7, random)}).skill());
        }
    }

    void choicesThatNoBotMakesDoNotMakeANovice()
    {
        Random random(4);
        const PeoplesSkill people = peoplesSkillOf({gameOfHabit({9, 21, 0, 70}, 3000, random)});
        QVERIFY(people.skill() == Skill::Expert);
        VERIFY_CONTAINS(QString::fromStdString(peoplesSkillSection(people, 1).statements[1].text.english()),
                        "a way of their own");
    }

    void eachSkillsOwnGamesAreKnownForIt_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("games");
        QTest::newRow("arena") << "tests/data/plain/duel.json" << 1;
        QTest::newRow("board") << "scenarios/boards/scout.json" << 3;
    }

    void eachSkillsOwnGamesAreKnownForIt()
    {
        QFETCH(QString, path);
        QFETCH(int, games);
        const Scenario scenario = readScenarioFile(sourcePath(path)).scenario;
        for (const Skill skill : allSkills) {
            std::vector<ComparedReplay> replays;
            Notices notices;
            for (int seed = 1; seed <= games; ++seed)
                replays.push_back(compareChoices(replayOfPeople(scenario, botOf(skill), seed), notices, {}, 2));
            const std::vector<SkillLikeness> skills = peoplesSkillOf(replays).skills;
            QVERIFY2(!skills[static_cast<int>(skill)].ruledOut, botOf(skill).c_str());
            QVERIFY2(std::ranges::any_of(skills, &SkillLikeness::ruledOut), botOf(skill).c_str());
        }
    }

    void onlyPeoplesSeatsCountAndOnlyWhileTheRecordHolds()
    {
        Replay replay = replayOfPeople(scout(), "random", 2);
        Notices notices;
        const ComparedReplay both = compareChoices(replay, notices);
        QVERIFY(compareChoices(replay, notices, {}, 3) == both);
        replay.game.seats[0].player = "random";
        const int second = compareChoices(replay, notices).choices();
        QVERIFY(second > 0 && second <= (both.choices() + 1) / 2);
        QVERIFY(notices.empty());
        replay.game.rounds[4].hash = 1;
        QCOMPARE(compareChoices(replay, notices).choices(), 2);
        QCOMPARE(notices.size(), 1U);
    }

    void minutesUseThatSkillsRounds()
    {
        const Project project = projectOfNovices();
        const auto meanOfGames = [](const char* bot) {
            return runBatch(scout(), {.games = 400, .lineup = Lineup{{bot}}}, {}).tally.meanRounds().value;
        };
        const auto paceOf = [&](const char* bot, PacedGames games) {
            return *atPeoplesSkill(Pace{{2, 2, 2}}, project, scout(), {{bot}}, games, {});
        };
        const double novices = meanOfGames("novice");
        const double random = meanOfGames("random");
        QVERIFY(novices != random);
        const Pace ofScenario = paceOf("random", PacedGames::OfScenario);
        QCOMPARE(ofScenario.minutesFor({99, 99, 99}).value, 2 * novices);
        QCOMPARE(paceOf("random", PacedGames::OfVariants).minutesFor({99, 99, 99}).value, 2 * 99 * novices / random);
        QCOMPARE(paceOf("novice", PacedGames::OfVariants).minutesFor({99, 99, 99}).value, 2.0 * 99);

        Scenario timed = scout();
        timed.targets = {.minutes = Band{1, 2}};
        const BatchResult result = runBatch(timed, {.games = 10, .lineup = Lineup{{"random"}}}, {});
        const std::optional<Pace> kept = readResultJson(writeResultJson(result, ofScenario)).pace;
        const Judgement minutes = judge(timed.targets, result.tally, result.seats, kept).front();
        QCOMPARE(minutes.figure->value, 2 * novices);
        QCOMPARE(minutes.title().english(), "Average minutes for novices");
    }

    void aDeadlineEndsTheGamesOfAPace()
    {
        const Project project = projectOfNovices();
        const Lineup endless{{"search:1000000"}};
        QVERIFY_THROWS_EXCEPTION(Cancelled, atPeoplesSkill(Pace{{2, 2, 2}}, project, scout(), endless,
                                                           PacedGames::OfVariants, {}, Deadline(0.1)));
        QVERIFY(!knownFigures(lengthKeyOf(Batch(scout(), {.lineup = endless}))));
    }

    void playtestsWithoutRoundsAreMeasuredAtThatSkill()
    {
        Project project = projectOfNovices();
        project.playtests = std::vector(3, Playtest{.scenario = "Scout", .seconds = 1800});
        const PlaytestStudy study = studyPlaytests(project, scout(), {});
        const auto pace = atPeoplesSkill(study.pace, project, scout(), {{"random"}}, PacedGames::OfScenario, {});
        QCOMPARE(pace->minutesFor({99, 99, 99}).value, 30.0);
    }

    void anotherScenarioOfTheSameRulesBorrowsThem()
    {
        const Project project = projectOfNovices();
        Scenario other = scout();
        QVERIFY(!peoplesSkillOf(project, other).borrowed);
        other.name = "Other";
        QVERIFY(peoplesSkillOf(project, other).borrowed);
        QVERIFY(peoplesSkillOf(project, evenDuel()).replays.empty());
    }
};

HEXWRIGHT_TEST(PeoplesSkillTest)

} // namespace hexwright::balance
