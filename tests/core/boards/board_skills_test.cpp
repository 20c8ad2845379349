#include "balance/batch.h"
#include "boards.h"
#include "sim/bots.h"
#include "sim/solution.h"
#include "sim/study.h"
#include "support/test.h"

#include <future>
#include <latch>

namespace hexwright {

class BoardSkillsTest : public QObject {
    Q_OBJECT

    static Scenario withoutSwap(const QString& name)
    {
        Scenario board = shippedBoard(name);
        board.options["swap"] = false;
        return board;
    }

    static Action choiceOf(Agent& bot, const Match& match)
    {
        return bot.ask(match, match.moment().firstSeat(), match.moment());
    }

    /// Of the first bot, with the seats alternated.
    static int percentWon(const Scenario& board, const std::string& bot, const std::string& rival, int games)
    {
        const balance::Batch batch(board, {.lineup = {.bots = {bot, rival}, .rotateBots = true}});
        return static_cast<int>(100 * batch.play({0, games}, {}).bots.at(bot).wins / games);
    }

    static Verdict verdictFor(int seat, const Match& match, Solver& solver)
    {
        if (match.outcome().over())
            return verdictOf(match.outcome(), seat);
        Effort effort;
        const Verdict movers = solver.verdictFor(match, effort);
        return match.moment().awaits(seat) ? movers : reversed(movers);
    }

    /// One of the best, by the solver alone.
    static Action perfectAction(const Match& match, Solver& solver, Random& random)
    {
        std::vector<Action> actions;
        match.legalActions(actions);
        BestOf<Action, Verdict> best(random);
        for (const Action& action : actions) {
            const std::unique_ptr<Match> after = match.clone();
            takeTurn(*after, action);
            best.offer(action, verdictFor(action.seat, *after, solver));
        }
        return *best.item();
    }

    /// From a position that some random moves lead to, the expert takes the seat that does not lose. Returns the
    /// verdict for that seat, or a loss if one of its moves made that worse.
    static Verdict verdictKeptByExpert(const RuleSet& rules, Solver& solver, int game)
    {
        Random random(game);
        const std::unique_ptr<Match> match = rules.start(game, {});
        match->advance(nullptr);
        const auto randomAction = [&] {
            return rules.hints().randomAction(*match, match->moment().firstSeat(), random);
        };
        for (int move = game % 5; move > 0 && !match->outcome().over(); --move)
            takeTurn(*match, randomAction());
        const int seat = verdictFor(1, *match, solver) == Verdict::Loss ? 2 : 1;
        const Verdict atFirst = verdictFor(seat, *match, solver);
        const std::unique_ptr<Agent> expert = makeBot(rules, "expert", game);
        while (!match->outcome().over()) {
            if (!match->moment().awaits(seat)) {
                takeTurn(*match, game % 2 == 0 ? perfectAction(*match, solver, random) : randomAction());
                continue;
            }
            const Verdict before = verdictFor(seat, *match, solver);
            takeTurn(*match, choiceOf(*expert, *match));
            if (verdictFor(seat, *match, solver) < before)
                return Verdict::Loss;
        }
        return atFirst;
    }

