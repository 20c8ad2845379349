#include "core/boards/boards.h"
#include "sim/solution_text.h"
#include "support/test.h"

namespace hexwright {

class SolverTest : public QObject {
    Q_OBJECT

    static Solution solved(const Scenario& board, const SolveLimits& limits = {})
    {
        return solve(*makeRuleSet(board), limits);
    }

    static Scenario withSwap(Scenario board, bool swap = true)
    {
        board.options["swap"] = swap;
        return board;
    }

    static QString headline(const Solution& solution) { return QString::fromStdString(headlineOf(solution).english()); }

    /// A letter for each opening, with a space between two rows.
    static QString mapOf(const Solution& solution)
    {
        QString map;
        const Opening* last = nullptr;
        for (const Opening& opening : solution.openings) {
            if (last != nullptr && last->action.at.r != opening.action.at.r)
                map += ' ';
            map += QStringView(u".=?SW").at(static_cast<int>(markOf(opening)));
            last = &opening;
        }
        return map;
    }

    /// Each cell is one of `letters`. Breach's pieces keep off the row that would win at once.
    static std::vector<std::string> randomRows(Random& random, int width, int height, std::string_view letters,
                                               Rules rules)
    {
        std::vector rows(height, std::string(width, '.'));
        for (std::string& row : rows)
            std::ranges::generate(row, [&] { return letters[random.below(static_cast<int>(letters.size()))]; });
        if (rules == rulesNamed("breach")) {
            for (int r = 0; r < height; ++r)
                std::ranges::replace(rows[r], 2 * r < height ? '2' : '1', 2 * r < height ? '1' : '2');
        }
        rows[height / 2][width / 2] = '.';
        return rows;
    }

    /// For the seat that takes the action, by trying every game that can follow. It knows nothing of the swap.
    static Verdict byEveryGame(const Match& match, const Action& action)
    {
        const std::unique_ptr<Match> next = match.clone();
        takeTurn(*next, action);
        if (next->outcome().over())
            return verdictOf(next->outcome(), action.seat);
        std::vector<Action> replies;
        next->legalActions(replies);
        Verdict rivals = Verdict::Loss;
        for (const Action& reply : replies)
            rivals = rivals == Verdict::Win ? rivals : std::max(rivals, byEveryGame(*next, reply));
        return reversed(rivals);
    }

