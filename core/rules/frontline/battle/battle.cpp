#include "rules/frontline/battle/battle.h"

#include "rules/frontline/battle/battle_match.h"
#include "rules/frontline/battle/bots.h"
#include "rules/frontline/battle/notation.h"
#include "rules/frontline/battle/plan.h"
#include "rules/frontline/battle/presenter.h"

namespace hexwright::frontline::battle {
namespace {

struct BattleHints final : SearchHints {
    [[nodiscard]] Action playoutAction(const Match& /*match*/, int seat, Random& /*random*/) const override
    {
        return orderOf(Command::Wait, seat);
    }
    [[nodiscard]] std::optional<int> prospects(const Match& match, int seat) const override
    {
        const BattleState& state = BattleMatch::stateOf(match);
        const std::int64_t lead = leadOf(state, seat);
        constexpr int even = fullProspects / 2;
        return even + static_cast<int>(even * lead / (std::abs(lead) + state.field->battle.morale / 6 + 1));
    }
};

class BattleRules final : public RuleSet {
public:
    explicit BattleRules(const Scenario& scenario) : m_field(scenario) {}

    [[nodiscard]] const Scenario& scenario() const override { return m_field.scenario; }
    [[nodiscard]] std::span<const SeatInfo> seats() const override { return m_field.seats; }
    [[nodiscard]] const Presenter& presenter() const override { return m_presenter; }
    [[nodiscard]] const SearchHints& hints() const override { return m_hints; }
    [[nodiscard]] std::string actionText(const Action& action) const override { return textOfOrder(m_field, action); }
    [[nodiscard]] std::optional<Action> resignationOf(int seat) const override
    {
        return orderOf(Command::Resign, seat);
    }

    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t /*seed*/, std::span<const SeatPick> picks) const override
    {
        return std::make_unique<BattleMatch>(BattleState(m_field, picks));
    }
    [[nodiscard]] std::unique_ptr<Agent> makeSkilledBot(Skill skill, std::uint64_t seed,
                                                        const std::function<bool()>& mustStop) const override
    {
        return makeGeneral(skill, seed, mustStop);
    }
    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const override
    {
        return parseOrder(m_field, seat, text);
    }
    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const override
    {
        return makeScriptedArmy(m_field, script, seat);
    }

private:
    Battlefield m_field;
    BattlePresenter m_presenter{m_field};
    BattleHints m_hints;
};

} // namespace

std::shared_ptr<const RuleSet> makeBattle(const Scenario& scenario)
{
    return makeRules<BattleRules>(scenario);
}

} // namespace hexwright::frontline::battle
