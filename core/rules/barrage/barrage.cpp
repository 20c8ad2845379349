#include "rules/barrage/barrage.h"

#include "rules/barrage/barrage_match.h"
#include "rules/board/board_rules.h"

namespace hexwright::barrage {
namespace {

class BarrageRules final : public board::BoardRules {
public:
    explicit BarrageRules(const Scenario& scenario) : BoardRules(scenario, optionSpecs()), m_opening(layout()) {}

    [[nodiscard]] std::vector<Message> primer() const override
    {
        return {Message::tr(
            "Take turns to move a piece any distance along a free row, column or diagonal. From there it shoots in the "
            "same way, and the cell that it hits is blocked for good. Whoever cannot move loses.")};
    }

private:
    [[nodiscard]] std::unique_ptr<Match> opening() const override { return m_opening.clone(); }

    BarrageMatch m_opening;
};

} // namespace

std::span<const OptionSpec> optionSpecs()
{
    static const std::vector<OptionSpec> specs = board::withClockOptions({}, {60, 10});
    return specs;
}

std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario)
{
    return std::make_shared<BarrageRules>(scenario);
}

} // namespace hexwright::barrage