    /// The hash of each position, in order. It is empty if an action was refused.
    static std::vector<std::uint64_t> gameOf(const RuleSet& rules, const std::string& bot, std::uint64_t seed,
                                             std::size_t moves = 1000)
    {
        const std::unique_ptr<Match> match = rules.start(seed, {});
        const std::array bots{makeBot(rules, bot, botSeed(seed, 1)), makeBot(rules, bot, botSeed(seed, 2))};
        match->advance(nullptr);
        std::vector hashes{match->hash()};
        while (!match->outcome().over() && hashes.size() <= moves) {
            if (!match->apply(choiceOf(*bots[match->moment().firstSeat() - 1], *match), nullptr))
                return {};
            match->advance(nullptr);
            hashes.push_back(match->hash());
        }
        return hashes;
    }

private slots:
    void smallBoardsAreSolvedInASecond()
    {
        const auto winnerOf = [](const Scenario& board) { return winnerSolvedInASecond(*makeRuleSet(board)); };
        QCOMPARE(winnerOf(shippedBoard("nexus")), 2);
        QCOMPARE(winnerOf(withoutSwap("bridge")), 1);
        QCOMPARE(winnerOf(shippedBoard("scout")), 1);
        QCOMPARE(winnerOf(shippedBoard("cascade")), 1);
        QCOMPARE(winnerOf(drawnBoard(rulesNamed("circuit"), {"..#", "###", "#.."})), 0);
        QCOMPARE(winnerOf(shippedBoard("grid")), std::nullopt);
        QCOMPARE(winnerOf(readScenarioFile(sourcePath("scenarios/duel.json")).scenario), std::nullopt);
        QCOMPARE(winnerSolvedInASecond(*makeRuleSet(shippedBoard("relay")), [] { return true; }), std::nullopt);
        QCOMPARE(solvedBoardText(2).english(), "This board is solved: seat 2 wins under perfect play.");
        QCOMPARE(solvedBoardText(0).english(), "This board is solved: perfect play is a draw.");
    }

    void whoeverWaitsForAStudyCanStop()
    {
        const auto rules = makeRuleSet(shippedBoard("relay"));
        const Studies studies;
        std::latch begun(1);
        std::latch waiterLeft(1);
        auto first = std::async(std::launch::async, [&] {
            return studies.of(*rules, millisecondsASecond, [&] {
                begun.count_down();
                waiterLeft.wait();
                return true;
            });
        });
        begun.wait();
        const Study* const ofWaiter = studies.of(*rules, millisecondsASecond, [] { return true; });
        waiterLeft.count_down();
        QVERIFY(ofWaiter == nullptr && first.get() == nullptr);
    }

    void theExpertNeverGivesAwayAWinOrADraw()
    {
        std::map<Verdict, int> kept;
        for (const auto& [board, games] : std::vector<std::pair<Scenario, int>>{
                 {withoutSwap("bridge"), 30},
                 {withoutSwap("nexus"), 4},
                 {drawnBoard(rulesNamed("circuit"), {"....#", ".#...", "..#..", ".....", "#..#."}), 30},
                 {shippedBoard("scout"), 10},
                 {drawnBoard(rulesNamed("breach"), {"111", "1.1", ".#.", "...", "222"}), 30},
                 {shippedBoard("cascade"), 30},
                 {shippedBoard("staircase"), 30},
                 {drawnBoard(rulesNamed("barrage"), {"1...", "..#.", "...2"}), 30}}) {
            const auto rules = makeRuleSet(board);
            const std::shared_ptr<Solver> solver = makeBestSolver(*rules);
            for (int game = 0; game < games; ++game)
                ++kept[verdictKeptByExpert(*rules, *solver, game)];
        }
        QCOMPARE(kept[Verdict::Loss], 0);
        QVERIFY(kept[Verdict::Win] > 100 && kept[Verdict::Draw] > 0);
    }

    void aForcedWinShowsAsOne()
    {
        const auto winsOfSeatOne = [](const Scenario& board, const std::string& bot) {
            return balance::Batch(board, {.lineup = {{bot}}}).play({0, 20}, {}).wins[0];
        };
        QCOMPARE(winsOfSeatOne(withoutSwap("relay"), "regular"), 20);
        QCOMPARE(winsOfSeatOne(shippedBoard("bridge"), "regular"), 0);
        QCOMPARE(winsOfSeatOne(shippedBoard("cascade"), "regular"), 20);
        QCOMPARE(winsOfSeatOne(shippedBoard("bridge"), "expert"), 0);
    }

    void eachSkillBeatsTheOneBelow()
    {
        for (const Scenario& board : {shippedBoard("nexus"), shippedBoard("scout"), shippedBoard("barrage"),
                                      emptyBoard(rulesNamed("cache"), 9, 8)}) {
            QVERIFY2(percentWon(board, "novice", "random", 40) >= 70, board.name.c_str());
            QVERIFY2(percentWon(board, "regular", "novice", 40) >= 70, board.name.c_str());
            QVERIFY2(percentWon(board, "expert", "regular", 16) >= 70, board.name.c_str());
        }
    }

