#include "balance/fairness.h"
#include "balance/overview.h"
#include "support/test.h"

namespace hexwright::balance {

class FairnessTest : public QObject {
    Q_OBJECT

    using Wins = std::pair<std::int64_t, std::int64_t>;

    static Tally tallyOf(Wins wins)
    {
        Tally tally{wins.first + wins.second, {wins.first, wins.second}};
        tally.rounds.add(10, tally.games);
        return tally;
    }

    static BatchResult resultOf(Wins novices, Wins regulars, Wins experts)
    {
        return {.scenario = std::make_shared<const Scenario>(),
                .plan = Plan{.lineup = Lineup{{"regular"}}},
                .seats = {{1, 1}, {2, 2}},
                .tally = tallyOf(regulars),
                .skills = {{Skill::Novice, tallyOf(novices)}, {Skill::Expert, tallyOf(experts)}}};
    }

    static QString textOf(const Statement& statement)
    {
        return std::array{"", "+", "!", "?"}[static_cast<int>(statement.tone)] +
               QString::fromStdString(statement.text.english());
    }

    static QString verdictsOf(const BatchResult& result)
    {
        QStringList verdicts;
        for (const Statement& verdict : Fairness(result).verdicts())
            verdicts << textOf(verdict);
        return verdicts.join("; ");
    }

    static void addFairGames(BatchResult& result, bool watched, Random& random)
    {
        for (const auto& [tally, games] :
             {std::pair(&result.tally, 20), {&result.skills[Skill::Novice], 20}, {&result.skills[Skill::Expert], 2}}) {
            tally->watched = watched;
            for (int game = 0; game < games; ++game, ++tally->games)
                ++tally->wins[random.below(2)];
        }
    }

private slots:
    void onlyIsSaidWhereTheOthersAreShownToDiffer()
    {
        QCOMPARE(verdictsOf(resultOf({300, 700}, {500, 500}, {250, 250})),
                 "!Seat 2 is favoured for novices only; +The seats are about even for regular players and experts");
        QCOMPARE(verdictsOf(resultOf({300, 700}, {500, 500}, {25, 25})),
                 "!Seat 2 is favoured for novices; +The seats are about even for regular players; "
                 "?Too few games to tell for experts");
        // 54 and 53 in a hundred are no different, though only one of them is surely above a half.
        QCOMPARE(verdictsOf(resultOf({460, 540}, {470, 530}, {470, 530})),
                 "Seat 2 is favoured for novices; +The seats are about even for regular players and experts");
        QCOMPARE(verdictsOf(resultOf({300, 700}, {300, 700}, {45, 5})),
                 "!Seat 1 is favoured for experts only; !Seat 2 is favoured for novices and regular players only");
        QCOMPARE(verdictsOf(resultOf({700, 300}, {700, 300}, {45, 5})),
                 "!Seat 1 is favoured for novices, regular players and experts");
    }

    void aSkillThatDidNotPlayIsNotSpokenFor()
    {
        BatchResult result = resultOf({300, 700}, {500, 500}, {0, 0});
        VERIFY_CONTAINS(verdictsOf(result), "?Too few games to tell for experts");
        result.skills.erase(Skill::Expert);
        QCOMPARE(verdictsOf(result), "!Seat 2 is favoured for novices; +The seats are about even for regular players");
    }

    void aForcedWinTakesTheTickAway()
    {
        BatchResult result = resultOf({500, 500}, {500, 500}, {500, 500});
        result.solvedWinner = 0;
        QVERIFY(verdictsOf(result).startsWith("+The seats are about even"));
        result.solvedWinner = 1;
        QVERIFY(verdictsOf(result).startsWith("The seats are about even"));
    }

    void aDisagreementIsNamedAndReachesTheTableOfTargets()
    {
        TargetCheck check{.played = resultOf({500, 500}, {5000, 5000}, {10, 40})};
        Scenario scenario;
        scenario.targets.winRate = {45, 55};
        const auto verdict = [&] {
            return textOf(overviewReport(std::array{judgedAnew(check, scenario, {})}).sections[0].table.rows[0][1]);
        };
        QCOMPARE(textOf(*Fairness(check.played).disagreement()),
                 "!It depends on who plays: the win rate of Seat 1 is 50% for novices, but 20% for experts");
        QCOMPARE(verdict(), "?Met; the skills disagree");
        check.played.skills[Skill::Expert] = tallyOf({20, 30});
        QVERIFY(!Fairness(check.played).disagreement());
        QCOMPARE(verdict(), "+Met for regular players");
    }

    void aSmallDisagreementIsStillMarked()
    {
        QCOMPARE(Fairness(resultOf({4400, 5600}, {5000, 5000}, {25, 25})).disagreement()->tone, Tone::Doubtful);
    }

    void aTeamShouldDoBetterWithMoreSkill()
    {
        BatchResult result = resultOf({200, 800}, {700, 300}, {40, 10});
        result.seats.pop_back();
        QCOMPARE(verdictsOf(result), "");
        QCOMPARE(Fairness(result).disagreement()->tone, Tone::Plain);
        result.skills[Skill::Expert] = tallyOf({15, 35});
        QCOMPARE(textOf(*Fairness(result).disagreement()),
                 "!It depends on who plays: the win rate of Seat 1 is 70% for regular players, but 30% for experts");
    }

    void aFairMapRaisesFewAlarmsHoweverOftenTheSkillsAreLookedAt()
    {
        for (const bool watched : {false, true}) {
            Random random(11);
            int favoured = 0;
            int disagreed = 0;
            for (int run = 0; run < 300; ++run) {
                BatchResult result = resultOf({}, {}, {});
                bool anyFavoured = false;
                bool anyDisagreed = false;
                for (int look = 1; look <= 25; ++look) {
                    addFairGames(result, watched, random);
                    if (watched || look == 25) {
                        anyFavoured = anyFavoured || verdictsOf(result).contains("favoured");
                        anyDisagreed = anyDisagreed || Fairness(result).disagreement();
                    }
                }
                favoured += anyFavoured ? 1 : 0;
                disagreed += anyDisagreed ? 1 : 0;
            }
            // One in twenty would be 15, give or take 7.
            QVERIFY2(favoured <= 22 && disagreed <= 22, qPrintable(QString("%1, %2").arg(favoured).arg(disagreed)));
        }
    }
};

HEXWRIGHT_TEST(FairnessTest)

} // namespace hexwright::balance
