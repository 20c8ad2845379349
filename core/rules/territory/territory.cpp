#include "rules/territory/territory.h"

#include "rules/territory/marshal.h"
#include "rules/territory/notation.h"
#include "rules/territory/presenter.h"
#include "rules/territory/script_player.h"
#include "rules/territory/territory_match.h"

namespace hexwright::territory {
namespace {

struct TerritoryHints final : SearchHints {
    [[nodiscard]] Action playoutAction(const Match& match, int /*seat*/, Random& random) const override
    {
        return marshalOrder(TerritoryMatch::stateOf(match), random);
    }
    [[nodiscard]] std::optional<int> prospects(const Match& match, int seat) const override
    {
        return prospectsOf(TerritoryMatch::stateOf(match), seat);
    }
};

class TerritoryRules final : public RuleSet {
public:
    explicit TerritoryRules(const Scenario& scenario) : m_definition(scenario), m_opening(m_definition) {}

    [[nodiscard]] const Scenario& scenario() const override { return m_definition.scenario; }
    [[nodiscard]] std::span<const SeatInfo> seats() const override { return m_definition.seats; }
    [[nodiscard]] const Presenter& presenter() const override { return m_presenter; }
    [[nodiscard]] const SearchHints& hints() const override { return m_hints; }
    [[nodiscard]] std::string actionText(const Action& action) const override { return notationOf(action); }

    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t seed, std::span<const SeatPick> picks) const override
    {
        if (std::ranges::any_of(picks, [](const SeatPick& pick) { return !pick.hero.empty(); }))
            throw Error(Message::tr("the territory rules have no heroes to pick"));
        return std::make_unique<TerritoryMatch>(m_opening, seed);
    }

    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const override
    {
        return parseNotation(seat, text);
    }

    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const override
    {
        return makeScriptedSeat(m_definition, script, seat);
    }

private:
    Definition m_definition;
    State m_opening;
    TerritoryPresenter m_presenter{m_definition.settings};
    TerritoryHints m_hints;
};

} // namespace

std::unique_ptr<Agent> makeMarshal(const RuleSet& /*rules*/, std::uint64_t seed)
{
    return makePolicyBot(seed, [](const Match& match, int /*seat*/, Random& random) {
        return marshalOrder(TerritoryMatch::stateOf(match), random);
    });
}

std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario)
{
    return std::make_shared<TerritoryRules>(scenario);
}

} // namespace hexwright::territory