    void theExpertBeatsTheSearch()
    {
        for (const char* name : {"overload", "crossfire"})
            QVERIFY2(percentWon(shippedBoard(name), "expert", "search:1000", 10) >= 60, name);
    }

    void evenANoviceTakesAWinAndLeavesThePoison()
    {
        for (const auto& [board, best] : std::vector<std::pair<Scenario, std::string>>{
                 {drawnBoard(rulesNamed("circuit"), {".1..", ".1..", "2.2.", ".1.."}), "place(1,2)"},
                 {drawnBoard(rulesNamed("breach"), {"11..", "...2", "1..2", "2.22"}), "move(0,2,1,3)"},
                 {emptyBoard(rulesNamed("cache"), 2, 1), "take(1,0)"}}) {
            const BoardGame game(board);
            for (int seed = 0; seed < 30; ++seed)
                QCOMPARE(game.rules->actionText(choiceOf(*makeBot(*game.rules, "novice", seed), *game.match)), best);
        }
    }

    void theyVaryTheirGames()
    {
        for (const char* name : {"bridge", "crossfire", "cascade", "barrage"}) {
            const auto rules = makeRuleSet(shippedBoard(name));
            std::set<std::vector<std::uint64_t>> games;
            for (int seed = 0; seed < 20; ++seed)
                games.insert(gameOf(*rules, "regular", seed));
            QVERIFY2(games.size() >= 15, name);
        }
    }

    void aGameOwesNothingToOtherGamesOrThreads()
    {
        for (const Scenario& board : {shippedBoard("bridge"), emptyBoard(rulesNamed("cache"), 8, 6),
                                      drawnBoard(rulesNamed("breach"), {"1111", "....", "....", "....", "2222"})}) {
            const balance::Plan plan{.lineup = {{"expert", "regular"}}};
            const balance::Batch used(board, plan);
            const std::uint64_t onThreads = used.play({0, 12}, {.threads = 3}).hash;
            QCOMPARE(balance::Batch(board, plan).play({0, 12}, {}).hash, onThreads);
            QCOMPARE(balance::Batch(board, plan).play({11, 12}, {}).hash, used.play({11, 12}, {}).hash);
        }
    }

    void aBotThatMustStopStillMovesAndSpoilsNoLaterGame()
    {
        const Scenario board = withoutSwap("bridge");
        const BoardGame game(board);
        int asked = 0;
        const auto hurried = makeBot(*game.rules, "expert", 1, [&] { return ++asked > 0; });
        QVERIFY(game.match->apply(choiceOf(*hurried, *game.match), nullptr));
        QVERIFY(asked > 0 && asked < 5);
        QVERIFY(gameOf(*game.rules, "expert", 1) == gameOf(*makeRuleSet(board), "expert", 1));
    }

    void theyPlayLegallyOnBoardsOfAnyShape()
    {
        Random random(1);
        const std::array<std::pair<const char*, std::string_view>, 4> letters{
            {{"circuit", "........12# "}, {"breach", "......#"}, {"cache", "......# "}, {"barrage", "........12#"}}};
        for (const auto& [name, mix] : letters) {
            for (const auto& [width, height] :
                 {std::pair(1, 9), std::pair(2, 5), std::pair(32, 3), std::pair(32, 32)}) {
                std::vector rows(height, std::string(width, '.'));
                for (std::string& row : rows)
                    std::ranges::generate(row, [&] { return mix[random.below(static_cast<int>(mix.size()))]; });
                const bool hasPieces = rulesNamed(name)->reads(PieceKind::Unit);
                rows.front().front() = hasPieces ? '1' : '.';
                rows.back().back() = hasPieces ? '2' : '.';
                const auto rules = makeRuleSet(drawnBoard(rulesNamed(name), rows));
                for (const char* bot : {"novice", "regular"})
                    QVERIFY2(!gameOf(*rules, bot, 1, 12).empty(), name);
            }
        }
    }
};

HEXWRIGHT_TEST(BoardSkillsTest)

} // namespace hexwright
