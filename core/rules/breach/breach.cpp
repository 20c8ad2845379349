#include "rules/board/board_game.h"
#include "rules/board/board_rules.h"
#include "rules/board/checks.h"
#include "rules/breach/breach_solver.h"
#include "rules/breach/forward.h"
#include "sim/time_control.h"

namespace hexwright::breach {
namespace {

class BreachRules final : public board::BoardRules {
public:
    explicit BreachRules(const Scenario& scenario) : BoardRules(scenario), m_opening(layout()) {}

    [[nodiscard]] std::vector<Message> primer() const override
    {
        return {
            Message::tr("Take turns to move a piece one step forward, straight or diagonally. It captures only "
                        "diagonally. Reach the edge in your colour, or leave the other side no move, and you win.")};
    }

    [[nodiscard]] std::shared_ptr<Solver> makeOwnSolver() const override { return makeBreachSolver(m_opening); }

private:
    [[nodiscard]] std::unique_ptr<Match> opening() const override { return m_opening.clone(); }

    BreachMatch m_opening;
};

void markFarRows(BoardView& view, const ScenarioBody& scenario)
{
    board::showUnitsAs(TokenKind::Pawn, view);
    board::addGoals(view, scenario, [forward = forwardOfSeatOne(scenario)](Cell step, bool pastRows) {
        return pastRows ? std::optional(step.r == forward ? GoalOwner::SeatOne : GoalOwner::SeatTwo) : std::nullopt;
    });
}

} // namespace

GameType gameType()
{
    GameType type = board::boardGame("breach", Message::tr("Breach"), GridKind::Square);
    type.board->hasRanks = true;
    type.options = {forwardOption()};
    addClockOptions(type, {20, 5});
    type.checks.push_back(board::sideEmpty);
    type.samples = {"boards/scout.json", "boards/widefront.json", "boards/crossfire.json", "boards/longmarch.json"};
    type.addToView = markFarRows;
    type.makeRules = board::makeRules<BreachRules>;
    return type;
}

} // namespace hexwright::breach
