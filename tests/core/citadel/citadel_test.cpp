#include "balance/batch.h"
#include "catalog/review.h"
#include "core/boards/boards.h"
#include "sim/study.h"
#include "support/games.h"
#include "support/test.h"

namespace hexwright {

class CitadelTest : public QObject {
    Q_OBJECT

    /// `pieces` as drawnBoard() takes them, and a digit for each cell's level.
    static Scenario tower(const std::vector<std::string>& pieces, const std::vector<std::string>& levels = {},
                          const std::vector<std::string>& options = {})
    {
        Scenario scenario = drawnBoard(rulesNamed("citadel"), pieces);
        for (int r = 0; r < std::ssize(levels); ++r) {
            for (int q = 0; q < std::ssize(levels[r]); ++q)
                scenario.tiles.set({q, r},
                                   {scenario.tiles.at({q, r}).type, static_cast<std::uint8_t>(levels[r][q] - '0')});
        }
        for (const std::string& option : options)
            setOption(scenario, option);
        return scenario;
    }

    static QString levelsOf(const BoardGame& game)
    {
        QString levels;
        const TileMap tiles = game.match->view().tiles;
        for (int q = 0; tiles.contains({q, 0}); ++q)
            levels += QString::number(tiles.at({q, 0}).level);
        return levels;
    }

    /// Every action that can be written from one cell, with those that the match takes.
    static std::set<std::string> takenFrom(const BoardGame& game, Cell from)
    {
        std::set<std::string> taken;
        const auto attempt = [&](const std::string& text) {
            const auto action = game.rules->parseAction(game.match->moment().firstSeat(), text);
            if (action && game.match->clone()->apply(*action, nullptr))
                taken.insert(text);
        };
        const CellBox round{{-1, -1}, {4, 3}};
        forEachCellIn(round, [&](Cell to) {
            const std::string step = '(' + cellText(from) + ',' + cellText(to);
            attempt("move" + step + ')');
            forEachCellIn(round, [&](Cell target) {
                for (const char* verb : {"raise", "undermine"})
                    attempt(verb + step + ',' + cellText(target) + ')');
            });
        });
        return taken;
    }

private slots:
    void aClimberStepsOneUpAndRaisesWhatItCanReach()
    {
        BoardGame game(tower({".1..2."}, {"312411"}));
        VERIFY_CONTAINS(game.play({"raise(1,0,0,0,1,0)"}), "too high");
        VERIFY_CONTAINS(game.play({"raise(1,0,3,0,2,0)"}), "beside");
        VERIFY_CONTAINS(game.play({"move(1,0,2,0)"}), "raise or undermine");
        VERIFY_CONTAINS(game.play({"raise(1,0,2,0,3,0)"}), "can be raised");
        QCOMPARE(game.play({"raise(1,0,2,0,1,0)"}), "");
        QCOMPARE(levelsOf(game), "322411");

        QCOMPARE(BoardGame(tower({".1..2."}, {"312411"}, {"reach=2"})).play({"raise(1,0,2,0,3,0)"}), "");
        QCOMPARE(BoardGame(tower({".1..2."}, {"312411"}, {"climb=2"})).play({"raise(1,0,0,0,1,0)"}), "");
    }

    void aMineSinksTheRivalAndLiftsTheClimber()
    {
        BoardGame game(tower({"1.2.."}, {"11333"}, {"mines=1"}));
        QCOMPARE(game.play({"undermine(0,0,1,0,2,0)"}), "");
        QCOMPARE(levelsOf(game), "12233");
        const BoardView view = game.match->view();
        QVERIFY(view.seats[0].counters == (std::vector<CounterView>{{"mines", 0}}));
        QCOMPARE(view.seats[1].counters[0].value, 1);
        QVERIFY(view.topLevel == 7 && view.tokens[0].lift == 16 && view.tokens[0].kind == TokenKind::Figure);

        for (const char* option : {"mines=0", "mineLead=3"})
            VERIFY_CONTAINS(BoardGame(tower({"1.2.."}, {"11333"}, {option})).play({"undermine(0,0,1,0,2,0)"}), "mine");
        VERIFY_CONTAINS(BoardGame(tower({"1.1.2"}, {"11333"})).play({"undermine(0,0,1,0,2,0)"}), "rival");
    }

