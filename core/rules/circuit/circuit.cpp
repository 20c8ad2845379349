#include "rules/circuit/circuit.h"

#include "model/limits.h"
#include "rules/board/board_rules.h"
#include "rules/circuit/circuit_match.h"
#include "rules/circuit/solver/circuit_solver.h"

namespace hexwright::circuit {
namespace {

// The smaller the sets of cells, the quicker the game.
constexpr std::size_t oneWord = 64;
constexpr std::size_t fourWords = 256;

template <std::size_t Most>
class CircuitRules final : public board::BoardRules {
public:
    explicit CircuitRules(const Scenario& scenario)
        : BoardRules(scenario, optionSpecs()),
          m_withSwap(std::get<bool>(optionSpecs().front().valueIn(scenario.options))), m_shape(layout()),
          m_opening(layout(), m_shape, m_withSwap)
    {
    }

    [[nodiscard]] std::vector<Message> primer() const override
    {
        std::vector<Message> paragraphs{Message::tr(
            "Take turns to put a stone on an empty cell. Red opens. Join the two edges in your colour, and you win.")};
        if (m_withSwap)
            paragraphs.push_back(Message::tr(
                "In place of its first stone, seat 2 may swap: it becomes Red, and the opener moves as Blue."));
        return paragraphs;
    }

    [[nodiscard]] std::shared_ptr<Solver> makeOwnSolver() const override
    {
        return Most == oneWord ? makeCircuitSolver() : nullptr;
    }

private:
    [[nodiscard]] std::unique_ptr<Match> opening() const override { return m_opening.clone(); }

    bool m_withSwap;
    Rhombus<Most> m_shape;
    CircuitMatch<Most> m_opening;
};

} // namespace

std::span<const OptionSpec> optionSpecs()
{
    static const std::vector<OptionSpec> specs = board::withClockOptions(
        {{"swap", true, Message::tr("Swap rule"),
          Message::tr("As the second action, seat 2 may take over the opener’s role and stone.")}},
        {20, 5});
    return specs;
}

std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario)
{
    const CellBox box = scenario.tiles.bounds();
    const std::size_t cells = static_cast<std::size_t>(box.width()) * box.height();
    if (cells <= oneWord)
        return std::make_shared<CircuitRules<oneWord>>(scenario);
    if (cells <= fourWords)
        return std::make_shared<CircuitRules<fourWords>>(scenario);
    return std::make_shared<CircuitRules<std::size_t{limits::boardSide} * limits::boardSide>>(scenario);
}

} // namespace hexwright::circuit
