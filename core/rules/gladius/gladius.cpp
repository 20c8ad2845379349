#include "model/design_aids.h"
#include "rules/board/checks.h"
#include "rules/gladius/bots/bots.h"
#include "rules/gladius/duel_match.h"
#include "rules/gladius/events.h"
#include "rules/gladius/presenter.h"
#include "rules/gladius/words.h"
#include "sim/time_control.h"
#include "view/token_supply.h"

namespace hexwright::gladius {
namespace {

class GladiusRules final : public RuleSet {
public:
    explicit GladiusRules(const Scenario& scenario) : m_definition(scenario) {}

    [[nodiscard]] const Scenario& scenario() const override { return m_definition.scenario; }
    [[nodiscard]] std::span<const SeatInfo> seats() const override { return m_definition.seats; }
    [[nodiscard]] const Presenter& presenter() const override { return m_presenter; }
    [[nodiscard]] const SearchHints& hints() const override { return m_hints; }
    [[nodiscard]] std::string actionText(const Action& action) const override { return notationOf(action); }
    [[nodiscard]] std::optional<Action> resignationOf(int seat) const override { return actionOf(Verb::Resign, seat); }

    [[nodiscard]] std::unique_ptr<Match> start(std::uint64_t /*seed*/, std::span<const SeatPick> picks) const override
    {
        Both<int> cards{};
        for (const int side : {0, 1})
            cards[side] = m_definition.cardFor(side, side < std::ssize(picks) ? picks[side] : SeatPick());
        return std::make_unique<DuelMatch>(m_definition, cards);
    }

    [[nodiscard]] std::unique_ptr<Agent> makeSkilledBot(Skill skill, std::uint64_t seed,
                                                        const std::function<bool()>& mustStop) const override
    {
        return makeDuellist(skill, seed, mustStop);
    }

    [[nodiscard]] std::optional<Action> parseAction(int seat, std::string_view text) const override
    {
        return parseNotation(seat, text);
    }

    [[nodiscard]] std::unique_ptr<Agent> makeScriptPlayer(const Script& script, int seat) const override
    {
        return makeScriptedSeat(script, seat);
    }

private:
    Definition m_definition;
    DuelPresenter m_presenter{m_definition};
    DuelHints m_hints;
};

/// One for each seat and choice, all with the same back.
void addChoiceMarkers(TokenSupply& supply, const Scenario& /*scenario*/)
{
    const Gladiator any{Card(), Settings()};
    for (const Choice choice : allChoices) {
        TokenSort& marker = supply.markers.emplace_back();
        marker.front.emblem = iconOf(choice);
        marker.copies = 2;
        marker.marker = any.titleOf(choice);
        marker.markerOfBack = Message::tr("Secret");
    }
}

} // namespace

GameType gameType()
{
    GameType type{.name = "gladius", .title = Message::tr("Gladius"), .grid = GridKind::Square};
    type.board = BoardTraits{.longestSide = Floor::longestSide, .stretches = true};
    type.fixedSeats = 2;
    type.turns = TurnOrder::Simultaneous;
    type.hidesState = true;
    type.pieces[PieceKind::Start] = {PieceField::Seat, PieceField::Card, PieceField::Heroes};
    type.ownKinds = {&gladiatorKind()};
    type.options = optionTable().specs;
    addClockOptions(type, {300, 10});
    type.paceOption = "minutesPerRound";
    type.walkUnit = WalkUnit::Steps;
    if constexpr (withDesignAids) {
        const auto checkGladiators = [](const Scenario& scenario, const checks::Report& report) {
            for (const std::string_view field : {"hp", "range"})
                board::reportCappedNumbers(scenario, report, gladiatorKind(), field, 1);
        };
        type.checks = {board::wrongGrid, board::tooLarge, {"gladius.capped", CheckWeight::Warning, checkGladiators}};
    }
    type.bots = styles();
    type.samples = {"boards/gladius.json"};
    type.events = std::make_shared<EventTable>(eventTable());
    type.addTokens = addChoiceMarkers;
    type.addRules = addTableRules;
    type.makeRules = makeRules<GladiusRules>;
    return type;
}

} // namespace hexwright::gladius