    /// On the openings that it proves quickly. Returns how often each verdict came up.
    static std::map<Verdict, int> compareWithGeneralSolver(Rules rules, int boards, int side, std::string_view letters)
    {
        std::map<Verdict, int> seen;
        Random random(side);
        for (int board = 0; board < boards; ++board) {
            const int width = random.between(side - 2, side);
            const auto rows = randomRows(random, width, random.between(side - 1, side), letters, rules);
            const auto game = makeRuleSet(drawnBoard(rules, rows));
            const Solution own = solve(*game, {}, game->makeOwnSolver());
            const Solution general = solve(*game, {.positions = 20'000, .simulations = 0}, makeGeneralSolver());
            for (std::size_t index = 0; index < own.openings.size(); ++index) {
                const std::optional<Verdict> verdict = general.openings[index].verdict();
                if (verdict &&
                    QTest::qCompare(own.openings[index].verdict(), verdict, "own", "general", __FILE__, __LINE__))
                    ++seen[*verdict];
            }
        }
        return seen;
    }

private slots:
    void circuitHasItsKnownOpenings()
    {
        QCOMPARE(mapOf(solved(emptyBoard(rulesNamed("circuit"), 3, 3))), "..W WWW W..");
        QCOMPARE(mapOf(solved(withSwap(shippedBoard("relay"), false))), "...W ..W. .W.. W...");
        const Solution bridge = solved(withSwap(shippedBoard("bridge"), false));
        QCOMPARE(mapOf(bridge), "....W .WWWW .WWW. WWWW. W....");
        QCOMPARE(bridge.winner, 1);
        QCOMPARE(headline(bridge), "Seat 1 wins under perfect play, with 13 of 25 openings.");
        QCOMPARE(solved(withSwap(shippedBoard("nexus"), false)).countOf(Verdict::Win), 24);
    }

    void theSwapAnswersTheWinningOpenings()
    {
        const Solution relay = solved(shippedBoard("relay"));
        QCOMPARE(mapOf(relay), "...S ..S. .S.. S...");
        QCOMPARE(relay.winner, 2);
        QCOMPARE(relay.countOf(Verdict::Loss), 16);
        QCOMPARE(headline(relay), "Seat 2 wins under perfect play, by swapping after 4 of 16 openings.");
        // A stone that wins at once leaves no time to swap.
        const Solution sudden = solved(withSwap(drawnBoard(rulesNamed("circuit"), {"1..", "1..", "..."})));
        QCOMPARE(sudden.winner, 1);
        QCOMPARE(sudden.countOf(Verdict::Win), 1);
    }

    void theShorterWayWinsCircuit()
    {
        QCOMPARE(solved(emptyBoard(rulesNamed("circuit"), 4, 5)).winner, 2);
        QCOMPARE(solved(emptyBoard(rulesNamed("circuit"), 5, 4)).countOf(Verdict::Win), 20);
    }

    void stackHasOneWinningMove() { QCOMPARE(mapOf(solved(shippedBoard("stack"))), "..... ..... ..W.. ....."); }

    void scoutIsWonByTheOpener()
    {
        const Solution scout = solved(shippedBoard("scout"));
        QCOMPARE(scout.winner, 1);
        QCOMPARE(scout.openings.size(), 13U);
        QVERIFY(scout.complete());
    }

    void holesCanMakeADraw()
    {
        const Solution solution = solved(drawnBoard(rulesNamed("circuit"), {"..#", "###", "#.."}));
        QCOMPARE(solution.winner, 0);
        QCOMPARE(headline(solution), "Perfect play is a draw, after 4 of 4 openings.");
    }

    void aBoardMayBeDecidedAsItStands()
    {
        const Solution solution = solved(drawnBoard(rulesNamed("circuit"), {"..", "22"}));
        QCOMPARE(solution.winner, 2);
        QVERIFY(solution.openings.empty());
        QCOMPARE(headline(solution), "Seat 2 has won before anyone moves.");
    }

    void everyVerdictIsThatOfPlayingEveryGame()
    {
        Random random(1);
        std::set<Verdict> seen;
        const std::vector<std::pair<Rules, std::string_view>> letters{{rulesNamed("circuit"), ".....12## "},
                                                                      {rulesNamed("breach"), "....12#"},
                                                                      {rulesNamed("cache"), "....# "},
                                                                      {rulesNamed("barrage"), "...12#"}};
        for (int board = 0; board < 200; ++board) {
            const auto& [rules, mix] = *std::next(letters.begin(), board % 4);
            Scenario drawn =
                drawnBoard(rules, randomRows(random, 3, rules == rulesNamed("breach") ? 4 : 3, mix, rules));
            const BoardGame game(rules == rulesNamed("circuit") ? withSwap(drawn, board % 8 < 4) : drawn);
            for (const auto& solver : {makeGeneralSolver(), game.rules->makeOwnSolver()}) {
                for (const Opening& opening : solve(*game.rules, {}, solver).openings) {
                    QCOMPARE(opening.verdict(), byEveryGame(*game.match, opening.action));
                    seen.insert(*opening.verdict());
                }
            }
        }
        QCOMPARE(seen.size(), 3U);
    }

    void circuitsSolverAgreesWithTheGeneralOne()
    {
        for (const auto& [boards, side, letters] :
             {std::tuple(150, 4, "..........12# "), std::tuple(150, 5, "....12"), std::tuple(60, 6, "......111222#")}) {
            std::map<Verdict, int> seen = compareWithGeneralSolver(rulesNamed("circuit"), boards, side, letters);
            QVERIFY(seen[Verdict::Win] > 50 && seen[Verdict::Loss] > 50);
            QCOMPARE(seen[Verdict::Draw] > 0, std::string_view(letters).find('#') != std::string_view::npos);
        }
    }

    void breachsSolverAgreesWithTheGeneralOne()
    {
        std::map<Verdict, int> seen = compareWithGeneralSolver(rulesNamed("breach"), 150, 5, "........12# ");
        QVERIFY(seen[Verdict::Win] > 50 && seen[Verdict::Loss] > 50);
    }

    void aBoardOfMoreThan64CellsGoesToTheGeneralSolver()
    {
        std::vector<std::string> rows(9, "1########");
        rows[4] = ".2222222.";
        QCOMPARE(makeRuleSet(drawnBoard(rulesNamed("circuit"), rows))->makeOwnSolver(), nullptr);
        QCOMPARE(mapOf(solved(drawnBoard(rulesNamed("circuit"), rows))), "W=");
    }

    void atItsLimitItKeepsItsProofsAndEstimatesTheRest()
    {
        const Scenario nexus = shippedBoard("nexus");
        const Solution part = solved(nexus, {.positions = 6000, .simulations = 64});
        const Solution whole = solved(nexus);
        QCOMPARE(part.winner, std::nullopt);
        QCOMPARE(part.positions, 6000);
        QCOMPARE(part.simulations, 64);
        QVERIFY(part.countOf(Verdict::Loss) > 0);
        for (std::size_t index = 0; index < part.openings.size(); ++index) {
            const Opening& opening = part.openings[index];
            QCOMPARE(opening.estimate().has_value(), !opening.verdict());
            QVERIFY(opening.forOwner ? opening.forOwner == whole.openings[index].forOwner : opening.estimate() <= 0.5);
        }
    }

    void estimatesFavourTheCentre()
    {
        for (const bool swap : {false, true}) {
            const Solution guess =
                solved(withSwap(shippedBoard("bridge"), swap), {.positions = 0, .simulations = 1000});
            QCOMPARE(headline(guess), "The winner is unknown: 0 of 25 openings were proved in the time.");
            QVERIFY(guess.openings[12].ownersEstimate > 0.6);
            QVERIFY(*guess.openings[12].ownersEstimate - *guess.openings[0].ownersEstimate > 0.1);
        }
    }

    void oneProvedWinSettlesTheWinner()
    {
        const Solution part = solved(withSwap(shippedBoard("nexus"), false), {.positions = 6000, .simulations = 1});
        QCOMPARE(part.winner, 1);
        VERIFY_CONTAINS(headline(part), "with at least");
    }

    void cancellingEndsIt()
    {
        const SolveLimits limits;
        QVERIFY(limits.progress.cancel());
        QCOMPARE(solved(shippedBoard("barrage"), limits).countOf(std::nullopt), 1232);
    }
};

HEXWRIGHT_TEST(SolverTest)

} // namespace hexwright
