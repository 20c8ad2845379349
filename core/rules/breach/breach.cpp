#include "rules/breach/breach.h"

#include "model/board_games.h"
#include "rules/board/board_rules.h"
#include "rules/breach/breach_solver.h"

namespace hexwright::breach {
namespace {

class BreachRules final : public board::BoardRules {
public:
    explicit BreachRules(const Scenario& scenario) : BoardRules(scenario, optionSpecs()), m_opening(layout()) {}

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

} // namespace

std::span<const OptionSpec> optionSpecs()
{
    static const std::vector<OptionSpec> specs = board::withClockOptions({forwardOption()}, {20, 5});
    return specs;
}

std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario)
{
    return std::make_shared<BreachRules>(scenario);
}

} // namespace hexwright::breach
