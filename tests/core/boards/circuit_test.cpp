#include "balance/result.h"
#include "core/boards/boards.h"
#include "rules/circuit/vocabulary.h"
#include "sim/bots.h"
#include "sim/playback.h"
#include "support/games.h"
#include "support/test.h"

namespace hexwright {

class CircuitTest : public QObject {
    Q_OBJECT

    struct EventRecorder final : EventSink {
        void record(const Event& event) override
        {
            events.emplace_back(event.type.row, event.reason, event.subject.seat, event.at, event.amount);
        }

        std::vector<std::tuple<int, int, int, Cell, int>> events;
    };

private slots:
    void redJoinsTheRowsAndBlueTheColumns()
    {
        BoardGame red(emptyBoard(rulesNamed("circuit"), 3, 3));
        QCOMPARE(red.play({"place(2,0)", "place(0,0)", "place(1,1)", "place(1,0)", "Place( 0, 2 )"}), "");
        QVERIFY(red.match->outcome() == (Outcome{Result::Win, 1U << 1U, 5}));
        QVERIFY(red.match->view().winningLine == (std::vector<Cell>{{0, 2}, {1, 1}, {2, 0}}));

        // The long diagonal's cells are no neighbours.
        BoardGame blue(emptyBoard(rulesNamed("circuit"), 3, 3));
        QCOMPARE(blue.play({"place(0,0)", "place(0,2)", "place(1,1)", "place(1,2)", "place(2,2)", "place(2,1)"}), "");
        QCOMPARE(blue.winners(), std::vector{2});
    }

    void theSwapTradesRolesAndKeepsTheStone()
    {
        Scenario board = emptyBoard(rulesNamed("circuit"), 2, 2);
        VERIFY_CONTAINS(BoardGame(board).play({"place(1,0)", "swap"}), "option");
        board.options.clear();
        VERIFY_CONTAINS(BoardGame(board).play({"swap"}), "second action");
        VERIFY_CONTAINS(BoardGame(board).play({"place(1,0)", "swap", "swap"}), "second action");

        BoardGame game(board);
        QCOMPARE(game.play({"place(1,0)", "swap"}), "");
        const BoardView view = game.match->view();
        QCOMPARE(game.match->moment().firstSeat(), 1);
        QCOMPARE(view.seats[0].role, "blue");
        QVERIFY(view.tokens.size() == 1 && view.tokens[0].kind == TokenKind::RedStone && view.tokens[0].seat == 2);
        QCOMPARE(game.play({"place(0,1)", "place(1,1)"}), "");
        QCOMPARE(game.winners(), std::vector{2});
    }

    void anEditedBoardCanBeDrawnOrDecidedAtOnce()
    {
        BoardGame holed(drawnBoard(rulesNamed("circuit"), {". ", "#."}));
        VERIFY_CONTAINS(holed.play({"place(1,0)"}), "no cell");
        VERIFY_CONTAINS(holed.play({"place(0,1)"}), "no cell");
        VERIFY_CONTAINS(holed.play({"place(0,0)", "place(0,0)"}), "not free");
        QCOMPARE(holed.play({"place(1,1)"}), "");
        QCOMPARE(holed.match->outcome().result, Result::Draw);
        QCOMPARE(BoardGame(drawnBoard(rulesNamed("circuit"), {"...", "222", "1.."})).winners(), std::vector{2});
    }

    void hasFourEdges()
    {
        std::map<GoalOwner, std::set<Cell>> cells;
        for (const GoalEdge& edge : viewOf(emptyBoard(rulesNamed("circuit"), 5, 4)).goals)
            cells[edge.owner].insert(edge.at);
        QCOMPARE(cells[GoalOwner::Red].size(), 10U);
        QCOMPARE(cells[GoalOwner::Blue].size(), 8U);
        QVERIFY(cells[GoalOwner::Red].contains({2, 3}) && cells[GoalOwner::Blue].contains({4, 1}));
    }

    void refusesABoardThatItCannotPlay()
    {
        Scenario squares = emptyBoard(rulesNamed("circuit"), 3, 3);
        squares.grid = GridKind::Square;
        VERIFY_CONTAINS(errorOf([&] { makeRuleSet(squares); }), "played on hexes");
        VERIFY_CONTAINS(errorOf([] { makeRuleSet(emptyBoard(rulesNamed("circuit"), 33, 3)); }), "32 × 32");
        VERIFY_CONTAINS(errorOf([] { makeRuleSet(emptyBoard(rulesNamed("circuit"), 0, 0)); }), "no cell");
    }

