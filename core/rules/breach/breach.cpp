#include "model/design_aids.h"
#include "rules/board/board_game.h"
#include "rules/board/board_rules.h"
#include "rules/board/checks.h"
#include "rules/breach/breach_intuition.h"
#include "rules/breach/breach_solver.h"
#include "rules/breach/forward.h"
#include "rules/breach/presenter.h"
#include "sim/time_control.h"

namespace hexwright::breach {
namespace {

struct BreachHints final : SearchHints {
    [[nodiscard]] Action playoutAction(const Match& match, int /*seat*/, Random& random) const override
    {
        return BreachMatch::of(match).urgentStep(random);
    }
};

struct BreachRules final : board::RulesOf<BreachMatch, BreachPresenter, BreachHints> {
    using RulesOf::RulesOf;
    [[nodiscard]] std::shared_ptr<Solver> makeOwnSolver() const override
    {
        return makeBreachSolver(BreachMatch::of(*opening()));
    }
    [[nodiscard]] std::unique_ptr<Intuition> makeIntuition(Skill skill) const override
    {
        return makeBreachIntuition(skill);
    }
};

void markFarRows(BoardView& view, const ScenarioBody& scenario)
{
    board::addGoals(view, scenario, [forward = forwardOfSeatOne(scenario)](Cell step, bool pastRows) {
        return pastRows ? std::optional(step.r == forward ? GoalOwner::SeatOne : GoalOwner::SeatTwo) : std::nullopt;
    });
}

void addTableRules(Rulebook& book, const Scenario& scenario)
{
    board::addBoardRules(
        book, scenario,
        Message::tr("Bring a piece to the far row, whose edge has your colour, or leave the other side no move."),
        {RuleEntry{Message::tr("Forward"), forwardOfSeatOne(scenario) > 0
                                               ? Message::tr("Seat 1 goes down the map, and seat 2 up.")
                                               : Message::tr("Seat 1 goes up the map, and seat 2 down.")},
         RuleEntry{Message::tr("Move"),
                   Message::tr("Move one piece one step forward, straight or diagonally, onto an empty cell.")},
         RuleEntry{Message::tr("Capture"),
                   Message::tr("Or step diagonally forward onto an enemy piece, which leaves the board. "
                               "Nobody captures straight ahead, and nobody has to capture.")}});
}

} // namespace

GameType gameType()
{
    EventTable events =
        board::eventTable({{BreachEvent::Capture, "death", Message::tr("Death"), EventKind::Kills | EventKind::Losses}},
                          {{BreachEvent::Capture, Message::tr("Deaths")}});
    GameType type = board::boardGame("breach", Message::tr("Breach"), GridKind::Square, std::move(events));
    type.board->hasRanks = true;
    type.options = {forwardOption()};
    addClockOptions(type, {20, 5});
    if constexpr (withDesignAids)
        type.checks.push_back(board::sideEmpty);
    type.samples = {"boards/scout.json", "boards/widefront.json", "boards/crossfire.json", "boards/longmarch.json"};
    type.addToView = markFarRows;
    type.addRules = addTableRules;
    type.makeRules = makeRules<BreachRules>;
    return type;
}

} // namespace hexwright::breach