    void theTopWinsAndSoDoesLeavingNoTurn()
    {
        BoardGame top(tower({".1.2."}, {"76111"}));
        VERIFY_CONTAINS(top.play({"raise(1,0,0,0,1,0)"}), "ends the game");
        QCOMPARE(top.play({"move(1,0,0,0)"}), "");
        QCOMPARE(top.winners(), std::vector{1});

        const BoardGame threatened(tower({".2.1."}, {"76111"}));
        QVERIFY(threatened.rules->presenter().turnWords(*threatened.match, 1, {}).points.english().ends_with("top"));

        BoardGame walledIn(tower({"1..2"}, {"1121"}));
        QCOMPARE(walledIn.play({"raise(0,0,1,0,2,0)"}), "");
        QCOMPARE(walledIn.winners(), std::vector{1});
    }

    void exactlyTheListedActionsAreTaken()
    {
        BoardGame game(tower({"1..2", ".#..", "2..1"}, {"1231", "2142", "3121"}, {"levels=5"}));
        Random random(3);
        std::vector<Action> actions;
        while (!game.match->outcome().over()) {
            game.match->legalActions(actions);
            const Action chosen = actions[random.below(static_cast<int>(actions.size()))];
            std::set<std::string> listed;
            for (const Action& action : actions) {
                if (action.by == chosen.by)
                    listed.insert(game.rules->actionText(action));
            }
            QVERIFY(takenFrom(game, chosen.by) == listed);
            QCOMPARE(game.play({game.rules->actionText(chosen)}), "");
        }
        QCOMPARE(game.winners().size(), 1U);
    }

    void aScriptMovesAndThenWorks()
    {
        const auto rules = makeRuleSet(tower({"1.2.."}, {"11333"}));
        Script script{{1, 1, "move", Cell{0, 0}, Cell{1, 0}}, {1, 1, "undermine", {}, Cell{2, 0}}};
        QCOMPARE(playedOut(rules, {.script = script}).match().view().tiles.at({2, 0}).level, 2);
        script[1].verb = "shoot";
        VERIFY_CONTAINS(errorOf([&] { Playback(rules, {.script = script}); }), "not one of move, raise, undermine");
    }

    void aSmallTowerIsSolved()
    {
        QCOMPARE(winnerSolvedInASecond(*makeRuleSet(tower({"1..2"}, {"1121"}))), 1);
        QCOMPARE(winnerSolvedInASecond(*makeRuleSet(tower({".1#2."}, {"11167"}))), 2);
    }

    void boardsOfAnySizeAndCrowdPlayToAWinner()
    {
        std::vector<std::string> large(32, std::string(32, '.'));
        large.front() = std::string(32, '1');
        large.back() = std::string(32, '2');
        for (const Scenario& scenario : {tower({".1.", "...", ".2."}), tower(large)}) {
            const balance::Tally tally = balance::Batch(scenario, {.lineup = {{"novice", "regular"}}}).play({0, 2}, {});
            QCOMPARE(tally.wins[0] + tally.wins[1], 2);
        }
    }

    void checksFindWhatIsTooHigh()
    {
        QVERIFY(review(shippedBoard("citadel")).empty());
        const Scenario scenario = tower({"1..2"}, {"1917"});
        const std::vector<Finding> findings = review(scenario);
        QCOMPARE(findings.size(), 2U);
        QVERIFY(findings[0].check == "citadel.above-top" && findings[0].at == (std::vector<Cell>{{1, 0}}));
        QVERIFY(findings[1].check == "citadel.starts-on-top");
        const BoardGame game(scenario);
        QCOMPARE(levelsOf(game), "1717");
        QCOMPARE(game.winners(), std::vector{2});
    }
};

HEXWRIGHT_TEST(CitadelTest)

} // namespace hexwright