    void randomPlayGivesTheKnownFigures()
    {
        Scenario grid = shippedBoard("grid");
        setOption(grid, "swap=false");
        const balance::Tally tally = balance::runBatch(grid, {.games = 100'000, .lineup = {{"random"}}}, {}).tally;
        QVERIFY(std::abs(tally.winRate(0).value - 0.5) < 0.006);
        QVERIFY(std::abs(tally.rounds.mean().value - 55.7) < 0.15);
        QCOMPARE(static_cast<double>(tally.actions) / 100'000, tally.rounds.mean().value);
    }

    /// The opener wins if most of a random half of the cells join, whatever their order: by symmetry, half the time.
    void theOpenerWinsExactlyHalfOfAllRandomGamesOfAnEvenSize()
    {
        const auto rules = makeRuleSet(emptyBoard(rulesNamed("circuit"), 4, 4));
        int wins = 0;
        int fillings = 0;
        for (unsigned red = 0; red < 1U << 16U; ++red) {
            if (std::popcount(red) != 8)
                continue;
            const std::unique_ptr<Match> match = rules->start(0, {});
            std::array<unsigned, 2> left{red, ~red};
            for (match->advance(nullptr); !match->outcome().over(); match->advance(nullptr)) {
                const int seat = match->moment().firstSeat();
                const int index = std::countr_zero(left.at(seat - 1));
                left.at(seat - 1) &= ~(1U << index);
                const Cell cell{index % 4, index / 4};
                QVERIFY(match->apply(actionOf(circuit::placeVerb, seat, cell, cell), nullptr));
            }
            wins += match->outcome().wonBy(1) ? 1 : 0;
            ++fillings;
        }
        QCOMPARE(2 * wins, fillings);
    }

    void theQuickPlayoutAgreesWithStepping()
    {
        Scenario swapping = emptyBoard(rulesNamed("circuit"), 2, 3);
        swapping.options.clear();
        const std::vector<std::string> bots{"random", "random"};
        for (const Scenario& board :
             {emptyBoard(rulesNamed("circuit"), 8, 8), emptyBoard(rulesNamed("circuit"), 11, 9),
              emptyBoard(rulesNamed("circuit"), 17, 19), emptyBoard(rulesNamed("circuit"), 1, 1), swapping,
              drawnBoard(rulesNamed("circuit"), {"1", "1"}),
              drawnBoard(rulesNamed("circuit"), {"..2..", ".# ..", "1..#.", ". ..."})}) {
            const auto rules = makeRuleSet(board);
            for (std::uint64_t seed = 0; seed < 60; ++seed) {
                EventRecorder stepped;
                const Playback game = playedOut(rules, {seed, bots});
                for (const LogEntry& entry : game.log())
                    stepped.record(entry.event);

                EventRecorder quick;
                const std::unique_ptr<Match> match = rules->start(seed, {});
                std::array dice{Random(botSeed(seed, 1)), Random(botSeed(seed, 2))};
                QVERIFY(rules->hints().playOutRandomly(*match, dice, &quick));
                QVERIFY(quick.events == stepped.events);
                QVERIFY(match->outcome() == game.match().outcome());
                QVERIFY(match->view() == game.match().view());
                QCOMPARE(match->hash(), game.match().hash());
            }
        }
    }

    void aBatchsGameIsTheOneThatItsReplayShows()
    {
        const balance::Batch batch(shippedBoard("bridge"), {.games = 40, .lineup = {{"random"}}});
        std::vector<Outcome> outcomes;
        const balance::Tally tally =
            batch.play({0, 40}, {.detail = balance::TallyDetail::Full,
                                 .finished = [&](auto, const Outcome& outcome) { outcomes.push_back(outcome); }});
        std::map<Cell, balance::CellCounts> cells;
        for (int number = 0; number < 40; ++number) {
            Playback game = playedOut(batch.rules(), batch.setupOf(number));
            QVERIFY(game.match().outcome() == outcomes.at(number));
            for (const Token& stone : game.match().view().tokens)
                ++cells[stone.at].traffic;
        }
        QVERIFY(tally.cells == cells);
    }
};

HEXWRIGHT_TEST(CircuitTest)

} // namespace hexwright
