#include "base/spelling.h"
#include "rules/board/board_game.h"
#include "rules/board/board_rules.h"
#include "rules/circuit/intuition.h"
#include "rules/circuit/presenter.h"
#include "rules/circuit/solver/circuit_solver.h"
#include "sim/time_control.h"

namespace hexwright::circuit {
namespace {

template <typename Game>
struct CircuitHints final : SearchHints {
    [[nodiscard]] Action randomAction(const Match& match, int /*seat*/, Random& random) const override
    {
        return Game::of(match).randomAction(random);
    }
    bool playOutRandomly(Match& match, std::span<Random, 2> dice, EventSink* sink) const override
    {
        static_cast<Game&>(match).playOutRandomly(dice, sink);
        return true;
    }
};

template <std::size_t Most>
class CircuitRules final : public board::BoardRules {
public:
    explicit CircuitRules(const Scenario& scenario)
        : BoardRules(scenario, allVerbs),
          m_withSwap(std::get<bool>(scenario.rules->options.front().valueIn(scenario.options))), m_shape(layout()),
          m_opening(layout(), m_shape, m_withSwap)
    {
    }

    [[nodiscard]] const Presenter& presenter() const override { return m_presenter; }
    [[nodiscard]] const SearchHints& hints() const override { return m_hints; }
    [[nodiscard]] std::shared_ptr<Solver> makeOwnSolver() const override
    {
        return Most == mostSolvedCells ? makeCircuitSolver() : nullptr;
    }

private:
    [[nodiscard]] std::unique_ptr<Match> opening() const override { return m_opening.clone(); }
    [[nodiscard]] std::unique_ptr<Intuition> makeIntuition(Skill skill) const override
    {
        return std::make_unique<CircuitIntuition<CircuitMatch<Most>>>(layout(), skill);
    }

    bool m_withSwap;
    Rhombus<Most> m_shape;
    CircuitMatch<Most> m_opening;
    CircuitPresenter<CircuitMatch<Most>> m_presenter{m_withSwap};
    CircuitHints<CircuitMatch<Most>> m_hints;
};

std::shared_ptr<const RuleSet> makeRulesOfSize(const Scenario& scenario)
{
    const CellBox box = scenario.tiles.bounds();
    return board::withRoomFor(box.width() * box.height(), [&]<std::size_t Most>() -> std::shared_ptr<const RuleSet> {
        return std::make_shared<CircuitRules<Most>>(scenario);
    });
}

void showColours(BoardView& view, const ScenarioBody& scenario)
{
    for (Token& token : view.tokens) {
        if (isUnit(token.kind) && (token.seat == 1 || token.seat == 2))
            token.kind = token.seat == 1 ? TokenKind::RedStone : TokenKind::BlueStone;
    }
    board::addGoals(view, scenario,
                    [](Cell /*step*/, bool pastRows) { return pastRows ? GoalOwner::Red : GoalOwner::Blue; });
}

/// A stone is of its colour, which the seats can swap.
void addStones(TokenSupply& supply, const Scenario& scenario)
{
    const int free = board::freeCellsOf(scenario);
    for (const auto& [kind, seat, more] :
         {std::tuple(TokenKind::RedStone, 1, (free + 1) / 2), std::tuple(TokenKind::BlueStone, 2, free / 2)}) {
        supply.copies[{kind, wildSeat, {}}] = supply.copies[{kind, seat, {}}] + more;
        supply.copies.erase({kind, seat, {}});
    }
}

void addTableRules(Rulebook& book, const Scenario& scenario)
{
    board::addBoardRules(
        book, scenario,
        Message::tr("Join the two edges in your colour with a chain of your stones: Red the top and the bottom, and "
                    "Blue the left and the right. A full board without such a chain is a draw."),
        {RuleEntry{
            Message::tr("Place"),
            Message::tr("Put a stone of your colour on any empty cell. Stones never move. Seat 1 opens as Red.")}});
    const auto swap = scenario.options.find("swap");
    book.sections.back().addIf(
        swap == scenario.options.end() || !sameIgnoringCase(optionText(swap->second), "false"), Message::tr("Swap"),
        Message::tr("In place of its first stone, seat 2 may become Red, with the stone that has been placed. Seat 1 "
                    "then moves as Blue."));
}

} // namespace

GameType gameType()
{
    using enum EventKind::Trait;
    EventTable events =
        board::eventTable({{CircuitEvent::Place, "place", Message::tr("Stone placed"), IsAction | Enters | Changes},
                           {CircuitEvent::Swap, "swap", Message::tr("Roles swapped"), IsAction}},
                          {{CircuitEvent::Swap, Message::tr("Swaps")}});
    GameType type = board::boardGame("circuit", Message::tr("Circuit"), GridKind::Hex, std::move(events));
    type.board->sidesCross = true;
    type.board->sideTitles = {Message::tr("Red"), Message::tr("Blue")};
    type.options.push_back({"swap", true, Message::tr("Swap rule"),
                            Message::tr("As the second action, seat 2 may take over the opener’s role and stone.")});
    addClockOptions(type, {20, 5});
    type.samples = {"boards/relay.json", "boards/bridge.json", "boards/nexus.json", "boards/overload.json",
                    "boards/grid.json"};
    type.addToView = showColours;
    type.addTokens = addStones;
    type.addRules = addTableRules;
    type.makeRules = makeRulesOfSize;
    return type;
}

} // namespace hexwright::circuit
