#include "balance/batch.h"
#include "catalog/catalog.h"
#include "hands.h"
#include "sim/bots.h"
#include "sim/recording.h"
#include "support/games.h"
#include "support/test.h"

namespace hexwright::hands {

class SimultaneousTest : public QObject {
    Q_OBJECT

    /// In round 1, after these actions and before any bot is asked.
    static Playback after(const std::vector<Action>& actions, const std::vector<std::string>& players = {"person"})
    {
        Playback game(makeRuleSet(handsScenario()), {1, players});
        game.stepOnce();
        for (const Action& action : actions)
            game.play(action);
        return game;
    }

    static QString logOf(const Playback& game, int seat)
    {
        QStringList lines;
        for (const LogEntry& entry : game.logSeenBy(seat))
            lines += QString::fromStdString(game.rules().describe(entry.event).english());
        return lines.join(", ");
    }

    static balance::Tally tallyOf(const std::vector<std::string>& bots, int games)
    {
        return balance::Batch(handsScenario(), {.lineup = {bots}}).play({0, games}, {});
    }

private slots:
    void theSeatsChooseInAnyOrder()
    {
        QCOMPARE(after({}).match().moment().seats, seatBit(1) | seatBit(2));
        Playback game = after({showing(2, Sign::Rock)});
        std::vector<Action> actions;
        game.match().legalActions(1, actions);
        QVERIFY(actions.size() == 4 && actions.front().seat == 1);
        game.match().legalActions(2, actions);
        QVERIFY(actions.empty() && game.play(showing(2, Sign::Paper)));
        QVERIFY(game.awaitsPerson() && !game.stepOnce());

        QVERIFY(!game.play(showing(1, Sign::Scissors)));
        QCOMPARE(game.match().view().seats[1].rad, 3);
        QCOMPARE(game.gameHash(), after({showing(1, Sign::Scissors), showing(2, Sign::Rock)}).gameHash());
    }

    void aBotDoesNotWaitForAPerson()
    {
        Playback game = playedOut(makeRuleSet(handsScenario()), {1, {"person", "random"}});
        QCOMPARE(game.match().moment().seats, seatBit(1));
        QVERIFY(game.awaitsPerson() && game.nextSeat() == 1);
    }

    void aChoiceIsHiddenUntilAllHaveChosen()
    {
        Playback rock = after({showing(1, Sign::Rock)});
        const Playback paper = after({showing(1, Sign::Paper)});
        QVERIFY(rock.match().seenBy(1)->view() != paper.match().seenBy(1)->view());
        QCOMPARE(logOf(rock, 1), "1 choose 0");
        for (const int other : {2, watcher}) {
            QVERIFY(rock.match().seenBy(other)->view() == paper.match().seenBy(other)->view());
            QCOMPARE(logOf(rock, other), "");
        }
        rock.play(showing(2, Sign::Guard));
        QCOMPARE(logOf(rock, 2), "2 choose 3, 1 show 0, 2 show 3");
        QCOMPARE(logOf(rock, watcher), "1 show 0, 2 show 3");
    }

    void noBotLearnsTheOthersChoice()
    {
        for (const std::string bot : {"peek", "random", "search:100"}) {
            std::set<int> answers;
            for (const Sign sign : everySign) {
                Playback game = after({showing(1, sign)}, {"person", bot});
                QVERIFY(game.stepOnce());
                answers.insert(game.steps().back().action->verb);
            }
            QVERIFY2(answers.size() == 1, bot.c_str());
        }
        QCOMPARE(tallyOf({"random", "peek"}, 20).draws, 20);
    }

    /// Against a rival who saw the choice, only a guard would do.
    void aSearchDoesNotFearThatItsChoiceIsSeen()
    {
        for (const int seat : {1, 2}) {
            const Playback game = after({});
            const Action action =
                makeBot(game.rules(), "search:3000", 1)->ask(game.match(), seat, game.match().moment());
            QVERIFY(action == showing(seat, Sign::Rock));
        }
    }

    void aSearchBeatsRandomPlayFromEitherSeat()
    {
        const balance::Tally first = tallyOf({"search:200", "random"}, 1000);
        const balance::Tally second = tallyOf({"random", "search:200"}, 1000);
        QVERIFY(first.wins[0] > first.wins[1] * 3 / 2);
        QVERIFY(second.wins[1] > second.wins[0] * 3 / 2);
        QCOMPARE(first.actions, 1000 * 6);
        QCOMPARE(first.count("show"), 1000 * 6);
    }

    void aBatchsGameIsTheOneThatPlaybackShows()
    {
        const balance::Batch batch(handsScenario(), {.lineup = {{"random", "search:20"}}});
        for (int number = 0; number < 10; ++number) {
            const Outcome outcome = playedOut(batch.rules(), batch.setupOf(number)).match().outcome();
            const balance::Tally tally = batch.play({number, number + 1}, {});
            QVERIFY(outcome.wonBy(1) == (tally.wins[0] == 1) && outcome.wonBy(2) == (tally.wins[1] == 1));
        }
    }

    void aRecordReplaysEvenFromBetweenTwoChoices()
    {
        Playback game = after({showing(2, Sign::Rock), showing(1, Sign::Scissors)}, {"random"});
        game.stepOnce();
        game.play(showing(2, Sign::Paper));
        const auto rules = makeRuleSet(handsScenario());
        for (const bool whole : {false, true}) {
            while (whole && game.stepOnce()) {
            }
            const RecordedGame record = recordOf(game);
            Playback replay(rules, setupOf(*rules, record));
            QVERIFY(!verify(replay, record));
            QCOMPARE(replay.match().hash(), game.match().hash());
            QCOMPARE(replay.match().outcome().over(), whole);
        }
    }
};

HEXWRIGHT_TEST(SimultaneousTest)

} // namespace hexwright::hands
